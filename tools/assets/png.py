"""Save pictures as small palette PNGs."""

from pathlib import Path

try:
    import imagequant
    from PIL import Image
except ModuleNotFoundError as error:
    raise SystemExit(
        f"{error.name} is missing: run pip install -e '.[assets]' under Python 3.11 to 3.14"
    ) from None


def save_png(image: Image.Image, path: Path, *, colours: int = 256, dithering: float = 0.5) -> None:
    """Write `image` with at most `colours` colours, keeping soft alpha.

    Dithering, from 0 to 1, hides the bands in a gradient and makes the file larger.
    """
    quantised = imagequant.quantize_pil_image(image, dithering_level=dithering, max_colors=colours)
    path.parent.mkdir(parents=True, exist_ok=True)
    quantised.save(path, optimize=True)
