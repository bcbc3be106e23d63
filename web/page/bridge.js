// The page's side of games/engine/host/browser.py. Events wait in a queue that Python polls once a frame.
window.arcadeBridge = (() => {
  "use strict";

  const STORAGE_PREFIX = "pocket-arcade:";
  const LONGEST_MOVE_MS = 2000;
  // An iPad calls itself a Mac.
  const IS_IOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

  const { arcadePage: page, arcadeWords: words } = window;
  const { _ } = words;
  const html = document.documentElement;
  const canvas = document.getElementById("canvas");
  const context = canvas.getContext("2d", { alpha: false });

  // Events

  let queue = [];
  let running = false;
  let loop;
  let takeEvents; // Python's function for taking the queue between frames

  // Queues an event for Python, and returns whether Python is there to take it.
  function send(...event) {
    if (!running) return false;
    queue.push(event);
    loop?.wake();
    return true;
  }

  // JSON with nothing beyond ASCII, which is all that every runtime carries faithfully.
  function asciiJson(value) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[^ -~]/g, escaped);
  }

  function callPython(callback, ...values) {
    if (!running || !callback) return false;
    try {
      return callback(...values);
    } catch (error) {
      crash(error);
      return false;
    }
  }

  function deliverEventsNow() {
    if (queue.length) callPython(takeEvents);
  }

  const mirror = window.createArcadeMirror(document.getElementById("mirror"), send);
  const address = window.createArcadeAddress(send);
  const exchange = window.createArcadeExchange(mirror.field, send);
  const sound = window.createArcadeSound();
  const pads = window.createArcadePads(send, sound.wake);
  window.listenToArcadePointers(canvas, send, () => mirror.field()?.blur());
  window.listenToArcadeKeys(send, exchange.askForText);
  addEventListener("arcade-files", () => loop?.wake());

  // Safari shares, copies, downloads, opens a picker or goes fullscreen only inside the gesture, which is over
  // by the next frame.
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, (event) => {
      if (event.isTrusted) deliverEventsNow();
    });
  }

  // No frame runs in a hidden page, and it may never come back, so Python finishes and saves its move at once.
  function reportHidden() {
    send("visibility", false);
    deliverEventsNow();
  }

  function reportVisible() {
    send("visibility", true);
    send("exposed");
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? reportHidden() : reportVisible()));
  // Safari leaves a page without a change of visibility.
  addEventListener("pagehide", reportHidden);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !document.hidden) reportVisible();
  });

  let offlinePlay = "unavailable";

  // The screen

  const SIDES = ["top", "right", "bottom", "left"];
  const insets = document.body.appendChild(document.createElement("div"));
  insets.style.cssText = "position: fixed; visibility: hidden";
  insets.style.padding = SIDES.map((side) => `env(safe-area-inset-${side})`).join(" ");

  let measuredRatio;

  // As `Viewport` in games/engine/host/protocol.py. At a ratio such as 1.25 the size is no whole number, and
  // rounding it would have the browser stretch the picture by a pixel.
  function measureViewport() {
    const { width, height } = canvas.getBoundingClientRect();
    const style = getComputedStyle(insets);
    const safeArea = SIDES.map((side) => parseFloat(style.getPropertyValue(`padding-${side}`)) || 0);
    measuredRatio = devicePixelRatio;
    return [width, height, devicePixelRatio, ...safeArea];
  }

  const reportViewport = () => send("viewport", ...measureViewport());
  const sizes = new ResizeObserver(reportViewport);
  sizes.observe(canvas);
  sizes.observe(insets, { box: "border-box" });
  addEventListener("orientationchange", reportViewport);
  // Only what changed is painted, so a canvas that the browser has emptied would stay black.
  canvas.addEventListener("contextrestored", () => send("exposed"));

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", ({ matches }) => send("reducedMotion", matches));
  document.addEventListener("fullscreenchange", () => send("fullscreen", Boolean(document.fullscreenElement)));

  function setFullscreen(on) {
    if (on) html.requestFullscreen({ navigationUI: "hide" }).catch(() => send("notice", "noFullscreen"));
    else document.exitFullscreen().catch(() => {});
  }

  // The frame is RGBA in the interpreter's memory, so the canvas can read its rows in place.
  // `areas` holds four numbers for each changed rectangle.
  function present(start, width, height, ...areas) {
    loop?.noteMotion();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    while (areas.length) {
      const [x, y, changedWidth, rows] = areas.splice(0, 4);
      const pixels = new Uint8ClampedArray(window.arcadeRuntime.memory(), start + y * width * 4, rows * width * 4);
      context.putImageData(new ImageData(pixels, width, rows), 0, y, x, 0, changedWidth, rows);
    }
  }

  // Storage

  // Even naming localStorage throws where a frame's storage is blocked.
  function withStorage(use) {
    try {
      return asciiJson({ value: use(window.localStorage) });
    } catch (error) {
      return asciiJson({ error: error.name === "QuotaExceededError" ? "full" : "blocked" });
    }
  }

  // Asking makes the browser less ready to clear the saves for room. Firefox would ask the player first.
  let mayAskToPersist = !navigator.userAgent.includes("Firefox/");
  let firstMoveTimer;

  function write(name, json) {
    // Every move is saved, and then shown. The errands that wait for the first one would make it stutter.
    firstMoveTimer ??= setTimeout(page.announce, LONGEST_MOVE_MS, "moved");
    return withStorage((storage) => {
      storage.setItem(STORAGE_PREFIX + name, JSON.parse(json));
      if (mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
      mayAskToPersist = false;
    });
  }

  function crash(details, summary = _("Something went wrong.")) {
    running = false;
    loop?.stop();
    sound.suspend();
    // A game that cannot even open would fail again on every reload; the hub still has Export.
    if (html.dataset.state === "loading") address.show("hub", 0);
    page.fail(_("{what} Reload to carry on from your last saved move.", { what: summary }), details);
  }

  return {
    // For the page's other scripts

    route: address.route,
    go: address.go,

    reportOfflinePlay(state) {
      offlinePlay = state;
      send("offlinePlay", state);
    },

    reportFailedDownload(scene, siteIsBroken) {
      send("downloadFailed", scene, siteIsBroken);
    },

    // For Python

    describe() {
      running = true;
      return asciiJson({
        viewport: measureViewport(),
        soundRate: sound.open(),
        route: address.route(),
        languages: words.spoken,
        canVibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
        hasTouch: matchMedia("(pointer: coarse)").matches,
        isIos: IS_IOS,
        canFullscreen: Boolean(document.fullscreenEnabled),
        prefersReducedMotion: reducedMotion.matches,
        offlinePlay,
        // A frame's own address belongs to one upload on a file host, and is no link to pass on.
        address: window === window.top ? location.origin + location.pathname : (window.arcadeSettings?.address ?? ""),
      });
    },

    run(frame) {
      loop = window.createArcadeLoop((seconds) => callPython(frame, seconds));
    },

    showDrawing(drawing) {
      html.toggleAttribute("data-drawing", Boolean(drawing));
    },

    spaceFrames(seconds) {
      loop?.spaceFrames(1000 * seconds);
    },

    answerWith(callback) {
      takeEvents = callback;
    },

    poll() {
      if (devicePixelRatio !== measuredRatio) reportViewport();
      const events = queue.length ? asciiJson(queue) : "";
      queue = [];
      return events;
    },

    showPlace(scene, dialogs) {
      html.dataset.scene = scene;
      const newerAddressWaits = queue.some(([kind]) => kind === "route" || kind === "back");
      if (!newerAddressWaits) address.show(scene, dialogs);
      page.arrive();
    },

    // The spinner goes as the scene slides in, and the quiet downloads wait until it takes input.
    waitFor(scene) {
      if (scene) page.waitFor(scene);
      else page.hideSpinner();
    },

    showLanguage(code) {
      words.show(code);
      page.announce("language");
    },

    setCursor(overControl) {
      canvas.style.cursor = overControl ? "pointer" : "";
    },

    vibrate(pattern) {
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(JSON.parse(pattern));
    },

    present,
    setFullscreen,
    write,
    read: (name) => withStorage((storage) => storage.getItem(STORAGE_PREFIX + name)),
    remove: (name) => withStorage((storage) => storage.removeItem(STORAGE_PREFIX + name)),
    mirror: (state) => mirror.update(...JSON.parse(state)),
    announce: (messages) => mirror.announce(JSON.parse(messages)),
    hasFiles: (part) => window.arcadeRuntime.hasFiles(part),
    languageFiles: (code) => asciiJson(window.arcadeLanguage.take(code)),
    keepAwake: window.arcadeActivity.noteMove,
    rumble: pads.rumble,
    // `void` keeps a promise from reaching Python.
    share: (text) => void exchange.share(JSON.parse(text)),
    copyText: (text) => void exchange.copy(JSON.parse(text)),
    saveFile: (file) => void exchange.saveFile(...JSON.parse(file)),
    askForText: exchange.askForText,
    askForFile: exchange.askForFile,
    crash: (details) => crash(JSON.parse(details)),
    outOfMemory: () => crash(`MemoryError, at ${canvas.width}×${canvas.height}`, _("The arcade ran out of memory.")),
  };
})();
