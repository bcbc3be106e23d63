// Knows whether play is going on. It keeps the screen on meanwhile, and tells heavy errands when to run.
window.arcadeActivity = (() => {
  "use strict";

  // A device counts touches and keys as use, but neither a gamepad nor something that is only watched.
  const AWAKE_AFTER_PAD_MS = 120000;
  const AWAKE_AFTER_MOVE_MS = 15000;
  const WAIT_AFTER_REFUSAL_MS = 5000;
  const CHECK_MS = 1000;

  const pointersDown = new Set();
  let padInUse = false;
  let playedAt = 0;

  let awakeUntil = 0;
  let mayAskAt = 0;
  let holdsLock = false;

  const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  function notePlay() {
    playedAt = performance.now();
  }

  // The browser takes the lock back from a hidden page, and refuses it on low battery and in most frames.
  async function holdWakeLock() {
    holdsLock = true;
    try {
      const lock = await navigator.wakeLock.request("screen");
      while (!lock.released && performance.now() < awakeUntil) await delay(CHECK_MS);
      await lock.release();
    } catch {
      mayAskAt = performance.now() + WAIT_AFTER_REFUSAL_MS;
    }
    holdsLock = false;
  }

  function stayAwakeFor(milliseconds) {
    notePlay();
    awakeUntil = Math.max(awakeUntil, playedAt + milliseconds);
    if (navigator.wakeLock && !holdsLock && !document.hidden && playedAt >= mayAskAt) holdWakeLock();
  }

  // Resolves once nothing has been pressed, held or played for so long, counted from now at the earliest.
  async function pause(milliseconds) {
    notePlay();
    while (performance.now() - playedAt < milliseconds) {
      await delay(CHECK_MS);
      if (pointersDown.size || padInUse) notePlay();
    }
  }

  for (const type of ["pointerdown", "pointerup", "click", "keydown", "wheel"]) {
    addEventListener(type, notePlay, { capture: true, passive: true });
  }
  addEventListener("pointerdown", ({ pointerId }) => pointersDown.add(pointerId), true);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ pointerId }) => pointersDown.delete(pointerId), true);
  }
  addEventListener("blur", () => pointersDown.clear());

  return {
    pause,
    noteMove: () => stayAwakeFor(AWAKE_AFTER_MOVE_MS),
    // `inUse` says whether a button is still held, or the stick still tilted.
    notePad(inUse) {
      if (inUse || padInUse) stayAwakeFor(AWAKE_AFTER_PAD_MS);
      padInUse = inUse;
    },
  };
})();
