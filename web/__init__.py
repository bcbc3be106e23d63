"""The web build: the runtime recipe, the bundler and the page."""
