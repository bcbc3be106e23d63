// Downloads that count their bytes, and fail rather than hang or arrive short.
window.arcadeDownloads = (() => {
  "use strict";

  const { _ } = window.arcadeWords;
  const STALL_SECONDS = 20;
  const MISSING_STATUSES = [403, 404, 410];

  class DownloadError extends Error {
    name = "DownloadError";

    // `stalled`: the server fell silent. `badUpload`: the site's own file is missing or damaged.
    constructor(file, reason, { stalled = false, badUpload = false } = {}) {
      super(`${file.url}: ${reason}`);
      this.stalled = stalled;
      this.badUpload = badUpload;
    }
  }

  // Downloads that share a connection. Each file is {url, size}, as the bundler lists it, with its
  // `decodedSize` too if the browser decodes it on the way.
  class Downloads {
    #received = new Map();
    #chunks = 0;
    #onProgress;
    #onSilence;

    // `onSilence` is called every second in which nothing arrives, with the seconds so far.
    constructor(onProgress = () => {}, onSilence = () => {}) {
      this.#onProgress = onProgress;
      this.#onSilence = onSilence;
    }

    // The bytes of these files that have yet to come.
    remaining(files) {
      return files.reduce((sum, file) => sum + file.size - (this.#received.get(file) ?? 0), 0);
    }

    // The share of these files' bytes that has come.
    fraction(files) {
      return 1 - this.remaining(files) / files.reduce((sum, file) => sum + file.size, 0);
    }

    // `open` turns the bytes into the result, or throws `damaged(reason)`. `signal` calls the download off.
    async read(file, open = (bytes) => bytes, signal) {
      const damaged = (reason) => new DownloadError(file, reason, { badUpload: true });
      // The browser may have cached a bad copy, which no number of reloads would replace.
      for (const cache of ["default", "reload"]) {
        try {
          const bytes = await this.#fetch(file, cache, signal, (response) => this.#readBody(file, response));
          return await open(bytes, damaged);
        } catch (error) {
          this.#received.delete(file);
          signal?.throwIfAborted();
          const worthAnotherTry = error instanceof DownloadError && !error.stalled && cache !== "reload";
          if (!worthAnotherTry) throw error;
        }
      }
    }

    // Compiles WebAssembly as it arrives. A copy of the response is read beside it, to count the bytes.
    compile(file, signal) {
      return this.#fetch(file, "default", signal, async (response) => {
        const compiled = WebAssembly.compileStreaming(response.clone());
        const [module] = await Promise.all([compiled, this.#readBody(file, response)]);
        return module;
      });
    }

    // Returns what `take` makes of the response.
    async #fetch(file, cache, signal, take) {
      const abort = new AbortController();
      signal?.addEventListener("abort", () => abort.abort());
      let stalled = false;
      const watchdog = this.#watchForStall(() => {
        stalled = true;
        abort.abort();
      });
      try {
        return await take(await fetch(file.url, { cache, signal: abort.signal }));
      } catch (error) {
        abort.abort();
        if (error instanceof DownloadError) throw error;
        if (stalled) throw new DownloadError(file, `nothing arrived for ${STALL_SECONDS} seconds`, { stalled });
        throw new DownloadError(file, error.message);
      } finally {
        clearInterval(watchdog);
      }
    }

    // Returns the id of its interval. Counting ticks, not time, forgives the seconds in which Python blocks the
    // thread. Any file's bytes restart the count, as a slow link may serve them one at a time.
    #watchForStall(onStall) {
      let silentTicks = 0;
      let chunksSeen = this.#chunks;
      return setInterval(() => {
        silentTicks = chunksSeen === this.#chunks ? silentTicks + 1 : 0;
        chunksSeen = this.#chunks;
        if (silentTicks >= STALL_SECONDS) onStall();
        else if (silentTicks > 0) this.#onSilence(silentTicks);
      }, 1000);
    }

    async #readBody(file, { ok, status, body }) {
      if (!ok) throw new DownloadError(file, `the server answered ${status}`, { badUpload: MISSING_STATUSES.includes(status) });
      const reader = body.getReader();
      const size = file.decodedSize ?? file.size;
      const bytes = new Uint8Array(size);
      let count = 0;
      while (true) {
        const { done, value: chunk } = await reader.read();
        if (done) break;
        if (count + chunk.length <= size) bytes.set(chunk, count);
        count += chunk.length;
        this.#chunks++;
        this.#received.set(file, file.size * Math.min(1, count / size));
        this.#onProgress();
      }
      if (count !== size) throw new DownloadError(file, `got ${count} of ${size} bytes`, { badUpload: true });
      return bytes;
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
