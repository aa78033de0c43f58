"""Making extracts with the weights in use, and keeping what their buttons need."""

import asyncio
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from datetime import date

from bot.caps import FEWEST_SENTENCES, FEWEST_WORDS, MAX_BOT_TEXT_CHARACTERS
from bot.services.outcomes import BotCause, BotRefusedError, ExpiredError, Summarized
from bot.services.submission import Owner, Submission
from bot.storage import Storage
from bot.storage.database import SIGNS_OF_DAMAGE
from bot.storage.summaries import Extract, Medium, Origin, StoredText, chosen_mask, stable_id
from bot.storage.vault import Vault
from bot.storage.weights import WeightsVersion
from summarizer.analysis.document import Document
from summarizer.articles import Article
from summarizer.errors import Cause, RefusedError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.pipeline import analyse, summarize_document
from summarizer.reasons import Reasons, explain
from summarizer.summary import Summary

RESIZE_STEP = 0.15  # of the article's sentences


@dataclass(frozen=True)
class Extractor:
    storage: Storage
    vault: Vault
    threads: Executor
    model: Model
    shipped: WeightsVersion

    async def create(
        self,
        submission: Submission,
        owner: Owner,
        key: bytes,
        article: Article,
        source: Medium = Medium.TEXT,
        position: int = 0,
        outlet: str | None = None,
    ) -> Summarized:
        if len(article.text) > MAX_BOT_TEXT_CHARACTERS:
            raise RefusedError(Cause.TEXT_TOO_LONG, "The text is too long for a chat.")
        length, weights = submission.length or owner.usual_length, await self._weights_in_use()
        summary, _ = await self._summarize(article, length, weights)
        if summary.is_already_summary:
            raise BotRefusedError(BotCause.ALREADY_SUMMARY)
        sentences = summary.sentences
        if len(sentences) < FEWEST_SENTENCES or sum(s.words for s in sentences) < FEWEST_WORDS:
            is_page = source is Medium.LINK
            raise BotRefusedError(BotCause.PAGE_TOO_SHORT if is_page else BotCause.TOO_SHORT)
        # In private, whatever the reader hands over is theirs to rate, a quote included.
        author_id = submission.author_id if owner.in_group else owner.person_id
        origin = Origin(
            id=stable_id(key + f"{position} {source}".encode()),
            chat=self.vault.pseudonym(owner.chat_id),
            in_group=owner.in_group,
            asker=self.vault.pseudonym(owner.person_id),
            author=self.vault.pseudonym(author_id) if author_id else None,
            source=source,
            outlet=outlet,
        )
        sealed = self.vault.seal(asdict(article))
        extract = await self.storage.summaries.add(origin, summary, length, weights.id, sealed)
        return Summarized(extract, article, summary)

    async def resize(self, extract: Extract, text: StoredText, direction: int) -> Summarized | None:
        """One step longer (1) or shorter (-1); None if it can go no further."""
        article, weights = await self._unseal(text), await self._weights_in_use()
        total, kept = len(extract.chosen), sum(extract.chosen)
        wanted = kept + direction * max(1, round(RESIZE_STEP * total))
        length = Length(sentences=min(max(wanted, 1), total))
        summary, _ = await self._summarize(article, length, weights)
        growth = sum(chosen_mask(summary)) - kept
        if growth * direction <= 0:
            return None
        resized = await self.storage.summaries.add_resized(extract, summary, length, weights.id)
        return Summarized(resized, article, summary)

    async def recall(self, extract: Extract) -> Summary:
        """The summary as it was shown. Making it again is cheaper than storing it."""
        return (await self._remake(extract))[0]

    async def explain(self, extract: Extract) -> tuple[Summary, Reasons]:
        summary, document = await self._remake(extract)
        loop = asyncio.get_running_loop()
        return summary, await loop.run_in_executor(self.threads, explain, summary, document)

    async def _remake(self, extract: Extract) -> tuple[Summary, Document]:
        text = await self.text_of(extract)
        weights = await self.storage.weights.get(extract.weights_id)
        if weights is None or weights.model_version != self.model.version:
            raise ExpiredError
        summary, document = await self._summarize(await self._unseal(text), extract.length, weights)
        if chosen_mask(summary) != extract.chosen:  # an upgrade has changed the selection
            raise ExpiredError
        return summary, document

    async def text_of(self, extract: Extract) -> StoredText:
        text = await self.storage.summaries.text(extract.summary_id)
        if text is None:
            raise ExpiredError
        return text

    async def _weights_in_use(self) -> WeightsVersion:
        tuned = self.model.is_tunable and await self.storage.weights.active(self.model.version)
        return tuned if tuned and tuned.weights.keys() <= set(self.model.scorers) else self.shipped

    async def _summarize(
        self, article: Article, length: Length, version: WeightsVersion
    ) -> tuple[Summary, Document]:
        def work() -> tuple[Summary, Document]:
            weights = None if version.id == self.shipped.id else version.weights
            document = analyse(article.text, article.title, self.model)
            return summarize_document(document, self.model, length, weights), document

        return await asyncio.get_running_loop().run_in_executor(self.threads, work)

    async def _unseal(self, text: StoredText) -> Article:
        try:
            fields = self.vault.unseal(text.sealed)
        except SIGNS_OF_DAMAGE:
            await self.storage.summaries.set_text_aside(text.sealed)
            raise ExpiredError from None
        if fields["date"]:
            fields["date"] = date.fromisoformat(fields["date"])
        return Article(**fields)
