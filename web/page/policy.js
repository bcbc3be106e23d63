// Brings back the page's notice about content policies when one is why the arcade failed.
(() => {
  "use strict";

  const page = window.arcadePage;
  const root = document.documentElement;
  const notice = document.getElementById("blocked");
  const neededPolicy = notice.querySelector("code").textContent;

  // Only a page that has lost its styles still shows the notice.
  if (notice.offsetHeight) {
    root.dataset.state = "error";
    document.getElementById("canvas").hidden = true;
  }

  // Whether a violation stopped something of the arcade's. A policy may also stop a host's analytics or an extension, or merely report.
  function concernsUs({ disposition, effectiveDirective, blockedURI }) {
    if (disposition === "report" || !/^(script-src|connect-src)/.test(effectiveDirective)) return false;
    if (!/^https?:/.test(blockedURI)) return blockedURI !== "inline";
    const { host } = new URL(blockedURI);
    return host === location.host ? effectiveDirective === "connect-src" : neededPolicy.includes(` ${host}`);
  }

  // WebKit refuses WebAssembly without reporting a violation. Such a policy refuses this too.
  function canEvaluate() {
    try {
      return Function("return true")();
    } catch {
      return false;
    }
  }

  // The violation may be heard before or after the failure that it causes.
  const violated = new Promise((resolve) => {
    addEventListener("securitypolicyviolation", (event) => {
      if (concernsUs(event)) resolve();
    });
  });
  page.announced("error").then(async () => {
    if (root.dataset.scene) return;
    if (canEvaluate()) await violated;
    document.getElementById("failure").hidden = true;
    root.classList.remove("scripted");
  });
})();
