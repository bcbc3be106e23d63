"""The committed sounds, as pygame's mixer decodes them."""

from itertools import pairwise

import numpy as np
import pytest

from tools.assets.sound.dsp import RATE, Wave
from tools.assets.sound.measure import (
    ASSETS,
    MIXER_RATE,
    centroid,
    decode,
    peak,
    pitch,
    rms,
    seam_step,
    stacked,
)
from web.game import own_files

CLACKS = [f"clack_{level}" for level in range(6)]
MERGES = [f"merge_{link}" for link in range(5)]
RARITIES = ["common", "extreme", "secret", "shop_owner"]
PIECES = ["bumper", "ice", "pillar", "pocket", "rail"]
EFFECTS = [
    *["tap", "deny", "open", "close", "coin", "fanfare"],
    *["capsule", "ally", "rare", "faint", "lock", "medal"],
    *["unbox", *RARITIES, "kick", "sell"],
    *[*CLACKS, "cushion", *MERGES, "whoosh", "game_over", *PIECES],
]
EFFECT_FILES = own_files(ASSETS / "sounds", "*.ogg")
MUSIC_FILES = own_files(ASSETS / "music", "*.ogg")
TUNES = {"lounge": 48, "dream": 60, "suspense": 34.1}  # and their seconds

Sounds = dict[str, Wave]


@pytest.fixture(scope="module")
def sounds() -> Sounds:
    return decode([*EFFECT_FILES, *MUSIC_FILES])


def rises(values: list[float], factor: float = 1.1) -> bool:
    """Whether each value is more than `factor` times the one before."""
    return all(later > factor * earlier for earlier, later in pairwise(values))


def test_there_is_one_file_for_each_effect() -> None:
    assert sorted(path.stem for path in EFFECT_FILES) == sorted(EFFECTS)


def test_the_download_stays_small() -> None:
    assert sum(path.stat().st_size for path in EFFECT_FILES if path.stem not in PIECES) < 180_000
    assert sum(path.stat().st_size for path in EFFECT_FILES if path.stem in PIECES) < 25_000
    assert all(path.stat().st_size < 350_000 for path in MUSIC_FILES)
    assert sum(path.stat().st_size for path in MUSIC_FILES) < 1_300_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_with_headroom(sounds: Sounds, name: str) -> None:
    assert 0.1 < peak(sounds[name]) < 0.5


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly(sounds: Sounds, name: str) -> None:
    assert peak(sounds[name][: MIXER_RATE // 25]) > 0.02


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_ends_in_silence(sounds: Sounds, name: str) -> None:
    assert peak(sounds[name][-48:]) < 0.003


def test_comballs_loudest_moment_cannot_clip(sounds: Sounds) -> None:
    merge = max(peak(sounds[name]) for name in MERGES)
    clack = max(peak(sounds[name]) for name in [*CLACKS, "cushion"])
    assert peak(sounds["lounge"]) + merge + 3 * clack < 1


def test_the_other_tunes_leave_room_for_their_games_loudest_pair_of_effects(sounds: Sounds) -> None:
    loudest = max(map(peak, stacked(sounds, "suspense")))
    assert loudest + peak(sounds["capsule"]) + peak(sounds["rare"]) < 1
    assert peak(sounds["dream"]) + peak(sounds["unbox"]) + peak(sounds["shop_owner"]) < 1


def test_each_layer_of_suspense_is_heard(sounds: Sounds) -> None:
    levels = [rms(tune) for tune in stacked(sounds, "suspense")]
    assert len(levels) == 4
    assert rises(levels, factor=1.08)


def test_harder_clacks_are_brighter(sounds: Sounds) -> None:
    assert rises([centroid(sounds[name]) for name in CLACKS])


def test_merges_climb_with_the_chain(sounds: Sounds) -> None:
    assert rises([pitch(sounds[name], 0.02, 0.06) for name in MERGES])


def test_rarer_pulls_are_louder(sounds: Sounds) -> None:
    assert rises([peak(sounds[name]) for name in RARITIES])


def test_rarer_pulls_last_longer(sounds: Sounds) -> None:
    assert rises([len(sounds[name]) for name in RARITIES])


def test_the_whistle_descends(sounds: Sounds) -> None:
    assert rises([pitch(sounds["game_over"], tenth / 10, 0.05) for tenth in reversed(range(9))], 1.03)


@pytest.mark.parametrize("rate", [RATE, 44_100, MIXER_RATE])
def test_the_music_loops_without_a_click_or_a_gap(rate: int) -> None:
    files = decode(MUSIC_FILES, rate)
    for tune, seconds in TUNES.items():
        for loop in stacked(files, tune):
            assert len(loop) / rate == pytest.approx(seconds, abs=0.1), tune
            assert seam_step(loop) < rms(np.diff(loop, axis=0)), tune
            window = rate // 200
            around_seam = np.concatenate([loop[-10 * window :], loop[: 10 * window]])
            assert min(rms(stretch) for stretch in np.split(around_seam, 20)) > 0.002, tune
