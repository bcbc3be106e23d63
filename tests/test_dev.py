"""dev.py: setting up, running the checks, and answering bad input in one line."""

import os
import platform
import subprocess
import sys
import sysconfig
import tomllib
import venv
from itertools import pairwise
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import dev
from tests.browser.hosts import StaticHost

PYPROJECT = """
[project]
dependencies = ["numpy==1"]
[project.optional-dependencies]
web = ["pygbag==1"]
bundled = ["py-rattler==1"]
assets = []
test = ["pytest==1"]
"""
# Runs web/cli.py as on Arm Linux, which has no toolchain, with only what dev.py installs there.
WEB_COMMAND_ON_ARM = """
import platform, sys
platform.system = lambda: "Linux"
platform.machine = lambda: "aarch64"
sys.modules.update(dict.fromkeys(["brotli", "rattler", "zstandard", "web.runtime"]))
import web.cli
sys.exit(web.cli.main(sys.argv[1:]))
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


def real_project():
    return tomllib.loads((dev.PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def installs(calls):
    return [[word for word in call if "==" in word] for call in calls if "install" in call]


def pretend_python(monkeypatch, version, implementation="CPython", free_threaded=0):
    monkeypatch.setattr(sys, "version_info", (*version, 0))
    monkeypatch.setattr(platform, "python_version", lambda: "{}.{}.0".format(*version))
    monkeypatch.setattr(platform, "python_implementation", lambda: implementation)
    monkeypatch.setattr(sysconfig, "get_config_var", {"Py_GIL_DISABLED": free_threaded}.get)


def pretend_machine(monkeypatch, system, processor):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: processor)


def run_web_command(*arguments):
    command = [sys.executable, "-c", WEB_COMMAND_ON_ARM, *arguments]
    return subprocess.run(command, cwd=dev.PROJECT, capture_output=True, text=True)


def test_each_command_installs_what_it_needs_once(calls, monkeypatch):
    pretend_machine(monkeypatch, "Darwin", "arm64")
    for command in ("play", "play", "build", "web", "play"):
        dev.main([command])

    assert installs(calls) == [["numpy==1"], ["numpy==1", "py-rattler==1", "pygbag==1"]]


@pytest.mark.parametrize(
    ("machine", "arguments"),
    [
        (("Darwin", "arm64"), "build --runtime pygbag"),
        (("Darwin", "arm64"), "web --lan --runtime=pygbag"),
        (("Windows", "AMD64"), "web"),
        (("Linux", "aarch64"), "build"),
    ],
)
def test_a_build_for_pygbag_installs_nothing_for_the_toolchain(calls, monkeypatch, machine, arguments):
    pretend_machine(monkeypatch, *machine)
    dev.main(arguments.split())

    assert installs(calls) == [["numpy==1", "pygbag==1"]]


def test_every_change_of_a_pin_is_installed_even_a_change_back(calls, tmp_path):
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
def test_a_python_without_wheels_is_refused_in_one_line(calls, monkeypatch, python, named):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        pretend_python(patch, *python)
        dev.main(["play"])

    [line] = refusal.value.code.splitlines()
    assert "3.11 to 3.15" in line
    assert line.endswith(f"this is {named}.")
    assert not calls


@pytest.mark.parametrize("minor", range(10, 17))
def test_dev_takes_the_same_pythons_as_the_package(minor):
    supported = f"3.{minor}" in SpecifierSet(real_project()["requires-python"])

    assert supported == (dev.OLDEST_PYTHON <= (3, minor) <= dev.NEWEST_PYTHON)


@pytest.mark.parametrize("minor", range(10, 17))
def test_each_python_has_one_numpy(minor):
    numpys = [wanted for wanted in map(Requirement, real_project()["dependencies"]) if wanted.name == "numpy"]
    fitting = [numpy for numpy in numpys if numpy.marker.evaluate({"python_version": f"3.{minor}"})]

    assert len(fitting) == 1


def test_the_extra_for_every_build_has_none_of_the_toolchains_libraries():
    names = {Requirement(line).name for line in real_project()["optional-dependencies"]["web"]}

    assert names.isdisjoint({"brotli", "py-rattler", "zstandard"})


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
    assert installed == [{"numpy==1"}]
    assert (dev.VENV / "old.so").exists()

    if fault == "another Python made it":
        monkeypatch.setattr(sys, "version", sys.version.replace("3.", "4.", 1))
    elif fault == "its Python is gone":
        dev.in_venv("python").unlink()
    else:
        dev.in_venv("pip").unlink()
    dev.set_up(())
    assert installed == [{"numpy==1"}] * 2
    assert not (dev.VENV / "old.so").exists()


def test_a_library_with_no_wheel_is_refused_by_name_instead_of_compiled(monkeypatch):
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


def test_a_failed_check_is_named(calls, capsys):
    assert dev.main(["test", "-k", "vault"]) == 1
    assert capsys.readouterr().out.endswith("Failed: mypy\n")


def test_the_tests_still_run_after_a_failed_check(calls):
    dev.main(["test", "-k", "vault"])

    assert calls[-1] == [str(dev.in_venv("pytest")), "-k", "vault"]


def test_quick_runs_every_check_then_the_tests_that_are_not_slow(calls):
    dev.main(["test", "--quick", "-x"])

    expected = [program for program, *_ in dev.CHECKS.values()] + ["pytest"]
    assert [Path(call[0]).stem for call in calls[-len(expected) :]] == expected
    assert calls[-1][1:3] == ["-m", "not slow"]
    assert calls[-1][-1] == "-x"
    assert "--quick" not in calls[-1]


@pytest.mark.parametrize("arguments", ["", "--quick", "-k vault", "--platforms"])
def test_only_their_flag_selects_the_tests_of_other_platforms(arguments, pytestconfig):
    selected = False
    for command in dev.pytest_runs(arguments.split()).values():
        options = [*pytestconfig.getini("addopts"), *command]
        *_, markers = (value for flag, value in pairwise(options) if flag == "-m")
        selected |= eval(markers, {"platforms": True, "slow": True, "timed": False})

    assert selected == (arguments == "--platforms")


def test_an_unknown_command_is_refused_in_one_line(calls, capsys):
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
    assert done.returncode == 1
    assert "no compiler for Linux on aarch64" in line
    assert not (tmp_path / "web").exists()


@pytest.mark.slow
def test_with_no_toolchain_the_default_build_falls_back_to_pygbags_runtime(tmp_path):
    done = run_web_command("build", "--out", str(tmp_path / "web"), "--url", "https://example.org/arcade")

    assert done.returncode == 0, done.stderr
    assert "no compiler for Linux on aarch64" in done.stdout
    assert "the pygbag runtime is untried" in done.stdout.splitlines()[-1]
    page = (tmp_path / "web/index.html").read_text(encoding="utf-8")
    [preview] = (tmp_path / "web").glob("preview.*.jpg")
    assert "pythons.js" in page
    assert f'content="https://example.org/arcade/{preview.name}"' in page
