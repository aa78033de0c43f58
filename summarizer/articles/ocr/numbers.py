"""When a number can be trusted. Tesseract takes ৪৪ for 88, and is often sure of a wrong digit."""

import re
from collections.abc import Sequence

from summarizer.articles.ocr.engine import Word

LATIN_LETTER = re.compile("[A-Za-z]")
_NUMBER = re.compile(r"\d+(?:[.,:/]\d+)*")
_LOOK_ALIKES = str.maketrans("80", "৪০")
_SURELY_LATIN = re.compile("[A-Za-z1-79]")
# Digits of two scripts, or the zeros that are left when the first digit is lost.
_IMPOSSIBLE = re.compile(r"[0-9][.,:/]?[০-৯]|[০-৯][.,:/]?[0-9]|^০০+(?![\d.:])")
_LONE_LETTER = re.compile(r"(?<!\S)[ওক-হ]ু?(?!\S)")
_FEWEST_AGREEING = 2
_AGREEING_SHARE = 0.75
_LEAST_CONFIDENCE = 80


def numbers_in(text: str) -> list[str]:
    return _NUMBER.findall(text)


def is_latin(word: str) -> bool:
    return any(map(str.isascii, numbers_in(word))) and not LATIN_LETTER.search(word)


def may_be_latin(word: str) -> bool:
    return any(not number.strip("৪০.,:/") for number in numbers_in(word))


def with_bangla_digits(text: str) -> str:
    return text if _SURELY_LATIN.search(text) else text.translate(_LOOK_ALIKES)


def is_disputed(chosen: str, versions: Sequence[Word]) -> bool:
    """Whether the readings leave doubt about the numbers in a word, or that it has none."""
    if LATIN_LETTER.search(chosen):  # only the script's data can read it
        versions = [word for word in versions if LATIN_LETTER.search(word.text)]
    numbers = numbers_in(chosen)
    agreeing = [word for word in versions if numbers_in(with_bangla_digits(word.text)) == numbers]
    if not numbers:
        # A digit in an odd font is read as one letter or another, and then voted out.
        lone = sum(bool(_LONE_LETTER.search(word.text)) for word in versions if " " in word.text)
        is_lost = lone > len(versions) / 2 and not _LONE_LETTER.search(chosen)
        return is_lost or len(agreeing) <= len(versions) / 2
    # An 8 is taken for a ৪ only if some reading saw a ৪.
    exact = [word.confidence for word in agreeing if numbers_in(word.text) == numbers]
    return (
        len(agreeing) < max(_FEWEST_AGREEING, _AGREEING_SHARE * len(versions))
        or max(exact, default=0) < _LEAST_CONFIDENCE
        or _IMPOSSIBLE.search(chosen) is not None
    )
