"""Which of an article's sentences may stand in a digest, where nothing stands around them."""

from collections.abc import Collection
from functools import cache
from itertools import pairwise

from summarizer.analysis.denials import denies
from summarizer.analysis.document import Document
from summarizer.analysis.introductions import BEFORE_SPEECH, SAID
from summarizer.analysis.judging.reader import JUDGEMENTS
from summarizer.analysis.rumours import SPREADS
from summarizer.analysis.ties import NEEDED, opening_risk
from summarizer.digests import headlines
from summarizer.digests.feed_text import is_whole
from summarizer.model.models import DefaultModel
from summarizer.text import boilerplate
from summarizer.text.chatter import is_chatter
from summarizer.text.words import is_word, word_list

_HEEDED = 0.15  # the risk of leaving out an earlier sentence, which an extract might run
_SOMEBODYS_WORDS = 0.3  # the reader's chance
_FEWEST_WORDS = 4
_POINTERS = word_list("digests/pointers")
_WORDS = frozenset({"কথা", "মন্তব্য", "দাবি", "অভিযোগ"})
_DEMONSTRATIVES = word_list("demonstratives")
_MORE = frozenset({"আরও", "আরো"})
_RUMOUR = ("গুজব", "গুঞ্জন")
_FEW = 3  # sentences, as in a feed's lead
_THAT = frozenset({"ওই", "ঐ", "উক্ত"})
_VERB_PHRASE, _SAID_WITHIN = 5, 4  # tokens
_PAIRED_MARKS = {"‘": "’", "“": "”", "(": ")"}


class Passages:
    """Sentences are numbered as in the document."""

    def __init__(self, document: Document, model: DefaultModel) -> None:
        reader = model.salience.reader
        self._document, self._risks = document, model.candidates(document).risks
        self._chance = dict(zip(JUDGEMENTS, document.once(reader).tolist(), strict=True))
        _, loose_he, _, _ = document.once(reader.people).tolist()
        self._has_loose_he: list[float] = loose_he
        self.fact_chances: list[float] = self._chance["fact"]
        self._speaker = [*filter(is_word, headlines.speaker(document.outline.title_tokens))]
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
            risks = self._risks[index].items()
            needs = {at for at, risk in risks if risk >= (_HEEDED if at < index else NEEDED)}
            if self._leans(index):
                needs.add(index - 1)
            needs.update(self._its_speaker(index))
            if -1 in needs:
                return []
            waiting += needs - shown
            shown |= needs
        if len(shown) > most or not all(map(self._is_fit, shown)):
            return []
        tokens = [token for index in shown for token in self._document.sentences[index]]
        is_closed = all(
            tokens.count(one) == tokens.count(other) for one, other in _PAIRED_MARKS.items()
        )
        is_fit = is_closed and tokens.count('"') % 2 == 0 and not self._lacks_speaker(tokens)
        return sorted(shown) if is_fit and not self._leaves_a_rumour(shown) else []

    def is_doubtful(self, index: int) -> bool:
        """It has a number that OCR may have misread."""
        return self._document.outline.body[index] in self._document.doubtful

    def only_points_back(self, index: int) -> bool:
        """As in "… এ দুর্ঘটনা ঘটে" or "… এসব কথা বলেন মন্ত্রী", it says when, where or who."""
        tokens = self._document.sentences[index]
        return any(
            len(tokens) - at <= _VERB_PHRASE
            or (
                not SAID.isdisjoint(tokens[at:][:_SAID_WITHIN])
                and BEFORE_SPEECH.isdisjoint(tokens[at:])
            )
            for at, token in enumerate(tokens)
            if token in _POINTERS
        )

    def _its_speaker(self, index: int) -> list[int]:
        """The next sentence, if that says whose words these were: "… এ কথা বলেন মন্ত্রী"."""
        sentences = self._document.sentences
        this, following = sentences[index], sentences[index + 1] if sentences[index + 1 :] else []
        closes = any(one in _POINTERS and other in _WORDS for one, other in pairwise(following))
        is_bare = closes and SAID.isdisjoint(this) and not self._names_headlines_speaker(this)
        return [index + 1] if is_bare and self.only_points_back(index + 1) else []

    def _lacks_speaker(self, tokens: list[str]) -> bool:
        """They say "we", or the headline is somebody's words, and they name nobody as saying it."""
        if not SAID.isdisjoint(tokens) or self._names_headlines_speaker(tokens):
            return False
        return not headlines.FIRST_PERSON.isdisjoint(tokens) or bool(self._speaker)

    def _names_headlines_speaker(self, tokens: list[str]) -> bool:
        return any(word in token for word in self._speaker for token in tokens)

    def _leans(self, index: int) -> bool:
        """A feed's lead may come from the middle of its article, so even a first sentence can."""
        tokens = self._document.sentences[index]
        if opening_risk(tokens) or self.only_points_back(index):
            return True
        if index == 0:
            return bool(self._has_loose_he[0]) or not _THAT.isdisjoint(tokens)
        says_more = any(one in _MORE and other in SAID for one, other in pairwise(tokens))
        return says_more or not _DEMONSTRATIVES.isdisjoint(tokens)

    def _leaves_a_rumour(self, shown: set[int]) -> bool:
        """A rumour stands alone. Its denial may be worded in any way, or have been cut off."""
        tokens = self._document.sentences[max(shown)]
        is_going_round = len(SPREADS.intersection(tokens)) > 1 and self._document.size < _FEW
        is_rumour = is_going_round or any(word.startswith(_RUMOUR) for word in tokens)
        return is_rumour and len(shown) == 1 and not denies(tokens)

    def _check(self, index: int) -> bool:
        tokens = self._document.sentences[index]
        if self._document.words[index] < _FEWEST_WORDS or not is_whole(self.typed([index])):
            return False
        if self.is_doubtful(index):
            return False
        # The story may name its speaker only in the part that was cut off.
        has_no_speaker = max(self._risks[index].values(), default=0) < NEEDED
        if has_no_speaker and self._chance["unattributed"][index] > _SOMEBODYS_WORDS:
            return False
        if boilerplate.HINTS.isdisjoint(tokens):
            return True
        text = " ".join(tokens)
        return not (boilerplate.is_label(text) or is_chatter(text, tokens, opens=True))
