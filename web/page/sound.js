// Keeps SDL's audio context playing, for bridge.js. Sound may only start from a gesture, and an iPhone wants
// a new one after every interruption.
window.createArcadeSound = () => {
  "use strict";

  // Long enough for a wireless speaker to start, and under the second for which Safari remembers a gesture.
  const CLOCK_CHECK_MS = 800;

  const context = () => window.arcadeRuntime?.audioContext();
  const ignore = () => {};

  // SDL copes with a browser that has no audio, but one that throws would take the interpreter down.
  function hideIfBroken() {
    try {
      new AudioContext().close();
    } catch {
      window.AudioContext = undefined;
      window.webkitAudioContext = undefined;
    }
  }

  // Returns the samples a second, or null to have SDL open the sound itself, at the device's rate.
  function open() {
    hideIfBroken();
    try {
      return window.arcadeRuntime.openSound?.().sampleRate ?? null;
    } catch {
      return null;
    }
  }

  // Moves SDL's mixer to a new context. SDL looks both up in its own object each time that it needs them.
  function replaceContext() {
    const sdl = window.arcadeRuntime.sdl();
    const oldContext = sdl.audioContext;
    const oldMixer = sdl.audio?.scriptProcessorNode;
    if (!oldMixer) return;
    const newContext = new AudioContext({ sampleRate: oldContext.sampleRate });
    const newMixer = newContext.createScriptProcessor(oldMixer.bufferSize, 0, 2);
    newMixer.onaudioprocess = oldMixer.onaudioprocess;
    newMixer.connect(newContext.destination);
    oldMixer.onaudioprocess = null;
    oldMixer.disconnect();
    sdl.audioContext = newContext;
    sdl.audio.scriptProcessorNode = newMixer;
    oldContext.close().catch(ignore);
    newContext.resume().catch(ignore);
  }

  // After a call or an app switch, an iPhone's context can say "running" with its clock stopped, or never
  // answer `resume`. Only a new context plays then.
  function replaceIfClockStops(audio) {
    const timeBefore = audio.currentTime;
    setTimeout(() => {
      const neverAllowed = audio.state !== "running" && timeBefore === 0;
      const shouldPlay = audio === context() && !neverAllowed && !document.hidden && !window.arcadePage.hasFailed();
      if (!shouldPlay || audio.currentTime > timeBefore) return;
      try {
        replaceContext();
      } catch (error) {
        console.warn("The sound could not be started again.", error);
      }
    }, CLOCK_CHECK_MS);
  }

  function wake() {
    const audio = context();
    if (!audio || document.hidden) return;
    if (audio.state !== "running") audio.resume().catch(ignore);
    replaceIfClockStops(audio);
  }

  function suspend() {
    context()?.suspend().catch(ignore);
  }

  for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => {
    // No frame runs in a hidden tab, so Python cannot be the one to stop the sound.
    if (document.hidden) suspend();
    else if (navigator.userActivation?.hasBeenActive) wake();
  });

  return { open, wake, suspend };
};
