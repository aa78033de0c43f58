"""Reads one picture or scanned page."""

import re

from PIL import Image
from tesserocr import RIL, PyTessBaseAPI, iterate_level

from summarizer.articles.ocr import Scan
from summarizer.articles.ocr.installation import language_files
from summarizer.articles.printed import Line
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

_LEAST_CONFIDENCE = 75


def read_image(image: Image.Image) -> Scan:
    if not (files := language_files()):
        raise refusal(Cause.NO_OCR_DATA)
    settings = {"pageseg_devanagari_split_strategy": "1"}
    with PyTessBaseAPI(str(files[0].parent), files[0].stem, variables=settings) as engine:
        engine.SetImage(image.convert("L"))
        engine.Recognize()
        lines = tuple(
            Line(text, *found.BoundingBox(RIL.TEXTLINE))
            for found in iterate_level(engine.GetIterator(), RIL.TEXTLINE)
            if not found.Empty(RIL.TEXTLINE) and (text := found.GetUTF8Text(RIL.TEXTLINE).strip())
        )
        fault = Cause.POOR_READ if engine.MeanTextConf() < _LEAST_CONFIDENCE else None
    if not any(re.search("[অ-হ]", line.text) for line in lines):
        fault = Cause.NO_BANGLA_IN_PICTURE if lines else Cause.EMPTY
    return Scan(lines, *image.size, fault)
