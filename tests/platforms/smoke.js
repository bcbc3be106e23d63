// Plays one move of each game with no driver, and tells the test's server what came of it.
(async () => {
  const html = document.documentElement;
  const canvas = document.getElementById("canvas");
  const button = (name) => [...document.querySelectorAll("#mirror button")].find((b) => b.textContent.includes(name));
  const figure = (label) => document.querySelector(`[data-stat="${label}"]`).textContent;
  const enabled = (name) => !button(name).hasAttribute("aria-disabled");

  async function until(condition) {
    while (!condition()) {
      if (html.dataset.state === "error") throw new Error(document.getElementById("failure-details").textContent);
      await new Promise((later) => setTimeout(later, 50));
    }
  }

  function tap(name) {
    const { x, y, width, height } = button(name).getBoundingClientRect();
    const touch = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true, pointerType: "touch" };
    for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, touch));
  }

  function countColours() {
    return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  }

  const result = {};
  try {
    // The first visit leaves a snapshot, and the games are played from it.
    if (!sessionStorage.returning) {
      await until(() => html.dataset.scene === "hub" && performance.getEntriesByName("snapshot").length);
      sessionStorage.returning = true;
      return location.reload();
    }
    await until(() => html.dataset.scene);
    if (!performance.getEntriesByName("restored").length) throw new Error("The snapshot was not used.");
    for (const [scene, title, move, done] of [
      ["roulette", "Pocket Roulette", "Open Left", () => localStorage["pocket-arcade:roulette"]],
      ["vault", "Emoji Vault", "Unbox Pack", () => figure("Opened") === "1"],
      ["comball", "Comball", "Shoot", () => figure("Shots") === "1" && enabled("Shoot")],
    ]) {
      await until(() => html.dataset.scene === "hub");
      await new Promise((later) => setTimeout(later, 500));
      tap(title);
      await until(() => html.dataset.scene === scene);
      await new Promise((later) => setTimeout(later, 500)); // or it might count as a double tap
      tap(move);
      await until(done);
      result[scene] = { colours: countColours(), saved: JSON.parse(localStorage[`pocket-arcade:${scene}`]).data };
      history.back();
    }
    await until(() => html.dataset.scene === "hub");
    location.hash = `comball?${window.replayLink}`;
    const mirror = document.getElementById("mirror");
    await until(() => button("Play this deal") && !mirror.textContent.includes("Playing it through"));
    result.comball.replay = mirror.textContent;
  } catch (error) {
    result.error = String(error);
  }
  await fetch("result", { method: "POST", body: JSON.stringify(result) });
})();
