"""The cards of the front page, which stands in for the hub until Python has started."""

import html
from collections.abc import Callable, Sequence
from typing import Any

from games.engine.render.color import alpha, mix
from games.engine.text import _
from games.engine.ui.art.icons import ICONS
from games.shell.manifest import HUB, Game

_CARD = """<a class="card" href="#{name}" aria-label="{title}"
  aria-describedby="pitch-{name}" style="{style}">
  <span class="art">{art}</span>
  <span class="heading"><b>{title}</b><small id="pitch-{name}">{pitch}</small></span>
  <span class="play"><span>Play</span></span>
</a>"""


def card_link(game: Game[Any], publish: Callable[[str], str]) -> str:
    """Returns a link that front.css draws as a card. `publish` adds a project's file to the site."""
    card = game.card
    picture = "none" if card.icon else f"url({publish(f'assets/{HUB}/{game.name}.png')})"
    css_variables = {
        "dark": card.colors[0],
        "light": card.colors[1],
        "glow": alpha(mix(card.colors[1], card.muted, 0.5), 0.55),
        "muted": card.muted,
        "top": card.button.plate.top,
        "bottom": card.button.plate.bottom,
        "lip": card.button.plate.lip,
        "ink": card.button.text,
        "picture": picture,
    }
    return _CARD.format(
        name=game.name,
        title=html.escape(game.title),
        pitch=html.escape(game.pitch),
        art=_icon(card.icon) if card.icon else "",
        style="; ".join(f"--{name}: {value}" for name, value in css_variables.items()),
    )


def words(games: Sequence[Game[Any]]) -> dict[str, str]:
    """The cards' texts, in the language in use."""
    texts = [text for game in games for text in (game.title, game.pitch)]
    return {"Play": _("Play"), **{text: _(text) for text in texts}}


def _icon(name: str) -> str:
    filled, stroked = ICONS.get(name, ("", ""))
    paths = f'<path d="{filled}" stroke-width="1.2"/><path d="{stroked}" fill="none" stroke-width="2.3"/>'
    return f'<svg viewBox="0 0 24 24" aria-hidden="true">{paths}</svg>'
