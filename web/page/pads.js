// Gamepads, for bridge.js. A browser has no events for their buttons, so they are read on every animation
// frame while one is plugged in. `send` answers whether anyone was listening.
window.createArcadePads = (send, onPress) => {
  // By their places in the standard layout.
  const BUTTONS = ["a", "b", "x", "y", "lb", "rb", "", "", "select", "start", "", "", "up", "down", "left", "right"];
  // Nintendo prints the letters the other way round.
  const NINTENDO_BUTTONS = ["b", "a", "y", "x", ...BUTTONS.slice(4)];
  // A stick at rest trembles, and would keep Python awake.
  const coarse = (axis = 0) => (Math.abs(axis) < 0.15 ? 0 : Math.round(axis * 50) / 50);

  const reported = new Map();
  let watching = false;
  const plugged = () => [...navigator.getGamepads()].filter((pad) => pad?.connected);

  function report(pad) {
    const names = /057e|nintendo/i.test(pad.id) ? NINTENDO_BUTTONS : BUTTONS;
    const held = names.filter((name, place) => name && pad.buttons[place]?.pressed);
    const state = [pad.index, pad.id, Boolean(pad.vibrationActuator), held, coarse(pad.axes[0]), coarse(pad.axes[1])];
    const text = JSON.stringify(state);
    if (text === reported.get(pad.index) || !send("pad", ...state)) return;
    reported.set(pad.index, text);
    if (held.length) onPress();
  }

  function watch() {
    const pads = plugged().filter((pad) => pad.mapping === "standard");
    for (const slot of reported.keys()) {
      if (!pads.some((pad) => pad.index === slot) && reported.delete(slot)) send("unplugged", slot);
    }
    pads.forEach(report);
    watching = pads.length > 0;
    if (watching) requestAnimationFrame(watch);
  }

  // It comes with a pad's first press, as a page is not told of one before.
  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (gamepad.mapping !== "standard") send("notice", "unknownPad");
    else if (!watching) watch();
  });

  return {
    rumble(slot, strength, duration) {
      const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
      plugged().find((pad) => pad.index === slot)?.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
    },
  };
};
