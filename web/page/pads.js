// Gamepads, for bridge.js. A browser has no events for their buttons, so they are read on every animation
// frame while one is plugged in. `send` returns whether anyone was listening.
window.createArcadePads = (send, onPress) => {
  "use strict";

  // By their places in the standard layout.
  const BUTTONS = ["a", "b", "x", "y", "lb", "rb", "", "", "select", "start", "", "", "up", "down", "left", "right"];
  // Nintendo prints the letters the other way round.
  const NINTENDO_BUTTONS = ["b", "a", "y", "x", ...BUTTONS.slice(4)];
  // A stick at rest trembles, and would keep Python awake.
  const TREMBLE = 0.15;
  const AXIS_STEPS = 50;
  // A worn stick rests further out than it trembles.
  const DELIBERATE_TILT = 0.4;
  const UNTOUCHED = { held: [], x: 0, y: 0 };

  const lastReports = new Map();
  // The slots of pads that were pressed for another window, until they are let go.
  const pressedElsewhere = new Set();
  let watching = false;
  let hasHadFocus = document.hasFocus();
  addEventListener("focus", () => (hasHadFocus = true));

  const pluggedIn = () => [...navigator.getGamepads()].filter((pad) => pad?.connected);
  const isInUse = ({ held, x, y }) => held.length > 0 || Math.hypot(x, y) > DELIBERATE_TILT;

  function steadied(axis = 0) {
    if (Math.abs(axis) < TREMBLE) return 0;
    return Math.round(axis * AXIS_STEPS) / AXIS_STEPS;
  }

  function controlsOf(pad) {
    const names = /057e|nintendo/i.test(pad.id) ? NINTENDO_BUTTONS : BUTTONS;
    const held = names.filter((name, place) => name && pad.buttons[place]?.pressed);
    return { held, x: steadied(pad.axes[0]), y: steadied(pad.axes[1]) };
  }

  // Chromium reports pads to every page in view, even while the player is in another window.
  // A frame also lacks the focus while the page around it has it. Then it can take the focus, and in a window
  // that is behind another it cannot. One that has never had it may just be forbidden to, and plays without.
  function claimFocus() {
    if (document.hasFocus()) return true;
    if (window === window.top) return false;
    window.focus();
    return document.hasFocus() || !hasHadFocus;
  }

  // The pad's controls, or none while they are meant for another window.
  function controlsMeantForUs(pad) {
    const controls = controlsOf(pad);
    if (!isInUse(controls)) {
      pressedElsewhere.delete(pad.index);
      return document.hasFocus() || !hasHadFocus ? controls : UNTOUCHED;
    }
    if (pressedElsewhere.has(pad.index) || !claimFocus()) {
      pressedElsewhere.add(pad.index);
      return UNTOUCHED;
    }
    return controls;
  }

  function reportIfChanged(pad, { held, x, y }) {
    const state = [pad.index, pad.id, Boolean(pad.vibrationActuator), held, x, y];
    const report = JSON.stringify(state);
    if (report === lastReports.get(pad.index) || !send("pad", ...state)) return;
    lastReports.set(pad.index, report);
    if (held.length) onPress();
  }

  function watch() {
    const pads = pluggedIn().filter((pad) => pad.mapping === "standard");
    for (const slot of lastReports.keys()) {
      if (pads.some((pad) => pad.index === slot)) continue;
      lastReports.delete(slot);
      send("unplugged", slot);
    }
    let anyInUse = false;
    for (const pad of pads) {
      const controls = controlsMeantForUs(pad);
      reportIfChanged(pad, controls);
      if (isInUse(controls)) anyInUse = true;
    }
    window.arcadeActivity.notePad(anyInUse);
    watching = pads.length > 0;
    if (watching) requestAnimationFrame(watch);
  }

  // This event comes with a pad's first press, as a page is not told of a pad before.
  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (gamepad.mapping !== "standard") send("notice", "unknownPad");
    else if (!watching) watch();
  });

  return {
    rumble(slot, strength, duration) {
      const motors = pluggedIn().find((pad) => pad.index === slot)?.vibrationActuator;
      const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
      motors?.playEffect?.("dual-rumble", effect).catch(() => {});
    },
  };
};
