"""Simulated readers, who like what the people behind one set of human extracts liked."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.storage import Storage, open_storage
from bot.storage.opening import create_database
from bot.storage.summaries import Medium, Origin
from summarizer.evaluation.examples import Example
from summarizer.fitting.human_extracts import HumanExtract
from summarizer.length import Length
from summarizer.model import Model
from summarizer.selection import select
from summarizer.summary import Sentence, Summary

LENGTH_SHARES = {20: 0.15, 30: 0.1, 40: 0.6, 55: 0.15}  # percent asked for: share of requests
RATINGS_EACH, FIXES_EACH = 10, 2
GENEROSITY, NOISE = 0.5, 1.0  # deviations in stars: between readers, and within one


class Shown(NamedTuple):
    example: Example
    summary: Summary
    length: Length
    quality: float


Judge = Callable[[Shown], float]


def rouge2(example: Example, chosen: Sequence[int]) -> float:
    return float(example.rouge(chosen)[1, 2])


def show(example: Example, numbers: HumanExtract, model: Model, percent: int) -> Shown:
    """The summary that the bot would store, from scorers that never saw the article."""
    scores = numbers.values @ model.weight_vector()
    chosen = example.in_outline(select(scores, numbers.candidates, Length(percent / 100)))
    values = dict(zip(example.document.outline.body, numbers.values.tolist(), strict=True))
    sentences = []
    for index, words in enumerate(example.sentences):
        row = values.get(index, [0.0] * len(model.scorers))
        by_name = dict(zip(model.scorers, row, strict=True))
        sentences.append(
            Sentence("", 0, 0, index in chosen, 0.0, by_name, len(words), (), index in values)
        )
    summary = Summary(None, sentences, [], "sports", True, model.name, model.version, model.weights)
    return Shown(example, summary, Length(percent / 100), rouge2(example, chosen))


def show_all(articles: Sequence[tuple[Example, HumanExtract]], model: Model) -> list[Shown]:
    return [show(*article, model, percent) for article in articles for percent in LENGTH_SHARES]


def honest(shown: Shown) -> float:
    return 1 + 4 * shown.quality


class Crowd:
    """Consenting readers, each in a private chat, whose feedback goes into a real database."""

    def __init__(
        self, storage: Storage, pool: list[Shown], weights_id: int, random: np.random.Generator
    ) -> None:
        self.storage = storage
        self._pool = pool
        self._weights_id = weights_id
        self._random = random
        self._ids = itertools.count(1)
        self._links: dict[int, int] = {}
        odds = np.array([LENGTH_SHARES[round(100 * shown.length.ratio)] for shown in pool])
        self._odds = odds / odds.sum()

    async def rate(self, count: int, judge: Judge = honest, *, share_links: bool = True) -> None:
        """Readers of one link can share its stored summary, which only saves time here."""
        for _ in range(count // RATINGS_EACH):
            reader, generosity = await self._reader(), self._random.normal(0, GENEROSITY)
            ratings = []
            for index in self._draw(RATINGS_EACH):
                if not share_links or index not in self._links:
                    self._links[index] = await self._store(self._pool[index], reader)
                stars = round(self._random.normal(judge(self._pool[index]) + generosity, NOISE))
                ratings.append((self._links[index], reader, min(max(stars, 1), 5)))
            await asyncio.gather(*itertools.starmap(self.storage.feedback.rate, ratings))

    async def fix(self, count: int) -> None:
        """A fix keeps what the human extracts keep. Where they disagree, a draw decides."""
        for _ in range(count // FIXES_EACH):
            reader = await self._reader()
            for shown in (self._pool[index] for index in self._draw(FIXES_EACH)):
                picked = (shown.example.picks > self._random.random()).nonzero()[0]
                kept = shown.example.in_outline(picked.tolist())
                picks = bytes(index in kept for index in range(len(shown.summary.sentences)))
                await self.storage.feedback.correct(await self._store(shown, reader), reader, picks)

    async def oppose(self, count: int) -> None:
        """One person gives 5 stars to the worse half of the summaries and 1 to the better half."""
        reader, middle = await self._reader(), np.median([shown.quality for shown in self._pool])

        async def rate(shown: Shown) -> None:
            stars = 5 if shown.quality < middle else 1
            await self.storage.feedback.rate(await self._store(shown, reader), reader, stars)

        for _ in range(count // RATINGS_EACH):
            await asyncio.gather(*(rate(self._pool[index]) for index in self._draw(RATINGS_EACH)))

    def _draw(self, count: int) -> list[int]:
        return self._random.choice(len(self._pool), count, replace=False, p=self._odds).tolist()

    async def _reader(self) -> bytes:
        reader = self._random.bytes(16)
        await self.storage.people.set_consent(reader, True)
        return reader

    async def _store(self, shown: Shown, reader: bytes) -> int:
        origin = Origin(next(self._ids), reader, False, reader, reader, Medium.LINK)
        add = self.storage.summaries.add
        return (await add(origin, shown.summary, shown.length, self._weights_id, b"")).id


@asynccontextmanager
async def gather_crowd(
    database: Path,
    model: Model,
    tuned: dict[str, float] | None,
    pool: list[Shown],
    random: np.random.Generator,
) -> AsyncIterator[Crowd]:
    """The database is deleted afterwards."""
    create_database(database)
    async with open_storage(database) as storage:
        version = await storage.weights.shipped(model.version, model.weights)
        if tuned:
            version = await storage.weights.add(model.version, tuned, {})
            await storage.weights.activate(version.id)
        yield Crowd(storage, pool, version.id, random)
    await asyncio.to_thread(database.unlink)
