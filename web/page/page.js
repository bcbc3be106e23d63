// The page around the canvas: splash, spinner and error panel.
// Written in old JavaScript, so that it can still speak to a browser too old for the rest.
window.arcadePage = (function () {
  "use strict";

  var TOO_OLD = "This browser is too old for the arcade. Update it, or try another; an iPhone needs iOS 16.4.";

  var root = document.documentElement;
  var byId = document.getElementById.bind(document);

  function state() {
    return root.getAttribute("data-state");
  }

  function announce(name) {
    window.dispatchEvent(new Event("arcade-" + name));
  }

  function announced(name) {
    return new Promise(function (heard) {
      window.addEventListener("arcade-" + name, heard, { once: true });
    });
  }

  function ready() {
    if (state() !== "loading") return;
    root.setAttribute("data-state", "ready");
    performance.mark("ready");
    announce("ready");
  }

  // Only the first failure is shown: later ones are usually its consequences.
  function fail(summary, details, action) {
    if (state() === "error") return;
    root.setAttribute("data-state", "error");
    byId("failure-summary").textContent = summary;
    byId("failure-details").textContent = String(details || summary).trim() + "\n\n" + navigator.userAgent;
    byId("failure-reload").textContent = action || "Reload";
    byId("mirror").inert = true;
    byId("busy").hidden = true;
    byId("failure").hidden = false;
    byId("failure-reload").focus();
  }

  function busy(on) {
    var starting = on && !isBusy();
    byId("busy").hidden = !on;
    if (starting) announce("busy");
  }

  function isBusy() {
    return !byId("busy").hidden;
  }

  // Feeds the splash while it is up, and the spinner afterwards.
  function progress(fraction) {
    var percent = Math.floor(fraction * 100);
    var downloading = percent < 100;
    if (state() !== "loading") {
      byId("busy-note").textContent = downloading ? percent + "%" : "";
      return;
    }
    var bar = byId("splash-bar");
    bar.setAttribute("aria-valuenow", percent);
    bar.firstChild.style.transform = "translateX(" + (percent - 100) + "%)";
    byId("splash-note").textContent = downloading ? "Loading " + percent + "%" : "Warming up";
  }

  byId("failure-reload").addEventListener("click", function () {
    location.reload();
  });

  // The clipboard API is refused in itch.io's frame and over plain HTTP; copying a selection is not.
  byId("failure-copy").addEventListener("click", function () {
    getSelection().selectAllChildren(byId("failure-details"));
    this.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });

  window.addEventListener("error", function (event) {
    // An extension's script, or another site's, is not the arcade failing.
    var ours = String(event.filename).split("#")[0] === location.href.split("#")[0];
    if (!ours || state() !== "loading") return;
    var tooOld = event.error instanceof SyntaxError;
    fail(tooOld ? TOO_OLD : "The arcade could not start.", event.message + "\n" + (event.error || {}).stack);
  });

  return {
    ready: ready, fail: fail, busy: busy, isBusy: isBusy, progress: progress, announced: announced, TOO_OLD: TOO_OLD,
  };
})();
