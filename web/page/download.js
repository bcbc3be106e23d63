// Downloads that count their bytes, and fail rather than hang or arrive short.
window.arcadeDownloads = (() => {
  "use strict";

  const STALL_SECONDS = 20;

  class DownloadError extends Error {
    name = "DownloadError";
    stalled = false;
  }

  // Files that share one progress figure. Each is {url, size}, as the bundler lists it.
  class Batch {
    #received = new Map();
    #chunks = 0;
    #total;
    #onProgress;

    constructor(files, onProgress) {
      this.#total = files.reduce((sum, file) => sum + file.size, 0);
      this.#onProgress = onProgress;
    }

    bytes(file) {
      return this.read(file, (response) => response.arrayBuffer());
    }

    // Hands `consume` a Response that streams the file as `type`.
    async read(file, consume, type = "application/octet-stream") {
      try {
        return await this.#attempt(file, consume, type, "default");
      } catch (error) {
        if (!(error instanceof DownloadError) || error.stalled) throw error;
        // The browser may have cached the bad copy, which no number of reloads would replace.
        return await this.#attempt(file, consume, type, "reload");
      }
    }

    async #attempt(file, consume, type, cache) {
      const abort = new AbortController();
      let problem;
      const refuse = (reason) => (problem ??= new DownloadError(`${file.url}: ${reason}`));

      // Counting ticks, not time, forgives the seconds in which Python blocks the thread.
      // Any file's bytes restart the count, as a slow link may serve them one at a time.
      let ticks = 0;
      let chunksSeen = this.#chunks;
      const watchdog = setInterval(() => {
        ticks = chunksSeen === this.#chunks ? ticks + 1 : 0;
        chunksSeen = this.#chunks;
        if (ticks < STALL_SECONDS) return;
        refuse(`nothing arrived for ${STALL_SECONDS} seconds`).stalled = true;
        abort.abort();
      }, 1000);

      try {
        const response = await fetch(file.url, { cache, signal: abort.signal }).catch((error) => {
          throw refuse(error.message);
        });
        if (!response.ok) throw refuse(`the server answered ${response.status}`);
        const reader = response.body.getReader();
        let count = 0;
        const pull = async (stream) => {
          const { done, value } = await reader.read().catch((error) => {
            throw refuse(error.message);
          });
          if (done && count !== file.size) throw refuse(`got ${count} of ${file.size} bytes`);
          if (done) {
            clearInterval(watchdog);
            return stream.close();
          }
          count += value.length;
          this.#report(file, count);
          stream.enqueue(value);
        };
        const headers = { "Content-Type": type };
        return await consume(new Response(new ReadableStream({ pull }), { headers }));
      } catch (error) {
        // A consumer reports a broken stream in its own words, which hide the cause.
        throw problem ?? error;
      } finally {
        clearInterval(watchdog);
      }
    }

    #report(file, count) {
      this.#chunks++;
      this.#received.set(file, Math.min(count, file.size));
      this.#onProgress([...this.#received.values()].reduce((sum, bytes) => sum + bytes) / this.#total);
    }
  }

  return { Batch, DownloadError };
})();
