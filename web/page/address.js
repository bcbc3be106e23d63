// Keeps the address in step with the scene. A game's history entry always has the hub beneath it.
window.createArcadeAddress = (send) => {
  const bare = () => location.pathname + location.search;
  const hashScene = () => location.hash.slice(1).split("?")[0] || "hub";
  const route = () => [hashScene(), [location.hash.split("?")[1], location.search.slice(1)].filter(Boolean).join("&")];

  // Set while our own step back is on its way: the scene to show once it has arrived.
  let afterBack = null;

  addEventListener("hashchange", () => {
    const scene = afterBack;
    afterBack = null;
    if (scene && !location.hash) show(scene);
    else send("route", ...route());
  });

  function show(scene) {
    const overHub = history.state?.overHub;
    if (afterBack) {
      afterBack = scene;
    } else if (scene !== "hub") {
      const hash = hashScene() === scene ? location.hash : `#${scene}`;
      if (!overHub) history.replaceState(null, "", bare());
      history[overHub ? "replaceState" : "pushState"]({ overHub: true }, "", bare() + hash);
    } else if (overHub && location.hash && window === window.top) {
      afterBack = scene;
      history.back();
    } else {
      // A frame shares its history with the page around it, so it keeps its entry for the next game.
      history.replaceState(history.state, "", bare());
    }
  }

  return { route, show };
};
