"""Runs the programs that the build leans on."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from web.errors import BuildError, MissingToolError

HOW_TO_GET = {
    "micromamba": "install it from the Mamba project; it fetches the compiler",
    "npm": "install Node.js (on Debian: apt-get install npm); it fetches Pyodide",
    "apt-get": "build on Debian, or Debian in WSL or a container; it fetches SDL's sources",
}
REPORTED_LINES = 15


def require(*tools: str) -> None:
    """Raises with one line for each tool that is not on PATH."""
    missing = [f"{tool} is missing: {HOW_TO_GET[tool]}." for tool in tools if not shutil.which(tool)]
    if missing:
        raise MissingToolError("\n".join(missing))


def debian_mirror() -> str:
    """The first that apt is set up with. Ubuntu's apt has none."""
    require("apt-get")
    known = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    mirrors = [uri for uri in known if uri.rstrip("/").endswith(("/debian", "/debian.list"))]
    if not mirrors:
        raise MissingToolError(f"apt has no Debian mirror: {HOW_TO_GET['apt-get']}.")
    return mirrors[0]


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Returns what the command printed. Its chatter is shown only if it fails."""
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_lines = (done.stderr.strip() or done.stdout.strip()).splitlines()[-REPORTED_LINES:]
        raise BuildError("\n  ".join([f"{Path(command[0]).name} failed:", *last_lines]))
    return done.stdout
