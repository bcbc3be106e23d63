"""The GitHub Actions workflow, as far as it can be checked without GitHub."""

import subprocess

from tests.environments import actionlint
from tests.project import PROJECT


def test_the_workflow_passes_its_linters():
    program = actionlint()
    workflow = PROJECT / ".github/workflows/publish.yml"
    command = (program, "-shellcheck", program.with_name("shellcheck"), workflow)
    done = subprocess.run(command, capture_output=True, text=True)

    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
