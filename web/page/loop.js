// Calls `advance` on every animation frame while the picture moves, less often while it only idles, and seldom
// once it is still.
// `advance` returns whether the arcade is at rest, with no timer of its own to keep.
window.createArcadeLoop = (advance) => {
  "use strict";

  const STILL_AFTER_MS = 600;
  const DOZE_MS = 70;
  // Even at rest, the arcade has to notice what another tab has saved.
  const SLEEP_MS = 500;
  // A frame that is asked for this long before it is due is not missed.
  const NOTICE_MS = 10;

  let frameGapMs = 0;
  let dueAt = 0;
  let activeAt = performance.now();
  let lastFrameAt = null;
  let sleepTimer = null;
  let stopped = false;

  function resume() {
    sleepTimer = null;
    requestAnimationFrame(tick);
  }

  function tick(now) {
    // Chromium answers a request with the frame that has just begun, which may be too early.
    if (now < dueAt) return resume();
    const seconds = lastFrameAt === null ? 0 : (now - lastFrameAt) / 1000;
    const atRest = advance(seconds);
    lastFrameAt = now;
    if (stopped) return;
    dueAt = now + frameGapMs - NOTICE_MS;
    const untilDue = dueAt - performance.now();
    if (now - activeAt >= STILL_AFTER_MS) sleepTimer = setTimeout(resume, atRest ? SLEEP_MS : DOZE_MS);
    else if (untilDue > 0) sleepTimer = setTimeout(resume, untilDue);
    else resume();
  }
  resume();

  return {
    stop() {
      stopped = true;
    },

    spaceFrames(milliseconds) {
      frameGapMs = milliseconds;
    },

    noteMotion() {
      activeAt = performance.now();
    },

    wake() {
      activeAt = performance.now();
      dueAt = 0;
      if (!sleepTimer) return;
      clearTimeout(sleepTimer);
      lastFrameAt = null; // an animation that an event starts must not skip the time spent asleep
      resume();
    },
  };
};
