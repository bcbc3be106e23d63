// The page's side of games/host/browser.py. Events wait in a queue that Python polls once a frame.
window.arcadeBridge = (() => {
  const PREFIX = "pocket-arcade:";
  const KEY_NAMES = {
    " ": "space", Enter: "enter", Escape: "escape", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up",
    ArrowDown: "down", PageUp: "pageup", PageDown: "pagedown", Home: "home", End: "end",
  };
  const html = document.documentElement;
  const canvas = document.getElementById("canvas");
  const context = canvas.getContext("2d", { alpha: false });

  let queue = [];
  let running = false;
  let loop;
  function send(...event) {
    if (!running) return;
    queue.push(event);
    loop?.wake();
  }
  addEventListener("arcade-libraries", () => loop?.wake());
  const mirror = window.createArcadeMirror(document.getElementById("mirror"), send);
  const address = window.createArcadeAddress(send);
  const exchange = window.createArcadeExchange(mirror.field, send);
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
    change.catch(() => on && send("notice", "The browser refused fullscreen."));
  }

  // Pointer and keys

  const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "cancel" };
  for (const [type, phase] of Object.entries(PHASES)) {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary || (phase === "down" && event.button !== 0)) return;
      if (phase === "down" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      if (phase === "down") mirror.field()?.blur();
      const spoiled = phase === "up" && event.button !== 0;
      send("pointer", spoiled ? "cancel" : phase, event.clientX, event.clientY, event.pointerType !== "mouse");
    });
  }
  // Safari copies, downloads, opens a picker or goes fullscreen only inside the gesture, which is over by the
  // next frame. Only dialogs ask for those.
  for (const type of ["pointerup", "click"]) {
    addEventListener(type, (event) => event.isTrusted && mirror.inDialog() && loop?.advance(0));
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

  const held = new Set();
  const keyName = ({ key = "" }) => KEY_NAMES[key] ?? (key.length === 1 ? key.toLowerCase() : null);
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (html.dataset.state !== "ready" || !name || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target.closest?.("input, textarea, select") && name !== "escape") return;
    // On a focused button these two are the browser's click, which arrives through the mirror.
    const clicks = event.target.closest?.("button") && (name === "enter" || name === "space");
    if (event.key in KEY_NAMES && (!clicks || event.repeat)) event.preventDefault();
    if (clicks || event.repeat) return;
    held.add(name);
    send("key", name, true);
  });
  addEventListener("keyup", (event) => held.delete(keyName(event)) && send("key", keyName(event), false));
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
      return ascii({ error: error.name === "QuotaExceededError" ? "storage is full" : "storage is blocked" });
    }
  }

  function crash(details) {
    running = false;
    loop?.stop();
    window.arcadeRuntime?.audioContext()?.suspend().catch(() => {});
    // A game that cannot even open would fail again on every reload; the hub still has Export.
    if (html.dataset.state === "loading") address.show("hub");
    window.arcadePage.fail("Something went wrong. Reload to carry on from your last saved move.", details);
  }

  return {
    describe() {
      running = true;
      hideBrokenSound();
      return ascii({
        viewport: viewport(),
        soundRate: soundRate(),
        route: address.route(),
        canVibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
        hasTouch: matchMedia("(pointer: coarse)").matches,
        canFullscreen: Boolean(document.fullscreenEnabled),
        prefersReducedMotion: reducedMotion.matches,
        address: location.origin + location.pathname,
      });
    },

    run(frame) {
      loop = window.createArcadeLoop((seconds) => {
        try {
          return running && frame(seconds);
        } catch (error) {
          crash(String(error));
        }
      });
    },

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

    showScene(scene) {
      html.dataset.scene = scene;
      // A newer address may still be waiting in the queue.
      if (!queue.some(([kind]) => kind === "route")) address.show(scene);
      if (html.dataset.state === "loading") window.arcadePage.ready();
    },

    read: (name) => withStorage((storage) => storage.getItem(PREFIX + name)),
    write: (name, text) => withStorage((storage) => storage.setItem(PREFIX + name, JSON.parse(text))),
    remove: (name) => withStorage((storage) => storage.removeItem(PREFIX + name)),
    mirror: (state) => mirror.update(...JSON.parse(state)),
    announce: (messages) => mirror.announce(JSON.parse(messages)),
    librariesReady: () => window.arcadeRuntime.librariesReady(),
    setBusy: (busy) => window.arcadePage.busy(busy),
    setCursor: (overControl) => void (canvas.style.cursor = overControl ? "pointer" : ""),
    setFullscreen,
    vibrate: (pattern) => void (navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(JSON.parse(pattern))),
    share: (text) => void exchange.share(JSON.parse(text)),
    copyText: (text) => void exchange.copy(JSON.parse(text)),
    saveFile: (file) => exchange.saveFile(...JSON.parse(file)),
    askForText: exchange.askForText,
    askForFile: exchange.askForFile,
    crash: (details) => crash(JSON.parse(details)),
  };
})();
