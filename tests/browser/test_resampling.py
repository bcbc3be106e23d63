"""The routines that the bundled runtime replaces in pygame: scaling, turning and filling polygons."""

import base64

import numpy as np

SIZES = [(62, 47), (61, 46), (46, 36), (50, 90), (183, 141)]
TURNS = [7, 90, -130]

PICTURES = f"""
import json, math, pygame
from base64 import b64encode

def color(x, y):
    return 4 * x, 5 * y, 128 + 100 * math.sin(x / 6 + y / 8), 255

image, star = pygame.Surface((61, 47), pygame.SRCALPHA), pygame.Surface((90, 90), pygame.SRCALPHA)
for x in range(61):
    for y in range(47):
        image.set_at((x, y), [round(channel) for channel in color(x, y)])
spikes = [pygame.Vector2(44 - 25 * (index % 2), 0).rotate(15 * index) + (45, 45) for index in range(24)]
pygame.draw.polygon(star, "red", spikes)
pictures = [star, *(pygame.transform.rotozoom(image, turn, 0.9) for turn in {TURNS})]
pictures += [pygame.transform.smoothscale(image, size) for size in {SIZES}]
encoded = [b64encode(pygame.image.tobytes(picture, "RGBA")).decode() for picture in pictures]
json.dumps(encoded)
"""


def pixels(encoded):
    return [np.frombuffer(base64.b64decode(text), np.uint8).astype(int).reshape(-1, 4) for text in encoded]


def places(before, after):
    """Where each scaled pixel lies in the source."""
    index = np.arange(after)
    return index * (before - 1) / after if after > before else (index + 0.5) * before / after - 0.5


def test_the_runtimes_own_routines_give_the_right_pixels(open_page):
    desktop = {}
    exec(PICTURES, desktop)
    ours = pixels(open_page("hub").evaluate("(code) => JSON.parse(arcadeRuntime.runPython(code))", PICTURES))
    theirs = pixels(desktop["encoded"])

    assert np.array_equal(ours[0], theirs[0]) and ours[0].any()
    for index, turn in enumerate(TURNS, 1):
        # pygame rounds down on each axis, where ours rounds to the nearest.
        assert np.abs(ours[index] - theirs[index]).max() <= 2, turn
    for (width, height), scaled in zip(SIZES, ours[-len(SIZES) :], strict=True):
        exact = [desktop["color"](x, y) for y in places(47, height) for x in places(61, width)]
        assert np.abs(scaled - exact).max() < 2 and (scaled[:, 3] == 255).all(), (width, height)
