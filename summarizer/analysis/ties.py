"""Which other sentences a sentence cannot do without, if the extract is not to mislead."""

from collections.abc import Mapping

from summarizer.text.quotes import Quotation
from summarizer.text.words import is_word, word_list

_LEANING = word_list("leaning_openers")
_STANDALONE = word_list("standalone_openers")
_OPENING_WORDS = frozenset(opener.split()[0] for opener in _LEANING)
_HE = word_list("personal_pronouns")
_THEY = word_list("other_pronouns")
_WE = word_list("first_person")
_SAID = word_list("speech_verbs")
_TELLING = _HE | _WE | _SAID
_BEFORE_SPEECH = frozenset(",:—–-‘“\"'«`")
_BEFORE_LIST = frozenset(":—–-")
# A pronoun this early, or after the verb, seldom points at something in its own sentence.
_SUBJECT_WORDS = 3
# A quotation of up to this many sentences comes whole. A longer one may lose some of its middle.
_LONGEST_UNCUT_QUOTE = 6
# Speech without quotation marks seldom runs on for longer than this.
_LONGEST_UNMARKED_SPEECH = 10


class Ties:
    """`persons` gives, for each sentence that names a person, the place of the first."""

    def __init__(
        self, sentences: list[list[str]], quotations: list[Quotation], persons: Mapping[int, int]
    ) -> None:
        self.leans = [*map(opens_leaning, sentences)]
        self.speaks = [False] * len(sentences)
        self.needs: list[set[int]] = [
            {index - 1} if leans and index else set() for index, leans in enumerate(self.leans)
        ]
        for index, sentence in enumerate(sentences):
            edges = sentence[:_SUBJECT_WORDS] + sentence[-2:]
            if index and not _THEY.isdisjoint(edges) and index not in persons:
                self.needs[index].add(index - 1)
            if sentence[-1] in _BEFORE_LIST and index + 1 < len(sentences):
                self.needs[index].add(index + 1)
        self.quoted: set[int] = set()  # the sentences that begin inside a quotation
        self._tie_people(sentences, persons, self._tie_quotes(quotations))

    def _tie_quotes(self, quotations: list[Quotation]) -> set[int]:
        """Tie each part of a quotation to both its ends; return the sentences inside one."""
        bare: set[int] = set()
        for first, last, is_bare in quotations:
            for index in range(first, last + 1):
                before = index - 1 if last - first < _LONGEST_UNCUT_QUOTE else first
                self.needs[index].update({max(before, first), last} - {index})
            self.quoted.update(range(first + 1, last + 1))
            if first and is_bare:  # its speaker was named in the sentence before
                self.needs[first].add(first - 1)
                bare.add(first)
        return self.quoted | bare

    def _tie_people(
        self, sentences: list[list[str]], persons: Mapping[int, int], quoted: set[int]
    ) -> None:
        """Tie "he" to the last person named, and an unquoted "we" to the last speaker."""
        named = spoke = None
        for index, sentence in enumerate(sentences):
            if index in quoted:
                continue
            if _TELLING.isdisjoint(sentence):
                named = index if index in persons else named
                continue
            own_words, speaks = _reporters_words(sentence)
            he = min(map(own_words.index, _HE.intersection(own_words)), default=len(own_words))
            if persons.get(index, he) < he:
                named = index
            elif he < len(own_words) and index:
                self.needs[index].add(index - 1 if named is None else named)
            elif speaks and not self.leans[index]:
                named = index  # by office: মন্ত্রী বলেন
            self.speaks[index] = speaks
            if speaks:
                spoke = index
            elif spoke is not None and index - spoke <= _LONGEST_UNMARKED_SPEECH:
                self.needs[index].update(() if _WE.isdisjoint(own_words) else (spoke,))


def opens_leaning(sentence: list[str]) -> bool:
    """Whether it opens on a pronoun or a connective."""
    is_bangla = "\u0985" <= sentence[0] < "\u09f0"
    words = sentence[:2] if is_bangla else [*filter(is_word, sentence[:6])][:2]
    if not words or words[0] not in _OPENING_WORDS:
        return False
    pair = " ".join(words)
    return pair in _LEANING or (words[0] in _LEANING and pair not in _STANDALONE)


def _reporters_words(sentence: list[str]) -> tuple[list[str], bool]:
    """The words up to "said," and whether that is there."""
    for at in sorted(map(sentence.index, _SAID.intersection(sentence))):
        if not _BEFORE_SPEECH.isdisjoint(sentence[at + 1 : at + 2]):
            return sentence[:at], True
    return sentence, False
