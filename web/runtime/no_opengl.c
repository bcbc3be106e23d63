// Nothing draws with OpenGL. Pyodide's own version of this function names 250 others, each of which a browser
// would compile at every start. With this one linked into pygame, they are all pruned.
__attribute__((visibility("hidden"))) void *eglGetProcAddress(const char *name) { return 0; }
