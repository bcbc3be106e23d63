"""Each section's real reader, and the stored samples of every version."""

import json
from pathlib import Path

from games import comball, roulette, vault
from games.engine.save.document import migrate
from games.engine.save.settings import Settings

CHECKS = {
    "roulette": roulette.GAME.read,
    "vault": vault.GAME.read,
    "comball": comball.GAME.read,
    "settings": Settings.from_data,
}

# Never edit a sample: it stands for the saves that players have. A new version adds its own.
SAMPLES = Path(__file__).parent / "samples"
SAMPLE_FILE = (SAMPLES / "v1/export.json").read_bytes()
SAMPLE_CODE = (SAMPLES / "v1/code.txt").read_text(encoding="ascii").strip()
SAMPLE = json.loads(SAMPLE_FILE)["sections"]
MIGRATED_SAMPLE = {name: migrate(name, data, 1) for name, data in SAMPLE.items()}  # as it is once imported
