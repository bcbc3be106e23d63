// Calls `advance` on every animation frame while the picture moves, and seldom once it is still.
// `advance` returns whether the arcade is at rest, with no timer of its own to keep.
window.createArcadeLoop = (advance) => {
  "use strict";

  const STILL_AFTER_MS = 600;
  const DOZE_MS = 70;
  // Even at rest, the arcade has to notice what another tab has saved.
  const SLEEP_MS = 500;

  let activeAt = performance.now();
  let lastFrameAt = null;
  let sleepTimer = null;
  let stopped = false;

  function resume() {
    sleepTimer = null;
    requestAnimationFrame(tick);
  }

  function tick(now) {
    const seconds = lastFrameAt === null ? 0 : (now - lastFrameAt) / 1000;
    const atRest = advance(seconds);
    lastFrameAt = now;
    if (stopped) return;
    if (now - activeAt < STILL_AFTER_MS) resume();
    else sleepTimer = setTimeout(resume, atRest ? SLEEP_MS : DOZE_MS);
  }
  resume();

  return {
    stop() {
      stopped = true;
    },

    wake() {
      activeAt = performance.now();
      if (!sleepTimer) return;
      clearTimeout(sleepTimer);
      lastFrameAt = null; // an animation that an event starts must not skip the time spent asleep
      resume();
    },
  };
};
