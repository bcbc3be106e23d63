"""The dialogs that every mode shares."""
