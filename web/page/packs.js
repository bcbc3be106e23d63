// Fetches the site's packs in the order that they are needed: those of the scene that a player is waiting for,
// and the rest, quietly, only while nobody is. `onFailure` is called if the first scene cannot be had.
window.fetchArcadePacks = (onArrival, onFailure) => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page } = window;
  // Packs come one after another, so that Python starts on the first while the next arrives. Each is asked
  // for this far ahead, which keeps the connection busy while Python blocks the thread.
  const LEAD_BYTES = 700e3;
  const FIRST_RETRY_WAIT_MS = 1000;
  const LONGEST_RETRY_WAIT_MS = 30000;
  // A player who has something else to play is not kept waiting until a silent download is given up.
  const PATIENCE_SECONDS = 6;
  // The music waits for the first move, or this long.
  const MUSIC_WAIT_MS = 15000;
  const GAME_PACKS = settings.order.filter((name) => !settings.needs.music.includes(name));

  const downloads = new window.arcadeDownloads.Downloads(advance, onSilence);
  const decoder = downloads.read(settings.decoder, (bytes) => WebAssembly.compile(bytes));
  const underWay = new Map(); // each pack's AbortController
  const arrived = new Set();
  let quietOrder = GAME_PACKS;
  let retryWait = FIRST_RETRY_WAIT_MS;
  let retryTimer = null;

  // The interpreter as plain WebAssembly, for as long as that takes the place of its pack.
  let stream = servedByWorker() ? settings.interpreter.fromWorker : settings.interpreter.fromHost;

  const fileOf = (name) => (name === "python" && stream) || settings.packs[name];
  const filesOf = (names) => names.map(fileOf);
  const wanted = () => (page.awaited() ? settings.needs[page.awaited()] : quietOrder);
  const haveArrived = (names) => names.every((name) => arrived.has(name));
  const isPlaying = () => document.documentElement.dataset.state === "ready";

  function servedByWorker() {
    try {
      return navigator.serviceWorker.controller.scriptURL === new URL("sw.js", location).href;
    } catch {
      return false; // no worker is in control, or a sandbox forbids the question
    }
  }

  // Starts the downloads whose turn has come.
  function advance() {
    if (page.hasFailed()) return;
    if (page.awaited()) page.progress(downloads.fraction(filesOf(wanted())));
    for (const name of wanted()) {
      if (retryTimer || downloads.remaining(filesOf([...underWay.keys()])) > LEAD_BYTES) return;
      if (!arrived.has(name) && !underWay.has(name)) download(name);
    }
  }

  async function unpack(bytes, damaged) {
    const files = await window.arcadeUnpack(await decoder, bytes);
    if (!files) throw damaged("its checksum is wrong");
    return files;
  }

  // Chromium keeps a module's machine code for the next visit only if it is streamed. See web/runtime/streaming.py.
  async function compileInterpreter(signal) {
    if (stream) {
      try {
        return await downloads.compile(stream, signal);
      } catch (error) {
        if (signal.aborted || error.stalled) throw error;
        console.info("The interpreter is taken from its pack instead.", error);
        stream = null;
      }
    }
    const [wasm] = await downloads.read(settings.packs.python, unpack, signal);
    return WebAssembly.compile(wasm.data);
  }

  // Returns a pack's files, or the interpreter's compiled module.
  function read(name, signal) {
    return name === "python" ? compileInterpreter(signal) : downloads.read(settings.packs[name], unpack, signal);
  }

  async function download(name) {
    const abort = new AbortController();
    underWay.set(name, abort);
    try {
      onArrival(name, await read(name, abort.signal));
      arrived.add(name);
      if (haveArrived(GAME_PACKS)) page.announce("downloaded");
      if (haveArrived(settings.order)) page.announce("music");
    } catch (error) {
      if (!abort.signal.aborted) onFailedDownload(name, error);
    }
    underWay.delete(name);
    advance();
  }

  // Only a player who is waiting for that pack is told. Whatever has loaded plays on.
  function onFailedDownload(name, error) {
    if (page.awaited() && wanted().includes(name)) {
      if (!isPlaying()) return onFailure(error);
      window.arcadeBridge.reportFailedDownload(page.awaited(), Boolean(error.badUpload));
    }
    console.warn("The download will be tried again.", error);
    retryTimer ??= setTimeout(resume, retryWait);
    retryWait = Math.min(2 * retryWait, LONGEST_RETRY_WAIT_MS);
  }

  function onSilence(seconds) {
    const keepsPlayerWaiting = isPlaying() && page.awaited() && !haveArrived(wanted());
    if (keepsPlayerWaiting && seconds >= PATIENCE_SECONDS) window.arcadeBridge.reportFailedDownload(page.awaited(), false);
  }

  // Calls off what is no longer wanted, and goes on at once with what is.
  function resume() {
    clearTimeout(retryTimer);
    retryTimer = null;
    for (const [name, abort] of underWay) {
      if (!wanted().includes(name)) abort.abort();
    }
    advance();
  }

  // A download that began on the lost connection would hang until it is given up.
  function startAgainOnline() {
    retryWait = FIRST_RETRY_WAIT_MS;
    for (const abort of underWay.values()) abort.abort();
    resume();
  }

  function addMusic() {
    quietOrder = settings.order;
    setTimeout(advance);
  }

  page.announced("moved").then(addMusic);
  page.announced("ready").then(() => setTimeout(addMusic, MUSIC_WAIT_MS));
  decoder.catch(onFailure);
  addEventListener("arcade-wait", () => setTimeout(resume)); // outside the frame that Python is drawing
  addEventListener("online", startAgainOnline);
  advance();
};
