// A mock of pygbag's loader. It does to a page what that one does, then runs its Python in stand_in.py.
const tag = [...document.scripts].find(({ type, src }) => type === "module" && src.includes("pythons.js"));
const config = (window.config ??= {});
const hosted = (window.hosted = { commandLine: location.search + location.hash, pictures: [] });

if (document.characterSet !== "UTF-8") alert("not UTF-8");
addEventListener("error", ({ message }) => alert(message));
addEventListener("unhandledrejection", ({ reason }) => alert(reason));

const handles = [window];
const downloads = {};

const fromPython = (value) => (value?.function === undefined ? value : () => converse({ callback: value.function }));

function carryOut(request) {
  const target = handles[request.on];
  if ("call" in request) return target(...request.call.map(fromPython));
  if ("get" in request) return typeof target[request.get] === "function" ? target[request.get].bind(target) : target[request.get];
  if ("canvas" in request) [canvas.width, canvas.height] = request.canvas;
  if ("picture" in request) hosted.pictures = [request.picture, hosted.pictures[0]];
  if ("log" in request) console.error(request.log);
  if ("fetched" in request) return downloads[request.fetched];
  if ("fetch" in request) {
    fetch(request.fetch).then(async (response) => (downloads[request.fetch] = (await response.bytes()).toBase64()));
  }
}

function answer(request) {
  try {
    const value = carryOut(request);
    return value === Object(value) ? { handle: handles.push(value) - 1 } : { value };
  } catch (error) {
    return { error: error.message };
  }
}

// Synchronous, because Python holds the page's thread for a whole frame.
function converse(reply) {
  for (;;) {
    const exchange = new XMLHttpRequest();
    exchange.open("POST", import.meta.url, false);
    try {
      exchange.send(JSON.stringify(reply));
    } catch {
      return; // the page is being left, or its test is over
    }
    const request = JSON.parse(exchange.responseText);
    if (request.returned) return;
    if (request.frame) return requestAnimationFrame(() => converse({}));
    reply = answer(request);
  }
}

addEventListener("load", () => {
  if (!tag.dataset.os.split(",").includes("gui")) return;
  for (const [id, kind] of [["canvas3d", "canvas"], ["transfer", "div"]]) {
    const stock = `<${kind} id="${id}" style="position:absolute;bottom:0;z-index:5;width:128px;height:128px"></${kind}>`;
    if (!document.getElementById(id)) document.body.insertAdjacentHTML("beforeend", stock);
  }
  const letterbox = () => config.user_canvas_managed || (canvas.style.cssText = "width:50%;height:50%");
  addEventListener("resize", letterbox);
  letterbox();
  if (!config.can_close) window.onbeforeunload = () => "Leave?";
  scrollTo(0, 1080);
  converse({ boot: tag.text });
});
