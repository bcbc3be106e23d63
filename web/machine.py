"""Whether this machine can build the bundled runtime.

dev.py asks before it has installed any library, so this module imports only the standard ones.
"""

import platform

# The toolchain's pinned packages need this version.
OLDEST_GLIBC = (2, 34)
_OR_ON_GITHUB = "or let GitHub Actions build it (docs/publishing.md)"


def why_no_toolchain() -> str | None:
    """One line on why this machine has no toolchain and what to do instead, or None if it has one."""
    system = platform.system()
    processor = platform.machine()
    if system == "Darwin":
        return None
    if system == "Windows":
        return f"On Windows, build the bundled runtime in WSL (wsl --install), {_OR_ON_GITHUB}."
    if system != "Linux" or processor != "x86_64":
        problem = f"The bundled runtime has no compiler for {system} on {processor}"
        return f"{problem}: build it on x86-64 Linux or a Mac, {_OR_ON_GITHUB}."
    if not _has_recent_glibc():
        problem = "The bundled runtime's compiler needs glibc {}.{}".format(*OLDEST_GLIBC)
        return f"{problem}: build it on Ubuntu 22.04, Debian 12 or later, {_OR_ON_GITHUB}."
    return None


def _has_recent_glibc() -> bool:
    library, version = platform.libc_ver()
    if library != "glibc":
        return False
    return tuple(int(number) for number in version.split(".")) >= OLDEST_GLIBC
