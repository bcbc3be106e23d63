"""The `build` and `web` commands, which dev.py runs inside .venv."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from web.address import page_address
from web.bundle import PROJECT, RUNTIMES, build_site
from web.errors import BuildError, MissingToolError
from web.serve import serve
from web.site import Site, zip_path

INTERRUPTED = 130
UNTRIED = (
    "Warning: the pygbag runtime is untried. Its Python has never run this game, so play the site before you "
    "publish it. It loads from pygbag's own site, and does not work offline."
)


class OneLineParser(argparse.ArgumentParser):
    """A parser that reports a wrong flag in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _address(text: str) -> str:
    try:
        return page_address(text)
    except ValueError:
        problem = f"{text!r} is not an address such as https://example.org/arcade/"
        raise argparse.ArgumentTypeError(problem) from None


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = OneLineParser(prog="dev.py")
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", description="Write the site, and a zip of it for itch.io.")
    web = commands.add_parser("web", description="Build the site and serve it.")
    for command in (build, web):
        command.add_argument(
            "--runtime", choices=RUNTIMES, help="default: bundled where it can be built, else pygbag"
        )
        command.add_argument(
            "--url",
            type=_address,
            help="the site's public address, or its page on itch.io, for shared links and link previews",
        )
        command.add_argument(
            "--out", type=Path, default=PROJECT / "build/web", metavar="DIR", help="default: build/web"
        )
    web.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any free port")
    web.add_argument("--lan", action="store_true", help="open it to the local network, with a QR code")
    return parser.parse_args(arguments)


def _build(runtime: str | None, address: str) -> tuple[Site, str]:
    """Returns the site and its runtime's name. A runtime that was asked for never falls back to another."""
    if runtime:
        return build_site(runtime, address=address), runtime
    try:
        return build_site("bundled", address=address), "bundled"
    except MissingToolError as missing:
        print(f"{missing}\nUsing the pygbag runtime instead.", flush=True)
    return build_site("pygbag", address=address), "pygbag"


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    folder = options.out.resolve()
    try:
        site, runtime = _build(options.runtime, options.url or "")
        site.write(folder)
        upload = zip_path(folder)
        print(f"Built {folder} on the {runtime} runtime")
        print(f"Zipped as {upload} ({upload.stat().st_size / 1e6:.1f} MB)")
        if runtime == "pygbag":
            print(UNTRIED, flush=True)
        if options.command == "web":
            serve(folder, options.port, lan=options.lan)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
