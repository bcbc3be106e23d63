"""The committed emoji sprites, as pygame reads them."""

from pathlib import Path

import pygame
import pytest

from games.vault.rules.catalog import ITEMS
from web.game import own_files

EMOJI = Path(__file__).resolve().parents[2] / "assets" / "emoji"
NAMES = [item.id for item in ITEMS] + ["laughing", "boom", "gift", "unknown"]


def load(name: str) -> pygame.Surface:
    stored = pygame.image.load(EMOJI / f"{name}.png")
    return pygame.image.frombytes(pygame.image.tobytes(stored, "RGBA"), stored.size, "RGBA")


def test_there_is_one_sprite_for_each_name() -> None:
    assert len(NAMES) == 29
    assert sorted(path.stem for path in own_files(EMOJI, "*.png")) == sorted(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_sprite_is_a_centred_picture_on_a_clear_square(name: str) -> None:
    sprite = load(name)
    picture = sprite.get_bounding_rect()
    assert sprite.size == (136, 136)
    assert sprite.get_at((0, 0)).a == 0
    assert max(picture.size) >= 110
    assert picture.center == pytest.approx((68, 68), abs=2)
    assert pygame.mask.from_surface(sprite).count() > 1000


def test_all_sprites_differ() -> None:
    assert len({pygame.image.tobytes(load(name), "RGBA") for name in NAMES}) == len(NAMES)


def test_the_shop_owner_is_purple() -> None:
    sprite = load("purple_poop")
    assert pygame.mask.from_threshold(sprite, "#905ad8", (30, 30, 30, 255)).count() > 5000


def test_the_shop_owner_keeps_his_three_white_parts() -> None:
    """The parts are his two eyes and his teeth."""
    white = pygame.mask.from_threshold(load("purple_poop"), "white", (12, 12, 12, 255))
    assert len(white.connected_components(100)) == 3
