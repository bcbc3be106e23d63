// The page's side of games/host/browser.py. Events wait in a queue that Python polls once a frame.
window.arcadeBridge = (() => {
  const PREFIX = "pocket-arcade:";
  const KEY_NAMES = {
    " ": "space", Enter: "enter", Escape: "escape", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up",
    ArrowDown: "down", PageUp: "pageup", PageDown: "pagedown", Home: "home", End: "end",
  };
  const html = document.documentElement;
  const canvas = document.getElementById("canvas");
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });

  let queue = [];
  let running = false;
  const send = (...event) => void (running && queue.push(event));
  const mirror = window.createArcadeMirror(document.getElementById("mirror"), send);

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

  // Pointer and keys

  const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "cancel" };
  for (const [type, phase] of Object.entries(PHASES)) {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary || ((phase === "down" || phase === "up") && event.button !== 0)) return;
      if (phase === "down" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      send("pointer", phase, event.clientX, event.clientY, event.pointerType !== "mouse");
    });
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && send("pointer", "cancel", -1, -1));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari ignores touch-action for double-tap zoom and its magnifier.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), { passive: false });
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    send("wheel", event.deltaY * [1, 20, canvas.clientHeight][event.deltaMode]);
  }, { passive: false });

  const held = new Set();
  const keyName = ({ key = "" }) => KEY_NAMES[key] ?? (key.length === 1 ? key.toLowerCase() : null);
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!running || !name || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target.closest?.("input, textarea, select")) return;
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

  function wakeSound() {
    const audio = window.arcadeRuntime?.audioContext();
    if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(() => {});
  }
  for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, wakeSound, true);
  document.addEventListener("visibilitychange", () => {
    send("visibility", !document.hidden);
    // No frame runs in a hidden tab, so Python cannot be the one to stop the sound.
    if (document.hidden) window.arcadeRuntime?.audioContext()?.suspend().catch(() => {});
    else if (navigator.userActivation?.hasBeenActive) wakeSound();
  });

  // Address. A game's history entry always has the hub beneath it, so Back leads there.

  const bare = () => location.pathname + location.search;
  const hashScene = () => location.hash.slice(1).split("?")[0] || "hub";
  const route = () => [hashScene(), [location.hash.split("?")[1], location.search.slice(1)].filter(Boolean).join("&")];
  let leaving = false;

  addEventListener("hashchange", (event) => {
    const fromHub = !new URL(event.oldURL).hash;
    if (fromHub && location.hash) history.replaceState({ overHub: true }, "");
    if (!leaving) send("route", ...route());
    else if (html.dataset.scene !== "hub") setAddress(html.dataset.scene);
    leaving = false;
  });

  function setAddress(scene) {
    const overHub = history.state?.overHub;
    if (scene !== "hub") {
      const hash = hashScene() === scene ? location.hash : `#${scene}`;
      if (!overHub) history.replaceState(null, "", bare());
      history[overHub ? "replaceState" : "pushState"]({ overHub: true }, "", bare() + hash);
    } else if (overHub && location.hash && window === window.top) {
      leaving = true;
      history.back();
    } else {
      history.replaceState(null, "", bare());
    }
  }

  // Even naming localStorage throws where a frame's storage is blocked.
  function withStorage(use) {
    try {
      return JSON.stringify({ value: use(window.localStorage) });
    } catch (error) {
      return JSON.stringify({ error: error.name === "QuotaExceededError" ? "storage is full" : "storage is blocked" });
    }
  }

  async function share(text) {
    try {
      if (navigator.share) return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      send("notice", "Copied to the clipboard.");
    } catch {
      // A frame may be refused the clipboard API and still be allowed the old command.
      const field = document.body.appendChild(document.createElement("textarea"));
      field.style.cssText = "position:fixed;opacity:0";
      field.value = text;
      field.select();
      send("notice", document.execCommand("copy") ? "Copied to the clipboard." : "This browser does not allow sharing here.");
      field.remove();
    }
  }

  function crash(details) {
    running = false;
    window.arcadeRuntime?.audioContext()?.suspend().catch(() => {});
    window.arcadePage.fail("Something went wrong. Your progress is saved.", details);
  }

  return {
    describe() {
      running = true;
      return JSON.stringify({
        viewport: viewport(),
        route: route(),
        canVibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
        hasTouch: matchMedia("(pointer: coarse)").matches,
        prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
        address: location.origin + location.pathname,
      });
    },

    run(frame) {
      let last;
      requestAnimationFrame(function tick(now) {
        try {
          frame((now - (last ?? now)) / 1000);
        } catch (error) {
          crash(String(error));
        }
        last = now;
        if (running) requestAnimationFrame(tick);
      });
    },

    poll() {
      if (devicePixelRatio !== measuredRatio) remeasure();
      const events = queue.length ? JSON.stringify(queue) : "";
      queue = [];
      return events;
    },

    // The frame is RGBA in the interpreter's memory, so the canvas can read its rows in place.
    present(address, width, height, x, y, changedWidth, rows) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pixels = new Uint8ClampedArray(window.arcadeRuntime.memory(), address + y * width * 4, rows * width * 4);
      context.putImageData(new ImageData(pixels, width, rows), 0, y, x, 0, changedWidth, rows);
    },

    showScene(scene) {
      html.dataset.scene = scene;
      // A newer address is still waiting in the queue, or Back is still on its way.
      if (!leaving && !queue.some(([kind]) => kind === "route")) setAddress(scene);
      if (html.dataset.state === "loading") window.arcadePage.ready();
    },

    read: (name) => withStorage((storage) => storage.getItem(PREFIX + name)),
    write: (name, text) => withStorage((storage) => storage.setItem(PREFIX + name, JSON.parse(text))),
    mirror: (state) => mirror.update(...JSON.parse(state)),
    announce: (messages) => mirror.announce(JSON.parse(messages)),
    librariesReady: () => window.arcadeRuntime.librariesReady(),
    setBusy: (busy) => window.arcadePage.busy(busy),
    setCursor: (overControl) => void (canvas.style.cursor = overControl ? "pointer" : ""),
    vibrate: (pattern) => void (navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(JSON.parse(pattern))),
    share: (text) => void share(JSON.parse(text)),
    crash: (details) => crash(JSON.parse(details)),
  };
})();
