"""Stands in for pygbag's wasm interpreter: runs pygbag's own start-up code on a desktop CPython.

Usage: python -S stand_in.py SUPPORT

SUPPORT is the installed wheel's pygbag/support, which holds cpythonrc.py, `aio` and the module that replaces
`platform`. Only what is C, JavaScript or absent from that wheel is acted, by the modules beside this one.
TMPDIR names an empty folder for the files that the browser would keep in memory.
"""

import os
import sys
from pathlib import Path

import interpreter
import javascript
import libraries


def start(support, root):
    boot = javascript.receive()
    site_packages = root / "assets/site-packages"
    site_packages.mkdir(parents=True)
    page_script = root / "assets/__main__.py"
    page_script.write_text(boot["script"], encoding="utf-8")

    sys.path.remove(str(Path(__file__).parent))
    sys.path += [str(support / "cross"), str(site_packages)]
    os.chdir(site_packages)
    loop = interpreter.pose_as_wasm()
    libraries.add_absent_packages(site_packages)

    # The rest is what pygbag's loader types into the interpreter.
    main = vars(interpreter.add_module("__main__", PyConfig=boot["config"]))
    start_up_code = support / "cpythonrc.py"
    exec(compile(start_up_code.read_bytes(), start_up_code, "exec"), main)
    exec(f"import asyncio; asyncio.run(import_site({str(page_script)!r}))", main)
    loop.run_for_ever()


if __name__ == "__main__":
    start(support=Path(sys.argv[1]), root=Path(os.environ["TMPDIR"]))
