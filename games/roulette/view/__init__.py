"""The 3D stage and the other parts of the screen that every mode shares."""
