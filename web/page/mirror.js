// An invisible layer of real elements that follows the drawn widgets, for screen readers and tests.
// Only a text field is seen and touched.
window.createArcadeMirror = (root, send) => {
  const TAGS = { button: "button", heading: "h1", text: "p", figure: "p", field: "textarea" };
  const style = document.createElement("style");
  style.textContent = `
    #mirror { position: fixed; inset: 0; overflow: hidden; overflow: clip; pointer-events: none; contain: strict; }
    #mirror > div > * { position: absolute; box-sizing: border-box; margin: 0; padding: 0; border: 0;
                        overflow: hidden; font: 12px sans-serif; opacity: 0; }`;
  document.head.append(style);

  const layer = document.createElement("div");
  const status = document.createElement("div");
  status.setAttribute("role", "status");
  status.setAttribute("aria-atomic", "false");
  root.setAttribute("role", "main");
  root.append(layer, status);

  let shown = new Map();
  let wantedFocus = null;
  let updating = false;

  const setAttribute = (element, name, value) =>
    value ? element.setAttribute(name, value) : element.removeAttribute(name);
  const setText = (element, text) => {
    if (element.textContent !== text) element.textContent = text;
  };

  function create(role, key) {
    const element = document.createElement(TAGS[role]);
    if (role === "button") element.dataset.key = key;
    if (role === "figure") element.append(document.createElement("span"), " ", document.createElement("span"));
    if (role === "field") {
      Object.assign(element, { spellcheck: false, autocomplete: "off" });
      element.setAttribute("autocapitalize", "off");
      element.setAttribute("autocorrect", "off");
      element.addEventListener("focus", () => element.readOnly && element.select());
    }
    return element;
  }

  function fill(element, [role, , label, [x, y, width, height], value, disabled]) {
    element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    if (role === "figure") {
      setText(element.firstChild, label);
      setText(element.lastChild, value);
      element.lastChild.dataset.stat = label;
      return;
    }
    if (role === "field") {
      Object.assign(element, { placeholder: label, readOnly: Boolean(value) }, value && { value });
      element.setAttribute("aria-label", label);
      return;
    }
    setText(element, label);
    if (role === "button") {
      setAttribute(element, "aria-disabled", disabled && "true");
      setAttribute(element, "aria-pressed", value);
    }
  }

  // Elements are kept from one update to the next, so focus and a screen reader's place survive.
  function update(nodes, focus) {
    updating = true;
    const dialog = nodes.find(([role]) => role === "dialog");
    setAttribute(layer, "role", dialog && "dialog");
    setAttribute(layer, "aria-label", dialog?.[2]);

    const next = new Map();
    for (const node of nodes.filter((node) => node !== dialog)) {
      const id = `${node[0]}:${node[1]}`;
      const entry = shown.get(id) ?? { element: create(node[0], node[1]) };
      const state = JSON.stringify(node);
      if (entry.state !== state) fill(entry.element, node);
      next.set(id, { element: entry.element, state });
    }
    for (const [id, { element }] of shown) if (!next.has(id)) element.remove();
    let place = layer.firstChild;
    for (const { element } of next.values()) {
      if (element === place) place = place.nextSibling;
      else layer.insertBefore(element, place);
    }
    shown = next;

    if (focus !== wantedFocus) {
      if (focus !== null) shown.get(`button:${focus}`)?.element.focus({ preventScroll: true });
      else if (document.activeElement?.matches("#mirror button")) document.activeElement.blur();
      wantedFocus = focus;
    }
    updating = false;
  }

  // A message that stays is left alone, so it is read out once.
  function announce(messages) {
    for (const line of [...status.children]) if (!messages.includes(line.textContent)) line.remove();
    const present = [...status.children].map((line) => line.textContent);
    for (const message of messages.filter((text) => !present.includes(text))) {
      status.appendChild(document.createElement("p")).textContent = message;
    }
  }

  layer.addEventListener("click", ({ target }) => target.dataset.key && send("activate", target.dataset.key));
  layer.addEventListener("focusin", ({ target }) => updating || send("focus", target.dataset.key ?? null));
  layer.addEventListener("focusout", ({ relatedTarget }) => {
    if (!updating && !layer.contains(relatedTarget)) send("focus", null);
  });
  layer.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || !layer.hasAttribute("role")) return;
    const buttons = [...layer.querySelectorAll("button, textarea")];
    if (event.shiftKey) buttons.reverse();
    if (event.target !== buttons.at(-1)) return;
    event.preventDefault();
    buttons[0].focus({ preventScroll: true });
  });

  return { update, announce, field: () => layer.querySelector("textarea") };
};
