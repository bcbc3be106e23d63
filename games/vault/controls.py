"""The Vault's keys, and its switch in Settings. The manifest lists them, and the screens use them."""

from games.engine.actions import Binding
from games.engine.text import N_
from games.shell.manifest import Option

QUICK_REVEAL = Option("quick_reveal", N_("Quick reveal"), N_("Packs open in under half a second."))

# These work on the main screen only, as no pack may open behind a page.
UNBOXING_KEYS = (
    Binding("unbox", "space enter u", N_("Unbox a pack")),
    Binding("unbox_many:5", "5", N_("Open 5 packs")),
    Binding("unbox_many:10", "0", N_("Open 10 packs")),
)
# These also work while a page is open.
PAGE_KEYS = (
    Binding("page:collection", "c", N_("Open the Collection"), pad="y"),
    Binding("page:shop", "3", N_("Open the Shop")),
    Binding("page:orders", "o", N_("Open the Orders"), pad="x"),
    Binding("bonus", "4", N_("Take a coin")),
    Binding("sell_spares", "s", N_("Sell spares")),
    Binding("top_up", "h", N_("Take a pack on the house")),
)
