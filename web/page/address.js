// Keeps the history in step with the screen: an entry for the hub, one over it for a game, and one for each
// dialog, so that Back always undoes the last of those. Each entry knows its depth.
window.createArcadeAddress = (send) => {
  // A frame shares its history with the page around it. It never steps back by itself, and reuses its entries.
  const framed = window !== window.top;

  const STEP_BACK_PATIENCE_MS = 1000;

  let scene = "hub";
  let dialogs = 0;
  let depth = history.state?.depth ?? 0;
  let returningTo = null; // the depth of our own step back, while that is on its way
  let givingUp; // the timer that ends the wait for that step

  // Apps escape a link's punctuation, change its case, and take a sentence's full stop along with it.
  function route() {
    // Only ASCII is unescaped here, to find the name. The game reads the rest.
    const hash = location.hash.replace(/%[0-7][0-9a-f]/gi, unescape);
    const [, name, query] = /^\W*(\w*)\W*(.*)/s.exec(hash);
    return [name.toLowerCase() || "hub", [query, location.search.slice(1)].filter(Boolean).join("&")];
  }

  // A link's parameters leave the address once used, or every reload would use them again.
  // Only `quality` is the page's own, and stays.
  function addressAt(level) {
    const quality = new URLSearchParams(location.search).get("quality");
    const search = quality === null ? "" : `?${new URLSearchParams({ quality })}`;
    const hash = level > 0 && scene !== "hub" ? `#${scene}` : "";
    return location.pathname + search + hash;
  }

  function follow() {
    if (returningTo !== null) return;
    const wanted = Number(scene !== "hub") + dialogs;
    if (depth > wanted && !framed) {
      returningTo = wanted;
      return history.go(wanted - depth);
    }
    try {
      // Only where it differs: a write calls off a step back that the player has just asked for.
      const same = history.state?.depth === depth && location.href === location.origin + addressAt(depth);
      if (!same) history.replaceState({ depth }, "", addressAt(depth));
      for (; depth < wanted; depth++) history.pushState({ depth: depth + 1 }, "", addressAt(depth + 1));
    } catch (error) {
      console.warn("The address was not changed.", error); // Safari limits how often it may be
    }
  }

  function travel(name, query) {
    [scene, dialogs] = [name, 0];
    send("route", name, query);
    dispatchEvent(new Event("arcade-route"));
  }

  // A link has come while our step back is on its way. Chromium still takes the step, which must not undo
  // the link. Another browser may call it off.
  function followLinkDuringStepBack() {
    depth = 0;
    givingUp = setTimeout(() => {
      returningTo = null;
      follow();
    }, STEP_BACK_PATIENCE_MS);
    travel(...route());
  }

  addEventListener("popstate", ({ state }) => {
    clearTimeout(givingUp);
    if (returningTo !== null && state?.depth === undefined) return followLinkDuringStepBack();
    const ours = returningTo !== null && state?.depth === returningTo;
    const stepsBack = state?.depth === undefined ? 0 : depth - state.depth;
    [depth, returningTo] = [state?.depth ?? 0, null];
    if (ours) follow();
    else if (stepsBack > 0 && stepsBack <= dialogs) send("back", (dialogs -= stepsBack));
    else if (stepsBack > 0) travel("hub", "");
    else if (stepsBack < 0 && route()[0] === scene) follow(); // forward, to a dialog that has gone
    else travel(...route());
  });

  return {
    route,
    // As a tap on the game's card in the hub would.
    go(name) {
      scene = name;
      follow();
      travel(name, "");
    },
    show(...place) {
      [scene, dialogs] = place;
      follow();
    },
  };
};
