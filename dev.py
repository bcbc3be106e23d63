#!/usr/bin/env python3
"""Sets up .venv, then plays, extends, translates, tests, builds, serves or measures Pocket Arcade.

python dev.py play [flags of main.py]
python dev.py new NAME
python dev.py test [--quick | --platforms] [arguments for pytest]
python dev.py build [--runtime bundled|pygbag] [--url ADDRESS] [--out DIR]
python dev.py web [--port N] [--lan] [flags of build]
python dev.py bench [--only PART ...] [--minutes N] [--against REV]
python dev.py promo
python dev.py translate [CODE ...] [--todo | --list | --fill FILE]
python dev.py proof CODE [--sheets DIR] [--only WORD ...]
"""

from __future__ import annotations

import argparse
import os
import platform
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

# The versions for which every library has a wheel.
OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)
PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
INTERRUPTED = 130

# The optional dependencies in pyproject.toml that each command needs. See `extras_for`.
EXTRAS = {
    "play": (),
    "new": (),
    "test": ("web", "bundled", "assets", "test"),
    "build": ("web",),
    "web": ("web",),
    "bench": ("web", "bundled", "test"),
    "promo": ("assets",),
    "translate": ("assets",),
    "proof": ("web", "bundled", "assets", "test"),
}
# The module and arguments that a command runs. Any other command is a module of tools/.
MODULES = {"build": ("web.cli", "build"), "web": ("web.cli", "web"), "proof": ("tests.languages.proof",)}
CHECKS: dict[str, tuple[str, ...]] = {
    "ruff check": ("ruff", "check", "."),
    "ruff format": ("ruff", "format", "--check", "."),
    "plain style": ("python", "-m", "tools.style", "main.py", "dev.py", "games", "web", "tools"),
    "mypy": ("mypy",),
    "import-linter": ("lint-imports",),
}
# One worker has the browser's tests, and the other the rest. Then the timed ones have the machine alone.
WHOLE_SUITE: dict[str, tuple[str, ...]] = {
    "pytest": ("pytest", "-m", "not timed and not platforms", "-n", "2", "--dist", "loadgroup"),
    "pytest, timed": ("pytest", "-m", "timed"),
}
# What each flag of `test` runs instead. tests/conftest.py says which tests are slow, and why.
SUITES: dict[str, tuple[str, ...]] = {
    "--quick": ("pytest", "-m", "not slow", "-n", "2", "--dist", "worksteal"),
    "--platforms": ("pytest", "-m", "platforms"),
}


def in_venv(program: str) -> Path:
    return VENV / "Scripts" / f"{program}.exe" if os.name == "nt" else VENV / "bin" / program


def extras_for(command: str, arguments: list[str]) -> tuple[str, ...]:
    """Returns the optional dependencies to install. A build gets the toolchain's only if it will use them."""
    if command in ("build", "web") and builds_bundled_runtime(arguments):
        return (*EXTRAS[command], "bundled")
    return EXTRAS[command]


def builds_bundled_runtime(arguments: list[str]) -> bool:
    from web.machine import why_no_toolchain  # Not at the top, for the same reason as tomllib.

    # web/cli.py reports a wrong flag, so this parser lets anything pass.
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--runtime", nargs="?")
    options, _ = parser.parse_known_args(arguments)
    return options.runtime != "pygbag" and why_no_toolchain() is None


def requirements(extras: tuple[str, ...]) -> set[str]:
    import tomllib  # Not at the top, so that an older Python gets as far as the version check.

    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return {*project["dependencies"], *(line for extra in extras for line in optional[extra])}


def check_python() -> None:
    """Exits with one line if the libraries have no wheels for the Python that is running."""
    kind = platform.python_implementation()
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        kind = f"free-threaded {kind}"
    if kind != "CPython" or not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        wanted = "standard CPython {}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
        found = f"{kind} {platform.python_version()}"
        sys.exit(f"Pocket Arcade's libraries have wheels for {wanted}, and this is {found}.")


def venv_fits() -> bool:
    """Whether .venv is whole and runs this very Python. The version string names the build too."""
    compare = (in_venv("python"), "-c", "import sys; sys.exit(sys.version != sys.argv[1])", sys.version)
    try:
        return in_venv("pip").exists() and subprocess.call(compare, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def install(wanted: set[str]) -> None:
    """Installs the requirements into .venv, from wheels only, as compiling a library fails late."""
    flags = ("--quiet", "--disable-pip-version-check", "--only-binary=:all:")
    command = [str(in_venv("python")), "-m", "pip", "install", *flags, *sorted(wanted)]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode == 0:
        return
    lacking = re.search(r"No matching distribution found for ([^\s;]+)", done.stderr)
    # pip ends with the same words when it cannot reach its index.
    if lacking and not re.search("Retrying|Could not fetch", done.stderr):
        here = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
        sys.exit(f"pip found no wheel of {lacking[1]} for {here}.")
    sys.exit(f"{done.stderr}pip could not install the libraries; its reason is above.")


def set_up(extras: tuple[str, ...]) -> None:
    """Makes .venv if it does not fit, and installs the requirements that it has not had yet."""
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


def pytest_runs(arguments: list[str]) -> dict[str, tuple[str, ...]]:
    """Returns each pytest command that these arguments of `test` ask for, by its heading."""
    flags = [flag for flag in SUITES if flag in arguments]
    if flags:
        others = [argument for argument in arguments if argument not in SUITES]
        return {f"pytest, {flag.removeprefix('--')}": (*SUITES[flag], *others) for flag in flags}
    if arguments:
        return {"pytest": ("pytest", *arguments)}
    return WHOLE_SUITE


def test(arguments: list[str]) -> int:
    """Runs every check even after one fails, so that a single run shows all there is to fix."""
    failed = []
    for name, (program, *options) in (CHECKS | pytest_runs(arguments)).items():
        print(f"\n== {name}", flush=True)
        if subprocess.call([in_venv(program), *options], cwd=PROJECT):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def run(command: str, arguments: list[str]) -> int:
    set_up(extras_for(command, arguments))
    if command == "test":
        return test(arguments)
    # The other commands stay in the caller's folder, so that a relative path in a flag means what it says.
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
