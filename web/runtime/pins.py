"""Every download of the bundled runtime. docs/building.md says how to upgrade one."""

from dataclasses import dataclass
from typing import Literal

PYTHON = "3.14"
WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"

# On linux-64, toolchain-linux-64.txt pins these and all that they need, with hashes.
TOOLCHAIN = ("emscripten=4.0.9", "clang=21.1.8", "python=3.14.8", "pip=26.2.1", "nodejs=26.10.0")


@dataclass(frozen=True)
class Pin:
    origin: Literal["npm", "wheel", "sdist", "debian"]
    name: str
    version: str
    file: str
    sha256: str


DEBIAN_RELEASE = "trixie"

# 314.0.8 uses wasm-gc on iPhones and iPads too, where it crashes iOS 18 (WebKit bug 293113).
PYODIDE = Pin(
    "npm",
    "pyodide",
    "314.0.7",
    "pyodide-314.0.7.tgz",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
)
NUMPY = Pin(
    "wheel",
    "numpy",
    "2.6.0rc1",
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
)
PYMUNK = Pin(
    "wheel",
    "pymunk",
    "7.4.0",
    "pymunk-7.4.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "d8f36df8d680d67ec2662b011e575f6a9ee2c816432e98c069adaa2d714b2586",
)
PYGAME = Pin(
    "sdist",
    "pygame-ce",
    "2.5.8",
    "pygame_ce-2.5.8.tar.gz",
    "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
)
CFFI = Pin(
    "sdist",
    "cffi",
    "2.1.1",
    "cffi-2.1.1.tar.gz",
    "dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be",
)
SDL = Pin(
    "debian",
    "libsdl2",
    "2.32.4",
    "libsdl2_2.32.4+dfsg.orig.tar.gz",
    "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
)
SDL_IMAGE = Pin(
    "debian",
    "libsdl2-image",
    "2.8.8",
    "libsdl2-image_2.8.8+dfsg.orig.tar.gz",
    "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
)
SDL_MIXER = Pin(
    "debian",
    "libsdl2-mixer",
    "2.8.1",
    "libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
    "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
)
SDL_TTF = Pin(
    "debian",
    "libsdl2-ttf",
    "2.24.0",
    "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
)
FREETYPE = Pin(
    "debian",
    "freetype",
    "2.13.3",
    "freetype_2.13.3+dfsg.orig.tar.xz",
    "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
)
LIBFFI = Pin(
    "debian",
    "libffi",
    "3.4.8",
    "libffi_3.4.8.orig.tar.gz",
    "cbb7f0b3b095dc506387ec1e35b891bfb4891d05b90a495bc69a10f2293f80ff",
)
ZSTD_DECODER = Pin(
    "npm",
    "zstddec",
    "0.3.4",
    "zstddec-0.3.4.tgz",
    "dd71c2fe89a595d47cab9e9ee89829aed07e5cec7b4b1be4202a4e97f5ef4fd3",
)

# Only licence texts are read from these, for parts that the builds above include without them.
PYMUNK_SOURCE = Pin(
    "sdist",
    "pymunk",
    "7.4.0",
    "pymunk-7.4.0.tar.gz",
    "55cae33c60523e9120ac9004a074ea472af36f7a0be72bc4f4b93b25787c5689",
)
PYTHON_SOURCE = Pin(
    "debian",
    "python3.13",
    "3.13.5",
    "python3.13_3.13.5.orig.tar.xz",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
)
STACK_PARSER = Pin(
    "npm",
    "error-stack-parser",
    "3.0.0",
    "error-stack-parser-3.0.0.tgz",
    "5ea87ea2536e16b1fc873a6b119afbd94fcf04a31f77513878b043eead5b0c6c",
)
STACK_FRAME = Pin(
    "npm",
    "stackframe",
    "1.3.4",
    "stackframe-1.3.4.tgz",
    "fb928460cb97df0ba99a1dfbeec6cb1dc9b12f9a9838a003fda25019ad9be929",
)
