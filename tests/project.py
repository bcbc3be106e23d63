"""The project's folder, and copies of it that a test may change."""

import shutil
from pathlib import Path

from web.game import PYGBAG_COPIES

PROJECT = Path(__file__).resolve().parent.parent


def copy_project(folder: Path) -> Path:
    made_here = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", PYGBAG_COPIES)
    return shutil.copytree(PROJECT, folder, ignore=made_here)
