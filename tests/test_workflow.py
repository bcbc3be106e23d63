"""The GitHub Actions workflow, as far as it can be checked without GitHub."""

import re
import subprocess

from tests.environments import actionlint
from tests.project import PROJECT

WORKFLOW = PROJECT / ".github/workflows/publish.yml"


def test_the_workflow_passes_its_linters():
    program = actionlint()
    command = (program, "-shellcheck", program.with_name("shellcheck"), WORKFLOW)
    done = subprocess.run(command, capture_output=True, text=True)

    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_copy_that_goes_to_itch_io_is_built_with_its_address_there():
    workflow = WORKFLOW.read_text(encoding="utf-8")
    step = re.search(r"name: Build for itch.io.*?run: \|\n(.*?)\n +- uses:", workflow, re.DOTALL)[1]
    script = f'ITCH_GAME=ada/pocket-arcade; python3() {{ echo "$@"; }}\n{step}'
    command = subprocess.run(("sh", "-c", script), capture_output=True, text=True, timeout=10).stdout
    assert "--url https://ada.itch.io/pocket-arcade " in command

    folder = command.partition("--out ")[2].strip()
    artifact = re.search(rf"name: (\w+)\n +path: {folder}\n", workflow)[1]
    assert f"name: {artifact}\n" in workflow.partition("\n  itch:\n")[2]
