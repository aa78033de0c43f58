"""Tesseract, reading one line at a time. The same line, framed otherwise, gets other mistakes."""

from contextlib import ExitStack
from typing import NamedTuple

from PIL import Image, ImageOps
from tesserocr import OEM, PSM, PyTessBaseAPI

from summarizer.articles.ocr.installation import language_files
from summarizer.articles.ocr.strips import Strip
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause
from summarizer.text.normalise import normalise


class Word(NamedTuple):
    text: str
    confidence: float  # from 0 to 100


Reading = list[Word]


class View(NamedTuple):
    data: int  # among the language files: 0 is the script's, and -1 the language's
    above: float  # the room left, in heights of the letters' bodies
    below: float
    stretch: float
    side: float


VIEWS = (
    View(-1, 0.9, 0.8, 1, 0.4),
    View(0, 0.9, 0.8, 1, 0.4),
    View(-1, 0.7, 0.7, 0.9, 0.2),
    View(0, 1.1, 1, 1.25, 0.15),
    View(-1, 1.1, 0.9, 1.05, 0.3),
)
WITH_ENGLISH = VIEWS[1]
# The ink is always dark on light, so a poor line need not be tried again inverted.
_SETTINGS = {"invert_threshold": "0", "tessedit_do_invert": "0"}


class Engine(ExitStack):
    """For one thread. It loads in a twentieth of a second, so none is kept between pictures."""

    def __init__(self) -> None:
        super().__init__()
        try:
            self._readers = [
                self.enter_context(
                    PyTessBaseAPI(
                        str(path.parent),
                        path.stem,
                        PSM.RAW_LINE,
                        oem=OEM.LSTM_ONLY,
                        variables=_SETTINGS,
                    )
                )
                for path in language_files()
            ]
        except RuntimeError:
            raise refusal(Cause.NO_OCR_DATA, "the copy here is damaged") from None
        if not self._readers:
            raise refusal(Cause.NO_OCR_DATA)

    def read(self, strip: Strip, view: View) -> Reading:
        (top, bottom), width = strip.body, strip.ink.shape[1]
        body = bottom - top
        side = round(view.side * body)
        box = -side, round(top - view.above * body), width + side, round(bottom + view.below * body)
        image = ImageOps.invert(Image.fromarray(strip.ink).crop(box))
        image = image.resize((round(image.width * view.stretch), image.height))
        reader = self._readers[view.data]
        reader.SetImageBytes(image.tobytes(), image.width, image.height, 1, image.width)
        words = reader.GetUTF8Text().split()
        found = zip(map(normalise, words), reader.AllWordConfidences(), strict=False)
        return [Word(text, confidence) for text, confidence in found if text]
