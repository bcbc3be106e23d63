// Starts Pyodide from its compiled `wasm` and the `standard` files, which are its scripts and Python's modules.
window.startArcadePython = async function (settings, wasm, standard) {
  const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
  const ofType = (type, among) => among.filter(({ name }) => name.endsWith(type));

  function importScript({ data }) {
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    return import(url).finally(() => URL.revokeObjectURL(url));
  }
  const scripts = await Promise.all(ofType(".mjs", standard).map(importScript));
  const { loadPyodide, default: createModule } = Object.assign({}, ...scripts);
  let runtime; // Emscripten's module
  const bytecode = new Map(); // by path, for web/runtime/scripts/packed_modules.py

  // Left to `import`, an extension module would compile on the main thread, which browsers limit or refuse.
  // So it is linked here, and its file is left empty, or dlopen would keep a copy in the heap.
  async function writeFiles(added) {
    const extensions = ofType(".so", added);
    const folders = new Set(added.map(({ name }) => name.replace(/[^/]*$/, "")));
    for (const folder of folders) runtime.FS.mkdirTree(`/${folder}`);
    for (const file of added) {
      const contents = extensions.includes(file) ? "" : file.data;
      runtime.FS.writeFile(`/${file.name}`, contents, { canOwn: true });
    }
    for (const { name, data } of extensions) {
      runtime.preloadedWasm[`/${name}`] = await runtime.loadWebAssemblyModule(data, { loadAsync: true }, `/${name}`, {});
    }
  }

  function install(added) {
    for (const { name, data } of ofType(".pyc", added)) bytecode.set(`/${name}`, data);
    return writeFiles(added.filter(({ name }) => !name.endsWith(".pyc")));
  }

  // Pyodide fetches its wasm by a fixed name, with no progress, and hangs if that fails.
  // So its requests go to data: addresses, and it is handed the module compiled here.
  const instantiateStreaming = WebAssembly.instantiateStreaming;
  try {
    const python = await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) =>
        new Promise((started) => {
          WebAssembly.instantiate(wasm, imports).then((instance) => started({ instance, module: wasm }), reject);
        });
      loadPyodide({
        indexURL: "data:,",
        stdLibURL: EMPTY_ZIP,
        lockFileContents: settings.lockFile,
        createPyodideModule: (module) => {
          runtime = module;
          return createModule(module);
        },
        fsInit: () => writeFiles(standard.filter(({ name }) => !name.endsWith(".mjs"))).catch(reject),
        env: {
          PYTHONPATH: `${settings.standardLibrary}:${settings.gameFolder}`,
          PYTHONDONTWRITEBYTECODE: "1",
          PYGAME_HIDE_SUPPORT_PROMPT: "1",
        },
        stderr: (line) => console.error(line),
      }).then(resolve, reject);
    });
    python.pyimport("packed_modules").install(bytecode);
    return { python, install };
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
};
