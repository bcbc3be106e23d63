// The front page: the hub's logo and cards as links, there until Python draws the scene that was asked for.
window.arcadeFront = (() => {
  "use strict";

  const { arcadePage: page } = window;
  const { _ } = window.arcadeWords;
  const splash = document.getElementById("splash");
  const bar = document.getElementById("splash-bar");
  const note = document.getElementById("splash-note");
  const status = document.getElementById("splash-status");
  const cards = new Map([...splash.querySelectorAll(".card")].map((card) => [card.hash.slice(1), card]));

  const titleOf = (scene) => cards.get(scene)?.getAttribute("aria-label");

  // Marks the scene that will open. Until Python can say what it is waiting for, the address does.
  function choose(name = window.arcadeBridge.route()[0]) {
    if (document.documentElement.dataset.state !== "loading") return;
    const scene = cards.has(name) ? name : "hub";
    for (const [game, card] of cards) card.setAttribute("aria-current", game === scene);
    status.textContent = scene === "hub" ? "" : _("{title} will open when it has loaded.", { title: titleOf(scene) });
    splash.classList.toggle("chosen", scene !== "hub");
    // The pictures of other games are not fetched for a player who came by a link to one.
    if (scene === "hub") splash.classList.add("browsing");
    page.waitFor(scene);
  }

  for (const [name, card] of cards) {
    card.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (card.getAttribute("aria-current") === "true") return;
      window.arcadeBridge.go(name);
      choose(name);
    });
  }

  // A tap that began here also ends here, though the hub has come meanwhile.
  splash.addEventListener("pointerdown", () => splash.classList.add("held"));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => setTimeout(() => splash.classList.remove("held"), 100));
  }

  addEventListener("arcade-ready", () => {
    for (const [name, card] of cards) {
      if (card.matches(":focus-visible")) document.querySelector(`#mirror [data-key="open:${name}"]`)?.focus();
    }
    splash.setAttribute("aria-hidden", "true");
    splash.addEventListener("transitionend", ({ target }) => {
      if (target === splash) splash.remove();
    });
    for (const link of document.querySelectorAll("link[data-later]")) link.href = link.dataset.later;
  });
  addEventListener("arcade-route", () => choose());
  choose();

  return {
    progress(percent) {
      const title = titleOf(page.awaited());
      bar.setAttribute("aria-valuenow", percent);
      bar.firstChild.style.transform = `translateX(${percent - 100}%)`;
      const stage = percent < 100 ? _("Loading {percent}%", { percent }) : _("Warming up");
      note.textContent = [title ?? _("Choose a game"), stage].join(" · ");
    },
  };
})();
