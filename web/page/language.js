// Fetches a language's catalogue and fonts, as web/languages.py packs them, for Python and for the page.
window.arcadeLanguage = (() => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page, arcadeWords: words } = window;
  const PAGE_FONT = /^(Text|Nunito-Black)\.ttf$/;
  const downloads = new window.arcadeDownloads.Downloads(() => {});
  const states = new Map(); // null while it is coming, then its files or false

  async function open(bytes, damaged) {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const whole = new Uint8Array(await new Response(stream).arrayBuffer().catch((error) => Promise.reject(damaged(error))));
    let at = whole.indexOf(0) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(whole.subarray(0, at - 1)));
    return Object.entries(sizes).map(([name, size]) => [name, whole.subarray(at, (at += size))]);
  }

  async function download(code) {
    states.set(code, null);
    try {
      const files = await downloads.read(settings.languages[code].pack, open);
      document.fonts.add(new FontFace("Splash", files.find(([name]) => PAGE_FONT.test(name))[1], { weight: 900 }));
      states.set(code, files);
    } catch (error) {
      console.warn("The language did not arrive.", error);
      states.set(code, false);
    }
    page.announce("files");
  }

  function base64(bytes) {
    let binary = "";
    for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return btoa(binary);
  }

  if (settings.languages[words.code()].pack) download(words.code());

  return {
    // Hands them over once.
    take(code) {
      if (!states.has(code)) download(code);
      const state = states.get(code);
      if (state !== null) states.delete(code);
      return state && Object.fromEntries(state.map(([name, bytes]) => [name, base64(bytes)]));
    },
  };
})();
