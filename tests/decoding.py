"""Stand-ins that decode each drawing or sound once and hand out copies, as every test starts an arcade."""

from functools import lru_cache

import pygame

from games.engine.render import vector

_rasterised = lru_cache(maxsize=4096)(vector._rasterise)
_Sound = pygame.mixer.Sound


def rasterise(document):
    return _rasterised(document).copy()


class Sound(_Sound):
    def __init__(self, path):
        content = path.is_file() and path.read_bytes()  # a missing file is pygame's to report
        super().__init__(buffer=_samples(path, content, pygame.mixer.get_init()))


@lru_cache(maxsize=256)
def _samples(path, _content, _mixer_format):
    return _Sound(path).get_raw()
