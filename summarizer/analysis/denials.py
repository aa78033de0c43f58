"""Finds where a story denies a rumour, or gives the answer of someone accused."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import chain

from summarizer.analysis.accused import ALLEGES, find_reply
from summarizer.analysis.document import Document
from summarizer.analysis.rumours import SPREADS, find_debunking
from summarizer.text.normalise import normalise
from summarizer.text.words import is_word, word_list

_DENIALS = word_list("denials")
_FIRST_WORDS = frozenset(denial.split()[0] for denial in _DENIALS)
_CUES = _FIRST_WORDS | SPREADS | ALLEGES
# After a denial, these show that it is a verdict (দাবিটি ভুয়া বলে), and no adjective (ভুয়া ডাক্তার).
_AFTER_VERDICT = tuple(normalise("বলে দাবি উল্লেখ আখ্যা কর এবং প্রমাণিত ছিল").split())
_REFUSES = "অস্বীকার"

# The reader's chances. Where something is surely a claim, a doubtful answer is still the answer.
_LIKELY_ANSWER = 0.15  # for a sentence that is worded as a denial
_LIKELY_PAIR = 0.07  # for one that is not: its chance times that of the likeliest claim
_LIKELY_CLAIM = 0.12
_OPENING = 6  # sentences. A denial this early is what the story is about.


def claims_with_answers(
    document: Document, claim: Sequence[float], answer: Sequence[float]
) -> Iterator[tuple[int, int]]:
    """Each sentence that may state a claim, with the one that denies it. The chances are given."""
    answers, sentences = [], document.sentences
    cues = _CUES.intersection(chain.from_iterable(sentences[:_OPENING]))
    likeliest = max(answer)
    if likeliest > _LIKELY_ANSWER or not _FIRST_WORDS.isdisjoint(cues):
        answers = [
            index
            for index, sentence in enumerate(sentences)
            if (index < _OPENING or answer[index] > _LIKELY_ANSWER) and denies(sentence)
        ]
    before_denial = {index - 1 for index in answers}
    if answers and answers[0] < _OPENING:
        before_denial.update(range(answers[0]))
    elif not SPREADS.isdisjoint(cues) and (debunking := find_debunking(sentences)):
        yield from ((index, debunking) for index in range(debunking))
    if not answers and likeliest * max(claim) > _LIKELY_PAIR:
        answers = [answer.index(likeliest)]
    if not answers and not ALLEGES.isdisjoint(cues) and (reply := find_reply(sentences, answer)):
        yield reply
    for index, chance in enumerate(claim if answers else ()):
        if (chance > _LIKELY_CLAIM or index in before_denial) and index not in answers:
            yield index, answers[min(bisect(answers, index), len(answers) - 1)]


def denies(sentence: list[str]) -> bool:
    for at, word in enumerate(sentence):
        # After an infinitive it is a refusal: যেতে অস্বীকার করেন.
        if word in _FIRST_WORDS and not (word == _REFUSES and sentence[at - 1].endswith("তে")):
            following = "".join(sentence[at + 1 : at + 2]) or "।"
            is_verdict = not is_word(following) or following.startswith(_AFTER_VERDICT)
            if f"{word} {following}" in _DENIALS or (word in _DENIALS and is_verdict):
                return True
    return False
