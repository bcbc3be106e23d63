"""Saves a source archive from the index that pip is set up with: NAME FILE.

`pip download` would first configure a native build of the package, so this borrows pip's finder.
The finder is not a public interface, which is one reason why the toolchain pins pip.
"""

import sys
from importlib import import_module
from pathlib import Path


def download(name: str, file: str) -> None:
    command = import_module("pip._internal.commands").create_command("download")
    options, _ = command.parse_args(["--no-binary", ":all:"])
    with command.main_context():
        session = command.get_default_session(options)
        finder = command._build_package_finder(options, session)
        links = [found.link for found in finder.find_all_candidates(name) if found.link.filename == file]
        if not links:
            sys.exit(f"pip's index does not offer {file}")
        response = session.get(links[0].url_without_fragment, headers={"Accept-Encoding": "identity"})
        response.raise_for_status()
        Path(file).write_bytes(response.content)


if __name__ == "__main__":
    download(*sys.argv[1:])
