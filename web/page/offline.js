// Installs the service worker once the games have come. The arcade runs the same where it is refused.
// This is the page's last script, so its `endMark` shows the worker that the page is whole.
(async (endMark) => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page, arcadeWords: words, arcadeBridge: bridge } = window;

  function pointManifestAtLanguage() {
    const link = document.querySelector("link[rel=manifest]");
    link.setAttribute(link.href ? "href" : "data-later", settings.languages[words.code()].manifest);
  }
  pointManifestAtLanguage();
  addEventListener("arcade-language", pointManifestAtLanguage);

  const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

  // Returns the registration once a worker holds a whole release, or throws.
  async function install() {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (registration.active) {
      await registration.update().catch(() => {});
      return registration;
    }
    const worker = registration.installing ?? registration.waiting;
    while (!registration.active) {
      if (worker.state === "redundant") throw new Error("The worker could not fetch and store every file.");
      await next(worker, "statechange");
    }
    return registration;
  }

  async function installOnceOnline() {
    while (true) {
      try {
        return await install();
      } catch (error) {
        console.info("The arcade is not kept for offline play.", error);
      }
      if (navigator.onLine) bridge.reportOfflinePlay("unavailable");
      await next(window, "online");
    }
  }

  // A frame cannot be opened offline, and on itch.io every upload would leave another copy behind.
  if (window !== window.top) return;
  try {
    bridge.reportOfflinePlay(navigator.serviceWorker.controller ? "ready" : "coming");
  } catch {
    return; // there are no workers over plain HTTP, or in a sandbox
  }

  const musicArrived = page.announced("music");
  await page.announced("downloaded");
  const registration = await installOnceOnline();
  bridge.reportOfflinePlay("ready");
  registration.active.postMessage(endMark);

  // The worker keeps the music and a language only once a page has used them.
  const keep = (names) => registration.active?.postMessage({ keep: names });
  const keepLanguage = () => keep([`language-${words.code()}`, `manifest-${words.code()}`]);
  keepLanguage();
  addEventListener("arcade-language", keepLanguage);
  musicArrived.then(() => keep(settings.needs.music));

  // An installed app can stay open for weeks without the visit that makes a browser look for a new release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  performance.mark("kept");
})("end of {{release}}");
