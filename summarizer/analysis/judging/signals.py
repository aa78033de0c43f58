"""Measures of each sentence that hold for any wording: place, make-up, and what it adds."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document
from summarizer.analysis.lexicon import Kind
from summarizer.analysis.tagging.tagger import ENTITY_KINDS, ENTITY_TAGS, POS_TAGS

Signals = NDArray[np.float64]  # signal x sentence

# News is all that the models have seen, so a book counts as a long article.
_LONGEST_ARTICLE = 80

# A row for each kind of token, part of speech and entity tag: the shares that it counts towards.
_MAKE_UP = np.array(
    [
        [kind == other for other in (Kind.MARK, Kind.STOP_WORD, Kind.NUMBER)]
        + [pos == other for other in POS_TAGS[1:]]
        + [tag.endswith(other) for other in ENTITY_KINDS]
        for kind, pos, tag in product(range(Kind.CONTENT + 1), POS_TAGS, ENTITY_TAGS)
    ],
    np.float32,
)

# Each use of a term is of one sort: where the term first stood, and what it is.
_ORIGINS = ("here", "previous", "lead", "elsewhere")
_NATURES = ("word", "number", "person", "name")
_NATURE_OF_TOKEN = np.array(
    [
        _NATURES.index(
            "number"
            if kind == Kind.NUMBER
            else {"O": "word", "PER": "person"}.get(tag[-3:], "name")
        )
        for kind, _, tag in product(range(Kind.CONTENT + 1), POS_TAGS, ENTITY_TAGS)
    ]
)
_SORTS = list(product((False, True), _ORIGINS, _NATURES))
# Group x sort. The first is every use.
_GROUPS = np.array(
    [
        [True, in_title, in_title and origin == "here"]
        + [origin == other for other in _ORIGINS[:-1]]
        + [nature == other and origin == "here" for other in _NATURES[1:]]
        + [nature == other and origin != "here" for other in _NATURES[1:]]
        for in_title, origin, nature in _SORTS
    ],
    np.float64,
).T


_OF_TITLE, _SHARES = slice(1, 3), slice(1, 6)  # the groups by title, and by title or origin


def signals(document: Document) -> Signals:
    words, size = document.words, document.size
    tags = (document.tokens.kinds * len(POS_TAGS) + document.pos_tags) * len(ENTITY_TAGS)
    tags += document.entity_tags
    make_up = document.tokens.sum_rows(_MAKE_UP.take(tags, axis=0))[:size].T
    length = np.log(words)
    return np.concatenate(
        (
            (length, length - np.add.reduce(length) / size),
            _quoted(document),
            make_up / words,
            _information(document, tags),
            _place(size) if size <= _LONGEST_ARTICLE else _place.__wrapped__(size),
        )
    )


@lru_cache(maxsize=_LONGEST_ARTICLE)
def _place(size: int) -> Signals:
    places = np.arange(size)
    ends = [places == place for place in (0, 1, 2, size - 1)]
    depth = np.log1p(np.minimum(places, _LONGEST_ARTICLE))
    return np.array([*ends, depth, places / size, np.full(size, depth[-1])])


def _quoted(document: Document) -> Signals:
    """Whether it begins inside a quotation, ends inside one, and has no words outside one."""
    quoted = np.zeros((3, document.size))
    for first, last, is_bare in document.quotations:
        quoted[0, first + 1 : last + 1] = quoted[1, first:last] = 1
        quoted[2, first : last + 1] = is_bare
    return quoted


def _information(document: Document, tags: NDArray[np.intp]) -> Signals:
    """The IDF of each group of its terms: as an amount, and as a share of the sentence's."""
    terms, sentence, size = document.terms, document.sentence_of_use, document.size
    first = document.first_sentence_of_term.take(terms.uses)
    origin = np.where(first == 0, _ORIGINS.index("lead"), _ORIGINS.index("elsewhere"))
    distance = sentence - first
    origin = np.where(distance <= _ORIGINS.index("previous"), distance, origin)
    sort = (document.is_in_title.take(terms.uses) * len(_ORIGINS) + origin) * len(_NATURES)
    sort += _NATURE_OF_TOKEN.take(tags.take(terms.places)) + sentence * len(_SORTS)
    by_sort = np.bincount(sort, document.idf.take(terms.uses), (size + 1) * len(_SORTS))
    amounts = _GROUPS @ by_sort.reshape(size + 1, -1).T
    amounts, title = amounts[:, :size], amounts[0, size]
    of_title = amounts[_OF_TITLE] / (title + 1)
    return np.concatenate((np.sqrt(amounts), amounts[_SHARES] / (amounts[0] + 1), of_title))
