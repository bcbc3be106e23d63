"""pygbag serves a pymunk that is nearly 6.5.2, so the physics must hold there too."""

import os
import subprocess
import sys
from pathlib import Path

VERSION = "6.5.2"
HERE = Path(__file__).parent
PHYSICS_TESTS = ["test_table.py", "test_turn.py", "test_rules.py", "test_guide.py"]


def python(*arguments, path=None):
    environment = {**os.environ, "PYTHONPATH": str(path)} if path else None
    result = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, timeout=300
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_physics_tests_pass_on_the_browsers_pymunk(pytestconfig, tmp_path):
    cache = getattr(pytestconfig, "cache", None)
    folder = cache.mkdir(f"pymunk-{VERSION}-{sys.implementation.cache_tag}") if cache else tmp_path
    installed = folder / "installed"
    if not installed.exists():
        # No dependencies: cffi comes with the pymunk that the project installs.
        python("-m", "pip", "install", "--no-deps", "--upgrade", "--target", folder, f"pymunk=={VERSION}")
        installed.touch()
    assert python("-c", "import pymunk; print(pymunk.version)", path=folder).split()[-1] == VERSION
    python("-m", "pytest", "-p", "no:cacheprovider", *(HERE / name for name in PHYSICS_TESTS), path=folder)
