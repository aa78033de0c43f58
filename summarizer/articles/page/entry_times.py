"""The time stamps of a live blog's entries."""

from summarizer.articles.page.patterns import pattern

_CLOCK = r"(?:\d\d?[:.]\d\d(?::\d\d)?|\d\d?টা(?: \d\d?(?: মিনিট)?)?)"
_AGO = r"\d\d? (?:সেকেন্ড|মিনিট|ঘণ্টা|ঘন্টা) আগে|\d\d? (?:min\w*|hours?) ago"
_STAMP = pattern(rf"(?<!\d){_CLOCK}(?!\d)|{_AGO}")
_BARE_STAMP = pattern(
    rf"(?:(?:ভোর|সকাল|বেলা|দুপুর|বিক[ো]ল|সন্ধ্যা|রাত) {_CLOCK}|\d\d?:\d\d)(?: ?(?:[ap]\.?m\.?|এএম|পিএম))?"
    rf"(?:,? \d\d? \S+(?: \d{{4}})?)?|{_AGO}"
)
_LONGEST_STAMP = 50


def is_stamp(text: str) -> bool:
    """Whether a short line gives a time of day, perhaps with a date or a name."""
    return len(text) <= _LONGEST_STAMP and not text.endswith("।") and bool(_STAMP.search(text))


def is_bare_stamp(text: str) -> bool:
    return len(text) <= _LONGEST_STAMP and bool(_BARE_STAMP.fullmatch(text))
