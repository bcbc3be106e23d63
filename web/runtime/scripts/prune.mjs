// Finds the interpreter's exports that nothing uses. It writes Pyodide's script without them, and the graph
// with which wasm-metadce keeps the rest. The arguments are Pyodide's folder, then every extension module.
import { readFileSync, writeFileSync } from "node:fs";

const [folder, ...extensions] = process.argv.slice(2);
// The bench calls this.
const OURS = ["mallinfo"];
const EXPOSED = /\b_(\w+)=Module\["_\1"\]=wasmExports\["\1"\];/g;

const python = new WebAssembly.Module(readFileSync(`${folder}/pyodide.asm.wasm`));
const script = readFileSync(`${folder}/pyodide.asm.mjs`, "utf8");
const binaries = extensions.map((file) => readFileSync(file));
const modules = [python, ...binaries.map((bytes) => new WebAssembly.Module(bytes))];
const imported = new Set([...OURS, ...modules.flatMap(WebAssembly.Module.imports).map(({ name }) => name)]);

// Extension modules carry JavaScript too.
const texts = [script.replace(EXPOSED, ""), readFileSync(`${folder}/pyodide.mjs`), ...binaries];
const mentions = new Map();
for (const word of texts.join(" ").match(/\w+/g)) mentions.set(word, (mentions.get(word) ?? 0) + 1);

// The script declares a variable for each export that it exposes, which is one mention.
const isUsed = (name) => imported.has(name) || mentions.has(name) || mentions.get(`_${name}`) > 1;
const kept = WebAssembly.Module.exports(python).map(({ name }) => name).filter(isUsed);

writeFileSync("pyodide.asm.mjs", script.replace(EXPOSED, (statement, name) => (isUsed(name) ? statement : "")));
const nodes = kept.map((name) => ({ name: `export ${name}`, export: name, root: true }));
writeFileSync("graph.json", JSON.stringify(nodes));
