// Downloads that count their bytes, and fail rather than hang or arrive short.
window.arcadeDownloads = (() => {
  "use strict";

  const { _ } = window.arcadeWords;
  const STALL_SECONDS = 20;
  const MISSING = [403, 404, 410];

  class DownloadError extends Error {
    name = "DownloadError";
    stalled = false;
    badUpload = false;
  }

  // Downloads that share a connection. Each file is {url, size}, as the bundler lists it.
  class Downloads {
    #received = new Map();
    #chunks = 0;
    #onProgress;

    constructor(onProgress) {
      this.#onProgress = onProgress;
    }

    // The bytes of these files that have yet to come.
    remaining(files) {
      return files.reduce((sum, file) => sum + file.size - (this.#received.get(file) ?? 0), 0);
    }

    fraction(files) {
      return 1 - this.remaining(files) / files.reduce((sum, file) => sum + file.size, 0);
    }

    // `open` turns the bytes into the result, or throws `damaged(reason)`. `signal` calls the download off.
    async read(file, open = (bytes) => bytes, signal) {
      for (const cache of ["default", "reload"]) {
        try {
          return await this.#attempt(file, open, cache, signal);
        } catch (error) {
          this.#received.delete(file);
          signal?.throwIfAborted();
          // The browser may have cached the bad copy, which no number of reloads would replace.
          if (!(error instanceof DownloadError) || error.stalled || cache === "reload") throw error;
        }
      }
    }

    async #attempt(file, open, cache, signal) {
      const abort = new AbortController();
      signal?.addEventListener("abort", () => abort.abort());
      let problem;
      const refuse = (reason, traits) => (problem ??= Object.assign(new DownloadError(`${file.url}: ${reason}`), traits));
      const lose = (error) => Promise.reject(refuse(error.message));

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
        const response = await fetch(file.url, { cache, signal: abort.signal }).catch(lose);
        const { ok, status } = response;
        if (!ok) throw refuse(`the server answered ${status}`, { badUpload: MISSING.includes(status) });
        const reader = response.body.getReader();
        const bytes = new Uint8Array(file.size);
        let count = 0;
        for (let chunk; (chunk = (await reader.read().catch(lose)).value); count += chunk.length) {
          if (count + chunk.length <= file.size) bytes.set(chunk, count);
          this.#report(file, count + chunk.length);
        }
        clearInterval(watchdog);
        if (count !== file.size) throw refuse(`got ${count} of ${file.size} bytes`, { badUpload: true });
        return await open(bytes, (reason) => refuse(reason, { badUpload: true }));
      } finally {
        clearInterval(watchdog);
      }
    }

    #report(file, count) {
      this.#chunks++;
      this.#received.set(file, Math.min(count, file.size));
      this.#onProgress();
    }
  }

  // Why a file did not load, for the player. Some shells do load from disk, so this is asked only afterwards.
  function explain(error, otherwise = _("The download did not finish. Check your connection and try again.")) {
    if (location.protocol === "file:") {
      return _('The arcade needs a web server. Run "python -m http.server -b 127.0.0.1" in its folder, and open the address shown.');
    }
    if (error.badUpload) return _("A file on this site is missing or damaged. If Retry does not help, the site needs uploading again.");
    if (window.origin === "null") return _('This site runs the arcade in a sandbox, which needs "allow-same-origin" to load its files.');
    return otherwise;
  }

  return { Downloads, DownloadError, explain };
})();
