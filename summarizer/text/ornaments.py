"""What decorates a text and is none of its wording: emoji, Markdown marks and footnote marks."""

import re

from summarizer.text.words import BANGLA, HAS_WORD, LETTER

# For use inside a character class: pictographs, dingbats, shapes and arrows.
EMOJI = (
    "\u203c\u2049\u20e3\u2139\u2190-\u21ff\u2300-\u23ff\u2500-\u27bf\u2934\u2935\u2b00-\u2bff"
    "\U0001f000-\U0001faff\U000e0020-\U000e007f"
)
# Those that point at what follows them, and show no feeling about what went before.
_POINTERS = "\u2190-\u21ff\u25a0-\u25ff\u2794-\u27bf\u2b05👉📌📍🔴-🔹🟠-🟫•"
_KEYCAP = "[0-9#*]\u20e3"
_SUPERSCRIPTS = "¹²³⁰⁴-⁹"
FOOTNOTE = (
    r"\[(?:\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,5}|[ক-ঞa-h]|(?:টীকা|নোট|note) ?\d{1,3}"
    r"|[^\[\]\n]{0,20}(?:প্রয\u09bcোজন|needed)|সম্পাদনা)\](?!\()(?::\d{1,4})?|(?<=।)\(\d\d?\)(?!\S)"
    rf"|(?<![a-zA-Z\d])[{_SUPERSCRIPTS}†‡]++"
)
EMOJI_RUN = rf"[{EMOJI}]++(?>(?: [{EMOJI}]++)*)"
# Any sign will do for a bullet, if it is no punctuation.
BULLET = rf"{_KEYCAP}|[^{LETTER}\s!-=?-~।৳–—‘-‟…«]|\*(?!\*)"

_SIGN = re.compile(rf"[{EMOJI}{_SUPERSCRIPTS}†‡*_~=#\[•>]")
_MARKDOWN = re.compile(
    rf"(?<!\d)\*+|\*+(?!\d)|~~|[-=—]{{3,}}|(?<![{LETTER}/])_+|_++(?![{LETTER}])|^(?:#+ |> ?)"
    r"|\[(?=[^\[\]]{1,200}\]\(http)|\]\(http[^\s)]{1,500}\)"
)
_ORNAMENT = re.compile(rf"{_KEYCAP}|[{EMOJI}]++|{FOOTNOTE}")
_BULLET = re.compile(BULLET)
_POINTS_AHEAD = re.compile(rf"[{_POINTERS}]|{_KEYCAP}|(?<=\s)[{EMOJI}]++[{BANGLA}]")
_TRAILING = re.compile(
    rf"(?>(?: ?(?:{FOOTNOTE}))*)(?P<emphasis>[*_~]{{1,3}}+)?(?>(?: ?(?:{FOOTNOTE}))*)"
    rf"(?P<gap>[ \t]*+)(?P<emoji>{EMOJI_RUN}[*_]*+|[:;]-?[()D]++(?!\S))?"
)
_LONGEST_EMPHASIS = 600  # characters


def has_ornaments(text: str) -> bool:
    return _SIGN.search(text) is not None or "-----" in text


def without_markdown(text: str) -> str:
    return _MARKDOWN.sub("", text)


def without_ornaments(sentence: str) -> str:
    if not has_ornaments(sentence):
        return sentence
    return _ORNAMENT.sub(" ", without_markdown(sentence)).strip() or sentence


def bullet_at(text: str, start: int) -> str:
    found = _BULLET.match(text, start)
    return found[0] if found else ""


def opens_item(text: str, place: int, sentence_start: int) -> bool:
    """Whether the emoji at `place` is the next item's bullet, as this sentence's own one is."""
    own = text[sentence_start : min(place, sentence_start + len("\r\n\r\n "))].lstrip()[:1]
    return own == text[place] or _POINTS_AHEAD.match(text, place) is not None


def past_ornaments(text: str, end: int, sentence_start: int) -> int:
    """Where a sentence ends, with the ornaments that trail the closing mark before `end`."""
    found = _TRAILING.match(text, end)
    if not found:
        return end
    if emphasis := found["emphasis"]:
        line = text[max(0, end - _LONGEST_EMPHASIS) : end].rpartition("\n")[2]
        is_open = line.count(emphasis) % 2 and not line.rpartition(emphasis)[2][:1].isspace()
        if not is_open and HAS_WORD.match(text, found.end("gap")):
            return found.start("emphasis")  # it opens the next sentence
    is_own = found["emoji"] and not opens_item(text, found.start("emoji"), sentence_start)
    return found.end() if is_own else found.start("gap")
