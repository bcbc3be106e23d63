"""Orca's settings for the tests. Orca runs this file as it starts, in Debian's own Python."""

from orca import settings

settings.speechServerFactory = "written_voice"
settings.speechFactoryModules = ["written_voice"]
settings.enableBraille = False
settings.enableSound = False
settings.enableKeyEcho = False
