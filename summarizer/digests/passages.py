"""Which of an article's sentences may stand in a digest, where nothing stands around them."""

from collections.abc import Collection
from functools import cache

from summarizer.analysis.denials import denies
from summarizer.analysis.document import Document
from summarizer.analysis.rumours import SPREADS
from summarizer.digests.feed_text import is_whole
from summarizer.digests.needs import MISSING, Needs
from summarizer.model.models import DefaultModel
from summarizer.text import boilerplate
from summarizer.text.chatter import is_chatter

_FEWEST_WORDS = 4
_RUMOUR = ("গুজব", "গুঞ্জন")
_FEW = 3  # sentences, as in a feed's lead
_PAIRED_MARKS = {"‘": "’", "“": "”", "(": ")"}


class Passages:
    """Sentences are numbered as in the document."""

    def __init__(self, document: Document, model: DefaultModel) -> None:
        self._document, self.needs = document, Needs(document, model)
        self.is_fit = cache(self._check)

    def typed(self, sentences: Collection[int]) -> str:
        outline = self._document.outline
        spans = (outline.spans[outline.body[index]] for index in sorted(sentences))
        lines = (line for start, end in spans for line in outline.text[start:end].splitlines())
        return " ".join(filter(None, map(str.strip, lines)))

    def around(self, sentences: Collection[int], most: int) -> list[int]:
        """Those sentences with all that they need, in order. Empty if they cannot be shown."""
        shown, waiting = set(sentences), list(sentences)
        while waiting and len(shown) <= most:
            needs = self.needs.of(waiting.pop())
            if MISSING in needs:
                return []
            waiting += needs - shown
            shown |= needs
        if len(shown) > most or not all(map(self.is_fit, shown)):
            return []
        tokens = [token for index in shown for token in self._document.sentences[index]]
        is_fit = _are_closed(tokens) and not self.needs.lack_a_speaker(tokens)
        return sorted(shown) if is_fit and not self._leaves_a_rumour(shown) else []

    def _leaves_a_rumour(self, shown: set[int]) -> bool:
        """A rumour stands alone. Its denial may be worded in any way, or have been cut off."""
        tokens = self._document.sentences[max(shown)]
        is_going_round = len(SPREADS.intersection(tokens)) > 1 and self._document.size < _FEW
        is_rumour = is_going_round or any(word.startswith(_RUMOUR) for word in tokens)
        return is_rumour and len(shown) == 1 and not denies(tokens)

    def _check(self, index: int) -> bool:
        document, tokens = self._document, self._document.sentences[index]
        if document.words[index] < _FEWEST_WORDS or not is_whole(self.typed([index])):
            return False
        if document.outline.body[index] in document.doubtful:  # OCR may have misread a number
            return False
        if boilerplate.HINTS.isdisjoint(tokens):
            return True
        text = " ".join(tokens)
        return not (boilerplate.is_label(text) or is_chatter(text, tokens, opens=True))


def _are_closed(tokens: list[str]) -> bool:
    counts = (tokens.count(one) == tokens.count(other) for one, other in _PAIRED_MARKS.items())
    return all(counts) and tokens.count('"') % 2 == 0
