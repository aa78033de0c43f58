"""How many a headline or a sentence says were killed or injured."""

from collections.abc import Iterator
from typing import NamedTuple

from summarizer.digests.feed_text import is_whole, own_text
from summarizer.digests.word_classes import word_classes
from summarizer.stories import Report
from summarizer.text.endings import splits
from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import normalise, pattern
from summarizer.text.sentences import split_sentences
from summarizer.text.words import is_word, tokenize_typed

_WORDS, _NUMBERS = word_classes("tolls"), word_classes("numbers")
_KINDS = ("dead", "injured")
_TOLD_WITH = tuple(word for word, kind in _WORDS.items() if kind in _KINDS)
_PEOPLE = ("জনের", "জনকে", "জনই", "জনে", "জন")
# Only the last word before "killed" may have a case ending: দুই শিশুর মৃত্যু, not দুই বাসের চাপায় নিহত.
_CASE_ENDINGS = tuple(normalise("ের ে য় সহ").split())
_NOT_COUNTED = tuple(normalise("ে য় সহ").split())
_NOT = normalise("নয়")  # also nine
_MONTH = pattern(BANGLA_MONTH)
_LONGEST_GAP = 3  # words
_LONGEST_NUMBER = 7  # digits
_OPENING, _SENTENCES = 700, 3


class Toll(NamedTuple):
    kind: str  # dead or injured
    people: int
    words: str  # the headline or sentence, as typed


def tolls_of(report: Report) -> list[Toll]:
    """Those in its headline and first whole sentences, in that order."""
    title, text = (report.title or "")[:_OPENING], own_text(report)[:_OPENING]
    if report.doubtful_numbers or not any(word in title or word in text for word in _TOLD_WITH):
        return []
    sentences = filter(is_whole, split_sentences(text)[:_SENTENCES])
    return [toll for words in (title, *sentences) for toll in tolls_in(words)]


def tolls_in(typed: str) -> Iterator[Toll]:
    tokens, used = tokenize_typed(typed), -1
    for at in range(len(tokens)):
        if (people := _count(tokens, at)) is None:
            continue
        before, after = _word_before(tokens, at), _word_after(tokens, at)
        # In নিহত ৩ আহত ১০ each word goes with the number after it, and in ৩ নিহত ১০ আহত before.
        is_taken = after is not None and _count(tokens, after + 1) is not None
        if before is not None and before > used and (after is None or is_taken):
            used = before
        elif after is not None:
            used = after
        else:
            continue
        yield Toll(_WORDS[tokens[used]], people, " ".join(typed.split()))


def _count(tokens: list[str], at: int) -> int | None:
    word, following = [*tokens[at : at + 2], "", ""][:2]
    for ending in _PEOPLE:
        word = word.removesuffix(ending)
    digits = _NUMBERS.get(word, word).replace(",", "")
    if not digits.isdecimal() or len(digits) > _LONGEST_NUMBER:
        return None
    # An age, or the end of a longer number.
    is_part = at > 0 and tokens[at - 1] in ("(", "-", "হাজার", "লাখ")
    is_negation = tokens[at] == _NOT and not following.startswith("জন")
    return None if is_part or is_negation or _is_unit(following) else int(digits)


def _is_unit(word: str) -> bool:
    forms = (word, *(base for base, _ in splits(word)))
    return "unit" in map(_WORDS.get, forms) or _MONTH.match(word) is not None


def _word_before(tokens: list[str], at: int) -> int | None:
    at -= 1
    while at >= 0 and _WORDS.get(tokens[at]) == "between":
        at -= 1
    return at if at >= 0 and _WORDS.get(tokens[at]) in _KINDS else None


def _word_after(tokens: list[str], number: int) -> int | None:
    for at, word in enumerate(tokens[number + 1 : number + 2 + _LONGEST_GAP], number + 1):
        if _WORDS.get(word) in _KINDS:
            # After a place or a "with" the count is of something else; a murder case is no toll.
            is_other = tokens[at - 1].endswith(_NOT_COUNTED) and not tokens[at - 1].endswith("কে")
            return None if is_other or "".join(tokens[at + 1 : at + 2]).startswith("মামলা") else at
        is_phrase_over = tokens[at - 1].endswith(_CASE_ENDINGS) and "জন" not in tokens[at - 1]
        if is_phrase_over or not is_word(word) or _count(tokens, at) is not None:
            break
    return None
