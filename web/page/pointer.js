// Fingers, the mouse and its wheel on the canvas, for bridge.js. `onPress` is called as one comes down.
window.listenToArcadePointers = (canvas, send, onPress) => {
  "use strict";

  const MAIN_BUTTON = 0;
  const WHEEL_LINE_PX = 20;
  const LEAST_ZOOM = 1.01;
  const LEAST_PINCH_PX = 40;
  const FRAMED_PINCH_MS = 10000;

  // An iPhone's keyboard shifts the canvas, and shifts it back as it closes, under a finger that has not moved.
  // So each pointer is placed by where the canvas was when it came down.
  const boxesAtPress = new Map();

  function report(phase, event) {
    const box = boxesAtPress.get(event.pointerId) ?? canvas.getBoundingClientRect();
    const isTouch = event.pointerType !== "mouse";
    send("pointer", phase, event.clientX - box.left, event.clientY - box.top, isTouch, event.pointerId);
  }

  function release(phase, event) {
    report(phase, event);
    boxesAtPress.delete(event.pointerId);
  }

  const cancelEveryGesture = () => send("pointer", "cancel", -1, -1);

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== MAIN_BUTTON) return;
    boxesAtPress.set(event.pointerId, canvas.getBoundingClientRect());
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    onPress();
    // A frame that has lost the keyboard to the page around it would never get it back.
    if (!document.hasFocus()) window.focus();
    report("down", event);
  });
  canvas.addEventListener("pointermove", (event) => report("move", event));
  canvas.addEventListener("pointerup", (event) => release(event.button === MAIN_BUTTON ? "up" : "cancel", event));
  canvas.addEventListener("pointercancel", (event) => release("cancel", event));
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") cancelEveryGesture();
  });
  addEventListener("blur", cancelEveryGesture);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  function wheelDistance({ deltaY, deltaMode }) {
    if (deltaMode === WheelEvent.DOM_DELTA_LINE) return deltaY * WHEEL_LINE_PX;
    if (deltaMode === WheelEvent.DOM_DELTA_PAGE) return deltaY * canvas.clientHeight;
    return deltaY;
  }
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    send("wheel", wheelDistance(event));
  }, { passive: false });

  // Zoom. The canvas keeps two fingers from the browser, except while they are needed to undo a zoom.

  const allowPinch = (allowed) => canvas.classList.toggle("pinchable", allowed);

  function allowPinchWhileZoomed() {
    const follow = () => allowPinch(visualViewport.scale > LEAST_ZOOM);
    visualViewport.addEventListener("resize", follow);
    follow();
  }

  // A frame is not told how the page around it is zoomed, so it gives way once the player has tried to zoom out.
  function allowPinchOnceTried() {
    const distance = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
    let atStart = [];
    let timer;
    canvas.addEventListener("touchstart", ({ touches }) => {
      atStart = Array.from(touches, ({ clientX, clientY }) => ({ clientX, clientY }));
    }, { passive: true });
    canvas.addEventListener("touchmove", ({ touches }) => {
      if (touches.length !== 2 || atStart.length !== 2) return;
      const bothMoved = atStart.every((start, finger) => distance(start, touches[finger]) > LEAST_PINCH_PX / 4);
      if (!bothMoved || distance(...atStart) - distance(touches[0], touches[1]) < LEAST_PINCH_PX) return;
      allowPinch(true);
      clearTimeout(timer);
      timer = setTimeout(allowPinch, FRAMED_PINCH_MS, false);
    }, { passive: true });
  }

  if (window === window.top) allowPinchWhileZoomed();
  else allowPinchOnceTried();

  // Safari ignores touch-action for its pinch, its double-tap zoom and its magnifier.
  canvas.addEventListener("gesturestart", (event) => {
    if (!canvas.classList.contains("pinchable")) event.preventDefault();
  });
  canvas.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
  }, { passive: false });
};
