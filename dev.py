#!/usr/bin/env python3
"""Sets up .venv, then plays, extends, translates, tests, builds, serves or measures Pocket Arcade.

python dev.py play [flags of main.py]
python dev.py new NAME
python dev.py test [arguments for pytest]
python dev.py build [--runtime bundled|pygbag] [--url ADDRESS] [--out DIR]
python dev.py web [--port N] [--lan] [flags of build]
python dev.py bench [--only PART ...] [--minutes N] [--against REV]
python dev.py promo
python dev.py translate [CODE ...] [--todo | --list | --fill FILE]
python dev.py proof CODE [--sheets DIR] [--only WORD ...]
"""

from __future__ import annotations

import os
import platform
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

# The versions for which every library has a wheel.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
INTERRUPTED = 130

# The optional dependencies in pyproject.toml that each command needs.
EXTRAS = {
    "play": (),
    "new": (),
    "test": ("web", "assets", "test"),
    "build": ("web",),
    "web": ("web",),
    "bench": ("web", "test"),
    "promo": ("assets",),
    "translate": ("assets",),
    "proof": ("web", "assets", "test"),
}
# Any other command is a module of tools/.
MODULES = {"build": ("web.cli", "build"), "web": ("web.cli", "web"), "proof": ("tests.languages.proof",)}
CHECKS = {
    "ruff check": ("ruff", "check", "."),
    "ruff format": ("ruff", "format", "--check", "."),
    "mypy": ("mypy",),
    "import-linter": ("lint-imports",),
}
# One worker has the browser's tests, and the other the rest. Then the timed ones have the machine alone.
WHOLE_SUITE = {
    "pytest": ("pytest", "-m", "not timed", "-n", "2", "--dist", "loadgroup"),
    "pytest, timed": ("pytest", "-m", "timed"),
}


def in_venv(program: str) -> Path:
    return VENV / "Scripts" / f"{program}.exe" if os.name == "nt" else VENV / "bin" / program


def requirements(extras: tuple[str, ...]) -> set[str]:
    import tomllib  # Not at the top, so that an older Python gets as far as the version check.

    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return {*project["dependencies"], *(line for extra in extras for line in optional[extra])}


def check_python() -> None:
    kind = "free-threaded " if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    kind += platform.python_implementation()
    if kind != "CPython" or not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        wanted = "standard CPython {}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
        found = f"{kind} {platform.python_version()}"
        sys.exit(f"Pocket Arcade's libraries have wheels for {wanted}, and this is {found}.")


def venv_fits() -> bool:
    """Whether .venv is whole and runs this very Python. Its version string names the build too."""
    compare = (in_venv("python"), "-c", "import sys; sys.exit(sys.version != sys.argv[1])", sys.version)
    try:
        return in_venv("pip").exists() and not subprocess.call(compare, stderr=subprocess.DEVNULL)
    except OSError:
        return False


def install(wanted: set[str]) -> None:
    """Takes wheels only, as compiling a library fails late and at length."""
    flags = ("--quiet", "--disable-pip-version-check", "--only-binary=:all:")
    command = [str(in_venv("python")), "-m", "pip", "install", *flags, *sorted(wanted)]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
    if not done.returncode:
        return
    lacking = re.search(r"No matching distribution found for ([^\s;]+)", done.stderr)
    # pip ends with the same words when it cannot reach its index.
    if lacking and not re.search("Retrying|Could not fetch", done.stderr):
        here = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
        sys.exit(f"pip found no wheel of {lacking[1]} for {here}.")
    sys.exit(f"{done.stderr}pip could not install the libraries; its reason is above.")


def set_up(extras: tuple[str, ...]) -> None:
    record = VENV / "installed-by-dev.txt"
    if not venv_fits():
        doing = "Rebuilding" if VENV.exists() else "Creating"
        print(f"{doing} .venv for Python {platform.python_version()} ...", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Could not create .venv. On Debian or Ubuntu: apt-get install python3-venv")

    installed = set(record.read_text(encoding="utf-8").splitlines()) if record.exists() else set()
    wanted = requirements(extras)
    if wanted <= installed:
        return
    print("Installing the libraries ...", flush=True)
    install(wanted)
    # A pin that pyproject.toml has dropped must be installed afresh if it comes back.
    still_true = installed & requirements(EXTRAS["test"])
    record.write_text("\n".join(sorted(still_true | wanted)), encoding="utf-8")


def test(arguments: list[str]) -> int:
    """Runs every check even after one fails, so that a single run shows all there is to fix."""
    failed = []
    tests = {"pytest": ("pytest", *arguments)} if arguments else WHOLE_SUITE
    for name, (program, *options) in {**CHECKS, **tests}.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call([in_venv(program), *options], cwd=PROJECT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def run(command: str, arguments: list[str]) -> int:
    set_up(EXTRAS[command])
    if command == "test":
        return test(arguments)
    # These stay in the caller's folder, so that relative paths in the flags mean what they say.
    if command == "play":
        return subprocess.call([in_venv("python"), PROJECT / "main.py", *arguments])
    env = {**os.environ, "PYTHONPATH": str(PROJECT)}
    module = MODULES.get(command, (f"tools.{command}",))
    return subprocess.call([in_venv("python"), "-P", "-m", *module, *arguments], env=env)


def main(arguments: list[str]) -> int:
    check_python()
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    command, *rest = arguments
    if command not in EXTRAS:
        print(f"dev.py: unknown command {command!r}; choose from {', '.join(EXTRAS)}", file=sys.stderr)
        return 2
    try:
        return run(command, rest)
    except OSError as error:
        sys.exit(f"dev.py: {error}")
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
