// The keyboard, for bridge.js. `submitField` is called for Enter in a field of one line.
window.listenToArcadeKeys = (send, submitField) => {
  "use strict";

  const NAMES = {
    " ": "space", Enter: "enter", Escape: "escape", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up",
    ArrowDown: "down", PageUp: "pageup", PageDown: "pagedown", Home: "home", End: "end",
  };
  const LAST_LATIN = "\u024f";
  // The keyCode of a key that an input method has taken.
  const TAKEN_BY_IME = 229;

  const held = new Set();

  // The key's name in games/engine/host/events.py, or undefined for a key that the arcade has no use for.
  // Under another alphabet, and on AZERTY's row of digits, a key is known by its place on a QWERTY board.
  function nameOf({ key = "", code = "" }) {
    if (key.length !== 1 || key === " ") return NAMES[key];
    const isShiftedDigit = code.startsWith("Digit") && !/\d/.test(key);
    const isOtherAlphabet = code.startsWith("Key") && key > LAST_LATIN;
    if (isShiftedDigit || isOtherAlphabet) return code.at(-1).toLowerCase();
    return key.toLowerCase();
  }

  // Safari ends a composition before the key that ended it comes down, and only the keyCode tells.
  const isComposing = (event) => event.isComposing || event.keyCode === TAKEN_BY_IME;
  const isChord = (event) => event.ctrlKey || event.altKey || event.metaKey;

  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (document.documentElement.dataset.state !== "ready" || !name || isChord(event) || isComposing(event)) return;
    if (name === "enter" && event.target.enterKeyHint === "go") {
      event.preventDefault();
      if (!event.repeat) submitField();
    }
    if (event.target.closest?.("input, textarea, select") && name !== "escape") return;
    // Enter on a focused button is the browser's click, which arrives through the mirror.
    if (name === "enter" && event.target.closest?.("button") && !event.repeat) return;
    // Left to the browser, a key would scroll the page, or open Firefox's find bar and take the keyboard away.
    event.preventDefault();
    if (event.repeat) return;
    held.add(name);
    send("key", name, true);
  });

  addEventListener("keyup", (event) => {
    const name = nameOf(event);
    if (!held.delete(name)) return;
    event.preventDefault(); // Firefox would click the focused button as Space comes up
    send("key", name, false);
  });

  addEventListener("blur", () => {
    for (const name of held) send("key", name, false);
    held.clear();
  });
};
