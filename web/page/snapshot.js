// Python's memory with the whole arcade imported, and all its files unpacked, from which later visits start.
// A worker makes it on the player's device, once for each release and browser version. It holds no saves.
//
// A snapshot is stored as one body of four parts: an index of the files, Pyodide's files, the other files,
// and the memory. A header lists each part's size and checksum.
window.arcadeSnapshot = (() => {
  "use strict";

  const settings = window.arcadeSettings;
  // In the service worker's cache, it goes when its release does.
  const CACHE_NAME = `pocket-arcade ${new URL(".", location.href)} {{release}}`;
  const BROWSER = encodeURIComponent(navigator.userAgent);
  const SNAPSHOT_KEY = `snapshot?${BROWSER}`;
  const ATTEMPTS_KEY = `attempts?${BROWSER}`;
  const PARTS_HEADER = "Snapshot-Parts";
  const GIVEN_UP = 410;
  const MOST_ATTEMPTS = 2;

  // The worker runs this function too, from its text.
  async function checksum(bytes) {
    return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  }

  // Runs in the worker, from its text. Returns the body, and the list of its parts.
  async function take(startPython, checksumOf, { settings, interpreter, files, device }) {
    // Pyodide tells an iPad from a Mac by a trait that a worker's navigator lacks.
    for (const [trait, value] of Object.entries(device)) Object.defineProperty(navigator, trait, { value });
    const namesAndSizes = (group) => group.map(({ name, data }) => [name, data.length]);
    const contents = (group) => new Blob(group.map(({ data }) => data));
    const blobs = [new Blob([JSON.stringify([interpreter, files].map(namesAndSizes))]), contents(interpreter), contents(files)];
    const parts = [];
    for (const blob of blobs) parts.push({ size: blob.size, checksum: await checksumOf(await blob.arrayBuffer()) });

    const { python } = await startPython(settings, { interpreter, files, options: { _makeSnapshot: true } });
    const runtime = python._module;
    const outsideMemory = () => `${runtime.wasmTable.length} functions, ${runtime.FS.streams.filter(Boolean).length} open files`;
    const before = outsideMemory();
    python.runPython("import games.shell.preload; games.shell.preload.load_everything()");
    if (outsideMemory() !== before) throw new Error(`Importing left ${outsideMemory()}, and a snapshot restores ${before}.`);
    const wholeMemory = python.makeMemorySnapshot();
    const unused = runtime.HEAP8.length - runtime._sbrk(0);
    const memory = wholeMemory.subarray(0, wholeMemory.length - unused);
    parts.push({ size: memory.length, checksum: await checksumOf(memory) });
    return { body: new Blob([...blobs, memory]), parts };
  }

  async function takeInWorker(files) {
    const taking = `(${take})(${window.startArcadePython}, ${checksum}, data)`;
    const source = `onmessage = ({ data }) => ${taking}.catch(String).then(postMessage)`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    const { userAgent, platform, maxTouchPoints } = navigator;
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data.body ? resolve(data) : reject(data));
        worker.onerror = reject;
        worker.onmessageerror = reject;
        worker.postMessage({ settings, ...files, device: { userAgent, platform, maxTouchPoints } });
      });
    } finally {
      worker.terminate();
      URL.revokeObjectURL(url);
    }
  }

  // The release's cache, or undefined if a newer release has cleared it away.
  async function releaseCache() {
    if (await caches.has(CACHE_NAME)) return caches.open(CACHE_NAME);
  }

  // Replaces the snapshot, and any that another version of the browser left.
  async function store(response) {
    const cache = await releaseCache();
    await cache?.delete(SNAPSHOT_KEY, { ignoreSearch: true });
    await cache?.put(SNAPSHOT_KEY, response);
  }

  // Making or restoring a snapshot can take more memory than a phone allows, and then the page just dies.
  // So each attempt is noted first, and this throws once too many in a row have never ended.
  // Returns the function that ends this one.
  async function beginAttempt() {
    const cache = await releaseCache();
    const noted = await cache?.match(ATTEMPTS_KEY);
    const unfinished = noted ? Number(await noted.text()) : 0;
    if (unfinished >= MOST_ATTEMPTS) throw new Error(`The page closed during ${unfinished} attempts in a row.`);
    await cache?.put(ATTEMPTS_KEY, new Response(String(unfinished + 1)));
    return async () => cache?.delete(ATTEMPTS_KEY, { ignoreSearch: true });
  }

  // `files` is what `startArcadePython` takes.
  async function make(files) {
    const endAttempt = await beginAttempt();
    const { body, parts } = await takeInWorker(files);
    await store(new Response(body, { headers: { [PARTS_HEADER]: JSON.stringify(parts) } }));
    await endAttempt();
    performance.mark("snapshot");
  }

  async function readChecked(blob, expectedChecksum) {
    const bytes = await blob.arrayBuffer();
    if ((await checksum(bytes)) !== expectedChecksum) throw new Error("The snapshot is damaged.");
    return bytes;
  }

  function splitIntoFiles(buffer, namesAndSizes) {
    const files = [];
    let start = 0;
    for (const [name, size] of namesAndSizes) {
      files.push({ name, data: new Uint8Array(buffer, start, size) });
      start += size;
    }
    return files;
  }

  // Returns what `startArcadePython` takes, or throws if any byte has changed.
  async function read(response) {
    const body = await response.blob();
    const reads = [];
    let start = 0;
    for (const part of JSON.parse(response.headers.get(PARTS_HEADER))) {
      reads.push(readChecked(body.slice(start, start + part.size), part.checksum));
      start += part.size;
    }
    const [index, interpreter, files, memory] = await Promise.all(reads);
    const [interpreterIndex, filesIndex] = JSON.parse(new TextDecoder().decode(index));
    return {
      interpreter: splitIntoFiles(interpreter, interpreterIndex),
      files: splitIntoFiles(files, filesIndex),
      options: { _loadSnapshot: memory },
    };
  }

  // `startPython` is given what `startArcadePython` takes.
  async function restore(response, startPython) {
    const endAttempt = await beginAttempt();
    await startPython(await read(response));
    endAttempt().catch(() => {});
  }

  // Returns a Response, which is not `ok` if the snapshot was given up, or undefined if none has been made.
  async function find() {
    try {
      // A first visit does not wait to look.
      if (navigator.serviceWorker.controller) return await caches.match(SNAPSHOT_KEY, { cacheName: CACHE_NAME });
    } catch {
      // Even naming `serviceWorker` throws in a sandbox.
    }
  }

  const giveUp = () => store(new Response(null, { status: GIVEN_UP })).catch(() => {});

  return { make, restore, find, giveUp };
})();
