"""Which other sentences a sentence should not be shown without, and how much that matters."""

import numpy as np

from summarizer.analysis.denials import claims_with_answers
from summarizer.analysis.document import Document, Values
from summarizer.analysis.introductions import (
    BEFORE_SPEECH,
    SAID,
    introductions,
    may_bring_in_somebody,
    opens_speech,
    quotes_a_stranger,
)
from summarizer.analysis.judging.reader import JUDGEMENTS, REACH, Table
from summarizer.text.words import word_list

# For each sentence, the risk of showing it without each of some others: about the chance that a
# reader is misled. Selection weighs a small risk, and never takes one of NEEDED or more.
Risks = list[dict[int, float]]
NEEDED = 0.4
CERTAIN = 1.0
_NEGLIGIBLE = 0.03

# A claim without its source does more harm than a loose pronoun.
_VOICE_HARM = 2.0
_DOUBTFUL_VOICE = 0.15  # a risk
_SURE_VOICE = 0.5  # people named in somebody's words are not whom the reporter goes on about
_LIKELY_SOURCE = 0.2  # the chance at which a sentence is taken to name a source
_LEANING_RISK = 0.25  # a connective is seldom misread, but reads badly after a gap
# A quotation of up to this many sentences comes whole. A longer one may lose some of its middle.
_LONGEST_UNCUT_QUOTE = 6

_LEANING = word_list("leaning_openers")
_POINTING = word_list("pointing_openers")
_STANDALONE = word_list("standalone_openers")
_OPENING_WORDS = frozenset(opener.split()[0] for opener in _LEANING | _POINTING)


class Ties:
    def __init__(self, document: Document, reading: Table, people: Table) -> None:
        self._sentences = document.sentences
        self._chance: dict[str, list[float]] = dict(zip(JUDGEMENTS, reading.tolist(), strict=True))
        self.risks: Risks = [{} for _ in self._sentences]
        self._tie_references(reading[JUDGEMENTS.index("refers")], reading[-REACH:])
        self._tie_voices()
        named = self._tie_people(people)
        for index, introduction in introductions(document, named):
            self._tie(index, introduction, NEEDED)
        self._follow_form(document)
        chance = self._chance
        for claim, answer in claims_with_answers(document, chance["claim"], chance["answer"]):
            self._tie(claim, answer, CERTAIN)
        for quotation in document.quotations:
            self._tie_quotation(*quotation)
        for index, sentence in enumerate(self._sentences):
            if sentence[0] in _OPENING_WORDS:
                self._tie(index, index - 1, opening_risk(sentence))

    def _tie(self, sentence: int, other: int, risk: float) -> None:
        if risk > _NEGLIGIBLE and other != sentence and 0 <= other < len(self.risks):
            own = self.risks[sentence]
            if risk > own.get(other, 0):
                own[other] = risk

    def _follow_form(self, document: Document) -> None:
        """What the structure says is certain, and overrules guesses that reach across it."""
        form, body = document.form, document.outline.body
        sections = [*map(form.sections.get, body)] if form.sections else []
        for index, own in enumerate(sections):
            if own is not None:
                risks = self.risks[index].items()
                self.risks[index] = {at: risk for at, risk in risks if sections[at] in (own, None)}
        for sentence, other in form.needs_within(body):
            self._tie(sentence, other, CERTAIN)

    def _tie_references(self, refers: Values, by_distance: Table) -> None:
        """The chance that it refers back is shared among the sentences that it may refer to."""
        shares = by_distance * (refers / (np.add.reduce(by_distance) + 1e-6))
        rows, sentences = cells = (shares > _NEGLIGIBLE).nonzero()
        others = (sentences - rows - 1).tolist()
        for index, other, risk in zip(
            sentences.tolist(), others, shares[cells].tolist(), strict=True
        ):
            if other >= 0:
                self.risks[index][other] = risk

    def _tie_voices(self) -> None:
        """Words that may be somebody's are tied to the last source that the story has named."""
        attributed, source = self._chance["attributed"], None
        for index, unattributed in enumerate(self._chance["unattributed"]):
            if (risk := _VOICE_HARM * unattributed) > _NEGLIGIBLE:
                is_doubtful = source == index - 1 and _DOUBTFUL_VOICE < risk < NEEDED
                if is_doubtful and quotes_a_stranger(self._sentences[index - 1]):
                    risk = NEEDED
                other = self._first_source(index, risk) if source is None else source
                self._tie(index, other, risk)
            if attributed[index] > _LIKELY_SOURCE and attributed[index] > unattributed:
                source = index

    def _tie_people(self, people: Table) -> list[int]:
        """A "he" is taken for the last person shown, so the last one named must be shown too.

        Returns the sentences that name someone.
        """
        names, loose_he, loose_they, lacks_subject = people.tolist()
        named: list[int] = []
        for index, unattributed in enumerate(self._chance["unattributed"]):
            if loose_he[index] or (named and lacks_subject[index]):
                self._tie(index, named[-1] if named else index - 1, NEEDED)
                # Of two people named one after the other, it could be either.
                if named[-2:] == [index - 2, index - 1]:
                    self._tie(index, index - 2, NEEDED)
                elif loose_he[index] and may_bring_in_somebody(self._sentences[index - 1]):
                    self._tie(index, index - 1, NEEDED)
            elif loose_they[index]:
                self._tie(index, index - 1, _LEANING_RISK)
            if names[index] and unattributed < _SURE_VOICE and not (loose_he[index] and named):
                named.append(index)
        return named

    def _first_source(self, index: int, risk: float) -> int:
        """A speech may open a report, and be put in its speaker's mouth after. Else `index`."""
        if risk >= NEEDED:
            # The reader knows the usual ways to bring in a speaker, and may have missed a rare one.
            for earlier in range(index - 1, max(index - REACH, 0) - 1, -1):
                if opens_speech(self._sentences[earlier]):
                    return earlier
        closing = self._chance["closing"][index + 1 : index + 1 + REACH]
        likeliest = max(closing, default=0)
        return index + 1 + closing.index(likeliest) if likeliest > _LIKELY_SOURCE else index

    def _tie_quotation(self, first: int, last: int, is_bare: bool) -> None:
        """Each part needs both ends, and a quotation that stands alone needs its speaker."""
        for index in range(first, last + 1):
            is_uncut = last - first < _LONGEST_UNCUT_QUOTE
            self._tie(index, max(index - 1, first) if is_uncut else first, CERTAIN)
            self._tie(index, last, CERTAIN)
        if is_bare:
            self._tie(first, first - 1, CERTAIN)
            if last + 1 < len(self._sentences) and self._names_last_speaker(last + 1):
                self._tie(last, last + 1, CERTAIN)

    def _names_last_speaker(self, index: int) -> bool:
        """It has a verb of saying that no speech follows, as in আক্ষেপ করে বলেন কৃষক জমির আলী।"""
        sentence = self._sentences[index]
        verbs = [at for at, token in enumerate(sentence) if token in SAID]
        says_more = not verbs or not BEFORE_SPEECH.isdisjoint(sentence[verbs[0] + 1 :])
        return not says_more or self._chance["closing"][index] > _LIKELY_SOURCE


def opening_risk(sentence: list[str]) -> float:
    """Of showing it without the sentence before, going by its first word or two."""
    openers = {sentence[0], " ".join(sentence[:2])}
    if not _POINTING.isdisjoint(openers):
        return NEEDED
    return _LEANING_RISK if openers & _LEANING and _STANDALONE.isdisjoint(openers) else 0
