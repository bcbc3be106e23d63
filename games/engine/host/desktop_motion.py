"""Asks the operating system whether the player wants less motion."""

import ctypes
import subprocess
import sys

_SPI_GETCLIENTAREAANIMATION = 0x1042


def system_prefers_reduced_motion() -> bool:
    """The system's setting, or False where there is none or it cannot be read."""
    if sys.platform == "win32":
        animated = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        return not animated.value
    if sys.platform == "darwin":
        return _output_of("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return _output_of("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"


def _output_of(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=1).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""
