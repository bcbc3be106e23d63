// The page's side of games/engine/host/browser.py. Events wait in a queue that Python polls once a frame.
window.arcadeBridge = (() => {
  const PREFIX = "pocket-arcade:";
  const KEY_NAMES = {
    " ": "space", Enter: "enter", Escape: "escape", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up",
    ArrowDown: "down", PageUp: "pageup", PageDown: "pagedown", Home: "home", End: "end",
  };
  const LAST_LATIN = "\u024f";
  // An iPad calls itself a Mac.
  const IS_IOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const { arcadeWords: words } = window;
  const { _ } = words;
  const html = document.documentElement;
  const canvas = document.getElementById("canvas");
  const context = canvas.getContext("2d", { alpha: false });

  let queue = [];
  let running = false;
  let loop;
  let answer;
  function send(...event) {
    if (!running) return false;
    queue.push(event);
    loop?.wake();
    return true;
  }
  addEventListener("arcade-files", () => loop?.wake());
  const mirror = window.createArcadeMirror(document.getElementById("mirror"), send);
  const address = window.createArcadeAddress(send);
  const exchange = window.createArcadeExchange(mirror.field, send);
  const LONGEST_MOVE_MS = 2000;
  let firstMove;
  const pads = window.createArcadePads(send, wakeSound);
  const ascii = (value) =>
    JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

  // Viewport

  const insets = document.body.appendChild(document.createElement("div"));
  const SIDES = ["top", "right", "bottom", "left"];
  insets.style.cssText = `position:fixed;visibility:hidden;padding:${SIDES.map((side) => `env(safe-area-inset-${side})`).join(" ")}`;

  let measuredRatio;
  function viewport() {
    const padding = getComputedStyle(insets);
    measuredRatio = devicePixelRatio;
    return [
      canvas.clientWidth, canvas.clientHeight, devicePixelRatio,
      ...SIDES.map((side) => parseFloat(padding.getPropertyValue(`padding-${side}`)) || 0),
    ];
  }
  const remeasure = () => send("viewport", ...viewport());
  const sizes = new ResizeObserver(remeasure);
  sizes.observe(canvas);
  sizes.observe(insets, { box: "border-box" });
  addEventListener("orientationchange", remeasure);
  // Only what changed is painted, so a canvas that the browser has emptied would stay black.
  canvas.addEventListener("contextrestored", () => send("exposed"));

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", ({ matches }) => send("reducedMotion", matches));
  document.addEventListener("fullscreenchange", () => send("fullscreen", Boolean(document.fullscreenElement)));
  function setFullscreen(on) {
    const change = on ? html.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen();
    change.catch(() => on && send("notice", "noFullscreen"));
  }

  // Pointer and keys

  const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "cancel" };
  // An iPhone's keyboard shifts the canvas, and shifts it back as it closes, under a finger that has not moved.
  const cornersAtPress = new Map();
  for (const [type, phase] of Object.entries(PHASES)) {
    canvas.addEventListener(type, (event) => {
      const { pointerId, button } = event;
      if (phase === "down" && button !== 0) return;
      const corner = (phase !== "down" && cornersAtPress.get(pointerId)) || canvas.getBoundingClientRect();
      if (phase === "down") {
        cornersAtPress.set(pointerId, corner);
        if (event.isTrusted) canvas.setPointerCapture(pointerId);
        mirror.field()?.blur();
        // A frame that has lost the keyboard to the page around it would never get it back.
        if (!document.hasFocus()) window.focus();
      } else if (phase !== "move") {
        cornersAtPress.delete(pointerId);
      }
      const spoiled = phase === "up" && button !== 0;
      const place = [event.clientX - corner.left, event.clientY - corner.top];
      send("pointer", spoiled ? "cancel" : phase, ...place, event.pointerType !== "mouse", pointerId);
    });
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send("pointer", "cancel", -1, -1));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari ignores touch-action for double-tap zoom and its magnifier.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { passive: false });
  canvas.addEventListener("gesturestart", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    send("wheel", event.deltaY * [1, 20, canvas.clientHeight][event.deltaMode]);
  }, { passive: false });

  // Under another alphabet, and on AZERTY's row of digits, a key is known by its place on a QWERTY board.
  function keyName({ key = "", code = "" }) {
    if (key.length !== 1 || key === " ") return KEY_NAMES[key];
    const byPlace = /^Digit/.test(code) ? !/\d/.test(key) : /^Key/.test(code) && key > LAST_LATIN;
    return (byPlace ? code.at(-1) : key).toLowerCase();
  }

  const held = new Set();
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (html.dataset.state !== "ready" || !name || event.ctrlKey || event.altKey || event.metaKey) return;
    if (name === "enter" && event.target.enterKeyHint === "go") {
      event.preventDefault();
      if (!event.repeat) exchange.askForText();
    }
    if (event.target.closest?.("input, textarea, select") && name !== "escape") return;
    // On a focused button this is the browser's click, which arrives through the mirror.
    const clicks = name === "enter" && event.target.closest?.("button");
    if (event.key in KEY_NAMES && (!clicks || event.repeat)) event.preventDefault();
    if (clicks || event.repeat) return;
    held.add(name);
    send("key", name, true);
  });
  addEventListener("keyup", (event) => {
    if (!held.delete(keyName(event))) return;
    event.preventDefault(); // Firefox would click the focused button as Space comes up
    send("key", keyName(event), false);
  });
  // Safari shares, copies, downloads, opens a picker or goes fullscreen only inside the gesture, which is over
  // by the next frame.
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, (event) => event.isTrusted && queue.length && guarded(answer));
  }
  addEventListener("blur", () => {
    for (const name of held) send("key", name, false);
    held.clear();
    send("pointer", "cancel", -1, -1);
  });

  // Sound may only start from a gesture, and an iPhone wants a new one after every interruption.

  // SDL copes with a browser that has no audio, but one that throws would take the interpreter down.
  function hideBrokenSound() {
    try {
      new AudioContext().close();
    } catch {
      window.AudioContext = window.webkitAudioContext = undefined;
    }
  }

  function soundRate() {
    try {
      return window.arcadeRuntime.openSound?.().sampleRate ?? null;
    } catch {
      return null; // SDL then opens the sound at the device's rate, if it can
    }
  }

  function wakeSound() {
    const audio = window.arcadeRuntime?.audioContext();
    if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(() => {});
  }
  for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, wakeSound, true);
  document.addEventListener("visibilitychange", () => {
    send("visibility", !document.hidden);
    if (!document.hidden) send("exposed");
    // No frame runs in a hidden tab, so Python cannot be the one to stop the sound.
    if (document.hidden) window.arcadeRuntime?.audioContext()?.suspend().catch(() => {});
    else if (navigator.userActivation?.hasBeenActive) wakeSound();
  });

  // Even naming localStorage throws where a frame's storage is blocked.
  function withStorage(use) {
    try {
      return ascii({ value: use(window.localStorage) });
    } catch (error) {
      return ascii({ error: error.name === "QuotaExceededError" ? "full" : "blocked" });
    }
  }

  // Makes the browser less ready to clear the saves for room. Firefox would ask the player first.
  let mayAskToPersist = !navigator.userAgent.includes("Firefox/");
  function write(storage, name, text) {
    storage.setItem(PREFIX + name, text);
    if (mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
    mayAskToPersist = false;
  }

  function crash(details, summary = _("Something went wrong.")) {
    running = false;
    loop?.stop();
    window.arcadeRuntime?.audioContext()?.suspend().catch(() => {});
    // A game that cannot even open would fail again on every reload; the hub still has Export.
    if (html.dataset.state === "loading") address.show("hub", 0);
    window.arcadePage.fail(_("{what} Reload to carry on from your last saved move.", { what: summary }), details);
  }

  function guarded(call, ...values) {
    try {
      return running && call?.(...values);
    } catch (error) {
      crash(error);
    }
  }

  return {
    route: address.route,
    go: address.go,

    describe() {
      running = true;
      hideBrokenSound();
      return ascii({
        viewport: viewport(),
        soundRate: soundRate(),
        route: address.route(),
        languages: words.spoken,
        canVibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
        hasTouch: matchMedia("(pointer: coarse)").matches,
        isIos: IS_IOS,
        canFullscreen: Boolean(document.fullscreenEnabled),
        prefersReducedMotion: reducedMotion.matches,
        offlinePlay: "unavailable",
        // A frame's own address belongs to one upload on a file host, and is no link to pass on.
        address: window === window.top ? location.origin + location.pathname : (window.arcadeSettings?.address ?? ""),
      });
    },

    run: (frame) => void (loop = window.createArcadeLoop((seconds) => guarded(frame, seconds))),
    answerWith: (callback) => void (answer = callback),

    poll() {
      if (devicePixelRatio !== measuredRatio) remeasure();
      const events = queue.length ? ascii(queue) : "";
      queue = [];
      return events;
    },

    // The frame is RGBA in the interpreter's memory, so the canvas can read its rows in place.
    // `areas` holds four numbers for each changed rectangle.
    present(start, width, height, ...areas) {
      loop?.wake();
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      while (areas.length) {
        const [x, y, changedWidth, rows] = areas.splice(0, 4);
        const pixels = new Uint8ClampedArray(window.arcadeRuntime.memory(), start + y * width * 4, rows * width * 4);
        context.putImageData(new ImageData(pixels, width, rows), 0, y, x, 0, changedWidth, rows);
      }
    },

    showPlace(scene, dialogs) {
      html.dataset.scene = scene;
      // A newer address may still be waiting in the queue.
      if (!queue.some(([kind]) => kind === "route" || kind === "back")) address.show(scene, dialogs);
      window.arcadePage.arrive();
    },

    read: (name) => withStorage((storage) => storage.getItem(PREFIX + name)),
    write(name, text) {
      // Every move is saved, and then shown. The errands that wait for one would make it stutter.
      firstMove ??= setTimeout(window.arcadePage.announce, LONGEST_MOVE_MS, "moved");
      return withStorage((storage) => write(storage, name, JSON.parse(text)));
    },
    remove: (name) => withStorage((storage) => storage.removeItem(PREFIX + name)),
    mirror: (state) => mirror.update(...JSON.parse(state)),
    announce: (messages) => mirror.announce(JSON.parse(messages)),
    hasFiles: (part) => window.arcadeRuntime.hasFiles(part),
    // The spinner goes as the scene slides in, and the quiet downloads wait until it takes input.
    waitFor: (scene) => (scene ? window.arcadePage.waitFor(scene) : window.arcadePage.hideSpinner()),
    languageFiles: (code) => ascii(window.arcadeLanguage.take(code)),
    showLanguage(code) {
      words.show(code);
      window.arcadePage.announce("language");
    },
    setCursor: (overControl) => void (canvas.style.cursor = overControl ? "pointer" : ""),
    setFullscreen,
    vibrate: (pattern) => void (navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(JSON.parse(pattern))),
    rumble: pads.rumble,
    share: (text) => void exchange.share(JSON.parse(text)),
    copyText: (text) => void exchange.copy(JSON.parse(text)),
    saveFile: (file) => exchange.saveFile(...JSON.parse(file)),
    askForText: exchange.askForText,
    askForFile: exchange.askForFile,
    crash: (details) => crash(JSON.parse(details)),
    outOfMemory: () => crash(`MemoryError, at ${canvas.width}×${canvas.height}`, _("The arcade ran out of memory.")),
  };
})();
