"""The recipe for the bundled runtime: Pyodide, pygame-ce, numpy and pymunk in WebAssembly."""
