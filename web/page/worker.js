// The service worker. It keeps whole releases, one to a cache, and serves the page only from its own.
// The bundler defines RELEASE, FILES, OPTIONAL, INTERPRETER and arcadeOpenPack above this text.

const SCOPE = registration.scope;
const PAGE = "index.html";
const HASHED = /^[\w-]+\.([0-9a-f]{10})\.\w+$/;
const GONE = [403, 404, 410];
// An earlier script names the release too, so the name alone would pass a page that is cut off.
const PAGE_END = `end of ${RELEASE}`;

// Other sites, and other copies of this one, may share the origin. An address holds no space.
const PREFIX = `pocket-arcade ${SCOPE} `;
const CURRENT = PREFIX + RELEASE;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// The stored response for a file, or undefined. A hashed name means the same bytes in every release.
async function findKept(name) {
  for (const cacheName of HASHED.test(name) ? await ownCaches() : [CURRENT]) {
    const response = await caches.match(SCOPE + name, { cacheName });
    if (response) return response;
  }
}

const succeeds = (promise) => promise.then(() => true, () => false);

// Hosts minify text and recompress pictures. So the page is known by the mark at its end, and the manifest
// and icons, whose names already tell their release, need only be whole.
async function isFromRelease(name, bytes) {
  if (name === PAGE) return new TextDecoder().decode(bytes).includes(PAGE_END);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash.startsWith(name.match(HASHED)?.[1] ?? "")) return true;
  if (name.endsWith(".json")) return succeeds(new Response(bytes).json());
  return name.endsWith(".png") && succeeds(createImageBitmap(new Blob([bytes])));
}

async function download(name) {
  // The page has just fetched most files, so the browser's cache is asked first.
  for (const cache of HASHED.test(name) ? ["force-cache", "reload"] : ["reload"]) {
    const response = await fetch(SCOPE + name, { cache });
    const bytes = await response.arrayBuffer();
    if (response.ok && (await isFromRelease(name, bytes))) {
      // A new response, because a redirected one may not answer a navigation.
      return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }
  }
  throw new Error(`${name} is missing, or is not from release ${RELEASE}.`);
}

// Makes the interpreter's plain WebAssembly, which no host has, from its pack. It is answered from the
// cache, as only then does Chromium keep its machine code.
async function unpackInterpreter() {
  const bytesOf = async (name) => ((await findKept(name)) ?? (await download(name))).arrayBuffer();
  const decoder = await WebAssembly.compile(await bytesOf(INTERPRETER.decoder));
  const pack = new Uint8Array(await bytesOf(INTERPRETER.pack));
  const [wasm] = await arcadeOpenPack({ decoder, pack });
  const cache = await caches.open(CURRENT);
  await cache.put(SCOPE + INTERPRETER.name, new Response(wasm.data, { headers: { "Content-Type": "application/wasm" } }));
  return cache.match(SCOPE + INTERPRETER.name);
}

// The optional files, such as a language or the music, that any release has kept. This one keeps them too.
async function optionalInUse() {
  const stem = (name) => name.split(".")[0];
  const requests = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const held = requests.flat().map(({ url }) => stem(nameOf(url) ?? ""));
  return OPTIONAL.filter((name) => held.includes(stem(name)));
}

// Stores whatever the release's cache lacks. The page goes in last, so a cache that has it has everything.
async function fill(asked = []) {
  const cache = await caches.open(CURRENT);
  for (const name of [...FILES, ...asked, ...(await optionalInUse()), PAGE]) {
    if (await cache.match(SCOPE + name)) continue;
    const response = (await findKept(name)) ?? (await download(name));
    await cache.put(SCOPE + name, response);
  }
}

// Another window may still be loading an older release, and another worker may be filling a newer one.
async function dropOldReleases() {
  const old = (await ownCaches()).filter((name) => name !== CURRENT);
  const windows = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(nameOf(url)));
  if (windows.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

// Browsers keep a worker whose script has gone, which would hide whatever was published in its place.
async function retireIfReplaced() {
  const ask = (url) => fetch(url, { method: "HEAD", cache: "no-store" });
  if (!GONE.includes((await ask(location.href)).status) || !(await ask(SCOPE + PAGE)).ok) return;
  await registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

const nameOf = (url) => (url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] : null);
const isPage = (name) => name === "" || name === PAGE;

// Taking over reloads nothing: an open page keeps its release, and the next visit gets this one.
addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = isPage(nameOf(request.url)) ? PAGE : nameOf(request.url);
  const ours = name === PAGE || FILES.includes(name) || HASHED.test(name);
  if (!ours || request.method !== "GET") return;
  const kept = findKept(name).catch(() => null);
  const obtain = () => (name === INTERPRETER.name ? unpackInterpreter() : fetch(request));
  event.respondWith(kept.then((response) => response ?? obtain()));
});

// A page asks for the optional files that it uses, and names its release once it has its games.
// Filling again mends a cache that was emptied.
addEventListener("message", (event) => {
  const asked = OPTIONAL.filter((name) => event.data?.keep?.includes(name.split(".")[0]));
  if (asked.length) event.waitUntil(fill(asked).catch(() => {}));
  if (event.data !== PAGE_END) return;
  event.waitUntil(fill().then(dropOldReleases).then(retireIfReplaced).catch(() => {}));
});
