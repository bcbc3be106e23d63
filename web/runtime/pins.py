"""Every download of the bundled runtime. docs/building.md says how to upgrade one."""

from dataclasses import dataclass, field
from typing import Literal

PYTHON = "3.14"
WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"

# What a Mac asks for. On Linux, toolchain-linux-64.txt pins these and all that they need, with hashes.
TOOLCHAIN = ("emscripten=4.0.9", "python=3.14.*=*_cp314", "pip=26.2.1", "nodejs>=24,<27")


@dataclass(frozen=True)
class DebianCopy:
    """The same release as a source package. Debian repacks most, so the hash differs from the makers'."""

    name: str
    file: str
    sha256: str


@dataclass(frozen=True)
class Pin:
    origin: Literal["npm", "wheel", "sdist", "makers"]
    name: str
    version: str
    file: str
    sha256: str
    sites: tuple[str, ...] = field(default=(), repr=False)
    """The makers' folders that hold the file, tried in turn. Not in the repr, so a move rebuilds nothing."""
    debian: DebianCopy | None = None


DEBIAN_RELEASE = "trixie"

# 314.0.8 uses wasm-gc on iPhones and iPads too, where it crashes iOS 18 (WebKit bug 293113).
PYODIDE = Pin(
    origin="npm",
    name="pyodide",
    version="314.0.7",
    file="pyodide-314.0.7.tgz",
    sha256="66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
)
NUMPY = Pin(
    origin="wheel",
    name="numpy",
    version="2.6.0rc1",
    file="numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    sha256="e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
)
PYMUNK = Pin(
    origin="wheel",
    name="pymunk",
    version="7.4.0",
    file="pymunk-7.4.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    sha256="d8f36df8d680d67ec2662b011e575f6a9ee2c816432e98c069adaa2d714b2586",
)
PYGAME = Pin(
    origin="sdist",
    name="pygame-ce",
    version="2.5.8",
    file="pygame_ce-2.5.8.tar.gz",
    sha256="3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
)
CFFI = Pin(
    origin="sdist",
    name="cffi",
    version="2.1.1",
    file="cffi-2.1.1.tar.gz",
    sha256="dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be",
)
SDL = Pin(
    origin="makers",
    name="SDL2",
    version="2.32.4",
    file="SDL2-2.32.4.tar.gz",
    sha256="f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934",
    sites=(
        "https://github.com/libsdl-org/SDL/releases/download/release-{version}",
        "https://www.libsdl.org/release",
    ),
    debian=DebianCopy(
        "libsdl2",
        "libsdl2_2.32.4+dfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
)
SDL_IMAGE = Pin(
    origin="makers",
    name="SDL2_image",
    version="2.8.8",
    file="SDL2_image-2.8.8.tar.gz",
    sha256="2213b56fdaff2220d0e38c8e420cbe1a83c87374190cba8c70af2156097ce30a",
    sites=(
        "https://github.com/libsdl-org/SDL_image/releases/download/release-{version}",
        "https://www.libsdl.org/projects/SDL_image/release",
    ),
    debian=DebianCopy(
        "libsdl2-image",
        "libsdl2-image_2.8.8+dfsg.orig.tar.gz",
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    ),
)
SDL_MIXER = Pin(
    origin="makers",
    name="SDL2_mixer",
    version="2.8.1",
    file="SDL2_mixer-2.8.1.tar.gz",
    sha256="cb760211b056bfe44f4a1e180cc7cb201137e4d1572f2002cc1be728efd22660",
    sites=(
        "https://github.com/libsdl-org/SDL_mixer/releases/download/release-{version}",
        "https://www.libsdl.org/projects/SDL_mixer/release",
    ),
    debian=DebianCopy(
        "libsdl2-mixer",
        "libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    ),
)
SDL_TTF = Pin(
    origin="makers",
    name="SDL2_ttf",
    version="2.24.0",
    file="SDL2_ttf-2.24.0.tar.gz",
    sha256="0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd",
    sites=(
        "https://github.com/libsdl-org/SDL_ttf/releases/download/release-{version}",
        "https://www.libsdl.org/projects/SDL_ttf/release",
    ),
    debian=DebianCopy(
        "libsdl2-ttf",
        "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    ),
)
FREETYPE = Pin(
    origin="makers",
    name="freetype",
    version="2.13.3",
    file="freetype-2.13.3.tar.xz",
    sha256="0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289",
    sites=(
        "https://download.savannah.gnu.org/releases/freetype",
        "https://downloads.sourceforge.net/freetype",
    ),
    debian=DebianCopy(
        "freetype",
        "freetype_2.13.3+dfsg.orig.tar.xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    ),
)
LIBFFI = Pin(
    origin="makers",
    name="libffi",
    version="3.4.8",
    file="libffi-3.4.8.tar.gz",
    sha256="bc9842a18898bfacb0ed1252c4febcc7e78fa139fd27fdc7a3e30d9d9356119b",
    sites=("https://github.com/libffi/libffi/releases/download/v{version}",),
    debian=DebianCopy(
        "libffi",
        "libffi_3.4.8.orig.tar.gz",
        "cbb7f0b3b095dc506387ec1e35b891bfb4891d05b90a495bc69a10f2293f80ff",
    ),
)
ZSTD_DECODER = Pin(
    origin="npm",
    name="zstddec",
    version="0.3.4",
    file="zstddec-0.3.4.tgz",
    sha256="dd71c2fe89a595d47cab9e9ee89829aed07e5cec7b4b1be4202a4e97f5ef4fd3",
)

# Only licence texts are read from these, for parts that the builds above include without them.
PYMUNK_SOURCE = Pin(
    origin="sdist",
    name="pymunk",
    version="7.4.0",
    file="pymunk-7.4.0.tar.gz",
    sha256="55cae33c60523e9120ac9004a074ea472af36f7a0be72bc4f4b93b25787c5689",
)
PYTHON_SOURCE = Pin(
    origin="makers",
    name="Python",
    version="3.13.5",
    file="Python-3.13.5.tar.xz",
    sha256="93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    sites=("https://www.python.org/ftp/python/{version}",),
    debian=DebianCopy(
        "python3.13",
        "python3.13_3.13.5.orig.tar.xz",
        "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    ),
)
# Pyodide's npm package names its licence without including it. This one of its makers' has the text.
MICROPIP = Pin(
    origin="wheel",
    name="micropip",
    version="0.7.2",
    file="micropip-0.7.2-py3-none-any.whl",
    sha256="d2b63ea316a2a9dcbfeadd4f855d8cec7d54f65b3849e638a7cc627e6d35e4d5",
)
STACK_PARSER = Pin(
    origin="npm",
    name="error-stack-parser",
    version="3.0.0",
    file="error-stack-parser-3.0.0.tgz",
    sha256="5ea87ea2536e16b1fc873a6b119afbd94fcf04a31f77513878b043eead5b0c6c",
)
STACK_FRAME = Pin(
    origin="npm",
    name="stackframe",
    version="1.3.4",
    file="stackframe-1.3.4.tgz",
    sha256="fb928460cb97df0ba99a1dfbeec6cb1dc9b12f9a9838a003fda25019ad9be929",
)
