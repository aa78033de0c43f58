"""Tesseract's habitual slips in Bangla. It loses small signs far more often than it adds them."""

import re
from collections.abc import Iterator

from summarizer.articles.vocabulary import bangla_words, is_known

_START = "(?<![\u0980-\u09e3])"
_END = "(?![\u0980-\u09e3])"
# What it writes, and what may be printed.
_SLIPS = [
    (re.compile(written), printed)
    for written, printed in (
        ("ী", "াঁ"),
        ("(?<=[আ-ঔা-ৌ])(?!ঁ)", "ঁ"),
        ("ু", "ূ"),
        ("[আত](?:্?য)?া", "অ্যা"),
        (f"{_START}ও(?=ট[াি]|জন)", "৩"),
    )
]
# These are tried only on an unknown word, or কর would become করা.
_RARER_SLIPS = [
    (re.compile(written), printed)
    for written, printed in (
        ("(?<=[ক-হা-ৌআ-ঔঅ])(?=[ক-হ])", "র্"),
        ("(?<=[ধছত])(?=ব)", "্"),
        (f"{_START}(?:এঁ?|ঞ)", "ঐ"),
        ("(?<=[ডঢয])(?![্\u09bc])", "\u09bc"),
        ("[বৰ]", "র"),
        ("ঘ", "য"),
        (f"{_START}খ", "ঋ"),
        (f"{_START}টা", "চাঁ"),
        (f"ে{_END}", "ো"),
        (f"(?<=[ক-হ\u09bc]){_END}", "া"),
        ("ে।", "ো"),
        ("(?<=[ক-হ\u09bc])।", "া"),
        ("গ(?=্র|ু)", "প"),
    )
]
_NEVER_RIGHT = re.compile(f"আ্যা|{_START}(?:আা|আযা(?![দনব]))")  # but আযাদ, আযান and আযাব are words
_ASSAMESE_RA = "ৰ"
_THIRD = re.compile(f"{_START}ও(?=য\u09bc{_END})")
_STRAY = re.compile(r"(?<![A-Za-z])_+|[₹€£¥¢©®™«»<>{}\\~=*§]")
_LONE_BAR = re.compile(r" ?[|।]+(?=[\s’”'\"]|$)")


def tidied(text: str) -> str:
    """Without the marks that it makes of specks, and with its bars as dandas."""
    text = _LONE_BAR.sub("।", _STRAY.sub("", text))
    return " ".join(_NEVER_RIGHT.sub("অ্যা", _THIRD.sub("৩", text)).split())


def repairs(text: str) -> Iterator[str]:
    """What may be printed, if one slip was made."""
    is_a_word = all(map(is_known, bangla_words(text))) and _ASSAMESE_RA not in text
    for written, printed in _SLIPS if is_a_word else _SLIPS + _RARER_SLIPS:
        for slip in written.finditer(text):
            repaired = text[: slip.start()] + printed + text[slip.end() :]
            if all(map(is_known, bangla_words(repaired))):
                yield repaired
