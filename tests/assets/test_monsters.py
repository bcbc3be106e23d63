"""The committed monster pictures, and the models they are baked from."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from games.engine.paths import ASSETS
from games.roulette.rules.monsters import ALL
from tools.assets.art.monsters.bake import bake
from tools.assets.art.monsters.forms import ORIGIN, ball
from tools.assets.art.monsters.plans import MODELS, PLANS
from tools.assets.art.monsters.skin import BodySurface
from web.game import own_files

PICTURES = ASSETS / "monsters"
MOST_OVERLAP = 0.78  # area shared over area covered; the closest pair measures 0.75


def load(monster):
    stored = pygame.image.load(PICTURES / f"{monster}.png")
    pixels = np.frombuffer(pygame.image.tobytes(stored, "RGBA"), np.uint8)
    return pixels.reshape(stored.height, stored.width, 4)


def silhouette(monster):
    return load(monster)[..., 3] > 160


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


def premultiplied(pixels):
    return np.dstack([pixels[..., :3] * (pixels[..., 3:] / 255), pixels[..., 3]])


def test_every_monster_has_one_picture():
    assert sorted(path.stem for path in own_files(PICTURES)) == sorted(ALL)


def test_every_monster_has_one_model():
    assert sorted(model.__name__ for models in PLANS.values() for model in models) == sorted(ALL)


def test_at_least_six_body_plans_are_each_used_more_than_once():
    assert len([plan for plan, models in PLANS.items() if len(models) > 1]) >= 6


@pytest.mark.parametrize("monster", ALL)
def test_a_monster_stands_centred_at_full_size(monster):
    rows, columns = np.nonzero(silhouette(monster))
    assert 5 <= 255 - rows.max() <= 8
    assert (columns.min() + columns.max()) / 2 == pytest.approx(127.5, abs=2)
    assert max(np.ptp(rows), np.ptp(columns)) >= 238


@pytest.mark.parametrize("monster", ALL)
def test_a_monster_is_whole_inside_its_square(monster):
    opacity = load(monster)[..., 3]
    assert opacity.shape == (256, 256)
    assert not opacity[[0, -1]].any()
    assert not opacity[:, [0, -1]].any()


def test_no_two_silhouettes_are_alike_even_in_a_mirror():
    shapes = {monster: silhouette(monster) for monster in ALL}
    for first, second in combinations(ALL, 2):
        assert overlap(shapes[first], shapes[second]) <= MOST_OVERLAP, (first, second)
        assert overlap(shapes[first], np.fliplr(shapes[second])) <= MOST_OVERLAP, (first, second)


def test_the_pictures_fit_their_share_of_the_download():
    assert sum(path.stat().st_size for path in own_files(PICTURES)) <= 330_000


@pytest.mark.slow
@pytest.mark.parametrize("monster", ["puddlop", "lunaray"])
def test_a_picture_is_what_its_model_renders(monster):
    error = np.abs(premultiplied(bake(MODELS[monster]())) - premultiplied(load(monster))).max(-1)
    # The palette costs every pixel a little, whereas a part that has moved costs a few pixels a lot.
    assert error.mean() < 4
    assert (error > 64).sum() < 10


def test_a_part_lands_on_the_front_of_a_body():
    skin = BodySurface(ball("#ffffff", ORIGIN, size=1))
    assert skin.point(0.6, 0) == pytest.approx((0.6, 0, 0.8), abs=0.01)


def test_a_part_that_misses_the_body_is_refused():
    skin = BodySurface(ball("#ffffff", ORIGIN, size=1))
    with pytest.raises(ValueError, match="off the body"):
        skin.point(0.9, 0.9)
