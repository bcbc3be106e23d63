// Lets a test run code in a browser that has no driver. remote.py is the other end.
(async () => {
  const post = (path, value) => fetch(path, { method: "POST", body: JSON.stringify(value) });
  const pause = (ms) => new Promise((later) => setTimeout(later, ms));
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));

  for (;;) {
    const order = await (await post("/order", null)).json();
    if (order?.address) {
      history.replaceState(null, "", order.address);
      await post("/answer", { errors });
      return location.reload();
    }
    if (!order) {
      await pause(20);
      continue;
    }
    let value;
    try {
      value = await (0, eval)(order.code)(...order.values);
    } catch (error) {
      errors.push(String(error));
    }
    if (document.documentElement.dataset.state === "error") errors.push(document.getElementById("failure").textContent);
    await post("/answer", { value, errors: errors.splice(0) });
  }
})();
