"""Takes the tour, which knows its buttons by their English names, in any language."""

from itertools import chain

from games.engine import languages, text
from games.engine.render.cache import clear_measures
from games.engine.ui.frame import Ui
from games.engine.ui.memory import Memory
from tests.access.fullest import at_their_fullest, every_outset
from tests.access.screens import every_screen
from tests.harness import FRAME, Play
from tests.languages.pseudo import PSEUDO, Pseudo

SMALLEST = [(320, 568), (568, 320)]


class TourPlayer(Play):
    """A player who notes each button's key in an empty `route`, or follows a route that is full.

    The English tour fills the route for the others. Only frames that are looked at or acted on are drawn.
    """

    def __init__(self, language, route):
        spoken = languages.ENGLISH if language == PSEUDO else language
        text.use(spoken)
        if language == PSEUDO:
            text.catalogue = Pseudo()
        clear_measures()
        self._route = route
        self._following = iter(route) if route else None
        self._stale = False
        super().__init__(size=SMALLEST[0], query=f"lang={spoken}")
        self._draw = self.arcade._draw
        self.arcade._draw = lambda deadline: False
        self.arcade.display.bake_ahead = lambda pictures: None

    def look(self):
        """Draws the frame if the screen is out of date."""
        if self._stale:
            self._draw()
        self._stale = False

    def step(self, *events, seconds=FRAME):
        if events:
            self.look()
        super().step(*events, seconds=seconds)
        self._stale = True

    @property
    def buttons(self):
        self.look()
        return super().buttons

    def key(self, name):
        if self._following:
            return next(self._following)
        self._route.append(super().key(name))
        return self._route[-1]

    def screens(self):
        for name in chain(every_screen(self), at_their_fullest(self), every_outset(self)):
            yield name
            # Describing it at other sizes has measured its list for those.
            self._stale = True

    def describe(self, ui: Ui):
        """Has the top layer describe itself, at rest, to a `Ui` of any size."""
        shell = self.arcade.shell
        layer = (shell.scene, *shell.modals)[-1]
        ui.calm = True
        ui.hands = self.arcade.ui.hands
        ui.time = self.arcade.ui.time
        ui.begin(Memory())
        layer.draw(ui)
        if shell.toasts.current:
            shell.toasts.draw(ui, layer.toast_area(ui))
