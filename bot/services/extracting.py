"""Making extracts with the weights in use, and keeping what their buttons need."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import TypeVar

from bot.caps import FEWEST_SENTENCES, FEWEST_WORDS, MAX_SECONDS_WITH_OTHER_BACK_ENDS
from bot.services.found import Found, article_in
from bot.services.outcomes import BotCause, BotRefusedError, ExpiredError, Headline, Summarized
from bot.services.submission import Owner
from bot.services.working import work
from bot.storage import Storage
from bot.storage.database import SIGNS_OF_DAMAGE
from bot.storage.summaries import Extract, Medium, Origin, StoredText, chosen_mask, stable_id
from bot.storage.vault import Vault
from bot.storage.weights import WeightsVersion
from bot.turns import Claim
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.protocol import Budget
from summarizer.articles import Article
from summarizer.length import Length
from summarizer.reasons import Reasons
from summarizer.summary import Summary

Made = TypeVar("Made")

RESIZE_STEP = 0.15  # of the article's sentences


@dataclass(frozen=True)
class Extractor:
    storage: Storage
    vault: Vault
    workers: Workers[jobs.ModelCard]
    shipped: WeightsVersion

    @property
    def model(self) -> jobs.ModelCard:
        return self.workers.loaded

    async def create(self, found: Found, owner: Owner, key: bytes) -> Summarized | Headline:
        """A repeat with the same key stores no second summary."""
        article = found.article
        jobs.check_size(article.text)
        length, weights = found.length or owner.usual_length, await self._weights_in_use()
        summary = await self._make(jobs.summarize, owner.claim, article, length, weights)
        if article.is_headline_only:
            return Headline(summary.text)
        _require_a_story(summary, found.source)
        origin = Origin(
            id=stable_id(key + found.source.encode()),
            chat=self.vault.pseudonym(owner.chat_id),
            in_group=owner.in_group,
            asker=self.vault.pseudonym(owner.person_id),
            author=found.author,
            source=found.source,
            outlet=found.host,
        )
        sealed = self.vault.seal(asdict(article))
        extract = await self.storage.summaries.add(
            origin, summary, length, weights.id, sealed, found.kept_since
        )
        made = _to_show(extract, article, summary)
        return made._replace(link_failure=found.link_failure, lacks_its_album=found.lacks_its_album)

    async def resize(
        self, extract: Extract, text: StoredText, change: int | Length, claim: Claim
    ) -> Summarized | None:
        """To a length, or one step longer (1) or shorter (-1); None if it can go no further."""
        article, weights = await self._unseal(text), await self._weights_in_use()
        total, kept = len(extract.chosen), sum(extract.chosen)
        if isinstance(change, Length):
            length = change
        else:
            wanted = kept + change * max(1, round(RESIZE_STEP * total))
            length = Length(sentences=min(max(wanted, 1), total))
        summary = await self._make(jobs.summarize, claim, article, length, weights)
        if isinstance(change, int) and (sum(chosen_mask(summary)) - kept) * change <= 0:
            return None
        resized = await self.storage.summaries.add_resized(extract, summary, length, weights.id)
        return _to_show(resized, article, summary)

    async def longest_fitting(
        self, made: Summarized, fits: Callable[[Summarized], bool], guess: int, claim: Claim
    ) -> Summarized | None:
        """For a summary that does not fit. None if not even one sentence does."""
        article = await self._unseal(await self.text_of(made.extract))
        weights, best = await self._weights_in_use(), None
        fitting, too_many, count = 0, sum(made.extract.chosen), guess
        while fitting + 1 < too_many:
            count = min(max(count, fitting + 1), too_many - 1)
            length = Length(sentences=count)
            summary = await self._make(jobs.summarize, claim, article, length, weights)
            trial = made.extract._replace(chosen=chosen_mask(summary))
            if fits(made._replace(extract=trial, summary=summary)):
                fitting, best = count, (summary, length)
            else:
                too_many = count
            count = min((fitting + too_many) // 2, count + count // 4)
        if best is None:
            return None
        extract = await self.storage.summaries.add_resized(made.extract, *best, weights.id)
        return made._replace(extract=extract, summary=_to_show(extract, article, best[0]).summary)

    async def found_for(self, extract: Extract) -> Found:
        """Its story again, for a summary of the same length in another chat."""
        text = await self.text_of(extract)
        origin = await self.storage.summaries.origin(extract.summary_id)
        if origin is None:
            raise ExpiredError
        found = Found(await self._unseal(text), origin.source, origin.outlet, origin.author)
        return found._replace(length=extract.length, kept_since=text.created_at)

    async def recall(self, extract: Extract, claim: Claim) -> Summary:
        """The summary as it was shown. Making it again is cheaper than storing it."""
        summary = await self._remake(jobs.summarize, claim, extract)
        _require_unchanged(summary, extract)
        return summary

    async def explain(self, extract: Extract, claim: Claim) -> tuple[Summary, Reasons]:
        summary, reasons = await self._remake(jobs.explain, claim, extract)
        _require_unchanged(summary, extract)
        return summary, reasons

    async def text_of(self, extract: Extract) -> StoredText:
        text = await self.storage.summaries.text(extract.summary_id)
        if text is None:
            raise ExpiredError
        return text

    async def _weights_in_use(self) -> WeightsVersion:
        tuned = self.model.is_tunable and await self.storage.weights.active(self.model.version)
        return tuned if tuned and tuned.weights.keys() <= self.model.scorers else self.shipped

    async def _remake(self, job: Callable[..., Made], claim: Claim, extract: Extract) -> Made:
        text = await self.text_of(extract)
        weights = await self.storage.weights.get(extract.weights_id)
        if weights is None or weights.model_version != self.model.version:
            raise ExpiredError
        return await self._make(job, claim, await self._unseal(text), extract.length, weights)

    async def _make(
        self,
        job: Callable[..., Made],
        claim: Claim,
        article: Article,
        length: Length,
        version: WeightsVersion,
    ) -> Made:
        weights = None if version.id == self.shipped.id else version.weights
        generous = Budget(MAX_SECONDS_WITH_OTHER_BACK_ENDS, megabytes=None)
        budget = generous if self.model.has_other_back_ends else None
        return await work(self.workers, claim, partial(job, article, length, weights), budget)

    async def _unseal(self, text: StoredText) -> Article:
        try:
            fields = self.vault.unseal(text.sealed)
        except SIGNS_OF_DAMAGE:
            await self.storage.summaries.set_text_aside(text.sealed)
            raise ExpiredError from None
        return article_in(fields)


def _require_a_story(summary: Summary, source: Medium) -> None:
    if summary.is_already_summary:
        raise BotRefusedError(BotCause.ALREADY_SUMMARY)
    sentences = summary.sentences
    if len(sentences) < FEWEST_SENTENCES or sum(s.words for s in sentences) < FEWEST_WORDS:
        is_page = source is Medium.LINK
        raise BotRefusedError(BotCause.PAGE_TOO_SHORT if is_page else BotCause.TOO_SHORT)


def _to_show(extract: Extract, article: Article, summary: Summary) -> Summarized:
    return Summarized(
        extract, replace(article, text=""), replace(summary, sentences=[], converted=None)
    )


def _require_unchanged(summary: Summary, extract: Extract) -> None:
    if chosen_mask(summary) != extract.chosen:  # an upgrade has changed the selection
        raise ExpiredError
