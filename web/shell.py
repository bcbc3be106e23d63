"""Runs the programs that the build needs."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from web.errors import BuildError

REPORTED_LINES = 15


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Runs a command and returns what it printed. If it fails, the BuildError holds its last lines."""
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_lines = (done.stderr.strip() or done.stdout.strip()).splitlines()[-REPORTED_LINES:]
        raise BuildError("\n  ".join([f"{Path(command[0]).name} failed:", *last_lines]))
    return done.stdout
