"""Drawing, in device pixels. The flat modules here need only pygame; `solid` adds 3D on numpy."""
