"""The Settings modal, and the export, import and reset of progress behind it."""
