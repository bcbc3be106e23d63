// A mock of pygbag's loader, which is not in its wheel. It does to a page what version 0.9.3 of that script does,
// and then runs the page's Python in stand_in.py.
const PYGBAG_SITE = "https://pygame-web.github.io/";
const tag = [...document.scripts].find(({ type, src }) => type === "module" && src.includes("pythons.js"));
const features = tag.dataset.os.split(",");
const config = (window.config ??= {});
// What the tests look at.
const hosted = (window.hosted = { commandLine: location.search + location.hash, picture: null });

if (document.characterSet !== "UTF-8") alert("not UTF-8");
addEventListener("error", ({ message }) => alert(message));
addEventListener("unhandledrejection", ({ reason }) => alert(reason));

// The loader takes the query for the interpreter's options, and the hash for the program's arguments.
const pyConfig = {
  executable: "main.js",
  dev_mode: -1,
  interactive: location.search.includes("-i"),
  orig_argv: location.search.slice(1).split("&").map(decodeURI),
  argv: location.hash.slice(1).split("%20").map(decodeURI),
};

// What pygbag's Python finds on the window

window.python = { config };
window.MM = {};
let unsentFiles = {};

// Yields 0 until the download is in the interpreter's file system, and then its path there.
window.cross_file = function* (address, path, options) {
  const local = new URL(address.replace(PYGBAG_SITE, ""), location.href);
  if (local.origin !== location.origin) throw new Error(`${address} is not on pygbag's site`);
  let bytes;
  fetch(local, options).then(async (response) => (bytes = response.ok ? await response.bytes() : new Uint8Array()));
  while (!bytes) yield 0;
  unsentFiles[path] = bytes.toBase64();
  yield path;
};

function letterbox() {
  if (!config.user_canvas) canvas.style.cssText = "width:50%;height:50%";
}
window.window_resize = () => void (config.user_canvas_managed || setTimeout(letterbox, 100));

// The interpreter's side of the bridge is javascript.py

const handles = [window];

function fromPython(value) {
  if (value?.handle !== undefined) return handles[value.handle];
  if (value?.function !== undefined) return () => converse({ callback: value.function });
  return value;
}

function carryOut(request) {
  const target = handles[request.on];
  if ("call" in request) return target(...request.call.map(fromPython));
  if ("get" in request) {
    const value = target[request.get];
    return typeof value === "function" ? value.bind(target) : value;
  }
  if ("set" in request) target[request.set] = fromPython(request.to);
  if ("canvas" in request) [canvas.width, canvas.height] = request.canvas;
  if ("picture" in request) hosted.picture = request.picture;
  if ("log" in request) console.error(request.log);
}

function answer(request) {
  try {
    const value = carryOut(request);
    return value === Object(value) ? { handle: handles.push(value) - 1 } : { value };
  } catch (error) {
    return { error: error.message };
  }
}

// Returns Python's next request, or null once the page is being left or its test is over.
function send(message) {
  const exchange = new XMLHttpRequest();
  exchange.open("POST", import.meta.url, false);
  try {
    exchange.send(JSON.stringify({ ...message, files: unsentFiles }));
  } catch {
    return null;
  }
  unsentFiles = {};
  return JSON.parse(exchange.responseText);
}

// Answers Python until its frame or callback ends. This blocks, as Python holds the page's thread meanwhile.
function converse(message) {
  let request = send(message);
  while (request && !request.returned && !request.frame) request = send(answer(request));
  if (request?.frame) requestAnimationFrame(() => converse({}));
}

addEventListener("load", () => {
  if (!features.includes("gui")) return;
  for (const [id, kind] of [["canvas3d", "canvas"], ["transfer", "div"]]) {
    const stock = `<${kind} id="${id}" style="position:absolute;bottom:0;z-index:5;width:128px;height:128px"></${kind}>`;
    if (!document.getElementById(id)) document.body.insertAdjacentHTML("beforeend", stock);
  }
  addEventListener("resize", window_resize);
  window_resize();
  if (features.includes("snd")) addEventListener("click", () => (MM.UME = true));
  if (!config.can_close) window.onbeforeunload = () => "Leave?";
  scrollTo(0, 1080);
  converse({ script: tag.text, config: pyConfig });
});
