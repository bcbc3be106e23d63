// Installs the service worker once every pack has come. The arcade runs the same where it is refused.
// It is the page's last script, so its mark shows the worker that the page is whole.
(async (mark) => {
  "use strict";

  const link = document.querySelector("link[rel=manifest]");
  function followLanguage() {
    const { manifest } = window.arcadeSettings.languages[window.arcadeWords.code()];
    link.setAttribute(link.href ? "href" : "data-later", manifest);
  }
  followLanguage();
  addEventListener("arcade-language", followLanguage);

  // A frame cannot be opened offline, and on itch.io every upload would leave another copy behind.
  if (window !== window.top) return;
  const { announce, announced } = window.arcadePage;
  await announced("downloaded");

  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    await registration.update().catch(() => {});
    // An installed app can stay open for weeks without the visit that makes a browser look.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    (await navigator.serviceWorker.ready).active.postMessage(mark);
    const keepLanguage = () =>
      registration.active.postMessage({ keep: ["language", "manifest"].map((kind) => `${kind}-${window.arcadeWords.code()}`) });
    keepLanguage();
    addEventListener("arcade-language", keepLanguage);
    performance.mark("kept");
    announce("kept");
  } catch (error) {
    console.info("The arcade will not be kept for offline play.", error);
  }
})("end of {{release}}");
