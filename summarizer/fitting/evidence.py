"""Turns stars and corrections into the rows and targets of one regression.

A correction says of each sentence what showing it gains. Stars, scaled from 0 to 1, say the same of
the chosen sentences on average. So the two share their weights.
"""

import zlib
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.fitting.ridge import Array, pick_rows
from summarizer.scorers.salience import words_gained

Ids = NDArray[np.intp]

CORRECTION_WORTH = 50.0  # worth is counted in ratings
CAP = 50.0  # on the worth of any one reader or chat
_HABIT = 5  # this many ratings, all alike, are a habit and no judgement
_GENEROSITY = 0.25  # the variance of readers' mean stars, over that of one reader's stars
# A text can be made up to score extremely. These bound what one such rating or correction does.
_LARGEST_MEAN = 3.0
_REACH_OF_RATING, _REACH_OF_CORRECTION = 2.0, 1.0  # the rows' squared norm, per unit of worth
_USUAL_SIZES = (5, 60)


class Rater(NamedTuple):
    reader: bytes
    group: bytes | None = None


class Sentences(NamedTuple):
    """An article's eligible sentences, and those that a summary or a reader kept."""

    values: Array  # sentence x scorer, standardised within the article
    words: NDArray[np.integer]
    kept: NDArray[np.bool_]

    @property
    def show_a_choice(self) -> bool:
        return 0 < int(np.count_nonzero(self.kept)) < len(self.kept)

    @property
    def article(self) -> int:
        """The same for one story, whoever sent it and at whatever length it was shown."""
        return zlib.crc32(self.words.astype(np.int32).tobytes() + self.values[:, 0].tobytes())


class Amount(NamedTuple):
    ratings: int = 0
    corrections: int = 0
    readers: int = 0
    voices: int = 0
    articles: int = 0
    worth: float = 0.0  # in ratings, after the caps


@dataclass(frozen=True)
class Evidence:
    amount: Amount
    rows: Array
    targets: Array
    importance: Array
    voices: Ids
    articles: Ids
    share_of_corrections: float = 0.0  # in the worth
    is_trusted: bool = False


class _Rating(NamedTuple):
    rater: Rater
    article: int
    row: Array
    stars: int
    share: float
    size: int


class _Correction(NamedTuple):
    rater: Rater
    article: int
    rows: Array
    targets: Array
    shares: Array  # of the correction's worth


class Collector:
    """Keeps one row of a rating, not its article, so that a year's feedback fits in memory."""

    def __init__(self, *, is_trusted: bool = False) -> None:
        """Trusted readers are not capped, since none of them is out to steer the weights."""
        self._is_trusted = is_trusted
        self._ratings: defaultdict[bytes, list[_Rating]] = defaultdict(list)
        self._corrections: list[_Correction] = []

    def add_rating(self, rater: Rater, shown: Sentences, stars: int) -> None:
        if shown.show_a_choice:
            weight = _weight(shown) * shown.kept
            row, size = weight @ shown.values / weight.sum(), len(weight)
            share = np.count_nonzero(weight) / size
            rating = _Rating(rater, shown.article, row, stars, share, size)
            self._ratings[rater.reader].append(rating)

    def add_correction(self, rater: Rater, picked: Sentences) -> None:
        if picked.show_a_choice:
            # Selection adds up scores as they are, so they must follow words, and not picks alone.
            words, weight = np.maximum(picked.words, 1), _weight(picked)
            gains = words_gained(picked.kept.astype(np.float64), words / words.mean())
            rows, targets = pick_rows(picked.values, gains)
            shares = weight / weight.sum()
            self._corrections.append(_Correction(rater, picked.article, rows, targets, shares))

    def evidence(self) -> Evidence:
        ratings = [each for own in self._ratings.values() if not _is_habit(own) for each in own]
        corrections, count = self._corrections, len(ratings)
        items: list[_Rating | _Correction] = [*ratings, *corrections]
        if not items:
            nobody = np.empty(0, np.intp)
            return Evidence(Amount(), np.empty((0, 0)), np.empty(0), np.empty(0), nobody, nobody)
        raters = [each.rater for each in items]
        articles = np.unique([each.article for each in items], return_inverse=True)[1]
        readers = _numbered([rater.reader for rater in raters])
        chats = _numbered([rater.group or rater.reader for rater in raters])
        is_rating = np.arange(len(raters)) < count
        worth = np.where(is_rating, 1.0, CORRECTION_WORTH)
        voices = _voices_of(readers, chats, worth)
        if not self._is_trusted:
            worth = _capped(worth, readers, chats, voices)

        parts = [(each.rows, each.targets, each.shares) for each in corrections]
        if ratings:
            parts.insert(
                0, (*_rating_rows(ratings, readers[:count], worth[:count]), np.ones(count))
            )
        rows, targets, shares = map(np.concatenate, zip(*parts, strict=True))
        item = np.arange(len(raters)).repeat([1] * count + [len(c.rows) for c in corrections])
        reach = np.bincount(item, shares * (rows * rows).sum(axis=1))
        allowed = np.where(is_rating, _REACH_OF_RATING, _REACH_OF_CORRECTION)
        importance = shares * (worth / np.maximum(reach / allowed, 1))[item]
        distinct = (int(readers.max()) + 1, int(voices.max()) + 1, int(articles.max()) + 1)
        amount = Amount(count, len(corrections), *distinct, round(float(worth.sum()), 1))
        corrected = float(worth[count:].sum() / worth.sum())
        owners = (voices[item], articles[item])
        return Evidence(amount, rows, targets, importance, *owners, corrected, self._is_trusted)


