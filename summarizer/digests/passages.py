"""Which of an article's sentences may stand in a digest, where nothing stands around them."""

from collections.abc import Collection
from functools import cache

from summarizer.analysis.document import Document
from summarizer.analysis.judging.reader import JUDGEMENTS
from summarizer.analysis.ties import NEEDED, opening_risk
from summarizer.digests.feed_text import is_whole
from summarizer.model.models import DefaultModel
from summarizer.text import boilerplate
from summarizer.text.chatter import is_chatter
from summarizer.text.words import word_list

_HEEDED = (
    0.2  # a risk. An extract may run this one, but two sentences have nothing to make up for it.
)
_SOMEBODYS_WORDS = 0.3  # the reader's chance
_FEWEST_WORDS = 4
_POINTERS = word_list("digests/pointers")
_VERB_PHRASE = 6  # tokens
_PAIRED_MARKS = ("‘’", "“”", "()")


class Passages:
    """Sentences are numbered as in the document."""

    def __init__(self, document: Document, model: DefaultModel) -> None:
        reader = model.salience.reader
        self._document, self._risks = document, model.candidates(document).risks
        self._chance = dict(zip(JUDGEMENTS, document.once(reader).tolist(), strict=True))
        _, loose_he, _, _ = document.once(reader.people).tolist()
        self._has_loose_he: list[float] = loose_he
        self.fact_chances: list[float] = self._chance["fact"]
        self._is_fit = cache(self._check)

    def typed(self, sentences: Collection[int]) -> str:
        outline = self._document.outline
        spans = (outline.spans[outline.body[index]] for index in sorted(sentences))
        lines = (line for start, end in spans for line in outline.text[start:end].splitlines())
        return " ".join(filter(None, map(str.strip, lines)))

    def around(self, sentences: Collection[int], most: int) -> list[int]:
        """Those sentences with all that they need, in order. Empty if they cannot be shown."""
        shown, waiting = set(sentences), list(sentences)
        while waiting and len(shown) <= most:
            index = waiting.pop()
            needs = {other for other, risk in self._risks[index].items() if risk >= _HEEDED}
            if self._leans(index):
                needs.add(index - 1)
            if -1 in needs:
                return []
            waiting += needs - shown
            shown |= needs
        if len(shown) > most or not all(map(self._is_fit, shown)):
            return []
        marks = [token for index in shown for token in self._document.sentences[index]]
        is_closed = all(marks.count(one) == marks.count(other) for one, other in _PAIRED_MARKS)
        return sorted(shown) if is_closed and marks.count('"') % 2 == 0 else []

    def only_points_back(self, index: int) -> bool:
        """It ends as in "… এ দুর্ঘটনা ঘটে" or "… এসব কথা বলেন", to say when, where or who."""
        return not _POINTERS.isdisjoint(self._document.sentences[index][-_VERB_PHRASE:])

    def _leans(self, index: int) -> bool:
        """A feed's lead may come from the middle of its article, so even a first sentence can."""
        if opening_risk(self._document.sentences[index]):
            return True
        return index == 0 and (bool(self._has_loose_he[0]) or self.only_points_back(0))

    def _check(self, index: int) -> bool:
        tokens = self._document.sentences[index]
        if self._document.words[index] < _FEWEST_WORDS or not is_whole(self.typed([index])):
            return False
        # The story may name its speaker only in the part that was cut off.
        has_no_speaker = max(self._risks[index].values(), default=0) < NEEDED
        if has_no_speaker and self._chance["unattributed"][index] > _SOMEBODYS_WORDS:
            return False
        if boilerplate.HINTS.isdisjoint(tokens):
            return True
        text = " ".join(tokens)
        return not (boilerplate.is_label(text) or is_chatter(text, tokens, opens=True))
