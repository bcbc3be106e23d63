"""The Duel's figures: a card for each player, whose turn it is, and the ball that the other player holds."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, cast

from games.comball.modes.duel import words
from games.comball.modes.duel.faces import Mood, face
from games.comball.modes.duel.opponents import Opponent
from games.comball.modes.duel.rules import SHOTS_EACH, DuelRound, Player, points_in
from games.comball.rules.deal import HIGHEST_DEALT
from games.comball.rules.live_table import Danger
from games.comball.view import hints, hud
from games.comball.view.aiming import LauncherNote
from games.comball.view.art.ball_art import token
from games.comball.view.dashboard import Dashboard, lines
from games.comball.view.layout import RAIL, Layout
from games.comball.view.look import AMBER, ICE, INK, IVORY, SPENT_BUTTON, STICKER, YELLOW
from games.engine.render.cache import measured
from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import Plate, TextStyle
from games.engine.ui.view import view

_COLORS = {Player.ONE: YELLOW, Player.TWO: "#5fe3f2"}
_SCORE_LABELS = {Player.ONE: N_("Score 1"), Player.TWO: N_("Score 2")}
_BIG_SHOT = 160  # points that the computer remarks on
_LOW_CARD = 44  # a card under this height has one line


class _Card(NamedTuple):
    """What a player's card shows, but for the score, which counts up."""

    player: Player
    name: str
    face: Opponent | None
    mood: Mood
    lit: bool
    shots_left: int


class _Places(NamedTuple):
    cards: tuple[Box, Box]
    turn: Box
    remark: Box


class _CardPlaces(NamedTuple):
    face: Box
    name: Box
    score: Box
    pips: Box


