// An invisible layer of real elements that follows the drawn widgets, for screen readers and tests.
// Only a text field is seen and touched.
window.createArcadeMirror = (root, send) => {
  "use strict";

  const TAGS = {
    button: "button", title: "h1", heading: "h2", text: "p", figure: "p", field: "textarea", line: "textarea", arrows: "div",
  };
  const style = document.createElement("style");
  style.textContent = `
    #mirror { position: fixed; inset: 0; overflow: hidden; overflow: clip; pointer-events: none; contain: strict; }
    #mirror > div > * { position: absolute; box-sizing: border-box; margin: 0; padding: 0; border: 0;
                        overflow: hidden; font: 12px sans-serif; opacity: 0; }
    #mirror [role=toolbar] > * { position: fixed; box-sizing: border-box; margin: 0; padding: 0; border: 0; }
    #mirror .unstopped::after { content: "."; }`;
  document.head.append(style);

  let layer = document.createElement("div");
  const status = document.createElement("div");
  status.setAttribute("role", "status");
  status.setAttribute("aria-atomic", "false");
  root.setAttribute("role", "main");
  // When the element that Orca is reading goes, it silently takes up the first one that is left. Were that
  // in the new screen, the focus would not seem to enter it, and the screen would never be named.
  const landing = document.createElement("div");
  landing.tabIndex = -1;
  root.append(landing, layer, status);
  document.getElementById("canvas").setAttribute("aria-hidden", "true");

  let shown = new Map(); // each node's element, and the JSON that it was last filled from
  let created = 0;
  let wantedFocus = null;
  let updating = false;
  let screenName = null;
  const drafts = new Map(); // what was typed into each field, kept while another dialog covers it

  // An empty value removes the attribute.
  function setAttribute(element, name, value) {
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }

  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function prepareField(field, key) {
    Object.assign(field, { spellcheck: false, autocomplete: "off", value: drafts.get(key) ?? "" });
    field.setAttribute("autocapitalize", "off");
    field.setAttribute("autocorrect", "off");
    field.addEventListener("input", () => drafts.set(key, field.value));
    field.addEventListener("focus", () => {
      if (field.readOnly) field.select();
    });
  }

  function create(role, key) {
    const element = document.createElement(TAGS[role]);
    element.id = `mirrored-${++created}`;
    if (role === "button") element.dataset.key = key;
    if (role === "title") element.tabIndex = -1;
    if (role === "figure") element.append(document.createElement("span"), " ", document.createElement("span"));
    // A screen reader keeps the arrow keys for reading, except in a toolbar.
    if (role === "arrows") element.setAttribute("role", "toolbar");
    if (role === "line") element.enterKeyHint = "go";
    if (TAGS[role] === "textarea") prepareField(element, key);
    return element;
  }

  function fill(element, { role, key, label, box, value, disabled }) {
    const [x, y, width, height] = box;
    element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    if (role === "figure") {
      setText(element.firstChild, label);
      setText(element.lastChild, value);
      element.lastChild.dataset.stat = key;
      return;
    }
    if (role === "arrows") {
      element.setAttribute("aria-label", label);
      return;
    }
    if (TAGS[role] === "textarea") {
      element.placeholder = label;
      element.readOnly = Boolean(value);
      if (value) element.value = value;
      element.setAttribute("aria-label", label);
      return;
    }
    setText(element, label);
    if (role === "button") {
      setAttribute(element, "aria-disabled", disabled ? "true" : "");
      setAttribute(element, "aria-pressed", value);
    }
  }

  // A new element, as a screen reader names a dialog only when the focus enters one that it has not met.
  function startScreen(dialogName) {
    const fresh = document.createElement("div");
    // With no role, each element's coming and going is reported by itself, which stalls a screen reader.
    fresh.setAttribute("role", dialogName ? "dialog" : "group");
    setAttribute(fresh, "aria-label", dialogName);
    layer.replaceWith(fresh);
    layer = fresh;
    shown = new Map();
    wantedFocus = null;
    if (!dialogName) drafts.clear();
  }

  const inDialog = () => layer.getAttribute("role") === "dialog";

  // Elements are kept from one update to the next, so focus and a screen reader's place survive.
  function placeElements(nodes) {
    const next = new Map();
    for (const node of nodes) {
      const id = `${node.role}:${node.key}`;
      const element = shown.get(id)?.element ?? create(node.role, node.key);
      const json = JSON.stringify(node);
      if (shown.get(id)?.json !== json) fill(element, node);
      next.set(id, { element, json });
    }
    for (const [id, { element }] of shown) {
      if (!next.has(id)) element.remove();
    }
    let place = layer.firstChild;
    let toolbar = null; // it holds the button that follows it
    for (const { element } of next.values()) {
      if (element === place) place = place.nextSibling;
      else if (!toolbar) layer.insertBefore(element, place);
      if (toolbar && element.parentNode !== toolbar) toolbar.append(element);
      toolbar = element.matches("[role=toolbar]") ? element : null;
    }
    shown = next;
  }

  // A dialog that is only a question or a card is read out as it opens. A list is left to be browsed.
  function describeDialog() {
    const isList = layer.querySelector("h2, [data-stat], p ~ button ~ p");
    const paragraphs = isList ? [] : [...layer.querySelectorAll("p")];
    setAttribute(layer, "aria-describedby", paragraphs.map(({ id }) => id).join(" "));
  }

  // `key` names the control or field that Python has given the focus, or is null.
  function moveFocus(key) {
    if (key === wantedFocus) return;
    if (key !== null) {
      const target = shown.get(`button:${key}`) ?? shown.get(`line:${key}`) ?? shown.get(`field:${key}`);
      target?.element.focus({ preventScroll: true });
    } else if (document.activeElement?.matches("#mirror button")) {
      document.activeElement.blur();
    }
    wantedFocus = key;
  }

  // Each row is a `Node` of games/engine/host/protocol.py.
  function update(rows, focus) {
    updating = true;
    const nodes = rows.map(([role, key, label, box, value, disabled]) => ({ role, key, label, box, value, disabled }));
    // A toolbar must last as long as its button, or the focus would be lost with it.
    for (const [index, node] of nodes.entries()) {
      if (node.role === "arrows") node.key = nodes[index + 1].key;
    }
    const dialog = nodes.find(({ role }) => role === "dialog");
    const title = nodes.find(({ role }) => role === "heading");
    if (title) title.role = "title";
    const lastScreenName = screenName;
    screenName = `${Boolean(dialog)} ${title?.label}`;
    if (screenName !== lastScreenName) startScreen(dialog?.label);
    const replacedScreen = lastScreenName !== null && screenName !== lastScreenName;
    const hadFocus = layer.contains(document.activeElement);

    placeElements(nodes.filter((node) => node !== dialog));
    if (dialog) describeDialog();
    moveFocus(focus);
    // With no control to hold it, the focus rests on the title: the screen is named, and Tab starts at its top.
    const lostFocus = (hadFocus || replacedScreen) && !layer.contains(document.activeElement);
    if (lostFocus && document.hasFocus()) layer.querySelector("h1")?.focus({ preventScroll: true });
    updating = false;
  }

  // A message that stays is left alone, so it is read out once.
  function announce(messages) {
    const lines = [...status.querySelectorAll("p")];
    const present = lines.map((line) => line.textContent);
    for (const line of lines) {
      if (!messages.includes(line.textContent)) line.remove();
    }
    for (const emptied of status.querySelectorAll("div:empty")) emptied.remove();
    // New messages arrive as one element. Of several that are added at once, Orca may read only the last.
    const news = document.createElement("div");
    for (const message of messages.filter((text) => !present.includes(text))) {
      const line = news.appendChild(document.createElement("p"));
      line.textContent = message;
      // Without a stop, one message would run into the next.
      if (!/[.!?。！？]$/.test(message)) line.className = "unstopped";
    }
    if (news.firstChild) status.append(news);
  }

  root.addEventListener("click", ({ target, isTrusted }) => {
    if (!target.dataset.key) return;
    // A phone's screen reader clicks without focusing, and would have nowhere to return to after a dialog.
    if (isTrusted) target.focus({ preventScroll: true });
    send("activate", target.dataset.key);
  });
  root.addEventListener("focusin", ({ target }) => {
    if (!updating) send("focus", target.dataset.key ?? null);
  });
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!updating && !layer.contains(relatedTarget)) send("focus", null);
  });
  // Tab stays inside a dialog. An input method uses it to choose among its words.
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.isComposing || !inDialog() || document.documentElement.dataset.state !== "ready") return;
    const stops = [...layer.querySelectorAll("button, textarea")];
    if (event.shiftKey) stops.reverse();
    if (stops.slice(0, -1).includes(event.target)) return;
    event.preventDefault();
    // With nowhere else to go, Tab turns the dialog's pages.
    if (stops[0] === event.target) send("key", event.shiftKey ? "backtab" : "tab", true);
    else stops[0].focus({ preventScroll: true });
  });

  return { update, announce, field: () => layer.querySelector("textarea") };
};
