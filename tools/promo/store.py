"""The words for a store's page. Their counts are read from the games, so that they stay true."""

from games.comball.modes.duel.opponents import CHARACTERS
from games.comball.modes.puzzles.rooms import PUZZLES
from games.engine import languages
from games.roulette.expedition.rules.course import ROUTES
from games.roulette.rules.species import SPECIES
from games.vault.rules.catalog import ITEMS

# itch.io's page is 960 px wide. At this height every game has its desktop layout.
EMBED_SIZE = (960, 540)
# itch.io takes ten.
TAGS = (
    "arcade",
    "casual",
    "cute",
    "physics",
    "pool",
    "merge",
    "roguelite",
    "push-your-luck",
    "level-editor",
    "pygame",
)
_DESCRIPTION = f"""
Three games in one page, for your phone or your desktop. There is no money in them and no advertising:
nothing to buy, nothing to bet, and no account. Every coin is make-believe.

Pocket Roulette. Open one more capsule, or bank what you have? On an Expedition you see the true odds,
draft partners from {len(SPECIES)} monsters, and build a squad that can clear {len(ROUTES)} routes.

Emoji Vault. Unbox packs and fill the Shop Owner's orders until you have all {len(ITEMS)} emoji.
Then dress his Shop Window, a daily puzzle in which each emoji scores by its neighbours.

Comball. Shoot pool balls, and merge equal ones. Solve {len(PUZZLES)} Trick Shots among bumpers, ice and
pockets. Duel a friend on the same device, or one of {len(CHARACTERS)} computer players.
Make a Trick Shot of your own in the Workshop, and send it as a code.

Every day brings a new task in each game, the same for everyone. A day that you miss can be played later.

Play by touch, mouse, keyboard or gamepad, in {len(languages.NAMES)} languages. The translations were made
by a language model. Your progress stays in your browser, and Settings exports a copy.
"""


def store_page() -> str:
    """Each field of itch.io's form under its name, to be pasted."""
    width, height = EMBED_SIZE
    fields = {
        "Title": "Pocket Arcade",
        "Short description": "Push your luck, unbox emoji and merge pool balls. Free, with no ads.",
        "Description": _unwrapped(_DESCRIPTION),
        "Genre": "Puzzle",
        "Tags": ", ".join(TAGS),
        "Pricing": "No payments",
        "Embed options": f"{width} × {height}, with Mobile friendly and Fullscreen button on",
        "Inputs": "Touchscreen, mouse, keyboard, gamepad",
        "Languages": ", ".join(languages.NAMES.values()),
    }
    return "\n".join(f"== {name}\n{text}\n" for name, text in fields.items())


def _unwrapped(text: str) -> str:
    """The text with each paragraph on one line, as a form wants it."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n\n"))
