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
        (f"ে{_END}", "ো"),
        (f"(?<=[ক-হ\u09bc]){_END}", "া"),
        ("ে।", "ো"),
        ("(?<=[ক-হ\u09bc])।", "া"),
        ("ু", "ূ"),
        ("[আত](?:্?য)?া", "অ্যা"),
        (f"{_START}ও(?=ট[াি]|জন)", "৩"),
    )
]
_NEVER_RIGHT = re.compile(f"আ্যা|{_START}(?:আা|আযা(?![দনব]))")  # but আযাদ, আযান and আযাব are words
_THIRD = re.compile(f"{_START}ও(?=য\u09bc{_END})")
_STRAY = re.compile(r"(?<![A-Za-z])_+|[₹€£¥¢©®™«»<>{}\\~=*§]")
_LONE_BAR = re.compile(r" ?[|।]+(?=[\s’”'\"]|$)")


def tidied(text: str) -> str:
    """Without the marks that it makes of specks, and with its bars as dandas."""
    text = _LONE_BAR.sub("।", _STRAY.sub("", text))
    return " ".join(_NEVER_RIGHT.sub("অ্যা", _THIRD.sub("৩", text)).split())


def repairs(text: str) -> Iterator[str]:
    """What may be printed, if one slip was made."""
    for written, printed in _SLIPS:
        for slip in written.finditer(text):
            repaired = text[: slip.start()] + printed + text[slip.end() :]
            if all(map(is_known, bangla_words(repaired))):
                yield repaired
