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
  const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
  const sum = (values) => values.reduce((total, value) => total + value, 0);

  // Sets the custom properties that front.css lays the page out by.
  function setProperties(numbers, unit = "") {
    for (const [name, value] of Object.entries(numbers)) splash.style.setProperty(`--${name}`, value + unit);
  }

  // As `_zoom` in games/engine/ui/frame.py: a large window shows the layout enlarged, and a tiny one shrunk.
  function zoomFor(width, height) {
    const upright = height > width;
    const roomy = upright ? { width: 620, height: 844 } : { width: 900, height: 720 };
    const cramped = upright ? { width: 320, height: 480 } : { width: 568, height: 320 };
    const enlarged = Math.max(1, Math.min(width / roomy.width, height / roomy.height));
    return Math.min(enlarged, width / cramped.width, height / cramped.height);
  }

  // As `column` in games/engine/ui/flow.py. Each part gets its least height, and the same share of what more it
  // would like. Returns the heights, and the room that is left over.
  function shareHeight(height, parts) {
    const needed = sum(parts.map(({ least }) => least));
    const wanted = sum(parts.map(({ ideal }) => ideal));
    const share = Math.min(1, (height - needed) / (wanted - needed));
    return { heights: parts.map(({ least, ideal }) => least + share * (ideal - least)), spare: Math.max(0, height - wanted) };
  }

  // As `lay_out` in games/shell/hub/layout.py, within the page of `top_bar`.
  function layOut() {
    setProperties({ zoom: zoomFor(splash.clientWidth, splash.clientHeight) || 1 });
    const { clientWidth: pageWidth, clientHeight: pageHeight } = splash.firstElementChild;
    const upright = pageHeight >= pageWidth;
    const sideMargin = Math.min(pageWidth, pageHeight) > 340 ? 12 : 8;
    const topMargin = Math.round(clamp((pageHeight - 600) / 12, 8, 18));
    const width = Math.min(pageWidth - 2 * sideMargin - 8, upright ? 560 : 1080);
    const height = pageHeight - 2 * topMargin;
    const columns = upright ? 1 : clamp(Math.floor(width / 146), 1, cards.size);
    const rows = Math.ceil(cards.size / columns);

    const leastForCards = rows * (upright ? 116 : 204);
    const footer = upright ? { least: 58, ideal: 112 } : { least: 28, ideal: 30 };
    const { heights, spare } = shareHeight(height, [
      { least: 0, ideal: 4 },
      { least: 54, ideal: Math.min(112, ((pageWidth + width) / 2 - sideMargin - 97) / 2.3) },
      { least: 4, ideal: 18 },
      { least: Math.min(leastForCards, height - 58 - footer.least), ideal: rows * (upright ? 250 : 470) },
      footer,
    ]);
    const [aboveLogo, logoHeight, belowLogo, cardsHeight, footerHeight] = heights;
    const logoTop = topMargin + aboveLogo + spare / 2;
    const gap = cardsHeight >= leastForCards * 1.3 ? 12 : 8;

    setProperties({ columns, rows });
    setProperties({
      left: (pageWidth - width) / 2,
      width,
      logo: logoHeight,
      "logo-top": logoTop,
      cards: cardsHeight,
      "cards-top": logoTop + logoHeight + belowLogo,
      card: (Math.max(cardsHeight, leastForCards) - gap * (rows - 1)) / rows,
      gap,
      dock: Math.round(Math.min(60, 52 + (footerHeight - footer.least) / 4)),
    }, "px");
    splash.querySelector("nav").classList.toggle("scrolls", leastForCards > cardsHeight + 1);
    splash.querySelector("footer").classList.toggle("docked", upright);
  }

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
  addEventListener("resize", () => {
    if (splash.isConnected) layOut();
  });
  layOut();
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
