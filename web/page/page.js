// The page around the canvas: its state, the spinner and the error panel.
// Written in old JavaScript, so that it can still speak to a browser too old for the rest.
window.arcadePage = (function () {
  "use strict";

  var _ = window.arcadeWords._;
  var TOO_OLD = _("This browser is too old for the arcade. Update it, or try another; an iPhone needs iOS 16.4.");
  var NO_WEBASSEMBLY = _(
    "The arcade needs WebAssembly, which is turned off in this browser. In Lockdown Mode, open Safari's page " +
    "menu, then Website Settings, and turn Lockdown Mode off for this site."
  );
  var LONGEST_DETAILS = 8000;

  var root = document.documentElement;
  var byId = document.getElementById.bind(document);
  var awaited = "";

  function state() {
    return root.getAttribute("data-state");
  }

  // The page's scripts tell each other what has happened by events named arcade-NAME.
  function announce(name) {
    window.dispatchEvent(new Event("arcade-" + name));
  }

  // Returns a promise of the next such event.
  function announced(name) {
    return new Promise(function (heard) {
      window.addEventListener("arcade-" + name, heard, { once: true });
    });
  }

  // Notes that a scene has been drawn and takes input.
  function arrive() {
    if (state() === "loading") {
      root.setAttribute("data-state", "ready");
      performance.mark("ready");
      announce("ready");
    }
    if (awaited && byId("busy").hidden) waitFor("");
  }

  function hasFailed() {
    return state() === "error";
  }

  // Returns a thrown value as text. Anything can be thrown, even a value that throws when it is read.
  function describe(thing) {
    try {
      var text = String(thing);
      if (text === "[object Object]") return String(JSON.stringify(thing));
      var stack = String(thing.stack || "");
      // Only Chrome starts a stack with the error's own text.
      return stack.indexOf(text) === 0 ? stack : text + "\n" + stack;
    } catch (unreadable) {
      return _("The details could not be read.");
    }
  }

  // Cuts the middle out of a long text. A JavaScript stack has its cause at the start, and a Python traceback at the end.
  function shorten(text) {
    var half = LONGEST_DETAILS / 2;
    return text.length > LONGEST_DETAILS ? text.slice(0, half) + "\n[...]\n" + text.slice(-half) : text;
  }

  // Shows the error panel, for the first failure only: later ones are usually its consequences.
  function fail(summary, details, action) {
    if (hasFailed()) return;
    root.setAttribute("data-state", "error");
    byId("failure-summary").textContent = summary;
    byId("failure-details").textContent = shorten(describe(details || summary)).trim() + "\n\n" + navigator.userAgent;
    byId("failure-reload").textContent = action || _("Reload");
    byId("mirror").inert = true;
    if (byId("splash")) byId("splash").inert = true;
    hideSpinner();
    byId("failure").hidden = false;
    byId("failure-reload").focus();
    announce("error");
  }

  // Sets the scene that a player is waiting for, or "" for none.
  function waitFor(scene) {
    awaited = scene;
    byId("busy").hidden = !scene || state() !== "ready";
    byId("busy-note").textContent = "";
    announce("wait");
  }

  function hideSpinner() {
    byId("busy").hidden = true;
  }

  // Shows the share of the awaited scene's bytes that has come.
  function progress(fraction) {
    var percent = Math.floor(fraction * 100);
    if (state() === "loading") window.arcadeFront.progress(percent);
    else byId("busy-note").textContent = percent < 100 ? _("{percent}%", { percent: percent }) : "";
  }

  byId("failure-reload").addEventListener("click", function () {
    location.reload();
  });

  // The clipboard API is refused in itch.io's frame and over plain HTTP; copying a selection is not.
  byId("failure-copy").addEventListener("click", function () {
    getSelection().selectAllChildren(byId("failure-details"));
    this.textContent = document.execCommand("copy") ? _("Copied") : _("Selected");
  });

  window.addEventListener("error", function (event) {
    // An extension's script, or another site's, is not the arcade failing.
    var ours = String(event.filename).split("#")[0] === location.href.split("#")[0];
    if (!ours || state() !== "loading") return;
    var tooOld = event.error instanceof SyntaxError;
    fail(tooOld ? TOO_OLD : _("The arcade could not start."), event.error || event.message);
  });

  // Every browser with BigInt was made with WebAssembly.
  if (window.BigInt && !window.WebAssembly) fail(NO_WEBASSEMBLY, "WebAssembly is turned off.");

  return {
    TOO_OLD: TOO_OLD,
    announce: announce,
    announced: announced,
    arrive: arrive,
    awaited: function () { return awaited; },
    fail: fail,
    hasFailed: hasFailed,
    hideSpinner: hideSpinner,
    progress: progress,
    waitFor: waitFor,
  };
})();
