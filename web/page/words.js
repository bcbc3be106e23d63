// The page's own words, in the language that games/shell/language.py will choose. Old JavaScript, as page.js is.
window.arcadeWords = (function () {
  "use strict";

  var languages = window.arcadeSettings.languages;
  var ATTRIBUTES = ["aria-label", "alt", "content"];
  var code = "en";
  var texts = []; // each node of the markup that holds a message, and that message in English

  // "pt" for "pt-BR".
  function stem(tag) {
    return String(tag).trim().toLowerCase().split(/[^a-z]/)[0];
  }

  // The code of the first of these languages that the arcade has, or else English.
  function best(tags) {
    var codes = Object.keys(languages);
    var known = tags.map(function (tag) { return codes[codes.map(stem).indexOf(stem(tag))]; });
    return known.filter(Boolean)[0] || "en";
  }

  function savedLanguage() {
    try {
      return JSON.parse(localStorage.getItem("pocket-arcade:settings")).data.language;
    } catch (unreadable) {
      return "";
    }
  }

  function _(message, values) {
    return (languages[code].words[message] || message).replace(/\{(\w+)\}/g, function (slot, name) {
      return values[name];
    });
  }

  // Every text of the markup is a message. They are noted in English, before any script has written its own.
  function collectTexts(node) {
    var words = node.nodeType === Node.TEXT_NODE ? node.nodeValue.trim().replace(/\s+/g, " ") : "";
    if (words && !/[{}]/.test(words)) texts.push({ node: node, message: words });
    if (node.nodeType !== Node.ELEMENT_NODE || /^(script|style)$/i.test(node.tagName)) return;
    ATTRIBUTES.forEach(function (name) {
      if (node.getAttribute(name)) texts.push({ node: node.getAttributeNode(name), message: node.getAttribute(name) });
    });
    Array.prototype.forEach.call(node.childNodes, collectTexts);
  }

  function show(wanted) {
    if (wanted === code) return;
    code = wanted;
    document.documentElement.lang = code;
    texts.forEach(function (text) {
      text.node.nodeValue = _(text.message);
    });
  }

  var linked = /[?&;]lang=([^?&;]+)/i.exec(unescape(location.hash) + location.search);
  var wish = linked ? linked[1] : savedLanguage();
  var spoken = [].slice.call(navigator.languages || [navigator.language]);
  collectTexts(document.documentElement);
  show(best(wish ? [wish] : spoken));

  return { _: _, show: show, spoken: spoken, code: function () { return code; } };
})();
