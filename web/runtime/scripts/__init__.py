"""Programs run by the toolchain's Python, which is the same version as the browser's."""
