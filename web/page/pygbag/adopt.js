// Turns pygbag's stock page into the arcade's, given the text of index.tmpl and page.css, and the languages' codes.
(template, styles, codes) => {
  // Only the game is translated here: the page's own words come from the bundler.
  window.arcadeSettings = { languages: Object.fromEntries(codes.map((code) => [code, { words: {} }])) };
  const ours = new DOMParser().parseFromString(template, "text/html");
  const canvas = document.getElementById("canvas");

  // SDL already holds this canvas, so it stays; pygbag's scripts expect the rest to exist.
  for (const element of document.body.children) if (element !== canvas) element.style.setProperty("display", "none", "important");
  for (const name of ["class", "style", "tabindex"]) canvas.removeAttribute(name);
  canvas.blur();
  document.body.removeAttribute("style");
  document.body.append(...["mirror", "busy", "failure"].map((id) => ours.getElementById(id)));

  for (const meta of document.querySelectorAll("meta[name=viewport]")) meta.remove();
  const style = Object.assign(document.createElement("style"), { textContent: styles });
  document.body.append(style);
  document.head.append(ours.querySelector("meta[name=viewport]"));
  document.title = "Pocket Arcade";
  document.documentElement.dataset.state = "loading";
  window.onbeforeunload = null;
}
