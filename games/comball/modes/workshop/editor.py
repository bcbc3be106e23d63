"""The Workshop's editor. Each change is saved as it is made, and can be undone."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from games.comball.modes.workshop import editor_hud, guidance, things, words
from games.comball.modes.workshop.carrying import BUTTON_STEP, KEY_STEP, Carried, Steering, thing_at
from games.comball.modes.workshop.choosers import AddChooser, GoalChooser, HandChooser
from games.comball.modes.workshop.code import read_code
from games.comball.modes.workshop.design import STARTER, Design
from games.comball.modes.workshop.layout import SHELF, arrange_editor
from games.comball.modes.workshop.rules import WorkshopRound
from games.comball.modes.workshop.scene import WorkshopScene
from games.comball.modes.workshop.things import Corner, Thing
from games.comball.rules.aim import Arrow
from games.comball.rules.physics.balls import DANGER_Y, WIDTH, Point
from games.comball.rules.physics.plan import Cloth, Plan
from games.comball.view.art.table_art import backdrop
from games.comball.view.layout import MODES
from games.comball.view.look import ICE
from games.engine.input.double_tap import QUIET_SECONDS
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, join_sentences
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Drag
from games.engine.ui.theme import TextStyle
from games.shell.frame import Extra, Frame
from games.shell.how_to_play import HowToPlay

_FINGER_REACH = 14  # in layout units, beyond a thing's edge
_USUAL_PLACE: Point = (WIDTH / 2, 250)  # a thing that is added by the button goes near here


class Scene(WorkshopScene):
    corner = Extra("share_table", N_("Share"), "share")

    def start(self) -> None:
        self.bindings = guidance.BINDINGS
        self._nudging = False  # whether the tools are arrows
        self._steering = Steering()
        self._carried: Carried | None = None
        self._dragging = False
        self._removed_at = -math.inf
        super().start()

    def set_table(self) -> None:
        super().set_table()
        self.design = self.round.design
        self._chosen = 0  # an index of the design's things
        self._said = self.opening_words

    @property
    def chosen(self) -> Thing | None:
        return self.design.things[self._chosen] if self.design.things else None

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self._carried is None

    @property
    def next_move(self) -> str:
        return "arrows"

    # The tools.

    def do_add(self) -> None:
        self._offer_things(self._add_out_of_the_way)

    def do_next(self) -> None:
        self._put_down()
        if self.design.things:
            self._choose((self._chosen + 1) % len(self.design.things))

    def do_resize(self, steps: str) -> None:
        self._put_down()
        if self.chosen:
            self._place(self._chosen, things.resized(self.chosen, int(steps)))

    def do_turn(self) -> None:
        self._put_down()
        if self.chosen:
            self._place(self._chosen, things.turned(self.chosen))

    def do_remove(self) -> None:
        """Removes the chosen thing. Another is chosen at once, so a double tap counts as one."""
        if self.timeline.now - self._removed_at < QUIET_SECONDS:
            return
        self._put_down()
        if removed := self.chosen:
            self._removed_at = self.timeline.now
            self._change(self.design.without(self._chosen))
            self._said = _("Removed: {thing}.", thing=words.name(removed))
            self.shell.audio.play("pocket", 0.6)

    def do_undo(self) -> None:
        self.on_interrupt()
        if self.shelf.earlier:
            undone = self.design
            self._show_design(read_code(self.shelf.earlier.pop()))
            changed = (index for index, thing in enumerate(self.design.things) if thing not in undone.things)
            self._choose(next(changed, self._chosen))
            self._said = join_sentences(_("Undone."), self._said)
            self.shell.audio.play("whoosh", 0.5)

    def do_arrows(self) -> None:
        self._nudging = not self._nudging

    def do_nudge(self, way: str) -> None:
        self._shift(Arrow[way.upper()], BUTTON_STEP)
        self._put_down()

    def do_push(self, way: str) -> bool:
        """Starts moving the chosen thing. With none, it returns False, so that the arrows move the focus."""
        if self.chosen and not self._dragging:
            arrow = Arrow[way.upper()]
            self._steering.held[arrow] = 0
            self._shift(arrow, KEY_STEP)
        return self.chosen is not None

    def do_goal(self) -> None:
        self.shell.open(GoalChooser(self.shell, self.design, self._change))

    def do_hand(self) -> None:
        self.shell.open(HandChooser(self.shell, self.design, self._change))

    def do_test(self) -> None:
        self._put_down()
        if fault := self.design.unplayable():
            self.refuse(fault)
        else:
            self.take_up(self.mode, self.round.untouched())

    def do_help(self) -> None:
        guide = replace(self.manifest, lessons=guidance.lessons, bindings=guidance.BINDINGS)
        self.shell.open(HowToPlay(self.shell, [guide]))

    # Input that no control took.

    def on_release(self, action: str) -> None:
        if action.startswith("push:"):
            self._steering.held.pop(Arrow[action.removeprefix("push:").upper()], None)

    def on_stick(self, right: float, up: float) -> None:
        self._steering.stick = (right, up)

    def on_hover(self, ui: Ui, x: float, y: float) -> None:
        """Does nothing, as there is no aim to follow the mouse."""

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if arrange_editor(ui.safe).table.goal.contains(x, y):  # it looks like a button, so it acts as one
            self.do_goal()
        if not self.is_tappable(ui, x, y):
            return
        index = self._thing_under(ui, x, y)
        if index is None:
            self._offer_things(partial(self._add, arrange_editor(ui.safe).table.on_table(x, y)))
        else:
            self._choose(index)
            self.shell.audio.play("tap")

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        table = arrange_editor(ui.safe).table
        return table.felt.contains(x, y) and table.on_table(x, y)[1] > DANGER_Y

    def on_drag(self, ui: Ui, drag: Drag) -> bool:
        """A drag from bare felt moves the chosen thing too, so that a thumb need not reach or cover it."""
        table = arrange_editor(ui.safe).table
        if drag.phase == "start" and self.chosen and table.table.contains(*drag.start):
            self._put_down()
            index = self._thing_under(ui, *drag.start) if self.is_tappable(ui, *drag.start) else None
            self._choose(self._chosen if index is None else index)
            self._dragging = True
        if not self._dragging or drag.phase == "cancel":
            self.on_interrupt()
            return False
        across = (drag.at[0] - drag.start[0]) / table.zoom
        self._lift().shift_to(across, (drag.start[1] - drag.at[1]) / table.zoom)
        if drag.phase == "end":
            self._put_down()
        return True

    def on_interrupt(self) -> None:
        self._carried = None
        self._dragging = False
        self._steering = Steering()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._dragging:
            return
        if self._steering.active and self.chosen:
            self._lift().shift_by(*self._steering.advance(seconds))
        else:
            self._put_down()

    # Drawing.

    def frame(self, ui: Ui) -> Frame:
        return arrange_editor(ui.safe).table.frame

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return SHELF, MODES

    def hint(self, ui: Ui) -> tuple[str, TextStyle] | None:
        return None if self._is_untouched else (guidance.reminder(ui.hands), TextStyle(14, ICE, 800))

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        return iter(())

    def draw_backdrop(self, ui: Ui) -> None:
        table = arrange_editor(ui.safe).table
        plan = _bare_table(self.design.cloth)
        ui.screen.draw(backdrop(ui.screen.surface.size, table, ui.scale, plan, self.shell.look.key), 0, 0)

    def draw_game(self, ui: Ui) -> None:
        layout = arrange_editor(ui.safe)
        table = layout.table
        design = self.design
        title = words.own_title(self.round.own_number)
        editor_hud.draw_puzzle(ui, table, design, title, shows_goal=self.is_free(ui, table.goal))
        shown = self._carried.thing if self._carried else self.chosen
        fits = self._carried is None or design.has_room(self._chosen, self._carried.thing)
        editor_hud.draw_things(ui, table, design.without(self._chosen).things, shown, fits=fits)
        if self._is_untouched and not self._carried:
            editor_hud.draw_lesson(ui, table, guidance.reminder(ui.hands))
        can_undo = bool(self.shelf.earlier)
        editor_hud.draw_tools(ui, layout, design, self.chosen, nudging=self._nudging, can_undo=can_undo)
        if self._said:
            ui.announce(self._said)

    @property
    def _is_untouched(self) -> bool:
        return self.design == STARTER and not self.shelf.earlier

    # Changing the design.

    def _thing_under(self, ui: Ui, x: float, y: float) -> int | None:
        table = arrange_editor(ui.safe).table
        return thing_at(self.design.things, table.on_table(x, y), _FINGER_REACH / table.zoom)

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._said = words.whereabouts(self.chosen) if self.chosen else ""

    def _offer_things(self, add: Callable[[Thing], None]) -> None:
        self._put_down()
        self.shell.open(AddChooser(self.shell, add))

    def _add_out_of_the_way(self, thing: Thing) -> None:
        """Adds a thing for which the player has named no place."""
        if isinstance(thing, Corner):
            self._add(_USUAL_PLACE, thing)
        else:
            usual = things.moved_to(thing, *_USUAL_PLACE)
            self._place(len(self.design.things), self.design.out_of_the_way(usual))

    def _add(self, place: Point, thing: Thing) -> None:
        if isinstance(thing, Corner):
            thing = replace(thing, on_right=place[0] > WIDTH / 2)
            if not self.design.has_room(len(self.design.things), thing):
                thing = things.turned(thing)
        else:
            thing = things.moved_to(thing, *place)
        self._place(len(self.design.things), thing)

    def _lift(self) -> Carried:
        if self._carried is None:
            self._carried = Carried(self.design.things[self._chosen])
        return self._carried

    def _shift(self, arrow: Arrow, distance: float) -> None:
        across, up = arrow.value
        self._lift().shift_by(across * distance, up * distance)

    def _put_down(self) -> None:
        carried = self._carried
        self._carried = None
        self._dragging = False
        if carried:
            self._place(self._chosen, carried.thing)

    def _place(self, index: int, thing: Thing) -> None:
        """Stands the thing at the nearest place with room for it, or tells the player why it cannot."""
        placed = self.design.nearest_room(index, thing)
        if placed is None:
            self.refuse(_("There is no room for that."))
            return
        changed = self.design.with_thing(index, placed)
        if fault := changed.over_limit():
            self.refuse(fault)
            return
        self._change(changed)
        self._choose(index)
        self.shell.audio.play("cushion", 0.7)
        self.shell.vibrate([8])

    def _change(self, design: Design) -> None:
        """Makes an edit. One that leaves the puzzle as it was keeps its solution, and is no step for Undo."""
        if replace(design, solution=self.design.solution) != self.design:
            self.shelf.remember_for_undo(self.design)
            self._show_design(design)

    def _show_design(self, design: Design) -> None:
        self.design = design
        self._chosen = max(0, min(self._chosen, len(design.things) - 1))
        self.saved.take_up(WorkshopRound.of(design, self.round.own_number, editing=True), self.shell.today())
        self.play()


@cache
def _bare_table(cloth: Cloth) -> Plan:
    return Plan(cloth=cloth)
