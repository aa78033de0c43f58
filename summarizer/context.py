"""Which other sentences a sentence cannot do without, if the extract is not to mislead."""

from bisect import bisect_right
from collections.abc import Sequence

from summarizer.text.quotes import Quote
from summarizer.text.sentences import Span
from summarizer.text.words import is_word, word_list

_OPENING_MARKS = frozenset("‘“\"'«`")
# Speech without quotation marks seldom runs on for longer than this.
_LONGEST_UNMARKED_SPEECH = 10


def find_needs(
    sentences: list[list[str]], spans: list[Span], quotes: list[Quote], first_person: Sequence[int]
) -> list[set[int]]:
    """`first_person` is the place of each sentence's first named person, or past its end."""
    needs: list[set[int]] = [set() for _ in sentences]
    quoted = _tie_quotes(needs, spans, quotes)
    for index in range(1, len(sentences)):
        if opens_leaning(sentences[index]):
            needs[index].add(index - 1)
    _tie_people(needs, sentences, quoted, first_person)
    return needs


def opens_leaning(sentence: list[str]) -> bool:
    """Whether it opens on a pronoun or a connective."""
    words = sentence[:2] if is_word(sentence[0]) else [*filter(is_word, sentence[:6])][:2]
    pair, leaning = " ".join(words), word_list("leaning_openers")
    if words and words[0] in leaning:
        return pair not in word_list("standalone_openers")
    return pair in leaning


def _tie_quotes(needs: list[set[int]], spans: list[Span], quotes: list[Quote]) -> set[int]:
    """Tie each part of a quotation to both its ends; return the sentences that begin inside one."""
    starts = [start for start, _ in spans]
    quoted: set[int] = set()
    for quote in quotes:
        first = max(bisect_right(starts, quote.start) - 1, 0)
        last = bisect_right(starts, quote.end - 1) - 1
        for index in range(first, last + 1):
            needs[index].update({first, last} - {index})
        quoted.update(range(first + 1, last + 1))
        # With nothing before it or after it, its speaker was named in the sentence before.
        if 0 < first <= last and quote.start == starts[first] and spans[last][1] - quote.end < 3:
            needs[first].add(first - 1)
            quoted.add(first)
    return quoted


def _tie_people(
    needs: list[set[int]], sentences: list[list[str]], quoted: set[int], first_person: Sequence[int]
) -> None:
    """Tie "he" to the last person named, and an unquoted "we" to the last speaker."""
    pronouns, speech_verbs = word_list("personal_pronouns"), word_list("speech_verbs")
    we = word_list("first_person")
    named = spoke = None
    for index, sentence in enumerate(sentences):
        if index in quoted:
            continue
        own_words = _before_speech(sentence)
        pronoun = len(sentence)
        if not pronouns.isdisjoint(own_words):
            pronoun = next(at for at, word in enumerate(own_words) if word in pronouns)
        speaks = not speech_verbs.isdisjoint(own_words[-2:])
        if first_person[index] < min(pronoun, len(own_words)):
            named = index
        elif pronoun < len(sentence) and index:
            needs[index].add(index - 1 if named is None else named)
        elif speaks and not needs[index]:
            named = index  # by office: মন্ত্রী বলেন
        if speaks:
            spoke = index
        elif spoke is not None and index - spoke <= _LONGEST_UNMARKED_SPEECH:
            needs[index].update(() if we.isdisjoint(own_words) else (spoke,))


def _before_speech(sentence: list[str]) -> list[str]:
    """The reporter's own words: those up to "said," if it is there."""
    verbs = word_list("speech_verbs")
    if not verbs.isdisjoint(sentence):
        for at in range(1, len(sentence)):
            if sentence[at - 1] in verbs and (
                sentence[at] in ",:—–-" or sentence[at] in _OPENING_MARKS
            ):
                return sentence[: at + 1]
    return sentence
