// Text and files in and out of the page. `field()` is the text field on screen, if there is one.
window.createArcadeExchange = (field, send) => {
  // As in games/engine/host/events.py: enough to refuse a larger file without reading it all.
  const MOST_RECEIVED = 2 ** 20 + 1;
  const DOWNLOAD_LIFETIME_MS = 60000;

  function receive(blob) {
    const reader = new FileReader();
    reader.onload = () => send("received", reader.result.split(",")[1] ?? "");
    reader.onerror = () => send("notice", "unreadable");
    reader.readAsDataURL(blob.slice(0, MOST_RECEIVED));
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(picker);
  picker.addEventListener("change", () => {
    if (picker.files.length) receive(picker.files[0]);
    picker.value = ""; // or choosing the same file again would go unreported
  });

  // Left alone, a dropped file would replace the page.
  const carriesFile = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => carriesFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    if (event.dataTransfer.files.length) receive(event.dataTransfer.files[0]);
  });

  // itch.io's frame and plain HTTP are refused the clipboard API, but may still copy a selection.
  function copySelection(text) {
    const focused = document.activeElement;
    const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    source.style.cssText = "position:fixed;top:0;opacity:0;font-size:16px;-webkit-user-select:text;user-select:text";
    document.body.append(source);
    source.select();
    source.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    source.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }

  async function copy(text) {
    try {
      if (!copySelection(text)) await navigator.clipboard.writeText(text);
      send("notice", "copied");
    } catch {
      field()?.focus();
      send("notice", field() ? "copyByHand" : "cannotCopy");
    }
  }

  // A share sheet may be closed, or may drop the text, and still report success. So the text is also copied.
  async function share(text) {
    const copying = copy(text); // not awaited yet, as both must begin inside the gesture
    await navigator.share?.({ text }).catch(() => {});
    await copying;
  }

  function saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
    send("notice", "downloaded", name);
  }

  return {
    copy,
    share,
    saveFile,
    askForText: () => receive(new Blob([field()?.value ?? ""])),
    askForFile: () => picker.click(),
  };
};