def _voices_of(readers: Ids, chats: Ids, worth: Array) -> Ids:
    """Each reader speaks through the chat where they say most, so a group is one voice."""
    span = chats.max() + 1
    pairs, pair_of = np.unique(readers * span + chats, return_inverse=True)
    busiest_last = pairs[np.argsort(np.bincount(pair_of, worth), kind="stable")]
    home = dict(divmod(pair, int(span)) for pair in busiest_last.tolist())
    return np.unique([home[reader] for reader in readers.tolist()], return_inverse=True)[1]


def _capped(worth: Array, readers: Ids, chats: Ids, voices: Ids) -> Array:
    """Scale down whoever is over the cap. It rises only if most voices say more than that."""
    cap = max(CAP, float(np.median(np.bincount(voices, worth))))
    for owners in (readers, chats, voices):
        worth = worth * cap / np.maximum(np.bincount(owners, worth), cap)[owners]
    return worth


def _weight(sentences: Sentences) -> Array:
    """A long sentence counts for more, as it does in the fit on human extracts."""
    weight: Array = np.sqrt(np.maximum(sentences.words, 1))
    return weight


def _is_habit(ratings: list[_Rating]) -> bool:
    return len(ratings) >= _HABIT and len({rating.stars for rating in ratings}) == 1


def _numbered(keys: list[bytes]) -> Ids:
    numbers = {key: number for number, key in enumerate(sorted(set(keys)))}
    return np.array([numbers[key] for key in keys], np.intp)


def _rating_rows(ratings: list[_Rating], readers: Ids, worth: Array) -> tuple[Array, Array]:
    """Rows and targets, less all that the length or the reader's generosity explains.

    A short summary holds only the best-scored sentences, so a liking for short summaries would
    otherwise pass for a liking for whichever scorers have weight now.
    """
    rows, stars, share, size = map(np.array, list(zip(*ratings, strict=True))[2:])
    table = np.column_stack([rows.clip(-_LARGEST_MEAN, _LARGEST_MEAN), (stars - 1) / 4])
    size = np.log(size.clip(*_USUAL_SIZES))
    lengths = np.column_stack([np.ones_like(share), share, share**2, np.log(share), size])
    root = np.sqrt(worth)[:, None]
    table -= lengths @ np.linalg.lstsq(lengths * root, table * root)[0]

    # A random effect: the more a reader has rated, the more of their mean is taken away.
    counts = np.bincount(readers)[readers]
    sums = np.column_stack([np.bincount(readers, column) for column in table.T])[readers]
    table -= sums * ((1 - 1 / np.sqrt(1 + _GENEROSITY * counts)) / counts)[:, None]
    return table[:, :-1], table[:, -1]
