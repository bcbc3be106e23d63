// Calls `advance` on every animation frame while the picture moves, and seldom once it is still.
// `advance` answers whether it is at rest: with no timer of its own to keep.
window.createArcadeLoop = (advance) => {
  const STILL_AFTER_MS = 600;
  const DOZE_MS = 70;
  // Even at rest, the arcade has to notice what another tab has saved.
  const SLEEP_MS = 500;

  let activeAt = performance.now();
  let last = null;
  let pause = null;
  let stopped = false;

  function resume() {
    pause = null;
    requestAnimationFrame(tick);
  }

  function tick(now) {
    const atRest = advance((now - (last ?? now)) / 1000);
    last = now;
    if (stopped) return;
    if (now - activeAt < STILL_AFTER_MS) resume();
    else pause = setTimeout(resume, atRest ? SLEEP_MS : DOZE_MS);
  }
  resume();

  return {
    stop: () => (stopped = true),
    wake() {
      activeAt = performance.now();
      if (!pause) return;
      clearTimeout(pause);
      last = null; // an animation that an event starts must not skip the time spent asleep
      resume();
    },
  };
};
