"""What feeds put around a lead: a section's name before it, and dots or a link after."""

import re

from summarizer.text.boilerplate import any_of
from summarizer.text.normalise import Respelling, pattern

SECTION_LABEL = re.compile(r"\A\s*\[[^\[\]\n]{1,30}\]\s*")
_DOTS = r"[\[(]?(?:\.{3,}|…+)[\])]?"
_MORE = rf"[\[(]?(?:{any_of('full_story')}|আর[ওো]|continue reading)(?: পড়ুন| দেখুন)?[\])»›→.… ]*"
_TAIL = pattern(rf"\s*{_DOTS}\s*(?:{_MORE})?$|(?<=[।?!’”\n])\s*{_MORE}$")
_LONGEST_TAIL = 60


def without_tail(text: str) -> str:
    """The text as typed, up to any ending that says that there is more."""
    ending = Respelling(text[-_LONGEST_TAIL:])
    if not (tail := _TAIL.search(ending.plain)):
        return text
    [(start, _)] = ending.as_typed([tail.span()])
    return (text[:-_LONGEST_TAIL] + ending.typed[:start]).rstrip()
