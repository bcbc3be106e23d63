"""Arranges frames of the games as a cover, a link preview and an animation."""

from collections.abc import Sequence

import pygame
from PIL import Image, ImageDraw, ImageFilter

from games.engine.paths import ASSETS
from games.engine.render.glows import add_glow, add_rays
from games.engine.render.vector import Drawing, vertical

OVERSAMPLE = 2
BEZEL = "#07061a"

# A phone's centre, its height and its lean in degrees, in the poster's pixels.
Place = tuple[float, float, float, float]


def poster(
    size: tuple[int, int], logo: tuple[float, float, float], phones: Sequence[tuple[Image.Image, Place]]
) -> Image.Image:
    """`logo` is its centre and height. Later phones cover earlier ones."""
    width, height = size
    sky = Drawing(width, height, OVERSAMPLE)
    sky.rect((-1, -1, width + 2, height + 2), 0, vertical(0, height, "#3b1f94", "#120d3a"))
    add_glow(sky, logo[:2], width * 0.6, "#a56bff88")
    add_rays(sky, logo[:2], width * 0.8, "#ffffff30", 16)
    image = from_surface(sky.surface())
    for frame, (x, y, tall, lean) in phones:
        _put(image, _phone(frame).rotate(lean, Image.Resampling.BICUBIC, expand=True), x, y, tall)
    _put(image, Image.open(ASSETS / "hub/logo.png").convert("RGBA"), *logo)
    return image.resize(size, Image.Resampling.LANCZOS).convert("RGB")


def side_by_side(frames: Sequence[Image.Image], height: int, gap: int = 8) -> Image.Image:
    width = round(frames[0].width * height / frames[0].height)
    row = Image.new("RGB", (len(frames) * (width + gap) - gap, height), BEZEL)
    for index, frame in enumerate(frames):
        row.paste(frame.resize((width, height), Image.Resampling.LANCZOS), (index * (width + gap), 0))
    return row


def from_surface(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def _phone(frame: Image.Image) -> Image.Image:
    rim, radius = frame.width // 32, frame.width // 14
    phone = Image.new("RGBA", (frame.width + 2 * rim, frame.height + 2 * rim))
    outline = (0, 0, phone.width - 1, phone.height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(outline, radius + rim, BEZEL, "#b9a2ff", rim // 4)
    glass = Image.new("L", frame.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *frame.size), radius, 255)
    phone.paste(frame, (rim, rim), glass)
    return phone


def _put(image: Image.Image, picture: Image.Image, x: float, y: float, height: float) -> None:
    """Centres the picture at x, y, over its shadow."""
    zoom = OVERSAMPLE * height / picture.height
    picture = picture.resize(
        (round(picture.width * zoom), round(picture.height * zoom)), Image.Resampling.LANCZOS
    )
    left, top = round(OVERSAMPLE * x - picture.width / 2), round(OVERSAMPLE * y - picture.height / 2)
    shadow = Image.new("L", image.size)
    shadow.paste(150, (left, top + 14), picture)
    image.paste(BEZEL, mask=shadow.filter(ImageFilter.GaussianBlur(18)))
    image.paste(picture, (left, top), picture)
