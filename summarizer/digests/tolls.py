"""How many a headline or a sentence says were killed or injured."""

from collections.abc import Iterator
from typing import NamedTuple

from summarizer.digests.counts import count_at, with_whole_numbers
from summarizer.digests.feed_text import is_whole, own_text
from summarizer.digests.word_classes import word_classes
from summarizer.stories import Report
from summarizer.text.normalise import normalise, pattern
from summarizer.text.sentences import split_sentences
from summarizer.text.words import is_word, tokenize_typed

_WORDS = word_classes("tolls")
_KINDS = ("dead", "injured")  # the ill are no toll, but keep their number from being taken for one
_TOLD_WITH = tuple(word for word, kind in _WORDS.items() if kind in _KINDS)
# Only the last word before "killed" may have a case ending: দুই শিশুর মৃত্যু, not দুই বাসের চাপায় নিহত.
_CASE_ENDINGS = tuple(normalise("ের ে য় সহ").split())
_NOT_COUNTED = tuple(normalise("ে য় সহ").split())
_INCLUDING = "সহ"
_OTHER_TIMES = pattern(r"^এর আগে|(?:গত|গেল|চলতি) (?:বছর|মাস|সপ্তাহ)|\d সালে")
_LONGEST_GAP = 3  # words
_OPENING, _SENTENCES = 700, 3


class Toll(NamedTuple):
    kind: str  # dead or injured
    people: int
    words: str  # the headline or sentence, as typed


def tolls_of(report: Report) -> list[Toll]:
    """Those in its headline and first whole sentences, in that order, less those of other times."""
    title, text = (report.title or "")[:_OPENING], own_text(report)[:_OPENING]
    if report.doubtful_numbers or not any(word in title or word in text for word in _TOLD_WITH):
        return []
    sentences = [
        each
        for at, each in enumerate(split_sentences(text)[:_SENTENCES])
        if is_whole(each) and not (at and _OTHER_TIMES.search(normalise(each)))
    ]
    return [toll for words in (title, *sentences) for toll in tolls_in(words)]


def tolls_in(typed: str) -> Iterator[Toll]:
    tokens, used = _without_parts(with_whole_numbers(tokenize_typed(typed))), -1
    for at in range(len(tokens)):
        if (people := count_at(tokens, at)) is None:
            continue
        before, after = _word_before(tokens, at), _word_after(tokens, at)
        # In নিহত ৩ আহত ১০ each word goes with the number after it, and in ৩ নিহত ১০ আহত before.
        is_taken = after is not None and count_at(tokens, after + 1) is not None
        if before is not None and before > used and (after is None or is_taken):
            used = before
        elif after is not None:
            used = after
        else:
            continue
        if (kind := _WORDS[tokens[used]]) in _KINDS:
            yield Toll(kind, people, " ".join(typed.split()))


def _without_parts(tokens: list[str]) -> list[str]:
    """আহত ৩ পুলিশসহ ২০ becomes আহত ২০, unless the ২০ has a word of its own after it."""
    parts: set[int] = set()
    for end, word in enumerate(tokens, 1):
        if word.endswith(_INCLUDING) and count_at(tokens, end) and _word_after(tokens, end) is None:
            for at in reversed(range(max(end - 1 - _LONGEST_GAP, 0), end - 1)):
                if _WORDS.get(tokens[at]) in _KINDS:
                    parts.update(range(at + 1, end))
                if _WORDS.get(tokens[at]) in _KINDS or not is_word(tokens[at]):
                    break
    return [token for at, token in enumerate(tokens) if at not in parts]


def _word_before(tokens: list[str], at: int) -> int | None:
    at -= 1
    while at >= 0 and _WORDS.get(tokens[at]) == "between":
        at -= 1
    return at if at >= 0 and _WORDS.get(tokens[at]) in (*_KINDS, "ill") else None


def _word_after(tokens: list[str], number: int) -> int | None:
    for at, word in enumerate(tokens[number + 1 : number + 2 + _LONGEST_GAP], number + 1):
        if _WORDS.get(word) in _KINDS:
            # After a place or a "with" the count is of something else; a murder case is no toll.
            is_other = tokens[at - 1].endswith(_NOT_COUNTED) and not tokens[at - 1].endswith("কে")
            return None if is_other or "".join(tokens[at + 1 : at + 2]).startswith("মামলা") else at
        is_phrase_over = tokens[at - 1].endswith(_CASE_ENDINGS) and "জন" not in tokens[at - 1]
        if is_phrase_over or not is_word(word) or count_at(tokens, at) is not None:
            break
    return None
