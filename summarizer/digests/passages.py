"""Which of an article's sentences may stand in a digest, where nothing stands around them."""

from collections.abc import Collection
from functools import cache

from summarizer.analysis.denials import denies
from summarizer.analysis.document import Document
from summarizer.analysis.rumours import SPREADS
from summarizer.digests.feed_text import is_whole
from summarizer.digests.needs import FEWEST_FOR_A_STORY, MISSING, Needs
from summarizer.model.models import DefaultModel
from summarizer.text import boilerplate
from summarizer.text.chatter import is_chatter
from summarizer.text.words import can_end_sentence

_FEWEST_WORDS = 4
_VERB_AND_SUBJECT = 3  # tokens, with the stop
_RUMOUR = ("গুজব", "গুঞ্জন")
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
        shown = self._with_needs(sentences, most)
        if not shown and [*sentences] == [0] and self.needs.may_go_unanswered(0):
            shown = [0] if self._can_stand([0]) else []
        return [] if self.needs.lack_a_speaker(self._tokens(shown)) else shown

    def lead_under_a_quotation(self) -> list[int]:
        """It needs no speaker if it is the reporter's own."""
        return self._with_needs([0], 1) if self.needs.is_reporters_lead(0) else []

    def quotation_from(self, index: int) -> list[int]:
        """A sentence that opens a quotation, and the one that closes it, without those between."""
        later = (at for at in self.needs.of(index) if at > index)
        shown = [index, min(later, default=index)]
        is_open = not _are_closed(self._tokens([index])) and self.needs.of(index) == {shown[1]}
        return shown if is_open and self._can_stand(shown) else []

    def _with_needs(self, sentences: Collection[int], most: int) -> list[int]:
        shown, waiting = set(sentences), list(sentences)
        while waiting and len(shown) <= most:
            needs = self.needs.of(waiting.pop())
            if MISSING in needs:
                return []
            waiting += needs - shown
            shown |= needs
        return sorted(shown) if len(shown) <= most and self._can_stand(shown) else []

    def _can_stand(self, shown: Collection[int]) -> bool:
        is_whole_text = all(map(self.is_fit, shown)) and _are_closed(self._tokens(shown))
        return is_whole_text and not self._leaves_a_rumour(shown)

    def _tokens(self, sentences: Collection[int]) -> list[str]:
        return [token for index in sentences for token in self._document.sentences[index]]

    def _leaves_a_rumour(self, shown: Collection[int]) -> bool:
        """They end on one. What became of it may be worded in any way, or have been cut off."""
        *earlier, last = (self._document.sentences[index] for index in sorted(shown))
        is_short = self._document.size < FEWEST_FOR_A_STORY
        is_rumour = _names_a_rumour(last) or (is_short and _is_going_round(last))
        # After the rumour itself, a sentence that calls it one is its answer.
        is_answer = any(_names_a_rumour(each) or _is_going_round(each) for each in earlier)
        return is_rumour and not is_answer and not denies(last)

    def _is_whole(self, index: int) -> bool:
        """Inside a text, a dot is a full stop after a verb and its subject too."""
        typed, tokens = self.typed([index]), self._document.sentences[index]
        has_dot = index + 1 < self._document.size and typed.endswith(".") and ".." not in typed
        return is_whole(typed) or (
            has_dot and any(map(can_end_sentence, tokens[-_VERB_AND_SUBJECT:]))
        )

    def _check(self, index: int) -> bool:
        document, tokens = self._document, self._document.sentences[index]
        if document.words[index] < _FEWEST_WORDS or not self._is_whole(index):
            return False
        if document.outline.body[index] in document.doubtful:  # OCR may have misread a number
            return False
        if boilerplate.HINTS.isdisjoint(tokens):
            return True
        text = " ".join(tokens)
        return not (boilerplate.is_label(text) or is_chatter(text, tokens, opens=True))


def _names_a_rumour(tokens: list[str]) -> bool:
    return any(word.startswith(_RUMOUR) for word in tokens)


def _is_going_round(tokens: list[str]) -> bool:
    return len(SPREADS.intersection(tokens)) > 1


def _are_closed(tokens: list[str]) -> bool:
    counts = (tokens.count(one) == tokens.count(other) for one, other in _PAIRED_MARKS.items())
    return all(counts) and tokens.count('"') % 2 == 0
