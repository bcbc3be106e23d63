// Starts the game on the bundled runtime, then installs the later packs behind it.
(() => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page, arcadeUnzip: unzip } = window;
  const { announced } = page;
  const { Batch, DownloadError, explain } = window.arcadeDownloads;

  // One function that returns a vector: valid only where WebAssembly has SIMD.
  const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
  const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
  const LONGEST_RETRY_WAIT_MS = 30000;
  // importlib.invalidate_caches() would also import importlib.metadata, which is not shipped.
  // Modules live for ever, so the collector is spared going through them, here and in main.py.
  const IMPORT_LIBRARIES = `
import gc, sys
sys.path_importer_cache.clear()
gc.disable()
import numpy, pymunk
gc.freeze()
gc.enable()
`;
  const RUN_MAIN = `
import gc, sys, __main__
from importlib.machinery import SourceFileLoader
sys.path.insert(0, folder)
__main__.__file__ = folder + "/main.py"
sys.argv = [__main__.__file__]
gc.disable()
exec(SourceFileLoader("__main__", __main__.__file__).get_code("__main__"), vars(__main__))
gc.enable()
`;

  let python;
  let librariesReady = false;

  window.arcadeRuntime = {
    memory: () => python._module.HEAPU8.buffer,
    audioContext: () => python?._module.SDL2?.audioContext,
    // SDL takes up a context that it finds. At the files' own rate, the browser resamples on its own thread.
    openSound: () => (python._module.SDL2 = { audioContext: new AudioContext({ sampleRate: 24000 }) }).audioContext,
    librariesReady: () => librariesReady,
    runPython: (code) => python.runPython(code),
  };

  function missingFeature() {
    if (!window.WebAssembly?.compileStreaming) return "WebAssembly";
    if (!WebAssembly.Tag) return "WebAssembly exceptions";
    if (!WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (c) => c.charCodeAt(0)))) return "WebAssembly SIMD";
    try {
      new DecompressionStream("deflate-raw");
    } catch {
      return "DecompressionStream";
    }
  }

  // All that the scripts in a zip export, together.
  async function importScripts(batch, file) {
    const scripts = await batch.bytes(file).then(unzip);
    const urls = scripts.map(({ data }) => URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    const modules = await Promise.all(urls.map((url) => import(url).finally(() => URL.revokeObjectURL(url))));
    return Object.assign({}, ...modules);
  }

  async function fetchPacks(batch, files, root = "") {
    const packs = await Promise.all(files.map((file) => batch.bytes(file).then(unzip)));
    return packs.flat().map(({ name, data }) => ({ path: `${root}/${name}`, data }));
  }

  function writeFiles(fileSystem, files) {
    const folders = new Set(files.map(({ path }) => path.slice(0, path.lastIndexOf("/"))));
    for (const folder of folders) fileSystem.mkdirTree(folder);
    for (const { path, data } of files) fileSystem.writeFile(path, data, { canOwn: true });
  }

  // Left to `import`, these would compile on the main thread, which browsers limit or refuse.
  async function preloadExtensions(files) {
    for (const { path } of files) {
      if (path.endsWith(".so")) await python._api.loadDynlib(path);
    }
  }

  // Pyodide fetches its wasm by a fixed name, with no progress, and hangs if that fails.
  // So its requests go to data: addresses, and it is handed the module compiled here.
  async function startPython({ loadPyodide, default: createPyodideModule }, wasm, files) {
    const instantiateStreaming = WebAssembly.instantiateStreaming;
    try {
      return await new Promise((resolve, reject) => {
        WebAssembly.instantiateStreaming = (_, imports) =>
          new Promise((started) => {
            WebAssembly.instantiate(wasm, imports).then((instance) => started({ instance, module: wasm }), reject);
          });
        loadPyodide({
          indexURL: "data:,",
          stdLibURL: EMPTY_ZIP,
          lockFileContents: settings.lockFile,
          createPyodideModule,
          fsInit: async (fileSystem) => writeFiles(fileSystem, files),
          env: { PYTHONPATH: settings.standardLibrary, PYTHONDONTWRITEBYTECODE: "1", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
          stderr: (line) => console.error(line),
        }).then(resolve, reject);
      });
    } finally {
      WebAssembly.instantiateStreaming = instantiateStreaming;
    }
  }

  async function installLater(files) {
    writeFiles(python.FS, files);
    await preloadExtensions(files);
    python.runPython(IMPORT_LIBRARIES, { globals: python.toPy({}) });
    librariesReady = true;
    dispatchEvent(new Event("arcade-libraries"));
  }

  // The hub works without these packs, so a failure is shown only to a player who is waiting for them.
  async function installLaterBehindHub() {
    for (let wait = 1000; ; wait = Math.min(2 * wait, LONGEST_RETRY_WAIT_MS)) {
      try {
        return await installLater(await fetchPacks(new Batch(settings.later, page.progress), settings.later));
      } catch (error) {
        if (page.isBusy()) return report(error);
        console.warn("The later packs will be tried again.", error);
      }
      await Promise.race([announced("busy"), new Promise((retry) => setTimeout(retry, wait))]);
    }
  }

  function report(error) {
    if (error instanceof DownloadError) page.fail(explain(error), error.message, "Retry");
    else page.fail("The arcade could not start.", error?.name === "PythonError" ? error.message : error);
  }

  async function start() {
    if (page.hasFailed()) return;
    const missing = missingFeature();
    if (missing) return page.fail(page.TOO_OLD, `This browser lacks ${missing}.`);

    const opensGame = location.hash.length > 1;
    const later = opensGame ? settings.later : [];
    const everything = [settings.wasm, settings.scripts, settings.game, ...settings.first, ...later];
    const batch = new Batch(everything, page.progress);
    const [wasm, pyodide, modules, game, laterFiles] = await Promise.all([
      batch.read(settings.wasm, (response) => WebAssembly.compileStreaming(response), "application/wasm"),
      importScripts(batch, settings.scripts),
      fetchPacks(batch, settings.first),
      fetchPacks(batch, [settings.game], settings.gameRoot),
      fetchPacks(batch, later),
    ]);

    python = await startPython(pyodide, wasm, [...modules, ...game]);
    python.canvas.setCanvas2D(document.getElementById("canvas"));
    await preloadExtensions(modules);
    if (opensGame) await installLater(laterFiles);
    else Promise.race([announced("ready"), announced("busy")]).then(installLaterBehindHub);
    python.runPython(RUN_MAIN, { globals: python.toPy({ folder: settings.gameFolder }), filename: "<loader>" });
  }

  start().catch(report);
})();
