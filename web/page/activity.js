// Keeps the screen on while play is going on that the device does not notice.
window.arcadeActivity = (() => {
  "use strict";

  // A device counts touches and keys as use, but neither a gamepad nor something that is only watched.
  const AWAKE_AFTER_PAD_MS = 120000;
  const AWAKE_AFTER_MOVE_MS = 15000;
  const WAIT_AFTER_REFUSAL_MS = 5000;
  const CHECK_MS = 1000;

  let padInUse = false;
  let awakeUntil = 0;
  let mayAskAt = 0;
  let holdsLock = false;

  const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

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
    const now = performance.now();
    awakeUntil = Math.max(awakeUntil, now + milliseconds);
    if (navigator.wakeLock && !holdsLock && !document.hidden && now >= mayAskAt) holdWakeLock();
  }

  return {
    noteMove: () => stayAwakeFor(AWAKE_AFTER_MOVE_MS),
    // `inUse` says whether a button is still held, or the stick still tilted.
    notePad(inUse) {
      if (inUse || padInUse) stayAwakeFor(AWAKE_AFTER_PAD_MS);
      padInUse = inUse;
    },
  };
})();
