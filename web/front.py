"""The cards of the front page, which stands in for the hub until Python has started."""

import html
from collections.abc import Callable, Sequence
from typing import Any

from games.engine.render.color import alpha, mix
from games.engine.text import _
from games.engine.ui.art.icons import ICONS
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import TextStyle
from games.shell.manifest import HUB, Game

_CARD = """<a class="card" href="#{name}" aria-label="{title}"
  aria-describedby="pitch-{name}" style="{style}">
  <span class="face"><span class="inner">
    <span class="art">{art}</span>
    <span class="heading" id="heading-{name}">{heading}</span>
    <span class="foot"><span class="play"><span>Play</span>{play}</span></span>
  </span></span>
</a>"""


def card_link(game: Game[Any], publish: Callable[[str], str]) -> str:
    """Returns a link that front.css draws as the hub's card. `publish` adds a project's file to the site."""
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
        heading=_heading(game),
        art=_icon(card.icon) if card.icon else "",
        play=_icon("play"),
        style="; ".join(f"--{name}: {value}" for name, value in css_variables.items()),
    )


def words(games: Sequence[Game[Any]]) -> dict[str, str]:
    """The cards' plain texts, in the language in use."""
    return {"Play": _("Play"), **{game.title: _(game.title) for game in games}}


def markup(games: Sequence[Game[Any]]) -> dict[str, str]:
    """By id, the parts of the cards that have to be measured in the language in use."""
    return {f"heading-{game.name}": _heading(game) for game in games}


def _heading(game: Game[Any]) -> str:
    """Returns a card's title, broken before its last word, and its pitch, each with its width."""
    title = _(game.title)
    pitch = _(game.pitch)
    lines = title.rsplit(maxsplit=1)
    spans = " ".join(
        f'<span style="--ems: {_width_in_ems(line)}">{html.escape(line)}</span>' for line in lines
    )
    return (
        f'<b style="--lines: {len(lines)}; --ems: {_width_in_ems(title)}">{spans}</b>'
        f'<small style="--lines: {len(lines)}; --ems: {_width_in_ems(pitch)}; --letters: {len(pitch)}" '
        f'id="pitch-{game.name}">{html.escape(pitch)}</small>'
    )


def _width_in_ems(text: str) -> float:
    """Returns the text's width in ems, with which CSS shrinks it to fit."""
    return round(text_width(text, TextStyle(1)), 2)


def _icon(name: str) -> str:
    filled, stroked = ICONS.get(name, ("", ""))
    paths = f'<path d="{filled}" stroke-width="1.2"/><path d="{stroked}" fill="none" stroke-width="2.3"/>'
    return f'<svg viewBox="0 0 24 24" aria-hidden="true">{paths}</svg>'
