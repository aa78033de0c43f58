"""Posts often have an emoji or a row of dots where a report has a danda."""

import re

from summarizer.text.ornaments import EMOJI_RUN, opens_item
from summarizer.text.quotes import Quote, quote_at
from summarizer.text.words import LETTER, can_end_sentence, word_list

_PAUSE = re.compile(rf"(?:\.{{2,}}+|…++|,{{3,}}+)(?: ?{EMOJI_RUN})?|(?P<emoji>{EMOJI_RUN}|•)[.…]*+")
_NEXT_WORDS = re.compile(rf"[ \t]*+[‘“\"(]?([{LETTER}]++)[^\s।?!]{{0,40}}+ +\S")
_CLAUSE_BACKWARDS = re.compile(r"[^।?!\n]*")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]+")
_REACH = 300  # characters
_SHORTEST_CLAUSE = 3  # words, unless it ends on a verb


def pause_ends(text: str, quotes: list[Quote]) -> list[int]:
    """Where emoji and dots end sentences inside the lines of a normalised text."""
    pauses = [
        (pause, following)
        for pause in _PAUSE.finditer(text)
        if (following := _NEXT_WORDS.match(text, pause.end()))
        and not quote_at(quotes, pause.start())
    ]
    are_stops = len(pauses) > text.count("।")
    ends = [0]
    for pause, following in pauses:
        place = pause.start()
        behind = _CLAUSE_BACKWARDS.match(text[max(ends[-1], place - _REACH) : place][::-1])
        clause = behind[0][::-1] if behind else ""
        if not (are_stops or pause["emoji"] or text[pause.end()].isspace()):
            continue  # in a report, dots with no space after them stand for words left out
        if pause["emoji"] and opens_item(text, place, place - len(clause)):
            if clause.lstrip().startswith(pause[0]) or _is_whole(clause, following[1], False):
                ends.append(place)
        elif _is_whole(clause, following[1], are_stops and not _FLAG.fullmatch(pause[0])):
            ends.append(pause.end())
    return ends[1:]


def _is_whole(clause: str, following: str, needs_no_verb: bool) -> bool:
    words = clause.split()
    if len(words) < 2 or following in word_list("quotatives"):
        return False
    if can_end_sentence(words[-1]):
        return not can_end_sentence(following)  # করে... যাচ্ছে
    runs_on = (
        words[-1] in word_list("never_last")
        or words[-1].endswith((",", ":", "ের"))
        or (following in word_list("never_first") and following != "ও")
        or can_end_sentence(following)
    )
    return needs_no_verb and len(words) >= _SHORTEST_CLAUSE and not runs_on
