"""Runs plain `pygbag main.py` on a copy of the project, as on a machine that has ffmpeg and pngquant."""

import os
import subprocess
import sys
from pathlib import Path

STOCK_TEMPLATE = Path(__file__).with_name("stock.tmpl")
# Each script answers the probe and takes the command line in pygbag's optimizing.py. The copy that it
# writes is not re-encoded, which would take minutes.
ENCODERS = {
    # ffmpeg -version; ffmpeg -i SOURCE -ac 1 -r 22000 COPY
    "ffmpeg": 'if [ "$1" = -version ]; then echo "ffmpeg version 7"; else cp "$2" "$7"; fi',
    # pngquant; pngquant -f --ext -pygbag.png --quality 50 SOURCE
    "pngquant": 'if [ $# = 0 ]; then echo "usage: pngquant pngfile"; else cp "$6" "${6%.png}$3"; fi',
}


def run_plain_pygbag(project, template=STOCK_TEMPLATE):
    """Returns the files of the site that pygbag builds, by name."""
    programs = project.with_name("encoders")
    programs.mkdir()
    for name, script in ENCODERS.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}

    # Without a template and an icon of its own, pygbag would fetch them from its site.
    options = ("--build", "--template", template, "--icon", "assets/icon.png")
    command = (sys.executable, "-m", "pygbag", *options, "main.py")
    subprocess.run(command, cwd=project, env=environment, check=True, capture_output=True, timeout=120)
    return {file.name: file.read_bytes() for file in (project / "build/web").iterdir()}
