"""Builds another commit's site, with that commit's own recipe."""

import shutil
import sys
import tempfile
from pathlib import Path

from web import shell
from web.bundle import PROJECT


def build_commit(revision: str) -> dict[str, bytes]:
    """Builds a commit's site and returns its files, without touching the working tree."""
    with tempfile.TemporaryDirectory() as scratch:
        archive, project, site = (Path(scratch, name) for name in ("other.zip", "other", "web"))
        shell.run("git", "archive", "--output", archive, "--end-of-options", revision, cwd=PROJECT)
        shutil.unpack_archive(archive, project)
        build = ("-E", "-m", "web.cli", "build", "--runtime", "bundled", "--out", site)
        shell.run(sys.executable, *build, cwd=project)
        return {file.name: file.read_bytes() for file in site.iterdir()}
