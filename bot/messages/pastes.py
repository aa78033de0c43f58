"""A text too long for one message arrives in pieces, with nothing that ties them together."""

import re
import unicodedata
from collections.abc import Sequence

from telegram import Message
from telegram.constants import MessageLimit

from bot.services.subjects import likeness, share_a_subject
from bot.utf16 import utf16_length
from summarizer.text.boilerplate import LIST_MARKER, is_label
from summarizer.text.normalise import normalise
from summarizer.text.words import (
    HAS_WORD,
    TYPED_DANDA,
    can_end_sentence,
    tokenize_typed,
    word_before,
)

LIMIT = MessageLimit.MAX_TEXT_LENGTH
# An app cuts at the last good break that fits, looking back as far as half the limit.
SHORTEST_CUT_PIECE = 2_000
NEARLY_FULL = LIMIT - 300
TRIMMED_AT_A_CUT = 8  # the most white space that we expect to be lost there
LONGEST_HEADING = 120
CLOSE_LIKENESS = 0.22
# The rest of an article scores less once in a thousand times, and another article mostly does.
FAINT_LIKENESS = 0.08
SHORTEST_STORY = 300  # characters; fewer may be a last paragraph with no word of the subject
# After an outage, messages that were sent hours apart arrive together.
SAME_MOMENT_SECONDS = 5

_SENTENCE_END = re.compile(r"[।৷॥|?!.][\s’”\"')]{0,4}\Z")
_LONE_LINK = re.compile(r"https?://\S+")
_ENDS_IN_LINK = re.compile(r"(?<!\S)https?://\S+\Z")
_NO_HEADINGS_END = (".", "|", ",", "!”", "?”")


def may_be_cut(message: Message) -> bool:
    return utf16_length(message.text or "") >= SHORTEST_CUT_PIECE


def are_sent_together(one: Message, other: Message) -> bool:
    return abs((other.date - one.date).total_seconds()) <= SAME_MOMENT_SECONDS


def is_next_piece(last: Message, message: Message) -> bool:
    if not (last.text and message.text and may_be_cut(last) and are_sent_together(last, message)):
        return False
    (last_origin, last_sent), (origin, sent) = _origin(last), _origin(message)
    if last_origin != origin or abs(sent - last_sent) > SAME_MOMENT_SECONDS:
        return False
    if message.message_id < last.message_id:  # a webhook may deliver the pieces out of order
        return goes_on(message.text, last.text)
    return goes_on(last.text, message.text)


def goes_on(piece: str, following: str) -> bool:
    """Whether an app would have cut one text here, and what follows reads as its rest."""
    room = LIMIT - utf16_length(piece) - TRIMMED_AT_A_CUT
    first_line, _, below = following.partition("\n")
    has_heading = bool(below) and _is_heading(first_line)
    ends_in_links = all(map(_ENDS_IN_LINK.search, [*filter(str.strip, piece.splitlines())][-2:]))
    if ends_in_links and _ENDS_IN_LINK.search(first_line):
        return utf16_length(following) > room  # a list of links, of which a few fill a message
    if _LONE_LINK.fullmatch(following):
        return False
    if utf16_length(piece) == LIMIT and not _SENTENCE_END.search(piece):
        return True
    if _stops_mid_sentence(piece) and not has_heading:
        return utf16_length(following) > room or share_a_subject(piece, following)
    if utf16_length(following) <= room:
        return False  # one message would have held both
    if not has_heading:
        if utf16_length(first_line) <= room:  # most apps would have cut after that line
            return likeness(piece, following) >= CLOSE_LIKENESS
        if utf16_length(piece) < NEARLY_FULL:
            return share_a_subject(piece, following)
        return len(following) < SHORTEST_STORY or likeness(piece, following) >= FAINT_LIKENESS
    # Had this been a subheading, the app would have cut at the break below it, if that fitted.
    best_break = "\n\n" if "\n\n" in piece.partition("\n")[2].strip() or below[0] == "\n" else "\n"
    may_be_subheading = utf16_length(following.partition(best_break)[0]) > room
    return (may_be_subheading or _has_subheadings(piece)) and share_a_subject(piece, following)


def gaps_between(pieces: Sequence[str]) -> list[str]:
    """Telegram trims the white space at a cut, so guess what followed each piece."""
    return [*map(_gap, pieces, pieces[1:]), ""]


def _gap(piece: str, following: str) -> str:
    if utf16_length(piece) == LIMIT and _is_cut_in_a_word(piece, following):
        return ""
    return " " if utf16_length(piece) >= SHORTEST_CUT_PIECE and _stops_mid_sentence(piece) else "\n"


def _is_cut_in_a_word(piece: str, following: str) -> bool:
    """A full message may also end just before a space. The text's own words tell which."""
    if not following or unicodedata.category(following[0]) in ("Mn", "Mc", "Po", "Pf", "Pe", "Pd"):
        return True
    if not HAS_WORD.match(piece[-1]):
        return piece[-1] not in "।৷?!;’”," or (following[0].isdigit() and piece[-2].isdigit())
    before, after = tokenize_typed(piece), tokenize_typed(following)
    if not before or not after:
        return True
    words = {*before[:-1], *after[1:]}
    return before[-1] + after[0] in words or not (before[-1] in words and after[0] in words)


def _stops_mid_sentence(piece: str) -> bool:
    """A story may end without a danda too: on a verb, a credit, a link or a short last line."""
    line = normalise(piece.rpartition("\n")[2])
    tail = TYPED_DANDA.split(line)[-1].strip()
    if line.endswith(".") and "।" in line:
        return True  # on an abbreviation, which an app takes for a sentence's end
    if _SENTENCE_END.search(line) or not tail or _is_heading(line):
        return False
    last_word = tail.split()[-1]
    if is_label(tail) or last_word[0] in "#@" or "/" in last_word:
        return False
    is_open = tail[-1] in ",;" or HAS_WORD.match(tail[-1]) is not None
    return utf16_length(piece) >= NEARLY_FULL or (
        is_open and not can_end_sentence(word_before(tail, len(tail)))
    )


def _is_heading(line: str) -> bool:
    is_short = 0 < len(line.strip()) <= LONGEST_HEADING
    return (
        is_short and not TYPED_DANDA.search(line) and not line.rstrip().endswith(_NO_HEADINGS_END)
    )


def _has_subheadings(piece: str) -> bool:
    """Headings between its paragraphs, rather than above or below them all."""
    lines = [line for line in piece.splitlines() if line.strip()]
    prose = [at for at, line in enumerate(lines) if not _is_heading(line)]
    inner = map(normalise, lines[prose[0] : prose[-1]] if prose else [])
    return any(
        _is_heading(line) and not (is_label(line) or LIST_MARKER.match(line)) for line in inner
    )


def _origin(message: Message) -> tuple[object, float]:
    """Who first sent the message, if it is forwarded, and when."""
    if message.forward_origin is None:
        return None, message.date.timestamp()
    origin = message.forward_origin.to_dict()
    origin.pop("message_id", None)
    sent = origin.pop("date")
    return origin, sent
