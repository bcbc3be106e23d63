"""Emoji Vault's picture on the hub. Run with `python -m tools.art.vault`."""

import pygame

from games.engine.render.glows import glow
from games.engine.render.sprite import blank
from games.vault.rules.skins import CLASSIC
from games.vault.view.art.gift import portrait
from tools.art.output import save_art

HEIGHT = 400
_DRAWN = 1000


def main() -> None:
    image = blank(_DRAWN, _DRAWN * 1.1)
    glow(round(_DRAWN * 0.47), "#12032e", 0.34).stamp(image, _DRAWN * 0.5, _DRAWN * 0.87)
    portrait(CLASSIC, _DRAWN).stamp(image, _DRAWN / 2, _DRAWN / 2)
    image = image.subsurface(image.get_bounding_rect(2))
    save_art(pygame.transform.smoothscale_by(image, HEIGHT / image.height), "hub/vault.png")


if __name__ == "__main__":
    main()
