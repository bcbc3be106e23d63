"""What the games need from the machine: one protocol, met by the desktop and the browser."""
