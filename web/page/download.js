// Downloads that count their bytes, and fail rather than hang or arrive short.
window.arcadeDownloads = (() => {
  "use strict";

  const STALL_SECONDS = 20;
  const MISSING = [403, 404, 410];

  class DownloadError extends Error {
    name = "DownloadError";
    stalled = false;
    badUpload = false;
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
      const refuse = (reason, traits) => (problem ??= Object.assign(new DownloadError(`${file.url}: ${reason}`), traits));

      // Counting ticks, not time, forgives the seconds in which Python blocks the thread.
      // Any file's bytes restart the count, as a slow link may serve them one at a time.
      let ticks = 0;
      let chunksSeen = this.#chunks;
      const watchdog = setInterval(() => {
        ticks = chunksSeen === this.#chunks ? ticks + 1 : 0;
        chunksSeen = this.#chunks;
        if (ticks < STALL_SECONDS) return;
        refuse(`nothing arrived for ${STALL_SECONDS} seconds`, { stalled: true });
        abort.abort();
      }, 1000);

      try {
        const response = await fetch(file.url, { cache, signal: abort.signal }).catch((error) => {
          throw refuse(error.message);
        });
        const { ok, status } = response;
        if (!ok) throw refuse(`the server answered ${status}`, { badUpload: MISSING.includes(status) });
        const reader = response.body.getReader();
        let count = 0;
        const pull = async (stream) => {
          const { done, value } = await reader.read().catch((error) => {
            throw refuse(error.message);
          });
          if (done && count !== file.size) throw refuse(`got ${count} of ${file.size} bytes`, { badUpload: true });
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

  // Why a file did not load, for the player. Some shells do load from disk, so this is asked only afterwards.
  function explain(error, otherwise = "The download did not finish. Check your connection and try again.") {
    if (location.protocol === "file:") {
      return 'The arcade needs a web server. Run "python -m http.server -b 127.0.0.1" in its folder, and open the address shown.';
    }
    if (error.badUpload) return "A file on this site is missing or damaged. If Retry does not help, the site needs uploading again.";
    if (window.origin === "null") return 'This site runs the arcade in a sandbox, which needs "allow-same-origin" to load its files.';
    return otherwise;
  }

  return { Batch, DownloadError, explain };
})();
