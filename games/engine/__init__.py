"""What any game needs: a host, saves, sound, drawing, widgets and time. It knows no game."""
