"""What a sentence needs beside it in a digest, which has less room for doubt than an extract."""

from itertools import pairwise

from summarizer.analysis.document import Document
from summarizer.analysis.introductions import BEFORE_SPEECH, SAID
from summarizer.analysis.judging.reader import JUDGEMENTS
from summarizer.analysis.ties import NEEDED, opening_risk
from summarizer.digests import definites, headlines
from summarizer.digests.answers import Answers
from summarizer.model.models import DefaultModel
from summarizer.text.words import can_end_sentence, is_word, word_list

MISSING = -1  # a sentence before the first, as a feed's lead may come from mid-article

_HEEDED = 0.15  # the risk of leaving out an earlier sentence, which an extract might run
# The reader's chances.
_SOMEBODYS_WORDS = 0.2
_NAMES_ITS_SPEAKER = 0.35
_MAY_REFER = 0.12
_REPORTERS_OWN = 0.05

_POINTERS = word_list("digests/pointers")
_WORDS = frozenset({"কথা", "মন্তব্য", "দাবি", "অভিযোগ"})
_MORE = frozenset({"আরও", "আরো"})
_THAT = frozenset({"ওই", "ঐ", "উক্ত"})
_VERB_PHRASE, _SAID_WITHIN = 5, 4  # tokens
_DASHES = frozenset("-–—")
FEWEST_FOR_A_STORY = 3  # sentences. Fewer may be a piece from its middle, or an advertisement.


class Needs:
    """Sentences are numbered as in the document."""

    def __init__(self, document: Document, model: DefaultModel) -> None:
        reader = model.salience.reader
        self._sentences, self._risks = document.sentences, model.candidates(document).risks
        self.chance = dict(zip(JUDGEMENTS, document.once(reader).tolist(), strict=True))
        _, self._has_loose_he, self._has_loose_they, _ = document.once(reader.people).tolist()
        self._answers = Answers(self._sentences, self.chance["claim"], self.chance["answer"])
        denials = (pair for pair in self._answers.flat_denials() if self._is_reported(pair[1]))
        self._allegation, self._denial = next(denials, (MISSING, MISSING))
        title = self._title = document.outline.title_tokens
        self._speaker = [*filter(is_word, headlines.speaker(title))]
        self._headline_is_speech = bool(self._speaker) or headlines.is_quoted(title)
        self.headline_lacks_its_speaker = headlines.lacks_its_speaker(title)

    def of(self, index: int) -> set[int]:
        later = {at for at, risk in self._risks[index].items() if at > index and risk >= NEEDED}
        if self._is_attributed_next(index):
            later.add(index + 1)
        # A flat denial is clear with nothing but the allegation, so no other answer is sought.
        if index == self._allegation:
            return later | {self._denial} | self._earlier(index)
        if index == self._denial:
            return later | {self._allegation}
        if answer := self._answers.to(index):
            later.add(answer)
        if (claim := self._answers.claim_of(index)) is None:
            return later | self._earlier(index)
        # The "but" and "about this" of an answer that names its speaker point at the claim.
        return later | {claim} | (set() if self._names_its_speaker(index) else self._earlier(index))

    def lack_a_speaker(self, tokens: list[str]) -> bool:
        """They say "we", or the headline is somebody's words, and they name nobody as saying it."""
        if not SAID.isdisjoint(tokens) or self._names_headlines_speaker(tokens):
            return False
        return headlines.says_we(tokens) or self._headline_is_speech

    def may_go_unanswered(self, index: int) -> bool:
        """All that it needs is an answer, in case it is a claim, which it hardly is."""
        is_tied = any(at > index and risk >= NEEDED for at, risk in self._risks[index].items())
        needs_answer_alone = not is_tied and self.of(index) == {self._answers.to(index)}
        return needs_answer_alone and self._answers.is_hardly_a_claim(index)

    def tells_of_speech(self, index: int) -> bool:
        return not SAID.isdisjoint(self._sentences[index])

    def names_a_speaker(self, index: int) -> bool:
        return self.tells_of_speech(index) and self._names_its_speaker(index)

    def is_reporters_lead(self, index: int) -> bool:
        """It opens a whole story, in nobody's words but the reporter's."""
        is_own = self.chance["unattributed"][index] < _REPORTERS_OWN
        is_lead = index == 0 and len(self._sentences) >= FEWEST_FOR_A_STORY
        return is_lead and is_own and not headlines.says_we(self._sentences[index])

    def only_points_back(self, index: int) -> bool:
        """As in "… এ দুর্ঘটনা ঘটে" or "… এসব কথা বলেন মন্ত্রী", it says when, where or who."""
        tokens = self._sentences[index]
        return any(
            len(tokens) - at <= _VERB_PHRASE
            or (
                not SAID.isdisjoint(tokens[at:][:_SAID_WITHIN])
                and BEFORE_SPEECH.isdisjoint(tokens[at:])
            )
            for at, token in enumerate(tokens)
            if token in _POINTERS and not (index == 0 and _has_told_something(tokens[:at]))
        )

    def _earlier(self, index: int) -> set[int]:
        risks = self._risks[index]
        needs = {at for at, risk in risks.items() if at < index and risk >= _HEEDED}
        # Its chance of referring back may be spread so thin that no one sentence stands out.
        is_unsettled = index > 0 and not needs and self.chance["refers"][index] > _MAY_REFER
        if is_unsettled or self._leans(index):
            needs.add(index - 1)
        needs |= definites.introductions(index, self._sentences, self._title)
        # The story may name its speaker only in the part that was cut off.
        has_source = max(risks.values(), default=0) >= NEEDED
        if not has_source and self.chance["unattributed"][index] > _SOMEBODYS_WORDS:
            needs.add(MISSING)
        return needs

    def _is_reported(self, index: int) -> bool:
        """It is neither somebody's words with no name, nor about a "he" with none."""
        return (
            self.chance["unattributed"][index] < _SOMEBODYS_WORDS and not self._has_loose_he[index]
        )

    def _names_its_speaker(self, index: int) -> bool:
        is_loose = self._has_loose_he[index] or not _THAT.isdisjoint(self._sentences[index])
        return not is_loose and self.chance["attributed"][index] > _NAMES_ITS_SPEAKER

    def _is_attributed_next(self, index: int) -> bool:
        """The next sentence says whose words these were: "… এ কথা বলেন মন্ত্রী"."""
        this, following = [*self._sentences[index : index + 2], []][:2]
        closes = any(one in _POINTERS and other in _WORDS for one, other in pairwise(following))
        is_bare = closes and SAID.isdisjoint(this) and not self._names_headlines_speaker(this)
        return is_bare and self.only_points_back(index + 1)

    def _names_headlines_speaker(self, tokens: list[str]) -> bool:
        return any(word in token for word in self._speaker for token in tokens)

    def _leans(self, index: int) -> bool:
        tokens = self._sentences[index]
        if opening_risk(tokens) or self.only_points_back(index):
            return True
        if index == 0:
            is_loose = self._has_loose_he[0] or self._has_loose_they[0]
            return bool(is_loose) or not _THAT.isdisjoint(tokens)
        says_more = any(one in _MORE and other in SAID for one, other in pairwise(tokens))
        return says_more or definites.points_back(tokens)


def _has_told_something(opening: list[str]) -> bool:
    """A pointer after these words may point at them: "… দেওয়া হয়েছে—এমন অভিযোগ উঠেছে"."""
    has_clause = any(can_end_sentence(word) for word in opening if word != "করে")
    return has_clause or not _DASHES.isdisjoint(opening[-1:])
