"""The Shop Window's keys, and its page of How to play."""

from games.engine.actions import Binding, Hands
from games.engine.text import N_, _
from games.shell.manifest import Lesson
from games.vault.window.rules.pay import COINS_A_STAR
from games.vault.window.rules.places import PLACES

KEEP_KEYS = "asd"
BINDINGS = (
    *(Binding(f"keep:{slot}", key, N_("Choose an emoji")) for slot, key in enumerate(KEEP_KEYS)),
    Binding("keep_next", "n", N_("Choose the next emoji"), pad="x"),
    *(Binding(f"place:{place}", str(place + 1), N_("Place it")) for place in PLACES),
)


def lessons(hands: Hands) -> list[Lesson]:
    keeping = _("Nine free packs are opened in turn. Choose an emoji to read its rule.")
    placing = _("Each free place shows what the emoji would add to your score. It stays there for good.")
    kinds = _("Each emoji is a Face, Beast, Space or Toy. Beside means up, down, left or right.")
    planning = _("The next pack is in view. Leave a good place for what is coming.")
    par = _(
        "Par is the Owner’s own score, and earns three stars. Each star of a date pays {coins} coins and "
        "a stamp, once.",
        coins=COINS_A_STAR,
    )
    return [
        Lesson("gift", _("Keep one emoji"), keeping),
        Lesson("grid", _("Place it"), placing),
        Lesson("heart", _("Four kinds"), kinds),
        Lesson("bulb", _("Plan ahead"), planning),
        Lesson("star", _("Match the Owner"), par),
    ]
