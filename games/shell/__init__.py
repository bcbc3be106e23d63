"""What goes round every game: the loop, the hub, Settings and the common dialogs."""
