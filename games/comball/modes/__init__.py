"""Comball's modes. Each is a module or a package, and has one line in the manifest."""
