"""dev.py: setting up, running the checks, and answering bad input in one line."""

import os
import subprocess
import sys

import pytest

import dev

PYPROJECT = """
[project]
dependencies = ["numpy==1"]
optional-dependencies = { web = ["pygbag==1"], assets = [], test = ["pytest==1"] }
"""


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """A project with a ready .venv, where programs are recorded instead of run. Only mypy fails."""
    monkeypatch.setattr(dev, "PROJECT", tmp_path)
    monkeypatch.setattr(dev, "VENV", tmp_path / ".venv")
    (tmp_path / "pyproject.toml").write_text(PYPROJECT)
    dev.in_venv("python").parent.mkdir(parents=True)
    for program in ("python", "pip"):
        dev.in_venv(program).touch()
    recorded = []

    def call(command, **_):
        recorded.append([str(word) for word in command])
        return int(command[0] == dev.in_venv("mypy"))

    monkeypatch.setattr(subprocess, "call", call)
    return recorded


def installs(calls):
    return [[word for word in call if "==" in word] for call in calls if "install" in call]


def run_web_command(*arguments, **env):
    command = [sys.executable, "-m", "web.cli", *arguments]
    return subprocess.run(command, cwd=dev.PROJECT, env=os.environ | env, capture_output=True, text=True)


def test_each_command_installs_what_it_needs_once(calls):
    for command in ("play", "play", "build", "web", "play"):
        dev.main([command])

    assert installs(calls) == [["numpy==1"], ["numpy==1", "pygbag==1"]]


def test_a_changed_pin_is_installed_and_so_is_its_return(calls, tmp_path):
    for version in "121":
        (tmp_path / "pyproject.toml").write_text(PYPROJECT.replace("numpy==1", f"numpy=={version}"))
        dev.main(["play"])

    assert installs(calls) == [["numpy==1"], ["numpy==2"], ["numpy==1"]]


def test_play_passes_its_flags_to_the_game(calls, tmp_path):
    dev.main(["play", "--game", "vault"])

    assert calls[-1][1:] == [str(tmp_path / "main.py"), "--game", "vault"]


def test_a_failed_check_is_named_and_the_tests_still_run(calls, capsys):
    assert dev.main(["test", "-k", "vault"]) == 1

    assert calls[-1] == [str(dev.in_venv("pytest")), "-k", "vault"]
    assert capsys.readouterr().out.endswith("Failed: mypy\n")


def test_an_unknown_command_gets_one_line_and_installs_nothing(calls, capsys):
    assert dev.main(["deploy"]) == 2

    assert capsys.readouterr().err.count("\n") == 1
    assert not calls


@pytest.mark.parametrize(
    "arguments", ["build --fast", "build --runtime jython", "web --port 99999", "build --url here"]
)
def test_a_wrong_flag_gets_one_line(arguments):
    done = run_web_command(*arguments.split())

    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert arguments.split()[-1] in done.stderr


def test_each_missing_tool_gets_one_line(tmp_path):
    done = run_web_command(
        "build", "--runtime", "bundled", PATH=str(tmp_path), POCKET_ARCADE_CACHE=str(tmp_path)
    )

    assert done.returncode == 1
    assert [line.split()[0] for line in done.stderr.splitlines()] == ["micromamba", "npm", "apt-get"]


def test_without_those_tools_the_default_build_is_for_pygbags_runtime_and_says_why(tmp_path):
    flags = ("--out", str(tmp_path / "web"), "--url", "https://example.org/arcade")
    done = run_web_command("build", *flags, PATH=str(tmp_path), POCKET_ARCADE_CACHE=str(tmp_path))

    assert done.returncode == 0
    assert "micromamba is missing" in done.stdout and "the pygbag runtime instead" in done.stdout
    page = (tmp_path / "web/index.html").read_text(encoding="utf-8")
    [preview] = (tmp_path / "web").glob("preview.*.jpg")
    assert "pythons.js" in page and f'content="https://example.org/arcade/{preview.name}"' in page
