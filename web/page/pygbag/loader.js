// Runs before pygbag's loader: guards the page against it, and downloads the game for boot.py.
window.arcadeLoader = (() => {
  "use strict";

  const { arcadeSettings: settings, arcadePage: page } = window;
  const { Downloads, explain } = window.arcadeDownloads;
  const { _ } = window.arcadeWords;
  const QUIET_SECONDS = 120;
  const NO_RUNTIME = _("Python could not be loaded from pygbag's site. Check your connection and try again.");
  const loading = () => document.documentElement.dataset.state === "loading";

  // pygbag reads the query and hash as a command line, so a crafted link could run any code here.
  let { search, hash } = location;
  history.replaceState(history.state, "", location.pathname);
  const restoreAddress = () => history.replaceState(history.state, "", location.pathname + search + (location.hash || hash));

  // A game that is chosen meanwhile waits with them.
  const { go } = window.arcadeBridge;
  window.arcadeBridge.go = (name) => (restored ? go(name) : (hash = `#${name}`));

  function fail(summary, details) {
    if (!loading()) return;
    page.fail(summary, details, _("Retry"));
  }
  // Not before Retry: pygbag's loader may yet arrive, and would read it.
  document.getElementById("failure-reload").addEventListener("click", () => restored || restoreAddress(), true);

  // pygbag answers both of these with an alert box.
  addEventListener("error", (event) => {
    event.stopImmediatePropagation();
    if (event.target instanceof HTMLScriptElement) fail(explain(event, NO_RUNTIME), `${event.target.src} did not load.`);
  }, true);
  addEventListener("unhandledrejection", (event) => {
    event.stopImmediatePropagation();
    fail(NO_RUNTIME, event.reason);
  });

  // pygbag reports no progress and few failures, so the only sign of life is a download that ends.
  let quiet = 0;
  new PerformanceObserver(() => (quiet = 0)).observe({ type: "resource" });
  const watchdog = setInterval(() => {
    if (!loading()) clearInterval(watchdog);
    else if (!document.hidden && ++quiet >= QUIET_SECONDS) fail(NO_RUNTIME, `Nothing arrived for ${QUIET_SECONDS} seconds.`);
  }, 1000);

  // pygbag's own downloads cannot tell a missing file from a broken one, so it is given a finished one.
  let archive = "";
  let restored = false;
  const downloads = new Downloads(() => page.progress(downloads.fraction([settings.game])));
  downloads.read(settings.game).then(
    (bytes) => (archive = URL.createObjectURL(new Blob([bytes]))),
    (error) => fail(explain(error), error.message),
  );

  return {
    archive: () => archive,
    // By now the interpreter has taken its command line.
    unpacked() {
      URL.revokeObjectURL(archive);
      restoreAddress();
      restored = true;
    },
  };
})();
