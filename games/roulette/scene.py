"""Pocket Roulette's scene: it takes the player's moves, saves them, and then shows them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from games.engine.render.cache import cached
from games.engine.render.easing import ease_out, stepped
from games.engine.render.screen import Part
from games.engine.render.solid.camera import Camera
from games.engine.render.sprite import Point
from games.engine.ui import theme
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.frame import Ui
from games.engine.ui.pointers import draw_halo, ghost_finger
from games.engine.ui.view import Replay
from games.roulette.card import CARD, NAME, TELLS
from games.roulette.dialogs.album import Album
from games.roulette.rehearsal import rehearse_hud, rehearse_stage
from games.roulette.rules.game import Progress, Pull, Role, Roulette
from games.roulette.rules.monsters import name_of
from games.roulette.view import hud, messages, squad
from games.roulette.view.layout import Layout, lay_out
from games.roulette.view.looks import MEDAL_COLORS, ROLES
from games.roulette.view.reveal import Reveal
from games.roulette.view.stage import CLOSED_TAGS, EYE, TARGET, Stage, hinted, lights_after
from games.shell.how_to_play import HOW_TO_PLAY, HowToPlay
from games.shell.services import Scene, Shell

SIDES = ("Left", "Middle", "Right")
_PICK_KEYS = {"1": 0, "2": 1, "3": 2, "space": None}
_DEPARTURE_SECONDS = 0.6
_BANKED_SECONDS = 1.2
_POSED = 0.6  # the age at which a reveal is held when motion is reduced
_SETTLED = 9.0  # the age of a reveal in which nothing moves any more


@dataclass
class _Departure:
    """A squad that was just locked in for an amount, or lost."""

    squad: list[str]
    banked: int
    age: float = 0.0


class RouletteScene(Scene):
    palette = theme.NAVY
    sounds = ("capsule", "ally", "rare", "faint", "lock", "medal")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.game = Roulette(shell.saves.load(NAME, Progress.from_data), shell.rng)
        run = self.game.run
        self._message = messages.at_rest(run)
        self._reveal: Reveal | None = None
        if run.fainted_at is not None:
            trap = Pull(run.fainted_at, tuple(run.roles), run.encounter, -run.lost, None, False)
            self._reveal = Reveal(trap, _SETTLED)
        self._departure: _Departure | None = None
        self._newcomer: str | None = None  # locked in since the Album was last open
        self._hud = hud.Hud()
        self._figures, self._controls, self._squad = Replay(counting=True), Replay(), Replay()
        self._scenery: list[Part] = []
        self._just_picked = False
        self._time = 0.0
        self._ui: Ui | None = None  # the screen that the stage was built for
        self.stage: Stage | None = None

    @property
    def can_pick(self) -> bool:
        return self._reveal is None

    @property
    def mid_move(self) -> bool:
        return self._reveal is not None and not self._reveal.finished

    def pick(self, station: int | None) -> None:
        """Opens a capsule, or one at random."""
        if not self.can_pick:
            return
        before = list(self.game.run.squad)
        pull = self.game.pick_at_random() if station is None else self.game.pick(station)
        self._save()
        self._reveal, self._just_picked = Reveal(pull), True
        self._departure = _Departure(before, 0) if pull.role is Role.FAINT else None
        self._message = messages.after_pull(pull, self.game.run)
        self.shell.audio.play("capsule")
        self.shell.audio.play(pull.role.value)
        self.shell.vibrate(ROLES[pull.role].pulse)

    def lock(self) -> None:
        if not (self.can_pick and self.game.can_lock):
            return
        team = list(self.game.run.squad)
        self._newcomer = next((new for new in team if new not in self.game.progress.album), self._newcomer)
        lock = self.game.lock()
        self._save()
        self._departure = _Departure(team, lock.amount)
        self._message = messages.after_lock(lock)
        self.shell.audio.play("medal" if lock.medal else "lock")
        self.shell.vibrate((20, 40, 40))
        if lock.medal:
            self.shell.toast(f"{lock.medal.name} medal!", MEDAL_COLORS[lock.medal.name], "medal")

    def new_run(self) -> None:
        self.game.new_run()
        self._save()
        self._reveal = self._departure = None
        self._message = messages.at_rest(self.game.run)

    def on_key(self, name: str) -> bool:
        if name in _PICK_KEYS:
            self.pick(_PICK_KEYS[name])
        elif name == "c":
            self.lock()
        elif name == "r":
            self.new_run()
        else:
            return False
        return True

    def on_tap(self, x: float, y: float) -> None:
        if (station := self._station_at(x, y)) is not None:
            self.pick(station)

    def is_tappable(self, x: float, y: float) -> bool:
        return self.can_pick and self._station_at(x, y) is not None

    def update(self, seconds: float) -> None:
        run = self.game.run
        if not self.shell.calm:
            self._time += seconds
        if self._reveal:
            self._reveal = Reveal(self._reveal.pull, self._reveal.age + seconds)
            if self._reveal.finished and not run.over:
                self._reveal = None
        if self._departure:
            self._departure.age += seconds
            if self._departure.age > _BANKED_SECONDS:
                self._departure = None

    def toast_area(self, ui: Ui) -> Box:
        return lay_out(ui.safe).scene.inset(12, 6)

    def on_resize(self) -> None:
        self.stage, self._scenery, self._hud = None, [], hud.Hud()
        self._figures, self._controls = Replay(counting=True), Replay()

    def draw(self, ui: Ui) -> None:
        layout, run, reveal = lay_out(ui.safe), self.game.run, self._reveal
        if not self.stage:
            self._ui, self.stage = (
                ui,
                _stage(layout.scene, layout.unit, layout.target, ui.screen.surface.size, ui.scale),
            )
            self.stage.prepare_reveals(
                rehearse_hud(ui, layout, self.stage.arena.picture, run), rehearse_stage(ui, self.stage, run)
            )
        stage = self.stage
        revealing = self.mid_move
        stage.advance_to(self._time, revealing=revealing)
        if not revealing:  # a reveal's own frames have no time to spare
            stage.oven.step()
        shown = Reveal(reveal.pull, _POSED) if reveal and ui.calm and not reveal.finished else reveal
        # A pick changes all of the HUD and all of the stage, which is too much for one frame.
        stage_waits, self._just_picked = self._just_picked and self._scenery and not ui.calm, False
        if stage_waits:
            ui.screen.repeat(self._scenery)
        else:
            self._scenery = ui.screen.record(self._draw_stage, ui, layout, stage, shown)
        self._draw_squad(ui, layout)
        if shown and not stage_waits:
            x, y = squad.places(layout.squad, max(1, len(run.squad)))[-1]
            stage.draw_catch(ui.screen, shown, (x * ui.scale, y * ui.scale), squad.SIZE * ui.scale)

        pull, banked = reveal.pull if reveal else None, self._departure.banked if self._departure else 0
        figures = (run.bank, run.pot, run.encounter, run.used_tells)
        state = (self._message, figures, pull, reveal and reveal.finished, banked)
        self._figures.draw(
            ui, state, partial(self._hud.draw_top, ui, layout, stage.arena.picture, run, pull, banked)
        )
        self._controls.draw(ui, state, partial(self._draw_controls, ui, layout, stage))
        if reveal and reveal.finished:
            rise = 0 if ui.calm else 10 * (1 - ease_out((reveal.age - ROLES[Role.FAINT].seconds) / 0.25))
            hud.draw_result(ui, layout.result.moved(0, round(rise)), self.game.progress)

    def _draw_stage(self, ui: Ui, layout: Layout, stage: Stage, reveal: Reveal | None) -> None:
        lights = self._lights(ui, layout)
        stage.draw(ui.screen, lights, self._tags(), reveal, particles=ui.lavish, lean=ui.quality.lean)

    def _draw_controls(self, ui: Ui, layout: Layout, stage: Stage) -> None:
        icon_button(ui, "Home", "home", layout.top.home, self.shell.go_home)
        icon_button(ui, "Settings", "gear", layout.top.settings, self.shell.open_settings)
        if not self.game.run.over:
            hud.draw_payouts(ui, layout.payouts, self.game.run, faded=not self.can_pick)
        chip = theme.ButtonStyle(hud.CHIP, "#dbe6ff")
        # The result card may need its place.
        if not (self.game.run.over and layout.result.right > layout.how_to_play.x):
            icon_button(ui, HOW_TO_PLAY, "help", layout.how_to_play, self._explain, chip)
        icon_button(ui, "Album", "album", layout.album, self._open_album, chip)
        message = messages.welcome(ui.hands) if self.game.progress.untouched else self._message
        hud.draw_message(ui, layout, stage.arena.picture, message)
        if self._reveal:
            ui.describe(_describe(self._reveal.pull), layout.scene)
        self._draw_actions(ui, layout)

    def _draw_actions(self, ui: Ui, layout: Layout) -> None:
        bottom, reveal = layout.bottom, self._reveal
        for station, (side, box) in enumerate(zip(SIDES, bottom.opens, strict=True)):
            label, disabled = f"Open {side}", theme.DISABLED_BUTTON
            if reveal and not reveal.finished and reveal.pull.station == station:
                label, disabled = "Opened", ROLES[reveal.role].button
            pick = partial(self.pick, station)
            button(
                ui,
                label,
                box,
                pick,
                theme.BLUE_BUTTON,
                size=16 if box.width > 110 else 14,
                key=side,
                enabled=self.can_pick,
                disabled_style=disabled,
                sound=None,
            )
        can_lock = self.can_pick and self.game.can_lock
        if can_lock and not self.game.progress.album:
            draw_halo(ui, bottom.lock, theme.CYAN, 0.8)
        button(
            ui,
            "Lock Team",
            bottom.lock,
            self.lock,
            theme.CYAN_BUTTON,
            icon="lock",
            enabled=can_lock,
            sound=None,
        )
        # Once the run is over it is the only way on, so it stops being subdued.
        style = theme.BLUE_BUTTON if self.game.run.over else theme.SUBDUED_BUTTON
        button(ui, "New Run", bottom.new_run, self.new_run, style, icon="restart")

    def _draw_squad(self, ui: Ui, layout: Layout) -> None:
        departure, run = self._departure, self.game.run
        if not layout.squad_on_floor and not run.over:
            ui.plate(hud.CHIP, layout.squad)
        if departure and departure.age < _DEPARTURE_SECONDS and not ui.calm:
            album = layout.album if departure.banked else None
            squad.draw_departure(ui, layout.squad, departure.squad, departure.age / _DEPARTURE_SECONDS, album)
        elif layout.squad_on_floor and ui.hands.device != "keys" and self.game.progress.untouched:
            ui.image(ghost_finger(ui.scale), layout.scene.cx, layout.squad.y + 2 * math.sin(self._time * 5))
        elif not run.over:
            arriving, time = self._reveal is not None, stepped(ui.time, squad.HOP_RATE)
            draw = partial(squad.draw_squad, ui, layout.squad, run.squad, time, last_arriving=arriving)
            self._squad.draw(ui, (tuple(run.squad), arriving, time), draw)

    def _lights(self, ui: Ui, layout: Layout) -> Sequence[str]:
        """The colour of each station. Only a reveal or the tells setting lets the roles affect it."""
        run = self.game.run
        if self._reveal:
            return lights_after(self._reveal.pull)
        if not self.shell.is_on(TELLS):
            return [theme.CYAN] * len(SIDES)
        if not run.used_tells:
            run.used_tells = True
            self._save()
        tells = (f"{side} hints at {role.value}" for side, role in zip(SIDES, run.roles, strict=True))
        ui.describe(f"Tells: {', '.join(tells)}.", layout.scene)
        return [hinted(role) for role in run.roles]

    def _tags(self) -> Sequence[str]:
        """A tell is put in words too, for those who cannot tell its colours apart."""
        return (
            [f"{role.upper()}?" for role in self.game.run.roles] if self.shell.is_on(TELLS) else CLOSED_TAGS
        )

    def _station_at(self, x: float, y: float) -> int | None:
        ui, stage = self._ui, self.stage
        if not (ui and stage and lay_out(ui.safe).scene.contains(x, y)):
            return None
        station = stage.station_at(x * ui.scale, y * ui.scale)
        return stage.label_at(x * ui.scale, y * ui.scale, self._tags()) if station is None else station

    def _explain(self) -> None:
        self.shell.open(HowToPlay(self.shell, [CARD], self.palette))

    def _open_album(self) -> None:
        self.shell.open(Album(self.shell, self.game.progress, self._newcomer))
        self._newcomer = None

    def _save(self) -> None:
        self.shell.saves.store(NAME, self.game.progress.to_data())


@cached(1, lasting=True)
def _stage(scene: Box, unit: float, target: Point, size: tuple[int, int], scale: float) -> Stage:
    """Kept between visits, so that coming back needs no baking."""
    camera = Camera.framing(EYE, TARGET, unit * scale, (target[0] * scale, target[1] * scale))
    return Stage(camera, size, pygame.Rect([round(side * scale) for side in scene]), scale)


def _describe(pull: Pull) -> str:
    held = ", ".join(f"{side} held {ROLES[role].word}" for side, role in zip(SIDES, pull.roles, strict=True))
    return f"{name_of(pull.monster)} came out. {held}." if pull.monster else f"{held}."
