// Runs `arcadeOpenPack` off the page's thread.
window.arcadeUnpack = (() => {
  "use strict";

  // Runs in the worker, from its text. The files are handed over, not copied.
  function answer(port, files) {
    port.postMessage(files, files?.map(({ data }) => data.buffer));
  }

  const WORKER_SCRIPT = `onmessage = ({ data, ports }) =>
    (${arcadeOpenPack})(data).then((files) => (${answer})(ports[0], files), reportError)`;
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
  return (decoder, pack) => unpackInWorker({ decoder, pack }).catch(() => arcadeOpenPack({ decoder, pack }));
})();
