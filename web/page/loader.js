// Starts the bundled runtime, and installs each part of the arcade as it is wanted.
(() => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page } = window;
  const { _ } = window.arcadeWords;
  const { DownloadError, explain } = window.arcadeDownloads;

  const SOUND_FILES_RATE = 24000;
  // One function that returns a vector: valid only where WebAssembly has SIMD.
  const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
  // importlib.invalidate_caches() would also import importlib.metadata, which is not shipped.
  // Modules live for ever, so the collector is spared going through them, here and in main.py.
  const IMPORT_LIBRARY = `
import gc, sys
sys.path_importer_cache.clear()
gc.disable()
__import__(name)
gc.freeze()
gc.enable()
`;
  const RUN_MAIN = `
import gc, sys, __main__
__main__.__file__ = folder + "/main.pyc"
sys.argv = [__main__.__file__]
gc.disable()
packed_modules = sys.meta_path[0]
packed_modules.exec_module(__main__)
gc.enable()
`;

  let python;
  let addFiles;
  const arrived = new Map(); // each pack's files, or the interpreter's module, until it is installed
  const installing = new Map(); // each pack's promise
  const installed = new Set();
  const isLibrary = (name) => settings.libraries.includes(name);

  window.arcadeRuntime = {
    memory: () => python._module.HEAPU8.buffer,
    sdl: () => python?._module.SDL2,
    audioContext: () => python?._module.SDL2?.audioContext,
    runPython: (code) => python.runPython(code),

    // SDL takes up a context that it finds. At the files' own rate, the browser resamples on its own thread.
    openSound() {
      const audioContext = new AudioContext({ sampleRate: SOUND_FILES_RATE });
      python._module.SDL2 = { audioContext };
      return audioContext;
    },

    // Importing a library would interrupt a game, so a pack is installed only once a part that needs it is asked for.
    hasFiles(part) {
      const missing = settings.needs[part].filter((name) => !installed.has(name));
      for (const name of missing) {
        if (arrived.has(name)) install(name).catch(report);
      }
      return missing.length === 0;
    },
  };

  // The name of something that Pyodide needs and this browser lacks, or undefined.
  function missingFeature() {
    if (!window.WebAssembly?.compileStreaming) return "WebAssembly";
    if (!WebAssembly.Tag) return "WebAssembly exceptions";
    if (!WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (c) => c.charCodeAt(0)))) return "WebAssembly SIMD";
  }

  // Waits for a pack, and lets go of its files, as compiled code would otherwise be held twice.
  async function takeFiles(name) {
    while (!arrived.has(name)) await page.announced("files");
    const files = arrived.get(name);
    arrived.delete(name);
    return files;
  }

  async function addPack(name) {
    await addFiles(await takeFiles(name));
    if (isLibrary(name)) {
      python.runPython(IMPORT_LIBRARY, { globals: python.toPy({ name }) });
      performance.mark(name);
    }
    installed.add(name);
    page.announce("files");
  }

  async function install(name) {
    if (!installed.has(name) && !installing.has(name)) installing.set(name, addPack(name));
    return installing.get(name);
  }

  function onArrival(name, files) {
    arrived.set(name, files);
    if (python && !isLibrary(name)) install(name).catch(report);
    page.announce("files");
  }

  function report(error) {
    if (error instanceof DownloadError) {
      page.fail(explain(error), error.message, _("Retry"));
      addEventListener("online", () => location.reload());
    } else {
      page.fail(_("The arcade could not start."), error?.name === "PythonError" ? error.message : error);
    }
  }

  async function startPython() {
    const [wasm, standard] = await Promise.all(["python", "standard"].map(takeFiles));
    performance.mark("fetched");
    ({ python, install: addFiles } = await window.startArcadePython(settings, wasm, standard));
    performance.mark("started");
    installed.add("python").add("standard");
  }

  async function start() {
    if (page.hasFailed()) return;
    const missing = missingFeature();
    if (missing) return page.fail(page.TOO_OLD, `This browser lacks ${missing}.`);

    window.fetchArcadePacks(onArrival, report);
    await startPython();
    const arrivedMeanwhile = [...arrived.keys()].filter((name) => !isLibrary(name));
    await Promise.all([...settings.common, ...arrivedMeanwhile].map(install));
    python.canvas.setCanvas2D(document.getElementById("canvas"));
    python.runPython(RUN_MAIN, { globals: python.toPy({ folder: settings.gameFolder }), filename: "<loader>" });
    performance.mark("main");
  }

  start().catch(report);
})();
