"""Arranges frames of the games as a cover, a link preview and an animation."""

from collections.abc import Sequence
from typing import NamedTuple

import imagequant
from PIL import Image, ImageDraw, ImageFilter

from games.engine.paths import ASSETS
from games.engine.render.glows import add_glow, add_rays
from games.engine.render.vector import Drawing, vertical
from tools.assets.art.output import from_surface

OVERSAMPLE = 2
BEZEL = "#07061a"


class Placement(NamedTuple):
    """Where a picture goes on a poster: its centre and its height, in the poster's pixels."""

    x: float
    y: float
    height: float
    lean: float = 0  # in degrees, anticlockwise


def cover(frames: Sequence[Image.Image]) -> Image.Image:
    """A cover of the size that itch.io asks for, with three frames from left to right."""
    left, middle, right = frames
    phones = [
        (left, Placement(125, 345, height=400, lean=7)),
        (right, Placement(505, 345, height=400, lean=-7)),
        (middle, Placement(315, 345, height=385)),
    ]
    return _poster((630, 500), Placement(315, 78, height=132), phones)


def link_preview(frames: Sequence[Image.Image]) -> Image.Image:
    """The picture for a shared link, with three frames from left to right."""
    left, middle, right = frames
    phones = [
        (left, Placement(590, 325, height=510, lean=6)),
        (right, Placement(1040, 325, height=510, lean=-6)),
        (middle, Placement(815, 315, height=540)),
    ]
    return _poster((1200, 630), Placement(232, 305, height=172), phones)


def with_one_palette(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """The frames in a GIF's colours. With one palette and no dithering, what is still is stored once."""
    samples = side_by_side(frames[:: max(1, len(frames) // 6)], frames[0].height, gap=0)
    # The last of the 256 entries is left for the pixels that do not change.
    palette = (
        imagequant.quantize_pil_image(samples, dithering_level=0, max_colors=255).convert("RGB").quantize(255)
    )
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def side_by_side(frames: Sequence[Image.Image], height: int, gap: int = 8) -> Image.Image:
    """The frames in a row, each scaled to `height`."""
    width = round(frames[0].width * height / frames[0].height)
    row = Image.new("RGB", (len(frames) * (width + gap) - gap, height), BEZEL)
    for index, frame in enumerate(frames):
        row.paste(frame.resize((width, height), Image.Resampling.LANCZOS), (index * (width + gap), 0))
    return row


def _poster(
    size: tuple[int, int], logo: Placement, phones: Sequence[tuple[Image.Image, Placement]]
) -> Image.Image:
    """The logo and the phones, each showing a frame, on a sky of rays. Later phones cover earlier ones."""
    width, height = size
    sky = Drawing(width, height, OVERSAMPLE)
    sky.rect((-1, -1, width + 2, height + 2), fill=vertical(0, height, "#3b1f94", "#120d3a"))
    add_glow(sky, (logo.x, logo.y), width * 0.6, "#a56bff88")
    add_rays(sky, (logo.x, logo.y), width * 0.8, "#ffffff30", count=16)
    image = from_surface(sky.surface())
    for frame, placement in phones:
        _paste_with_shadow(image, _in_phone(frame), placement)
    _paste_with_shadow(image, Image.open(ASSETS / "hub/logo.png").convert("RGBA"), logo)
    return image.resize(size, Image.Resampling.LANCZOS).convert("RGB")


def _in_phone(frame: Image.Image) -> Image.Image:
    """The frame with a phone's bezel round it."""
    rim = frame.width // 32
    radius = frame.width // 14
    phone = Image.new("RGBA", (frame.width + 2 * rim, frame.height + 2 * rim))
    outline = (0, 0, phone.width - 1, phone.height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(
        outline, radius + rim, fill=BEZEL, outline="#b9a2ff", width=rim // 4
    )
    glass = Image.new("L", frame.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *frame.size), radius, fill=255)
    phone.paste(frame, (rim, rim), glass)
    return phone


def _paste_with_shadow(image: Image.Image, picture: Image.Image, placement: Placement) -> None:
    x, y, height, lean = placement
    picture = picture.rotate(lean, Image.Resampling.BICUBIC, expand=True)
    zoom = OVERSAMPLE * height / picture.height
    picture = picture.resize(
        (round(picture.width * zoom), round(picture.height * zoom)), Image.Resampling.LANCZOS
    )
    left, top = round(OVERSAMPLE * x - picture.width / 2), round(OVERSAMPLE * y - picture.height / 2)
    shadow = Image.new("L", image.size)
    shadow.paste(150, (left, top + 14), picture)
    image.paste(BEZEL, mask=shadow.filter(ImageFilter.GaussianBlur(18)))
    image.paste(picture, (left, top), picture)
