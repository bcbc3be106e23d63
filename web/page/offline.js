// Installs the service worker once start-up is over. The arcade runs the same where it is refused.
// It is the page's last script, so the release's name also shows that the page is whole.
(async (release) => {
  "use strict";

  // A frame cannot be opened offline, and on itch.io every upload would leave another copy behind.
  if (window !== window.top) return;
  const { announced } = window.arcadePage;
  await Promise.all([announced("ready"), announced("libraries")]);

  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    await registration.update().catch(() => {});
    // An installed app can stay open for weeks without the visit that makes a browser look.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    (await navigator.serviceWorker.ready).active.postMessage(release);
  } catch (error) {
    console.info("The arcade will not be kept for offline play.", error);
  }
})("{{release}}");
