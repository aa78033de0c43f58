"""Making summaries with the weights in use, and keeping what their buttons need."""

import asyncio
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from datetime import date
from functools import partial

from bot.length import Length, Unit
from bot.refusals import BotCause, BotRefusedError, TapRefusedError
from bot.storage import Storage
from bot.storage.summaries import Extract, Origin, Source, StoredText, chosen_mask
from bot.storage.weights import WeightsVersion
from bot.vault import Vault
from summarizer import summarize
from summarizer.articles import Article
from summarizer.errors import Cause, RefusedError
from summarizer.limits import MAX_BOT_TEXT_CHARACTERS
from summarizer.summary import Summary

FEWEST_SENTENCES = 3
FEWEST_WORDS = 12
RESIZE_STEP = 0.15  # of the article's sentences


@dataclass(frozen=True, slots=True)
class Version:
    """A summary that is stored and ready to show."""

    summary_id: int
    extract_id: int
    article: Article
    summary: Summary


class Summarizing:
    def __init__(
        self,
        storage: Storage,
        vault: Vault,
        threads: Executor,
        shipped: WeightsVersion,
        *,
        tunable: bool,
    ) -> None:
        self._storage = storage
        self._vault = vault
        self._threads = threads
        self._shipped = shipped
        self._tunable = tunable

    async def create(self, origin: Origin, article: Article, length: Length) -> Version:
        if len(article.text) > MAX_BOT_TEXT_CHARACTERS:
            raise RefusedError(Cause.TEXT_TOO_LONG, "The text is too long for a chat.")
        weights = await self._weights_in_use()
        summary = await self._summarize(article, length, weights)
        sentences = summary.sentences
        if len(sentences) < FEWEST_SENTENCES or sum(s.words for s in sentences) < FEWEST_WORDS:
            is_page = origin.source is Source.LINK
            raise BotRefusedError(BotCause.PAGE_TOO_SHORT if is_page else BotCause.TOO_SHORT)
        sealed = self._vault.seal(asdict(article))
        extract_id = await self._storage.summaries.add(origin, summary, length, weights.id, sealed)
        return Version(origin.summary_id, extract_id, article, summary)

    async def resize(self, extract: Extract, text: StoredText, direction: int) -> Version | None:
        """One step longer (1) or shorter (-1); None if there is no such version."""
        article, weights = self._unseal(text), await self._weights_in_use()
        total, kept = len(extract.chosen), sum(extract.chosen)
        wanted = kept + direction * max(1, round(RESIZE_STEP * total))
        length = Length(min(max(wanted, 1), total), Unit.SENTENCES)
        summary = await self._summarize(article, length, weights)
        if (sum(chosen_mask(summary)) - kept) * direction <= 0:
            return None
        summary_id = extract.summary_id
        extract_id = await self._storage.summaries.add_extract(
            summary_id, summary, length, weights.id
        )
        return Version(summary_id, extract_id, article, summary)

    async def recall(self, extract: Extract) -> Summary:
        """The summary as it was shown. Making it again is cheaper than storing it."""
        text = await self.text_of(extract)
        weights = await self._storage.weights.get(extract.weights_id)
        if weights is None or weights.model_version != self._shipped.model_version:
            raise TapRefusedError
        summary = await self._summarize(self._unseal(text), extract.length, weights)
        if chosen_mask(summary) != extract.chosen:  # an upgrade has changed the selection
            raise TapRefusedError
        return summary

    async def text_of(self, extract: Extract) -> StoredText:
        text = await self._storage.summaries.text(extract.summary_id)
        if text is None:
            raise TapRefusedError
        return text

    async def _weights_in_use(self) -> WeightsVersion:
        tuned = self._tunable and await self._storage.weights.active(self._shipped.model_version)
        return tuned or self._shipped

    async def _summarize(
        self, article: Article, length: Length, version: WeightsVersion
    ) -> Summary:
        weights = version.weights if self._tunable and version.id != self._shipped.id else None
        job = partial(summarize, article.text, article.title, weights=weights)
        if length.unit is Unit.PERCENT:
            job = partial(job, ratio=length.amount / 100)
        else:
            job = partial(job, sentences=length.amount)
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def _unseal(self, text: StoredText) -> Article:
        fields = self._vault.unseal(text.sealed)
        return Article(**fields | {"date": fields["date"] and date.fromisoformat(fields["date"])})
