"""Texts that are not running prose: what their structure says an extract may, and must, show.

Each form's `read` fills in the `Form` and returns the sheet that it has numbered, or else None.
"""

from summarizer.analysis.forms import (
    enumerations,
    interviews,
    live_blogs,
    notices,
    round_ups,
    scorecards,
)
from summarizer.analysis.forms.form import PROSE, Form
from summarizer.analysis.forms.sheet import Sheet
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.outline import Outline

_PLAIN_ENDS = frozenset("।’”,!'\"")
_PLAIN_OPENINGS = frozenset("‘“,'\"")
_STAMP_MARKS = frozenset(":—–-|’'।")
_LONGEST_STAMP = 8  # tokens
_FEWEST_FOR_PROSE = 5  # sentences. With fewer, one may be many short lines run together.
_TELLING_OPENERS = enumerations.OPENERS | live_blogs.OPENERS


def read_form(outline: Outline, title: str | None, lexicon: Lexicon) -> tuple[Outline, Form]:
    """The outline as its form has it, and that form. `title` is the one that the caller gave."""
    if _is_plain_prose(outline):
        return outline, PROSE
    plain, form = enumerations.with_first_item(Sheet(outline)), Form()
    sheet = (
        notices.read(plain, form)
        or live_blogs.read(plain, form)
        or scorecards.read(plain, form)
        or interviews.read(plain, form)
        or round_ups.read(plain, form, lexicon)
        or plain
    )
    enumerations.read(sheet, form)
    shaped = sheet.outline._replace(body=sorted((sheet.body | form.added) - form.left_out))
    if title:
        shaped = shaped._replace(title=outline.title, title_tokens=outline.title_tokens)
    return (shaped, form) if shaped.body else (outline, PROSE)


def _is_plain_prose(outline: Outline) -> bool:
    """Most articles end here. A form has a lead-in, or several sentences unlike prose."""
    text, unusual = outline.text, 0
    for sentence, (start, _) in zip(outline.tokens, outline.spans, strict=True):
        if sentence[-1] not in _PLAIN_ENDS:
            unusual += 1 + enumerations.is_open_ended(sentence)
        elif sentence[0] in _TELLING_OPENERS or not "অ" <= text[start] < "০":
            unusual += _weight_of_opening(sentence, text[start])
    if unusual > 1 or (unusual and len(outline.tokens) < _FEWEST_FOR_PROSE):
        return False
    has_labels = (":" in text and text.count(":") > 1) or ("ঃ" in text and text.count("ঃ ") > 1)
    return not has_labels and not round_ups.is_announced(outline)


def _weight_of_opening(sentence: list[str], first_character: str) -> int:
    """One numbered sentence is enough, as the first item may stand inside its lead-in."""
    if first_character in _PLAIN_OPENINGS:
        return 0
    if enumerations.may_be_numbered(sentence):
        return 2
    # Prose often opens on a year or a count. A stamp has a time in it, or a mark soon after.
    is_plain_figure = sentence[0].isdigit() and _STAMP_MARKS.isdisjoint(sentence[:_LONGEST_STAMP])
    return 0 if is_plain_figure else 1
