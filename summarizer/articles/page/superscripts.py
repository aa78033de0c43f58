"""Raised and lowered text, which must not fuse with the word or number before it."""

import re

from turbohtml import Element

from summarizer.articles.page.neighbours import label, text_after

_NOTE_NAME = re.compile(r"(?:foot|side|end|margin)-?note|noteref|\bfn\b", re.IGNORECASE)
_REFERENCE = re.compile(r"ref|note|cit|fn", re.IGNORECASE)
_NOTE_MARK = re.compile(
    r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,5}|[*†‡§]{1,3}|[ক-ঘa-d])[\])]?|\[.{1,30}\]"
)
_POWER = re.compile(r"[-−+]?\d{1,3}(?:\.\d+)?")
_UNIT = re.compile(r"(?:মি\.?|মিটার|ফুট|ইঞ্চি|(?<![a-zA-Z])(?:[kcm]?m|ft|mc|[a-z]))$")
_UNIT_POWERS = {"২": "²", "2": "²", "৩": "³", "3": "³"}


def is_note(element: Element, before: str) -> bool:
    """Whether an inline element is a note, or a link to one, that follows the words `before`."""
    if not before or not element.attrs:
        return False
    if _NOTE_NAME.search(f"{element.attr('class')} {element.attr('role')}"):
        # The name may also be on the words that have a note, and then they hold its mark.
        return element.select_one("sup") is None or not before[-1].isspace()
    is_anchor = element.tag == "a" and "#" in (element.attr("href") or "")
    mark = label(element) if is_anchor else ""
    return bool(_NOTE_MARK.fullmatch(mark)) and not (before[-1].isspace() and mark.isdigit())


def raised(element: Element, before: str, is_linked: bool) -> str | None:
    """What stands for a superscript, or None if it is ordinary text, as in ২য়."""
    mark = label(element)
    if not before.strip():
        return f"{mark} " if _NOTE_MARK.fullmatch(mark) else None  # it numbers the note itself
    if mark.isdigit() and text_after(element).startswith(("/", "⁄")):
        return f" {mark}"
    is_reference = is_linked or _REFERENCE.search(f"{element.attr('class')} {element.attr('id')}")
    if not is_reference and element.select_one("a") is None:
        if before[-1].isdigit() and _POWER.fullmatch(mark) and mark not in ("1", "১"):
            return f"^{mark}"
        if _UNIT.search(before) and mark in _UNIT_POWERS:
            return _UNIT_POWERS[mark]
        if not _NOTE_MARK.fullmatch(mark):
            return f"^{mark}" if mark[:1].isdigit() or _POWER.fullmatch(mark) else None
    return ""


def lowered(element: Element, before: str) -> str | None:
    mark = label(element)
    return f"_{mark}" if before[-1:].isdigit() and mark[:1].isdigit() else None
