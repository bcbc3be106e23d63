// Python's memory with the whole arcade imported, and all its files unpacked, from which later visits start.
// A worker makes it on the player's device, once for each release and browser version. It holds no saves.
window.arcadeSnapshot = (() => {
  "use strict";

  const settings = window.arcadeSettings;
  // In the service worker's cache, it goes when its release does.
  const cacheName = `pocket-arcade ${new URL(".", location.href)} {{release}}`;
  const NAME = "snapshot";
  const key = `${NAME}?${encodeURIComponent(navigator.userAgent)}`;

  // Runs in the worker, from its text. The result is the length of an index, the index, the files and the memory.
  async function take(startPython, { settings, interpreter, files, device }) {
    // Pyodide tells an iPad from a Mac by a trait that a worker's navigator lacks.
    for (const [trait, value] of Object.entries(device)) Object.defineProperty(navigator, trait, { value });
    const index = new Blob([JSON.stringify([interpreter, files].map((group) => group.map(({ name, data }) => [name, data.length])))]);
    const contents = new Blob([...interpreter, ...files].map(({ data }) => data));

    const { python } = await startPython(settings, { interpreter, files, options: { _makeSnapshot: true } });
    const runtime = python._module;
    const outsideMemory = () => `${runtime.wasmTable.length} functions, ${runtime.FS.streams.filter(Boolean).length} open files`;
    const before = outsideMemory();
    python.runPython("import games.shell.preload; games.shell.preload.load_everything()");
    if (outsideMemory() !== before) throw new Error(`Importing left ${outsideMemory()}, and a snapshot restores ${before}.`);
    const memory = python.makeMemorySnapshot();
    const unused = runtime.HEAP8.length - runtime._sbrk(0);
    return new Blob([Uint32Array.of(index.size), index, contents, memory.subarray(0, memory.length - unused)]);
  }

  // Gives what `startArcadePython` takes.
  async function open(response) {
    const blob = await response.blob();
    let read = 0;
    const next = (size) => blob.slice(read, (read += size)).arrayBuffer();
    const [indexSize] = new Uint32Array(await next(4));
    const index = JSON.parse(new TextDecoder().decode(await next(indexSize)));

    async function filesIn(group) {
      const bytes = new Uint8Array(await next(group.reduce((sum, [, size]) => sum + size, 0)));
      let at = 0;
      return group.map(([name, size]) => ({ name, data: bytes.subarray(at, (at += size)) }));
    }
    const [interpreter, files, _loadSnapshot] = await Promise.all([...index.map(filesIn), next(blob.size)]);
    return { interpreter, files, options: { _loadSnapshot } };
  }

  async function make(beginning) {
    const source = `onmessage = ({ data }) => (${take})(${window.startArcadePython}, data).catch(String).then(postMessage)`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    const { userAgent, platform, maxTouchPoints } = navigator;
    try {
      const result = await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data instanceof Blob ? resolve : reject)(data);
        worker.onerror = worker.onmessageerror = reject;
        worker.postMessage({ settings, ...beginning, device: { userAgent, platform, maxTouchPoints } });
      });
      await keep(new Response(result));
      performance.mark("snapshot");
    } finally {
      worker.terminate();
      URL.revokeObjectURL(url);
    }
  }

  async function keep(response) {
    // A newer release may have cleared this one away meanwhile.
    if (!(await caches.has(cacheName))) return;
    const cache = await caches.open(cacheName);
    await cache.delete(NAME, { ignoreSearch: true });
    await cache.put(key, response);
  }

  // A first visit does not wait to look. Even naming `serviceWorker` throws in a sandbox.
  const find = async () => navigator.serviceWorker.controller && caches.match(key, { cacheName });

  return {
    make,
    open,
    // Gives a Response, which is not `ok` if the snapshot was given up, or nothing if none has been tried.
    find: () => find().catch(() => {}),
    giveUp: () => keep(new Response(null, { status: 410 })).catch(() => {}),
  };
})();
