"""The headline and first sentences of each report: all that grouping reads."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from summarizer.analysis.introductions import SAID
from summarizer.analysis.outline import outline
from summarizer.digests import headlines
from summarizer.digests.feed_text import own_text
from summarizer.digests.inputs import outlet_of
from summarizer.errors import RefusedError
from summarizer.stories import Report
from summarizer.text import boilerplate
from summarizer.text.normalise import fold
from summarizer.text.words import tokenize_typed

OPENING = 1000  # characters
LONGEST_TITLE = 300
_STEM = 4  # characters
_NAME = 4  # tokens


class Opening(NamedTuple):
    """Words are normalised tokens."""

    title: list[str]  # empty if it has none
    sentences: list[list[str]]
    outlet: str  # empty if unknown
    published: datetime.datetime | None

    @property
    def lead(self) -> list[str]:
        return self.sentences[0] if self.sentences else []

    @property
    def head(self) -> list[str]:
        """What says what it is about."""
        return self.title or self.lead

    @property
    def tokens(self) -> list[str]:
        return [*chain(self.title, *self.sentences)]

    @property
    def speakers(self) -> list[str]:
        """About the words that name whoever the headline and the first two sentences quote."""
        return [*chain(headlines.speaker(self.title), *map(_speaker, self.sentences[:2]))]


def read_openings(reports: Sequence[Report]) -> list[Opening]:
    return _without_furniture([*map(_read, reports)])


def _read(report: Report) -> Opening:
    text, typed_title = own_text(report)[:OPENING], (report.title or "")[:LONGEST_TITLE]
    try:
        shaped = outline(text, typed_title)
        title, sentences = shaped.title_tokens, [shaped.tokens[index] for index in shaped.body]
    except RefusedError:  # no text, or none in Bangla
        title, sentences = tokenize_typed(typed_title), [tokenize_typed(text)]
    sentences = [_folded(each) for each in sentences if each and not (title and _is_menu(each))]
    return Opening(_folded(title), sentences, outlet_of(report), report.published)


def _speaker(sentence: list[str]) -> list[str]:
    """The name comes just before "said," or else ends the sentence."""
    for at, word in enumerate(sentence):
        if word in SAID:
            end = at if sentence[at + 1 : at + 2] == [","] else -1
            return sentence[:end][-_NAME:]
    return []


def _folded(tokens: list[str]) -> list[str]:
    return [token if token >= "\u0980" else fold(token) for token in tokens]


def _is_menu(sentence: list[str]) -> bool:
    """A scraper that misses the story leaves the page's buttons, run together."""
    return "।" not in sentence and boilerplate.PROMOTION.search(" ".join(sentence)) is not None


def _without_furniture(openings: list[Opening]) -> list[Opening]:
    """A sentence is furniture if it stands under several headlines and bears on few of them."""
    titles: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
    for opening in openings:
        for sentence in opening.sentences:
            titles[tuple(sentence)].add(tuple(opening.head))
    furniture = {
        sentence
        for sentence, own in titles.items()
        if len(own) > 1 and sum(_shares_a_word(sentence, title) for title in own) * 2 <= len(own)
    }
    return [
        each._replace(sentences=[own for own in each.sentences if tuple(own) not in furniture])
        for each in openings
    ]


def _shares_a_word(one: Sequence[str], other: Sequence[str]) -> bool:
    stems = {word[:_STEM] for word in one if len(word) >= _STEM}
    return any(word[:_STEM] in stems for word in other)
