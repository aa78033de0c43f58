"""From a file's bytes to an upright picture, of no more pixels than reading needs."""

import math
import warnings
from io import BytesIO

from PIL import Image, ImageOps

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause, RefusedError

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_LONGEST_SHORT_SIDE = 1_800  # pixels; an A4 page at 200 dpi has 1,654
_MOST_PIXELS = 12_000_000  # only a scrolling screenshot has as many at that width
_BAND = 256  # rows
_TO_8_BITS = 1 / 257


def decode(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)  # only the header
        if image.width * image.height > limits.MAX_PIXELS:
            raise refusal(Cause.TOO_MANY_PIXELS)
        if image.format == "TIFF" and getattr(image, "is_animated", False):
            raise refusal(Cause.NOT_TEXT, "a TIFF of several pages")  # one page is not the whole
        image.draft(None, _working_size(image))  # a JPEG can be decoded small
        image.load()
        small = for_reading(image)
        small.info["exif"] = image.getexif().tobytes()
        return ImageOps.exif_transpose(small)
    except Image.DecompressionBombError:
        raise refusal(Cause.TOO_MANY_PIXELS) from None
    except (RefusedError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise refusal(Cause.DAMAGED_FILE) from None


def for_reading(image: Image.Image, zoom: float = 1) -> Image.Image:
    """In RGB, and scaled by `zoom`, or by less if it would be too large."""
    size = _working_size(image, zoom)
    step = max(1, image.width // size[0])
    mode = "RGBA" if image.has_transparency_data else "RGB"
    # A band at a time, since a whole copy of the largest picture takes 260 MB.
    reduced = Image.new(mode, (-(-image.width // step), -(-image.height // step)))
    for top in range(0, image.height, _BAND * step):
        band = image.crop((0, top, image.width, min(top + _BAND * step, image.height)))
        if band.mode.startswith("I;16"):
            band = band.convert("I").point(lambda value: value * _TO_8_BITS).convert("L")
        reduced.paste(band.convert(mode).reduce(step), (0, top // step))
    reduced = reduced.resize(size, Image.Resampling.BICUBIC)
    return _flattened(reduced) if mode == "RGBA" else reduced


def _working_size(image: Image.Image, zoom: float = 1) -> tuple[int, int]:
    width, height = image.size
    scale = min(
        zoom, _LONGEST_SHORT_SIDE / min(image.size), math.sqrt(_MOST_PIXELS / width / height)
    )
    return max(1, round(width * scale)), max(1, round(height * scale))


def _flattened(image: Image.Image) -> Image.Image:
    """On white, unless all that is drawn is light."""
    on_white, on_black = (Image.new("RGB", image.size, colour) for colour in ("white", "black"))
    for ground in (on_white, on_black):
        ground.paste(image, mask=image)
    return on_white if any(on_white.convert("L").histogram()[:128]) else on_black
