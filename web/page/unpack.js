// Opens a pack (web/runtime/packs.py) with Zstandard's compiled decoder. Returns its files, or undefined
// if it is damaged.
window.arcadeUnpack = (() => {
  "use strict";

  // A worker runs this function from its text, so it names nothing outside.
  async function unpack({ decoder, pack }) {
    const ENTRY_SIGNATURE = 0x04034b50;
    const HEADER_SIZE = 30;
    const DATA_SIZE_OFFSET = 18;
    const NAME_SIZE_OFFSET = 26;

    const { exports: zstd } = await WebAssembly.instantiate(decoder, { env: { emscripten_notify_memory_growth() {} } });
    const source = zstd.malloc(pack.length);
    new Uint8Array(zstd.memory.buffer).set(pack, source);
    const size = Number(zstd.ZSTD_findDecompressedSize(source, pack.length));
    if (size <= 0) return;
    const target = zstd.malloc(size);
    if (!target || zstd.ZSTD_decompress(target, size, source, pack.length) !== size) return;

    // The zip has no compression, extra fields or data descriptors, so its entries are read in order.
    const zip = new Uint8Array(zstd.memory.buffer, target, size);
    const view = new DataView(zip.buffer, target, size);
    const text = new TextDecoder();
    const files = [];
    let at = 0;
    while (view.getUint32(at, true) === ENTRY_SIGNATURE) {
      const start = at + HEADER_SIZE + view.getUint16(at + NAME_SIZE_OFFSET, true);
      const end = start + view.getUint32(at + DATA_SIZE_OFFSET, true);
      files.push({ name: text.decode(zip.subarray(at + HEADER_SIZE, start)), data: zip.slice(start, end) });
      at = end;
    }
    return files;
  }

  // Runs in the worker, from its text. The files are handed over, not copied.
  function answer(port, files) {
    port.postMessage(files, files?.map(({ data }) => data.buffer));
  }

  const WORKER_SCRIPT = `onmessage = ({ data, ports }) =>
    (${unpack})(data).then((files) => (${answer})(ports[0], files), reportError)`;
  const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  const IDLE_MS = 2000;

  let worker = null;
  let workerFailed;
  let unanswered = 0;
  let idleTimer;

  function startWorker() {
    worker = new Worker(WORKER_ADDRESS);
    workerFailed = new Promise((_, reject) => {
      worker.onerror = (error) => {
        error.preventDefault();
        reject(error);
      };
    });
  }

  // The decoder's memory never shrinks, and goes with its worker.
  function stopWorker() {
    worker?.terminate();
    worker = null;
  }

  // Python starts on the page's thread meanwhile.
  async function unpackInWorker(job) {
    clearTimeout(idleTimer);
    unanswered++;
    try {
      if (!worker) startWorker();
      const { port1: here, port2: there } = new MessageChannel();
      const answered = new Promise((resolve) => (here.onmessage = ({ data }) => resolve(data)));
      worker.postMessage(job, [there]);
      return await Promise.race([answered, workerFailed]).finally(() => here.close());
    } finally {
      unanswered--;
      if (!unanswered) idleTimer = setTimeout(stopWorker, IDLE_MS);
    }
  }

  // A host's content policy may forbid workers.
  return (decoder, pack) => unpackInWorker({ decoder, pack }).catch(() => unpack({ decoder, pack }));
})();
