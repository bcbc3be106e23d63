"""dev.py: setting up, running the checks, and answering bad input in one line."""

import os
import platform
import subprocess
import sys
import sysconfig
import tomllib
import venv

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import dev
from tests.browser.hosts import StaticHost

PYPROJECT = """
[project]
dependencies = ["numpy==1"]
optional-dependencies = { web = ["pygbag==1"], assets = [], test = ["pytest==1"] }
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setattr(dev, "PROJECT", tmp_path)
    monkeypatch.setattr(dev, "VENV", tmp_path / ".venv")
    (tmp_path / "pyproject.toml").write_text(PYPROJECT)


@pytest.fixture
def calls(project, monkeypatch):
    """A project with a ready .venv, where programs are recorded instead of run. Only mypy fails."""
    dev.in_venv("python").parent.mkdir(parents=True)
    for program in ("python", "pip"):
        dev.in_venv(program).touch()
    recorded = []

    def call(command, **_):
        recorded.append([str(word) for word in command])
        return int(command[0] == dev.in_venv("mypy"))

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(subprocess, "run", lambda words, **_: subprocess.CompletedProcess(words, call(words)))
    return recorded


def installs(calls):
    return [[word for word in call if "==" in word] for call in calls if "install" in call]


def pretend_python(monkeypatch, version, implementation="CPython", free_threaded=0):
    monkeypatch.setattr(sys, "version_info", (*version, 0))
    monkeypatch.setattr(platform, "python_version", lambda: "{}.{}.0".format(*version))
    monkeypatch.setattr(platform, "python_implementation", lambda: implementation)
    monkeypatch.setattr(sysconfig, "get_config_var", {"Py_GIL_DISABLED": free_threaded}.get)


def run_web_command(*arguments):
    """As on Arm Linux, which has no toolchain."""
    on_arm = "import platform; platform.system, platform.machine = lambda: 'Linux', lambda: 'aarch64'"
    program = f"import sys, web.cli; {on_arm}; sys.exit(web.cli.main(sys.argv[1:]))"
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, cwd=dev.PROJECT, capture_output=True, text=True)


def test_each_command_installs_what_it_needs_once(calls):
    for command in ("play", "play", "build", "web", "play"):
        dev.main([command])

    assert installs(calls) == [["numpy==1"], ["numpy==1", "pygbag==1"]]


def test_a_changed_pin_is_installed_and_so_is_its_return(calls, tmp_path):
    for version in "121":
        (tmp_path / "pyproject.toml").write_text(PYPROJECT.replace("numpy==1", f"numpy=={version}"))
        dev.main(["play"])

    assert installs(calls) == [["numpy==1"], ["numpy==2"], ["numpy==1"]]


@pytest.mark.parametrize(
    ("python", "named"),
    [
        ([(3, 10)], "CPython 3.10.0"),
        ([(3, 16)], "CPython 3.16.0"),
        ([(3, 11), "PyPy"], "PyPy 3.11.0"),
        ([(3, 14), "CPython", 1], "free-threaded CPython 3.14.0"),
    ],
)
def test_a_python_without_wheels_gets_one_line_and_changes_nothing(calls, monkeypatch, python, named):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        pretend_python(patch, *python)
        dev.main(["play"])

    [line] = refusal.value.code.splitlines()
    assert "3.11 to 3.15" in line and line.endswith(f"this is {named}.")
    assert not calls


@pytest.mark.parametrize("minor", range(10, 17))
def test_dev_and_the_package_take_the_same_pythons_and_each_has_one_numpy(minor):
    project = tomllib.loads((dev.PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    numpys = [wanted for wanted in map(Requirement, project["dependencies"]) if wanted.name == "numpy"]

    supported = f"3.{minor}" in SpecifierSet(project["requires-python"])
    assert supported == (dev.OLDEST_PYTHON <= (3, minor) <= dev.NEWEST_PYTHON)
    assert sum(numpy.marker.evaluate({"python_version": f"3.{minor}"}) for numpy in numpys) == 1


@pytest.mark.parametrize("fault", ["another Python made it", "its Python is gone", "it has no pip"])
def test_a_venv_is_kept_until_it_no_longer_fits(project, monkeypatch, fault):
    def make_venv(command, call=subprocess.call, **options):
        """Leaves out pip, which takes seconds to install."""
        if "venv" not in command:
            return call(command, **options)
        venv.create(dev.VENV, clear="--clear" in command, symlinks=os.name != "nt")
        dev.in_venv("pip").touch()
        return 0

    installed = []
    monkeypatch.setattr(subprocess, "call", make_venv)
    monkeypatch.setattr(dev, "install", installed.append)
    dev.set_up(())
    (dev.VENV / "old.so").touch()
    dev.set_up(())
    assert installed == [{"numpy==1"}] and (dev.VENV / "old.so").exists()

    if fault == "another Python made it":
        monkeypatch.setattr(sys, "version", sys.version.replace("3.", "4.", 1))
    else:
        dev.in_venv("pip" if "pip" in fault else "python").unlink()
    dev.set_up(())
    assert installed == [{"numpy==1"}] * 2 and not (dev.VENV / "old.so").exists()


def test_a_library_with_no_wheel_is_named_in_one_line_and_never_compiled(monkeypatch):
    monkeypatch.setattr(dev, "in_venv", lambda _: sys.executable)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_RETRIES", "1")
    listing = {"rare/": b'<a href="rare-1.tar.gz">rare-1.tar.gz</a>'}
    with StaticHost(listing, {"Content-Type": "text/html"}) as index:
        monkeypatch.setenv("PIP_INDEX_URL", index.url)
        with pytest.raises(SystemExit, match=r"^pip found no wheel of rare==1 for Python [^\n]+$"):
            dev.install({"rare==1; python_version > '3'"})
    assert not index.missed

    with pytest.raises(SystemExit, match=r"(?s)Retrying.*its reason is above"):
        dev.install({"rare==1"})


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


def test_the_bundled_runtime_never_falls_back_when_it_is_asked_for(tmp_path):
    done = run_web_command("build", "--runtime", "bundled", "--out", str(tmp_path / "web"))

    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "no compiler for Linux on aarch64" in line
    assert not (tmp_path / "web").exists()


def test_with_no_toolchain_the_default_build_is_for_pygbags_runtime_and_says_that_it_is_untried(tmp_path):
    done = run_web_command("build", "--out", str(tmp_path / "web"), "--url", "https://example.org/arcade")

    assert done.returncode == 0
    assert "no compiler for Linux on aarch64" in done.stdout
    assert "the pygbag runtime is untried" in done.stdout.splitlines()[-1]
    page = (tmp_path / "web/index.html").read_text(encoding="utf-8")
    [preview] = (tmp_path / "web").glob("preview.*.jpg")
    assert "pythons.js" in page and f'content="https://example.org/arcade/{preview.name}"' in page
