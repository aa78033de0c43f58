"""From a file's bytes to an upright picture."""

from io import BytesIO

from PIL import Image, ImageOps

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause


def decode(data: bytes) -> Image.Image:
    try:
        image = Image.open(BytesIO(data))
        if image.width * image.height > limits.MAX_PIXELS:
            raise refusal(Cause.TOO_MANY_PIXELS)
        return ImageOps.exif_transpose(image).convert("RGB")
    except Image.DecompressionBombError:
        raise refusal(Cause.TOO_MANY_PIXELS) from None
    except OSError:
        raise refusal(Cause.DAMAGED_FILE) from None
