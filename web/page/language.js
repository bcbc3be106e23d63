// Fetches a language's catalogue and fonts, as web/languages.py packs them, for Python and for the page.
window.arcadeLanguage = (() => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page, arcadeWords: words } = window;
  const PAGE_FONT = /^(Text|Nunito-Black)\.ttf$/;
  const BASE64_CHUNK = 8192;
  const COMING = null;
  const FAILED = false;

  const downloads = new window.arcadeDownloads.Downloads();
  const states = new Map(); // for each language: COMING, FAILED, or its files as [name, bytes]

  // A pack is deflated. It holds each file's size as JSON, a zero byte, and then the files.
  async function unpack(bytes, damaged) {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const whole = new Uint8Array(await new Response(stream).arrayBuffer().catch((error) => Promise.reject(damaged(error))));
    const endOfSizes = whole.indexOf(0);
    const sizes = JSON.parse(new TextDecoder().decode(whole.subarray(0, endOfSizes)));
    const files = [];
    let start = endOfSizes + 1;
    for (const [name, size] of Object.entries(sizes)) {
      files.push([name, whole.subarray(start, start + size)]);
      start += size;
    }
    return files;
  }

  async function download(code) {
    states.set(code, COMING);
    try {
      const files = await downloads.read(settings.languages[code].pack, unpack);
      const [, font] = files.find(([name]) => PAGE_FONT.test(name));
      document.fonts.add(new FontFace("Splash", font, { weight: 900 }));
      states.set(code, files);
    } catch (error) {
      console.warn("The language did not arrive.", error);
      states.set(code, FAILED);
    }
    page.announce("files");
  }

  function base64(bytes) {
    let binary = "";
    for (let start = 0; start < bytes.length; start += BASE64_CHUNK) {
      binary += String.fromCharCode(...bytes.subarray(start, start + BASE64_CHUNK));
    }
    return btoa(binary);
  }

  if (settings.languages[words.code()].pack) download(words.code());

  return {
    // Returns COMING, FAILED or the language's files in base64. Asking again after either of the last two
    // starts a new download.
    take(code) {
      if (!states.has(code)) download(code);
      const state = states.get(code);
      if (state === COMING) return COMING;
      states.delete(code);
      if (state === FAILED) return FAILED;
      return Object.fromEntries(state.map(([name, bytes]) => [name, base64(bytes)]));
    },
  };
})();
