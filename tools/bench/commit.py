"""Builds another commit's site, with that commit's own recipe."""

import shutil
import sys
from pathlib import Path

from web import shell
from web.bundle import PROJECT


def build_commit(revision: str, scratch: Path) -> Path:
    """Returns the site's folder. The working tree is not touched."""
    archive, project, site = scratch / "other.zip", scratch / "other", scratch / "other-web"
    shell.run("git", "archive", "--output", archive, "--end-of-options", revision, cwd=PROJECT)
    shutil.unpack_archive(archive, project)
    shell.run(
        sys.executable, "-E", "-m", "web.cli", "build", "--runtime", "bundled", "--out", site, cwd=project
    )
    return site
