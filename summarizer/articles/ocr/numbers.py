"""When a number can be trusted. Tesseract takes ৪৪ for 88, and is often sure of a wrong digit."""

import re
from collections.abc import Sequence

from summarizer.articles.ocr.engine import Word

_NUMBER = re.compile(r"\d+(?:[.,:/]\d+)*")
_LOOK_ALIKES = str.maketrans("809", "৪০৭")
_MIXED = re.compile(r"[0-9][.,:/]?[০-৯]|[০-৯][.,:/]?[0-9]")
_LEAST_CONFIDENCE = 80


def numbers_in(text: str) -> list[str]:
    return _NUMBER.findall(text)


def with_bangla_digits(text: str) -> str:
    return text if re.search("[A-Za-z1-7]", text) else text.translate(_LOOK_ALIKES)


def is_disputed(chosen: str, versions: Sequence[Word]) -> bool:
    numbers = numbers_in(chosen)
    if re.search("[A-Za-z]", chosen):  # only the script's data can read it
        versions = [word for word in versions if re.search("[A-Za-z]", word.text)]
    found = [numbers_in(with_bangla_digits(word.text)) for word in versions]
    if not any(found):
        return False
    agreeing = [word for word, own in zip(versions, found, strict=True) if own == numbers]
    if not numbers:
        return len(agreeing) <= len(versions) / 2
    return (
        len(agreeing) < max(2, 0.75 * len(versions))
        or bool(_MIXED.search(chosen))
        or max(word.confidence for word in agreeing) < _LEAST_CONFIDENCE
    )
