"""`Input`: hands each event to the top layer or to its controls."""

from collections.abc import Callable

from games.engine.actions import Device, is_shortcut
from games.engine.host.events import Activate, Button, Event, Focus, Key, Pointer, Wheel
from games.engine.input.drumming import DrummingGuard
from games.engine.input.focus import ARROWS, FocusKeeper
from games.engine.input.gestures import Gestures, Perform, Point
from games.engine.input.pad_focus import PadFocus
from games.engine.ui.frame import Control, Ui
from games.engine.ui.layer import Layer

_TABS = {"tab": 1, "backtab": -1}
_SHOULDERS = {"rb": 1, "lb": -1}
_FRAME_BUTTONS = {"start": "settings", "select": "help"}
_PRESSING_KEYS = ("enter", "space")
_MUTE_KEY = "m"


class Input:
    def __init__(self, device: Device, perform: Perform, play_sound: Callable[[str], None]) -> None:
        self.device = device  # the last one used
        self.gestures = Gestures(self._activate, perform)
        self._perform = perform
        self._play_sound = play_sound
        self._mouse: Point | None = None
        self._last_tap: Point | None = None
        self._scene: Layer | None = None
        self._focus = FocusKeeper()
        self._pad_focus = PadFocus()
        self._drumming = DrummingGuard()

    def advance(self, elapsed: float) -> None:
        """Counts real time, which goes on while a still screen gets few frames."""
        self._drumming.advance(elapsed)

    def handle(self, event: Event, layer: Layer, ui: Ui) -> bool:
        """Acts on an event. Returns whether the screen may have changed, and must be described again."""
        if isinstance(event, Pointer):
            return self._take_pointer(event, layer, ui)
        if isinstance(event, Key | Button | Activate):
            self._last_tap = None
        match event:
            case Key(name, down=True):
                self._press_key(name, layer, ui)
            case Button(down=True):
                self._press_pad_button(event, layer, ui)
            case Activate(id):
                self._click(id, ui)
            case _:
                self._take_quiet_event(event, layer, ui)
                return False
        return True

    def follow_layers(self, layers: list[Layer]) -> None:
        """Takes the scene and the dialogs over it, whenever one of them has opened or closed."""
        scene = layers[0] if layers else None
        if scene is not self._scene:
            self._scene = scene
            self._pad_focus.forget()
        self._focus.follow_layers(layers)

    def show(self, ui: Ui) -> None:
        """Tells the ui what is pressed, hovered and focused."""
        mouse = self._mouse
        hovered = ui.control_at(*mouse) if mouse and not self.gestures.under_way else None
        ui.pressed = self.gestures.pressed
        ui.hovered = hovered.id if hovered else None
        ui.focused = self._focus.id
        ui.last_tap = self._last_tap

    def is_over_control(self, layer: Layer, ui: Ui) -> bool:
        """Whether the mouse is over something that it can press."""
        mouse = self._mouse
        if hovered := ui.controls.get(ui.hovered or ""):
            return hovered.live
        if ui.pressed is not None:
            return True
        return bool(mouse and (ui.slider_at(*mouse) or layer.is_tappable(ui, *mouse)))

    def follow_screen(self, stick: tuple[float, float], layer: Layer, ui: Ui) -> None:
        """Moves the focus to suit the `layer` that `ui` has just described, and gives that the stick."""
        self._focus.settle_in_dialog(layer, ui, self.device)
        result_is_new = self._drumming.follow_button(ui.main_button)
        if self.device == "pad":
            self._place_pad_focus(layer, ui)
        elif result_is_new:
            self._focus.follow_to_result(ui)
        ui.focused = self._focus.id
        if self.device == "pad" and self._steers(layer, ui):
            layer.on_stick(*stick)
        else:
            layer.on_stick(0, 0)

    def _place_pad_focus(self, layer: Layer, ui: Ui) -> None:
        if self._focus.handed_back and layer.takes_space_back:
            self._focus.release()
        id = self._pad_focus.place(self._focus.id, layer, ui)
        if id != self._focus.id:
            self._focus.move_to(ui.controls.get(id or ""), ui)

    def _take_pointer(self, event: Pointer, layer: Layer, ui: Ui) -> bool:
        at = (event.x / ui.zoom, event.y / ui.zoom)
        self._mouse = None if event.touch or event.phase == "cancel" else at
        if event.phase == "down":
            self._focus.release()
            self.device = "touch" if event.touch else "mouse"
        elif event.phase == "up":
            self._last_tap = at
        elif self._mouse and not (self.gestures.under_way or ui.control_at(*at)):
            layer.on_hover(ui, *at)
        return self.gestures.handle(event, at, layer, ui)

    def _take_quiet_event(self, event: Event, layer: Layer, ui: Ui) -> None:
        """Takes an event that performs no action: the wheel, a key or button coming up, or a new focus."""
        match event:
            case Wheel(distance) if ui.scroll:
                ui.scroll.nudge(distance / ui.zoom)
            case Key(name):
                if action := _action_of_key(name, layer):
                    layer.on_release(action)
            case Button(name):
                for action in _actions_of_pad_button(name, layer):
                    layer.on_release(action)
            case Focus(id):
                # The page keeps Tab to itself, so this is all that is heard of it.
                if id and self.device == "mouse":
                    self.device = "keys"
                self._focus.move_to(ui.controls.get(id or ""), ui)

    def _click(self, id: str, ui: Ui) -> None:
        """Presses a control for the accessible mirror, which is also how a browser reports Enter on it."""
        too_soon = self._drumming.note_press()
        if not (too_soon and self._focus.on_result and id == self._focus.id):
            self._activate(ui.controls.get(id))

    def _press_key(self, key: str, layer: Layer, ui: Ui) -> None:
        self.device = "keys"
        if key in _PRESSING_KEYS and self._press_control(key, layer, ui):
            return
        focused = self._focus.control(ui)
        if key in _TABS:
            self._focus.tab(_TABS[key], ui)
        elif layer.on_text(key) or self._perform_binding(key, layer, ui):
            # Left where it was, the focus would turn the player's next Space into a press of that control.
            if not (focused and focused.playfield):
                self._focus.release()
        elif focused and key == "space":
            self._activate(focused)
        elif key == _MUTE_KEY and ui.hands.shortcuts:
            self._perform("mute")
        elif key == "escape":
            self._perform("back")
        else:
            self._focus.step(key, ui)

    def _press_control(self, key: str, layer: Layer, ui: Ui) -> bool:
        """Gives Enter or Space to the focused control, or else to a result's main button.

        Returns whether either took the key.
        """
        too_soon = self._drumming.note_press()
        focused = self._focus.control(ui)
        main_button = ui.controls.get(ui.main_button or "")
        # Focus that went to the main button by itself is no sign that the player means to press it.
        is_led_to_main_button = self._focus.on_result and focused is main_button
        if focused and not is_led_to_main_button:
            layer_wants_space = self._focus.handed_back and layer.takes_space_back and not main_button
            if key == "space" and layer_wants_space:
                return False
            self._activate(focused)
            return True
        key_reaches_main_button = focused or ui.hands.shortcuts
        if not main_button or not key_reaches_main_button:
            return False
        if not too_soon:
            self._activate(main_button)
        return True

    def _perform_binding(self, key: str, layer: Layer, ui: Ui) -> bool:
        """Performs the action that the key is bound to. Returns whether there was one, and it was used."""
        if is_shortcut(key) and not ui.hands.shortcuts:
            return False
        action = _action_of_key(key, layer)
        return action is not None and self._perform(action)

    def _press_pad_button(self, press: Button, layer: Layer, ui: Ui) -> None:
        if self.device != "pad":  # the first press only shows where the focus is, and makes no move blind
            self.device = "pad"
            self.gestures.cancel()
            self._mouse = None
            return
        name = press.name
        direction = name.removeprefix("stick_")
        if name == "a":
            if not self._pad_focus.swallows(self._focus.id, ui):
                self._activate(self._focus.control(ui))
        elif name == "b":
            self._go_back_by_pad(layer, ui)
        elif name in _SHOULDERS:
            self._focus.tab(_SHOULDERS[name], ui)
        elif name in _FRAME_BUTTONS:
            self._activate(ui.controls.get(_FRAME_BUTTONS[name]))
        elif direction in ARROWS and not self._steers(layer, ui):
            self._focus.step(direction, ui)
        elif not press.repeated:
            for action in _actions_of_pad_button(name, layer):
                self._perform(action)

    def _go_back_by_pad(self, layer: Layer, ui: Ui) -> None:
        """Returns the focus to the playfield if it has strayed from one, and else leaves the layer."""
        playfield = layer.playfield(ui)
        if playfield and playfield.id != self._focus.id:
            self._focus.move_to(playfield, ui)
        else:
            self._perform("back")

    def _steers(self, layer: Layer, ui: Ui) -> bool:
        """Whether the playfield has the focus, so that directions play the game."""
        playfield = layer.playfield(ui)
        return playfield is not None and playfield.id == self._focus.id

    def _activate(self, control: Control | None) -> None:
        if control and control.live:
            if control.sound:
                self._play_sound(control.sound)
            self._perform(control.action)


def _action_of_key(key: str, layer: Layer) -> str | None:
    return next((binding.action for binding in layer.bindings if key in binding.keys.split()), None)


def _actions_of_pad_button(button: str, layer: Layer) -> list[str]:
    """Every action that is bound to the button. A pad has few buttons, so modes may share one."""
    return [binding.action for binding in layer.bindings if binding.pad == button]
