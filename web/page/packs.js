// Fetches the site's packs in the order that they are needed: those of the scene that a player is waiting for,
// and the rest, quietly, only while nobody is.
window.fetchArcadePacks = (onArrival, onFailure) => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page } = window;
  // Packs come one after another, so that Python starts on the first while the next arrives. Each is asked
  // for this far ahead, which keeps the connection busy while Python blocks the thread.
  const LEAD_BYTES = 700e3;
  const LONGEST_RETRY_WAIT_MS = 30000;
  // The music waits for the first move. A visitor who makes none gets it too, as offline play needs every pack.
  const MUSIC_WAIT_MS = 15000;

  const downloads = new window.arcadeDownloads.Downloads(advance);
  const decoder = downloads.read(settings.decoder, (bytes) => WebAssembly.compile(bytes));
  const underWay = new Map();
  const arrived = new Set();
  const filesOf = (names) => names.map((name) => settings.packs[name]);
  let retryWait = 1000;
  let retry = null;
  let quietOrder = settings.order.filter((name) => !settings.needs.music.includes(name));

  const wanted = () => (page.awaited() ? settings.needs[page.awaited()] : quietOrder);

  function advance() {
    if (page.hasFailed()) return;
    if (page.awaited()) page.progress(downloads.fraction(filesOf(wanted())));
    for (const name of wanted()) {
      if (retry || downloads.remaining(filesOf([...underWay.keys()])) > LEAD_BYTES) return;
      if (!arrived.has(name) && !underWay.has(name)) download(name);
    }
  }

  async function open(bytes, damaged) {
    return (await window.arcadeUnpack(await decoder, bytes)) ?? Promise.reject(damaged("its checksum is wrong"));
  }

  async function download(name) {
    const abort = new AbortController();
    underWay.set(name, abort);
    try {
      onArrival(name, await downloads.read(settings.packs[name], open, abort.signal));
      if (arrived.add(name).size === settings.order.length) page.announce("downloaded");
    } catch (error) {
      if (!abort.signal.aborted) failed(name, error);
    }
    underWay.delete(name);
    advance();
  }

  // A failure is shown only to a player who is waiting for that pack.
  function failed(name, error) {
    if (page.awaited() && wanted().includes(name)) return onFailure(error);
    console.warn("The download will be tried again.", error);
    retry ??= setTimeout(resume, retryWait);
    retryWait = Math.min(2 * retryWait, LONGEST_RETRY_WAIT_MS);
  }

  function resume() {
    clearTimeout(retry);
    retry = null;
    for (const [name, abort] of underWay) if (!wanted().includes(name)) abort.abort();
    advance();
  }

  function addMusic() {
    quietOrder = settings.order;
    setTimeout(advance);
  }

  page.announced("moved").then(addMusic);
  page.announced("ready").then(() => setTimeout(addMusic, MUSIC_WAIT_MS));
  decoder.catch(onFailure);
  addEventListener("arcade-wait", () => setTimeout(resume)); // outside the frame that Python is drawing
  advance();
};
