"""`dev.py translate`: extracts the messages, updates and compiles the catalogues, and cuts their fonts."""

import argparse
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import PoFileError

from games.engine import languages
from games.engine.formats import REGIONS_FILE
from tools.translate import catalogues, cldr, faces, template, worksheet
from web.errors import BuildError
from web.languages import pack

MOST_BYTES = 250_000
_MOST_SHOWN = 12


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="dev.py translate", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"of {', '.join(languages.TRANSLATED)}")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--todo", action="store_true", help="list what is untranslated, as KEY English")
    task.add_argument("--list", action="store_true", help="list every message with its translation")
    task.add_argument("--fill", type=Path, metavar="FILE", help="first take its lines of KEY translation")
    options = parser.parse_args()
    if unknown := set(options.codes) - set(languages.TRANSLATED):
        parser.error(f"{min(unknown)} is not among the translations in games/engine/languages.py")
    if (options.todo or options.list or options.fill) and len(options.codes) != 1:
        parser.error("name one language")
    return options


def _compile(code: str, catalogue: Catalog, source: Catalog) -> list[str]:
    """Writes a language's catalogue and all that is made from it. Returns what is still wrong."""
    catalogues.path_of(code).write_bytes(catalogues.as_po(catalogue))
    folder = languages.folder(code)
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in catalogues.compiled(code, catalogue).items():
        (folder / name).write_bytes(data)
    characters = catalogues.characters(code, catalogue)
    faces.cut(code, characters)
    problems = [f"the font has no {each!r}, U+{ord(each):04X}" for each in faces.lacking(code, characters)]
    size = len(pack(folder))
    if size > MOST_BYTES:
        problems.append(f"its download is over {MOST_BYTES:,} bytes: use fewer different characters")
    messages = catalogues.messages(catalogue)
    print(f"{code}: {sum(map(catalogues.is_done, messages))} of {len(messages)} translated, {size:,} bytes")
    return [*problems, *catalogues.problems(catalogue, source)]


def _write_shared_files(source: Catalog) -> None:
    """Writes the files that belong to no one language."""
    catalogues.TEMPLATE.write_bytes(catalogues.as_po(source))
    faces.cut_names()
    cldr.copy_licence()
    REGIONS_FILE.write_bytes(cldr.regions_json())


def _abridged(problems: list[str]) -> list[str]:
    """The first few problems, and a count of the rest."""
    if len(problems) <= _MOST_SHOWN:
        return problems
    return [*problems[:_MOST_SHOWN], f"and {len(problems) - _MOST_SHOWN} more"]


def main() -> bool:
    """Runs the command. Returns whether anything is wrong."""
    options = _parse()
    source = template.extract()
    anything_wrong = False
    if not options.codes:
        _write_shared_files(source)
    for code in options.codes or languages.TRANSLATED:
        catalogue = catalogues.read(code)
        catalogues.update(catalogue, source)
        if options.todo or options.list:
            print("\n".join(worksheet.lines(catalogue, everything=options.list)))
            continue
        sheet = options.fill.read_text(encoding="utf-8-sig") if options.fill else ""
        refused = list(worksheet.fill(catalogue, sheet))
        problems = _compile(code, catalogue, source)
        for line in (*refused, *_abridged(problems)):
            print(f"  {line}")
            anything_wrong = True
    return anything_wrong


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (BuildError, OSError, PoFileError, UnicodeDecodeError) as error:
        sys.exit(f"dev.py translate: {error}")
