// The front page: the hub's logo and cards as links, there until Python draws the scene that was asked for.
window.arcadeFront = (() => {
  "use strict";

  const { arcadePage: page } = window;
  const { _ } = window.arcadeWords;
  const [splash, bar, note, status] = ["", "-bar", "-note", "-status"].map((id) => document.getElementById(`splash${id}`));
  const cards = new Map([...splash.querySelectorAll(".card")].map((card) => [card.hash.slice(1), card]));
  const titleOf = (scene) => cards.get(scene)?.getAttribute("aria-label");

  const setNumbers = (numbers, unit = "") =>
    Object.entries(numbers).forEach(([name, value]) => splash.style.setProperty(`--${name}`, value + unit));

  // As `_zoom` in games/engine/ui/frame.py.
  function zoomFor(width, height) {
    const [roomy, cramped] = height > width ? [[620, 844], [320, 480]] : [[900, 720], [568, 320]];
    return Math.min(Math.max(1, Math.min(width / roomy[0], height / roomy[1])), width / cramped[0], height / cramped[1]);
  }

  // As `lay_out` in games/shell/hub/layout.py, within the page of `top_bar`.
  function layOut() {
    setNumbers({ zoom: zoomFor(splash.clientWidth, splash.clientHeight) || 1 });
    const { clientWidth: across, clientHeight: down } = splash.firstElementChild;
    const [side, tall] = [Math.min(across, down) > 340 ? 12 : 8, down >= across];
    const edge = Math.round(Math.min(18, Math.max(8, (down - 600) / 12)));
    const [width, height] = [Math.min(across - 2 * side - 8, tall ? 560 : 1080), down - 2 * edge];
    const columns = tall ? 1 : Math.max(1, Math.min(cards.size, Math.floor(width / 146)));
    const rows = Math.ceil(cards.size / columns);
    const [least, ideal] = (tall ? [116, 250] : [204, 470]).map((each) => rows * each);
    const widestLogo = Math.min(112, ((across + width) / 2 - side - 97) / 2.3);
    const foot = tall ? [58, 112] : [28, 30];
    const spans = [[0, 4], [54, widestLogo], [4, 18], [Math.min(least, height - 58 - foot[0]), ideal], foot];
    const [needed, wanted] = [0, 1].map((end) => spans.reduce((sum, span) => sum + span[end], 0));
    const share = Math.min(1, (height - needed) / (wanted - needed));
    const [above, logo, below, shown, beneath] = spans.map(([from, to]) => from + share * (to - from));
    const top = edge + above + Math.max(0, height - wanted) / 2;
    const gap = shown >= least * 1.3 ? 12 : 8;
    const card = (Math.max(shown, least) - gap * (rows - 1)) / rows;
    const dock = Math.round(Math.min(60, 52 + (beneath - foot[0]) / 4));
    setNumbers({ columns, rows });
    setNumbers({ left: (across - width) / 2, width, logo, "logo-top": top, cards: shown, "cards-top": top + logo + below, card, gap, dock }, "px");
    splash.querySelector("nav").classList.toggle("scrolls", least > shown + 1);
    splash.querySelector("footer").classList.toggle("docked", tall);
  }

  // Until Python can say what it is waiting for, the address does.
  function choose(name = window.arcadeBridge.route()[0]) {
    if (document.documentElement.dataset.state !== "loading") return;
    const scene = cards.has(name) ? name : "hub";
    for (const [each, card] of cards) card.setAttribute("aria-current", each === scene);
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
    const focused = [...cards].find(([, card]) => card.matches(":focus-visible"));
    if (focused) document.querySelector(`#mirror [data-key="open:${focused[0]}"]`)?.focus();
    splash.setAttribute("aria-hidden", "true");
    splash.addEventListener("transitionend", ({ target }) => target === splash && splash.remove());
    for (const link of document.querySelectorAll("link[data-later]")) link.href = link.dataset.later;
  });
  addEventListener("arcade-route", () => choose());
  addEventListener("resize", () => splash.isConnected && layOut());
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
