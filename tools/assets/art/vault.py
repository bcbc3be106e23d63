"""Emoji Vault's picture on the hub. Run with `python -m tools.assets.art.vault`."""

import pygame

from games.engine.render.glows import glow
from games.engine.render.sprite import blank
from games.vault.rules.skins import CLASSIC
from games.vault.view.art.gift import portrait
from tools.assets.art.output import save_art

HEIGHT = 400
_DRAWN_SIZE = 1000  # before the picture is scaled down to HEIGHT


def main() -> None:
    image = blank(_DRAWN_SIZE, _DRAWN_SIZE * 1.1)
    shadow = glow(round(_DRAWN_SIZE * 0.47), "#12032e", squash=0.34)
    shadow.stamp(image, _DRAWN_SIZE * 0.5, _DRAWN_SIZE * 0.87)
    portrait(CLASSIC, _DRAWN_SIZE).result().stamp(image, _DRAWN_SIZE / 2, _DRAWN_SIZE / 2)
    image = image.subsurface(image.get_bounding_rect(2))
    save_art(pygame.transform.smoothscale_by(image, HEIGHT / image.height), "hub/vault.png")


if __name__ == "__main__":
    main()