class DuelDashboard(Dashboard):
    @property
    def round(self) -> DuelRound:
        return cast(DuelRound, self.game.state)

    def make_note(self) -> LauncherNote:
        round = self.round
        count = _("SHOT {shot}/{count}", shot=min(round.shots // 2 + 1, SHOTS_EACH), count=SHOTS_EACH)
        if self.figures.danger is not Danger.CLEAR:
            return LauncherNote(lines(_("CROWDED!"), count), AMBER)
        return LauncherNote(count, IVORY)

    @cached_property
    def _scores(self) -> dict[Player, int]:
        """Each player's points, with those of the shot in flight."""
        scores = {player: self.round.scores.of(player) for player in Player}
        if self.game.rolling:
            scores[self.round.shooter] += points_in(self.game.happened)
        return scores

    @cached_property
    def _cards(self) -> tuple[_Card, ...]:
        round = self.round
        lit = round.winner if round.over else round.shooter
        return tuple(
            _Card(
                player=player,
                name=words.name(round, player),
                face=round.opponent if player is Player.TWO else None,
                mood=self._mood_of(player),
                lit=player is lit,
                shots_left=sum(
                    round.player_of(shot) is player for shot in range(round.shots_fired, round.length)
                ),
            )
            for player in Player
        )

    @cached_property
    def _turn(self) -> str:
        return _("Duel") if self.round.over else words.turn(self.round)

    @cached_property
    def _remark(self) -> tuple[Opponent | None, Mood, str]:
        """Who speaks beside the table, in what mood, and the words. With no speaker they are advice."""
        round = self.round
        character = round.character
        mood = self._mood_of(Player.TWO)
        has_the_table = round.over or self.game.rolling or round.is_computer(round.shooter)
        is_gloating = points_in(self.game.happened) >= _BIG_SHOT
        if character and mood is not Mood.CALM and (has_the_table or is_gloating):
            said = {Mood.THINKING: character.thinking, Mood.PLEASED: character.pleased}
            return round.opponent, mood, _(said.get(mood, character.vexed))
        if round.over or round.shots < 2:
            return None, mood, words.aim_of_the_game()
        if round.shots < 4:
            return None, mood, hints.doubled_shots()
        return None, mood, words.what_to_leave(round)

    def cheer(self, before: Dashboard) -> str:
        return ""

    def shared_with_toasts(self, layout: Layout) -> Box:
        return layout.buttons

    def draw(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        round = self.round
        places = _places(layout)
        _draw_turn(ui, layout, self._turn, None if round.over else round.shooter)
        for card, box in zip(self._cards, places.cards, strict=True):
            score = self._scores[card.player]
            _draw_card(ui, box, card, score)
            _draw_score(ui, box, ui.counted((self.game, card.player), score), lit=card.lit)
        _draw_table_figures(ui, layout, self.figures, round.player_of(round.shots_fired + 1), self._cards)
        if free:
            _draw_remark(ui, places.remark, *self._remark)

    def _mood_of(self, player: Player) -> Mood:
        """A face shows the result, or its own shot's fortune, or that it is thinking."""
        round = self.round
        if round.over:
            return Mood.VEXED if round.winner is player.other else Mood.PLEASED
        points = points_in(self.game.happened)
        scorer = round.shooter if self.game.rolling else round.last_shooter
        if points and scorer is player:
            return Mood.PLEASED
        if self.game.rolling and points >= _BIG_SHOT:
            return Mood.VEXED
        return Mood.THINKING if round.shooter is player and round.is_computer(player) else Mood.CALM


def pictures_ahead(ui: Ui, layout: Layout, opponent: Opponent) -> Iterator[Sprite]:
    places = _places(layout)
    card_face = _card_places(places.cards[0]).face.width
    for mood in Mood:
        yield face(None, mood, card_face, ui.scale)
        yield face(opponent, mood, card_face, ui.scale)
        yield face(opponent, mood, _speaker_size(places.remark), ui.scale)
    yield from (token(ball, _next_radius(layout), ui.scale) for ball in range(1, HIGHEST_DEALT + 1))


@measured(4)
def _places(layout: Layout) -> _Places:
    if layout.best.right < layout.felt.x and layout.next_ball.x > layout.felt.right:
        cards = layout.score._replace(height=layout.best.bottom - layout.score.y).grid(1, 2, gap=10)
        height = min(104, cards[0].height)
        first = cards[0]._replace(y=cards[0].bottom - height, height=height)
        return _Places((first, cards[1]._replace(height=height)), layout.next_ball, layout.buttons)
    left, right = layout.best._replace(width=layout.next_ball.right - layout.best.x).grid(2, gap=6)
    return _Places((left, right), layout.heading, layout.buttons)


def _lit_plate(player: Player) -> Plate:
    return STICKER._replace(top=mix(_COLORS[player], WHITE, 0.4), bottom=_COLORS[player])


@view
def _draw_turn(ui: Ui, layout: Layout, turn: str, shooter: Player | None) -> None:
    """Draws whose turn it is on a plate, and lights the table's rails, both in the shooter's colour."""
    box = _places(layout).turn
    ui.figure(N_("Turn"), turn if shooter else _("None"), box)
    if shooter is None:
        ui.paragraph(turn, box, TextStyle(25), role=None)
        return
    color = _COLORS[shooter]
    ui.plate(Plate(INK, INK, 22, color, 3), box)
    ui.paragraph(turn, box.inset(8, 4), TextStyle(28 if box.height > 70 else 20, color), role=None)
    light = Plate(mix(color, WHITE, 0.3), color, 99, INK, 1.5)
    rails = layout.felt.inset(-RAIL * layout.zoom / 2)
    thickness = round(max(7, 10 * layout.zoom))
    for x in (rails.x, rails.right):
        ui.plate(light, Box.around(x, rails.cy, thickness, round(rails.height * 0.9)))
    for y in (rails.y, rails.bottom):
        ui.plate(light, Box.around(rails.cx, y, round(rails.width * 0.86), thickness))


@measured(4)
def _card_places(box: Box) -> _CardPlaces:
    if box.height < _LOW_CARD:
        portrait, name, score = row(box.inset(4, 0).moved(0, -1), box.height, FILL, 54, gap=2)
        return _CardPlaces(portrait, name, score, score._replace(height=0))
    inside = box.cut_bottom(STICKER.lip_depth)[1].inset(8, 5)
    portrait, rest = row(inside, round(min(inside.height, inside.width * 0.36)), FILL, gap=6)
    return _CardPlaces(portrait, *column(rest, Span(15, 20), Span(22, 46), Span(6, 10)))


@view
def _draw_card(ui: Ui, box: Box, card: _Card, score: int) -> None:
    plate = _lit_plate(card.player) if card.lit else SPENT_BUTTON.plate
    low = box.height < _LOW_CARD
    ui.plate(plate._replace(radius=11, edge_width=2, lip_depth=2) if low else plate, box)
    places = _card_places(box)
    ink = INK if card.lit else ICE
    ui.image(face(card.face, card.mood, places.face.width, ui.scale), places.face.cx, places.face.cy)
    ui.label(card.name, places.name.x, places.name.cy, TextStyle(15, ink), LEFT, fit=places.name.width - 3)
    ui.describe(card.name, places.name)
    ui.figure(_SCORE_LABELS[card.player], score, places.score)
    if not low:
        for index, pip in enumerate(places.pips.grid(SHOTS_EACH, gap=1.5)):
            color = ink if index < card.shots_left else alpha(ink, 0.2)
            ui.plate(Plate(color, color, 2), Box.around(pip.cx, pip.cy, int(pip.width), 5))


@view
def _draw_score(ui: Ui, card_box: Box, score: int, *, lit: bool) -> None:
    """Draws the score digit by digit, so that a count-up renders no new text."""
    box = _card_places(card_box).score
    low = card_box.height < _LOW_CARD
    style = TextStyle(19 if low else round(min(box.height * 0.95, box.width * 0.33)), INK if lit else WHITE)
    text = short_number(score, style, box.width - 8 if low else box.width)
    widths = [text_width(digit, style) + 1 for digit in text]
    x = box.right - 3 - sum(widths) if low else box.x
    for digit, width in zip(text, widths, strict=True):
        ui.label(digit, x + width / 2, box.cy, style)
        x += width


def _next_radius(layout: Layout) -> float:
    return round(max(13.0, 21 * layout.zoom))


@view
def _draw_table_figures(
    ui: Ui, layout: Layout, figures: hud.Figures, holder: Player, cards: tuple[_Card, ...]
) -> None:
    """Draws the danger line, and beside the launcher the next ball with the name of its `holder`."""
    hud.draw_line(ui, layout, figures.danger)
    box = layout.beside_launcher(RIGHT)
    ui.figure(N_("Next Ball"), figures.next_number or _("None"), box)
    ui.figure(N_("Crowding"), f"{figures.crowding}%", layout.beside_launcher(LEFT))
    if figures.next_number is None:
        return
    radius = _next_radius(layout)
    name = next(card.name for card in cards if card.player is holder)
    caption, ball = row(box.inset(2, 0), Span(30, 70), 2 * radius, gap=3)
    ui.label(_("NEXT"), caption.right, caption.cy - 8, TextStyle(12, IVORY), RIGHT, fit=caption.width)
    ui.label(name, caption.right, caption.cy + 8, TextStyle(14, _COLORS[holder]), RIGHT, fit=caption.width)
    ui.image(token(figures.next_number, radius, ui.scale), ball.cx, ball.cy)


def _speaker_size(box: Box) -> float:
    return round(min(box.height - 10, box.width * 0.28))


@view
def _draw_remark(ui: Ui, box: Box, speaker: Opponent | None, mood: Mood, said: str) -> None:
    ui.plate(STICKER, box)
    room = box.cut_bottom(STICKER.lip_depth)[1].inset(7, 3)
    if speaker:
        portrait, room = room.cut_left(_speaker_size(box), 4)
        ui.image(face(speaker, mood, portrait.width, ui.scale), portrait.cx, portrait.cy)
    ui.paragraph(said, room, TextStyle(18 if box.height > 60 else 14, INK))
