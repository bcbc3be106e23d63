"""The dialogs that belong to the Expedition."""
