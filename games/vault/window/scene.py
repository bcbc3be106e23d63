"""The Shop Window's screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from games.engine.render.easing import bump
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.sprite import Sprite
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _
from games.engine.timeline import Animation, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD
from games.engine.ui.widgets.pointers import ghost_finger
from games.shell.frame import Extra, Frame
from games.shell.how_to_play import HowToPlay
from games.shell.modes import Mode
from games.shell.result import Result
from games.vault.base_scene import VaultScene
from games.vault.rules.skins import SKINS
from games.vault.view.art.gift import BoxPose
from games.vault.view.celebration import VOLLEY_SECONDS, draw_confetti
from games.vault.view.motion import BoxMotion, idle_motion, opening_motion
from games.vault.view.stage import stage_in
from games.vault.window import SHOP_WINDOW, WindowRecords, controls
from games.vault.window.dialogs.full_window import FullWindow
from games.vault.window.dialogs.share_choice import ShareChoice
from games.vault.window.rules.deal import PACKS
from games.vault.window.rules.owner import OwnerSearch
from games.vault.window.rules.places import PLACES, free_places
from games.vault.window.rules.round import WindowRound, gains
from games.vault.window.rules.scoring import RULES
from games.vault.window.view import hud, pictures, shopfront, words
from games.vault.window.view.layout import DOCK, WindowLayout, arrange
from games.vault.window.view.show import BOX_AT_REST, BOX_CLOSES_AT, FLIGHT, MoveShow
from games.vault.window.view.state import WindowState

_SEARCH_STEPS = 40  # between looks at the clock: about a millisecond on a desktop
_OWNERS_WINDOW = Extra("owners_window", N_("Owner’s"), "bulb", N_("The Owner’s window"), sound=None)
_ROOM_FOR_A_NOTE = 205  # the height from which the result has one, as well as its buttons


class Scene(VaultScene[WindowRound, WindowRecords]):
    theme = hud.THEME

    def start(self) -> None:
        super().start()
        self.bindings = controls.BINDINGS
        self._show: MoveShow | None = None
        self._gains: dict[int, int] = {}  # what the chosen emoji would add in each free place
        self._begin_round()

    def on_open(self) -> None:
        """Shows the window that the link holds. A friend's waits until the Owner's own may be seen."""
        replay = self.shell.link.word("replay")
        if replay is None:
            return
        linked = self.round.replayed(replay)
        if linked is None:
            self.shell.toasts.notify(_("The window in that link is damaged."))
        elif "watch" in self.shell.link.parameters or self._may_see_answers:
            self.shell.open(FullWindow(self.shell, self._shown.deal_name, linked.window))
        else:
            self.shell.toasts.notify(_("The score to beat is {score}.", score=linked.score))

    def on_new_round(self) -> None:
        self._begin_round()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        while self._search and not self._search.done:
            self._search.advance(_SEARCH_STEPS)
            if not SCHEDULER.has_time():
                return
        if self._search:
            self._take_par(self._search)

    def finish_move(self) -> None:
        """Finishes the search for par if the player is leaving a full window, so that its stars are kept."""
        if self._search and self.round.over:
            self._take_par(self._search)

    @property
    def at_rest(self) -> bool:
        """The box never stops bobbing, unless motion is reduced."""
        return super().at_rest and self.shell.calm and not self._search

    @property
    def mid_move(self) -> bool:
        return self._playing_show is not None

    @property
    def next_move(self) -> str:
        if self._chosen:
            return f"place:{free_places(self._shown.window)[0]}"
        return "keep:0"

    def do_keep(self, slot: str) -> None:
        """Chooses an emoji of the open pack. Only placing it makes the choice final."""
        if self.round.over:
            return
        self._chosen = self.round.pack[int(slot)]
        self._reading = self._chosen
        self._gains = gains(self.round.window, self._chosen)
        self._announcement = words.choice_in_words(self._chosen, self._gains)

    def do_keep_next(self) -> None:
        pack = self.round.pack
        slot = (pack.index(self._chosen) + 1) % len(pack) if self._chosen else 0
        self.do_keep(str(slot))

    def do_peek(self, slot: str) -> None:
        self._read(self.round.next_pack[int(slot)])

    def do_place(self, number: str) -> None:
        """Places the chosen emoji or, in a place that is taken, shows the rule of the one that is there."""
        place = int(number)
        if held := self.round.window[place]:
            self._read(held)
        elif self._chosen:
            self._place(place)
        else:
            self._refuse(_("Choose an emoji from the pack first."))

    def do_start_again(self) -> None:
        fresh = self.mode.new_round(self.saved, self.mode.slot_of(self.round), self.random)
        self.start_round(self.mode, fresh, title=_("Restart?"), yes=_("Restart"))

    def do_owners_window(self) -> None:
        if self._may_see_answers:
            self.shell.open(FullWindow(self.shell, _("The Owner’s window"), tuple(self.round.owners_window)))
        else:
            self._refuse(_("He shows it after three stars, or the next day."))

    def do_help(self) -> None:
        page = replace(self.manifest, lessons=controls.lessons, bindings=controls.BINDINGS)
        self.shell.open(HowToPlay(self.shell, [page]))

    def share(self, mode: Mode[Any, Any], round: Any) -> None:
        self.shell.open(ShareChoice(self.shell, round, self.offer))

    def picker_buttons(self) -> tuple[tuple[str, str], ...]:
        return (("start_again", _("Restart")),) if self.round.under_way else ()

    def frame(self, ui: Ui) -> Frame:
        return arrange(ui.safe).frame

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return DOCK

    def result(self, ui: Ui) -> Result | None:
        if not self._shows_result:
            return None
        shown = self._shown
        area = arrange(ui.safe).result
        return Result(
            shown.result_title,
            shown.result_reason,
            note=shown.result_note if area.height >= _ROOM_FOR_A_NOTE else "",
            shares=True,
            area=area,
            down=1.0,
            stars=shown.stars,
            extras=(_OWNERS_WINDOW,),
        )

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        """Bakes the pictures that the next move may need, and then those of the box."""
        layout = arrange(ui.safe)
        for name in self._shown.pack:
            yield pictures.tile(name, pictures.size_of(layout.front.places[0]), ui.scale)
        for name in self._shown.next_pack:
            yield pictures.card(name, pictures.size_of(layout.cards[0]), ui.scale)
        yield from stage_in(ui, layout.stage).pictures_ahead(SKINS[self.state.skin])

    @property
    def scenery(self) -> tuple[str, ...]:
        return self._shown.pack

    def draw_backdrop(self, ui: Ui) -> None:
        stage = stage_in(ui, arrange(ui.safe).stage)
        stage.draw(ui, SKINS[self.state.skin], self._box_motion(calm=ui.calm), self.timeline.now)

    def draw_game(self, ui: Ui) -> None:
        layout = arrange(ui.safe)
        shown = self._shown
        hud.draw_title(ui, layout.title, _(SHOP_WINDOW.title), shown.deal_name)
        hud.draw_stats(ui, layout, score=shown.score, par=shown.par, packs_left=shown.packs_left)
        shopfront.draw_frame(
            ui, layout.front, self._prompt(layout), shows_prompt=not self.shell.toasts.current
        )
        if not (self._shows_result and layout.result.overlaps(layout.front.sill)):
            shopfront.draw_sill(
                ui, layout.front.sill, ui.counted("sill", shown.score), shown.par, shown.stars
            )
        if shown.pack:
            hud.draw_sign(ui, layout.sign, words.Sign(self._reading, shown.remark))
            self._draw_packs(ui, layout)
        self._draw_window(ui, layout)
        if shown.teaches_placing and shown.packs_left == PACKS:
            self._draw_finger(ui, layout)
        if self._confetti.playing:
            draw_confetti(ui, layout.front.whole, self._confetti.age)
        if self._announcement:
            ui.announce(self._announcement)

    @property
    def _may_see_answers(self) -> bool:
        return SHOP_WINDOW.shows_owners_window(self.saved, self.shell.today())

    @property
    def _shows_result(self) -> bool:
        still_counting = self._show is not None and self._show.counting
        return not (self._shown.pack or self._shown.par is None or still_counting)

    @property
    def _playing_show(self) -> MoveShow | None:
        return self._show if self._show and self._show.playing else None

    def _begin_round(self) -> None:
        self._search = None if self.round.owners_window else OwnerSearch(self.round.code)
        self._confetti = Animation()
        self._announcement = words.pack_in_words(self.round)
        self._start_show(None if self.round.kept else MoveShow(self.shell, self.timeline, None))
        self._start_turn()

    def _start_turn(self) -> None:
        self._chosen = ""  # the emoji that is waiting for a place
        self._reading = ""  # the one whose rule is on the sign
        self._gains = {}
        self._shown = WindowState.of(self.saved, self.shell.today())

    def _start_show(self, show: MoveShow | None) -> None:
        if self._show:
            self._show.stop()
        self._show = show
        self._box_rests_at = self.timeline.now + BOX_AT_REST

    def _place(self, place: int) -> None:
        slot = self.round.pack.index(self._chosen)
        placed = self.round.place(self._chosen, place)
        self._settle()
        self._start_turn()
        self._announcement = words.placed_in_words(placed, self.round)
        opens_box = bool(self.round.next_pack)
        self._start_show(
            MoveShow(
                self.shell, self.timeline, placed, from_slot=slot, opens_box=opens_box, on_counted=self._cheer
            )
        )

    def _take_par(self, search: OwnerSearch) -> None:
        self.round.owners_window = list(search.finish())
        self._search = None
        if self.round.kept:  # an untouched round is not saved, or two tabs would keep reopening each other
            self._settle()
        self._shown = WindowState.of(self.saved, self.shell.today())

    def _settle(self) -> None:
        SHOP_WINDOW.record_and_pay(self.saved, self.state, self.shell.today())
        self.play()

    def _cheer(self) -> None:
        """Marks the end of a full window, once its last scores have been counted."""
        if not self.round.over:
            return
        if self.round.stars == MOST_STARS:
            self.shell.audio.play("fanfare")
            self._confetti = self.timeline.play(Wait(VOLLEY_SECONDS))
        else:
            self.shell.audio.play("lock")

    def _read(self, name: str) -> None:
        """Shows an emoji's rule: on the sign or, once the result covers that, as a toast."""
        if self.round.over:
            self.shell.toast(_(RULES[name].words))
        else:
            self._reading = name
            self._announcement = words.rule_of(name)

    def _refuse(self, reason: str) -> None:
        self.shell.audio.play("deny")
        self.shell.toast(reason, GOLD)

    def _prompt(self, layout: WindowLayout) -> str:
        """What to do next, after the deal's name if the title has no room for that."""
        parts = [] if layout.title.width else [self._shown.deal_name]
        if self._chosen and self._shown.teaches_placing:
            return _("Pick a place. Each shows its points.")
        if self._chosen:
            parts.append(_("Place it for good"))
        elif self._shown.pack:
            parts.append(_("Keep one emoji"))
        return " · ".join(parts)

    def _box_motion(self, *, calm: bool) -> BoxMotion:
        show = self._playing_show
        if calm or not (show and show.opens_box):
            return idle_motion(self.timeline.now, self._box_rests_at, calm=calm)
        motion = opening_motion(self.timeline.now, show.time, BOX_CLOSES_AT, BoxPose(), calm=False)
        return motion._replace(rarity=self._shown.next_rarity)

    def _draw_packs(self, ui: Ui, layout: WindowLayout) -> None:
        shown = self._shown
        show = self._playing_show
        # A player who has already chosen is not kept waiting for the cards.
        still = ui.calm or bool(self._chosen) or show is None or show.time >= FLIGHT[1]
        hud.draw_packs(ui, layout, shown.pack, shown.next_pack, self._chosen, still=still)
        if show and not still:
            mouth = stage_in(ui, layout.stage).mouth
            hud.draw_moving_packs(ui, layout, (shown.pack, shown.next_pack), show, mouth)

    def _draw_window(self, ui: Ui, layout: WindowLayout) -> None:
        shown = self._shown
        boxes = layout.front.places
        show = self._show if self._show and self._show.counting else None
        figures = tuple(map(self._gains.get, PLACES))
        moving = frozenset(show.turns if show else ())
        shopfront.draw_places(ui, boxes, shown.window, shown.scores, figures, moving=moving)
        if show:
            shopfront.draw_move(ui, boxes, shown.window, show, card=layout.cards[show.from_slot])

    def _draw_finger(self, ui: Ui, layout: WindowLayout) -> None:
        """Shows a new player where to tap: on a card, and then on a place."""
        if not ui.hands.points or self._playing_show:
            return
        box = layout.front.places[4] if self._chosen else layout.cards[1]
        tapping = 0 if ui.calm else 5 * bump(ui.drift % 1)
        ui.image(ghost_finger(ui.scale), box.right - 20, box.y + box.height * 0.36 + tapping)
