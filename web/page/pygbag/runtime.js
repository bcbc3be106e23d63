// What the bridge asks of a runtime, answered for pygbag's. It installs every library before the game starts.
window.arcadeRuntime = {
  audioContext: () => window.Module?.SDL2?.audioContext,
  sdl: () => window.Module?.SDL2,
  hasFiles: () => true,
};

// pygbag's settings: no question on leaving, and the canvas is ours to size.
window.config = Object.assign(window.config ?? {}, { can_close: 1, user_canvas: 1, user_canvas_managed: 1, ume_block: 0 });
