"""Fetching the recipe's sources and packages. Servers on 127.0.0.1 stand for the makers and conda-forge."""

import asyncio
import hashlib
import io
import json
import os
import platform
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.browser.hosts import StaticHost
from web import shell
from web.errors import BuildError
from web.runtime import conda, debian, pins
from web.runtime.pins import DebianCopy, Pin
from web.runtime.sources import source

real_mirror = debian.mirror
FROM_MAKERS = [pin for pin in vars(pins).values() if isinstance(pin, Pin) and pin.origin == "makers"]


def tarball(files, compression="gz"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{compression}") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def sha256(data):
    return hashlib.sha256(data).hexdigest()


RELEASE = tarball({"._lib-1.0": b"", "lib-1.0/src/._lib.c": b"", "lib-1.0/src/lib.c": b"makers'"})
REPACK = tarball({"lib-1.0/src/lib.c": b"Debian's"})


@pytest.fixture(autouse=True)
def no_cache_and_no_mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("POCKET_ARCADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(debian, "mirror", lambda: None)


@pytest.fixture
def host():
    with StaticHost({}) as host:
        yield host


@pytest.fixture
def pin(host):
    sites = (f"{host.url}v{{version}}", f"{host.url}spare")
    copy = DebianCopy("liblib", "liblib_1.0.orig.tar.gz", sha256(REPACK))
    return Pin("makers", "lib", "1.0", "lib-1.0.tar.gz", sha256(RELEASE), sites, copy)


def files_of(tree):
    return {file.relative_to(tree).as_posix(): file.read_bytes() for file in tree.rglob("*.c")}


def test_without_a_debian_mirror_a_source_comes_from_its_makers_once(host, pin):
    host.files["v1.0/lib-1.0.tar.gz"] = RELEASE
    tree = source(pin)
    host.files.clear()

    assert files_of(tree) == {"src/lib.c": b"makers'"}
    assert source(pin) == source(replace(pin, sites=(f"{host.url}moved",))) == tree
    assert not host.missed


@pytest.mark.parametrize("first", [{}, {"v1.0/lib-1.0.tar.gz": b"<p>Please sign in"}], ids=["gone", "wrong"])
def test_the_second_site_serves_when_the_first_does_not(host, pin, first):
    host.files = {**first, "spare/lib-1.0.tar.gz": RELEASE}

    assert files_of(source(pin)) == {"src/lib.c": b"makers'"}


def test_a_failed_download_gives_each_sites_reason(host, pin):
    with StaticHost({}) as closed:
        pin = replace(pin, sites=(*pin.sites, f"{closed.url}down"))
    host.files["spare/lib-1.0.tar.gz"] = REPACK
    with pytest.raises(BuildError) as failure:
        source(pin)

    title, gone, altered, down = str(failure.value).splitlines()
    assert title == "Could not download lib 1.0:"
    assert f"{host.url}v1.0/lib-1.0.tar.gz" in gone and "404" in gone
    assert f"has sha256 {sha256(REPACK)}" in altered and f"expects {pin.sha256}" in altered
    assert closed.url in down


def test_a_failed_download_is_tried_again_by_the_next_build(host, pin):
    with pytest.raises(BuildError):
        source(pin)

    host.files["spare/lib-1.0.tar.gz"] = RELEASE
    assert files_of(source(pin)) == {"src/lib.c": b"makers'"}


def test_with_a_debian_mirror_its_copy_is_held_to_its_own_hash(host, pin, monkeypatch):
    def offer(name, data):
        monkeypatch.setattr(debian, "download", lambda _, __, folder: (folder / name).write_bytes(data))

    monkeypatch.setattr(debian, "mirror", lambda: host.url)
    offer("liblib_2.0.orig.tar.gz", REPACK)
    with pytest.raises(BuildError, match="no longer offered"):
        source(pin)
    offer(pin.debian.file, RELEASE)
    with pytest.raises(BuildError, match=f"expects {pin.debian.sha256}"):
        source(pin)
    offer(pin.debian.file, REPACK)

    assert files_of(source(pin)) == {"src/lib.c": b"Debian's"}
    assert not host.missed


@pytest.mark.skipif(not shutil.which("apt-get"), reason="asks apt to read its list of sources")
@pytest.mark.parametrize(
    ("system", "own", "found"),
    [("debian", "debian", True), ("debian", "elsewhere", False), ("ubuntu", "debian", False)],
)
def test_only_debians_own_mirror_counts(system, own, found, *, host, tmp_path, monkeypatch):
    lines = ("tool/debian stable main", "engine/debian trixie stable", f"{own} trixie main")
    (tmp_path / "sources.list").write_text("".join(f"deb {host.url}{line}\n" for line in lines))
    run = shell.run
    monkeypatch.setattr(shell, "run", lambda *command: run(*command, *debian._options(tmp_path)))
    release = {"ID": system, "VERSION_CODENAME": "trixie"}
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)

    assert real_mirror() == (f"{host.url}debian/" if found else None)


def test_a_machine_without_apt_has_no_mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    assert real_mirror() is None


@pytest.mark.parametrize("pin", FROM_MAKERS, ids=lambda pin: pin.name)
def test_both_copies_of_a_source_are_the_same_release(pin):
    assert pin.file.startswith(f"{pin.name}-{pin.version}.tar.")
    assert pin.sites and all(site.startswith("https://") for site in pin.sites)
    if pin.debian:
        assert pin.debian.file.replace("+dfsg", "").startswith(f"{pin.debian.name}_{pin.version}.orig.")


@pytest.fixture
def package(host, monkeypatch):
    """Serves a channel of one package, and returns that package's hash."""
    about = {"name": "tool", "version": "1.0", "build": "a_0", "build_number": 0, "subdir": "noarch"}
    paths = {"paths_version": 1, "paths": [{"_path": "bin/tool", "path_type": "hardlink"}]}
    info = {"info/index.json": json.dumps(about).encode(), "info/paths.json": json.dumps(paths).encode()}
    data = tarball({**info, "info/licenses/COPYING": b"as is", "bin/tool": b"works"}, "bz2")
    index = {"packages": {"tool-1.0-a_0.tar.bz2": about | {"sha256": sha256(data)}}}
    host.files = {"noarch/repodata.json": json.dumps(index).encode(), "noarch/tool-1.0-a_0.tar.bz2": data}
    monkeypatch.setattr(conda, "CHANNEL", host.url)
    return sha256(data)


def test_a_pinned_package_is_installed_with_no_conda_on_the_machine(package, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    conda.create_environment(tmp_path / "env", ["tool=1.0=a_0"], {"tool=1.0=a_0": package})

    assert (tmp_path / "env/bin/tool").read_bytes() == b"works"
    assert (conda.licence_folder(tmp_path / "env", "tool") / "COPYING").read_bytes() == b"as is"


def test_downloads_work_under_a_running_event_loop_such_as_playwrights(package, host, pin, tmp_path):
    async def download():
        conda.create_environment(tmp_path / "env", ["tool"])
        return source(pin)

    host.files["v1.0/lib-1.0.tar.gz"] = RELEASE
    with ThreadPoolExecutor(1) as pool:
        tree = pool.submit(asyncio.run, download()).result()

    assert (tree / "src/lib.c").exists()
    assert (tmp_path / "env/bin/tool").exists()


@pytest.mark.parametrize("hashes", [{"tool=1.0=a_0": "0" * 64}, {"other=1.0=a_0": "0" * 64}])
def test_a_package_that_is_not_the_pinned_one_is_refused(package, hashes, tmp_path):
    with pytest.raises(BuildError, match="does not match its pinned hash"):
        conda.create_environment(tmp_path / "env", ["tool"], hashes)

    assert not (tmp_path / "env").exists()


def test_a_package_that_is_not_what_the_channel_lists_is_refused(package, host, tmp_path):
    name = "noarch/tool-1.0-a_0.tar.bz2"
    with tarfile.open(fileobj=io.BytesIO(host.files[name])) as tar:
        files = {member.name: tar.extractfile(member).read() for member in tar}
    host.files[name] = tarball(files | {"bin/tool": b"other"}, "bz2")
    with pytest.raises(BuildError, match="Could not install"):
        conda.create_environment(tmp_path / "env", ["tool"], {"tool=1.0=a_0": package})

    assert not (tmp_path / "env/bin/tool").exists()


@pytest.mark.parametrize(("lost", "reason"), [("nothing", "tool 2"), ("noarch/repodata.json", "noarch")])
def test_a_channel_that_cannot_serve_gets_a_message(package, host, tmp_path, lost, reason):
    host.files.pop(lost, None)
    with pytest.raises(BuildError, match=f"(?s)Could not install.*{reason}"):
        conda.create_environment(tmp_path / "env", ["tool=2"])
