"""Which part of a post is its story: the file, the link, its own words or its pictures."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bot.caps import FEWEST_WORDS, MAX_ARTICLES_PER_PERSON
from bot.services.found import Found
from bot.services.loader import Loader, outlet_of
from bot.services.outcomes import PASSED_OVER, REFUSALS, BotCause, BotRefusedError, Refused
from bot.services.subjects import share_a_subject
from bot.services.submission import Owner, Submission
from bot.services.working import Room
from bot.storage.reports import Reports
from bot.storage.summaries import Medium
from bot.storage.vault import Vault
from bot.turns import Turns
from summarizer.articles import Article
from summarizer.errors import Cause
from summarizer.stories import DHAKA

Made = TypeVar("Made")
Use = Callable[[Found], Awaitable[Made]]  # raises a refusal if the article will not do

# What these say of a picture matters less than a caption that is a story, however short.
_UNREAD_PICTURE = (Cause.NO_BANGLA_IN_PICTURE, Cause.POOR_READ, Cause.NO_OCR_DATA)


class Progress:
    """Shows nothing. A chat has its own."""

    def start_waiting(self) -> None:
        """For a download, or anything else that may be slow."""

    def count(self, done: int, total: int) -> None:
        """Of a document's pages, or a digest's articles."""


@dataclass(frozen=True)
class Finder:
    loader: Loader
    vault: Vault
    reports: Reports
    # Nothing is loaded for someone who has this many articles waiting for their replies.
    places: Turns = field(default_factory=lambda: Turns(MAX_ARTICLES_PER_PERSON))
    room: Room = field(default_factory=Room)


@dataclass(frozen=True)
class Search:
    """For one post's story. What it loads is counted against its sender until `held` closes."""

    finder: Finder
    post: Submission
    owner: Owner
    held: AsyncExitStack
    progress: Progress

    async def run(self, use: Use[Made]) -> Made | Refused:
        post = self.post
        if post.files:
            made = await _tried(self._file(use))
            if made == Refused(Cause.NOT_TEXT) and (post.links or not post.is_remark):
                return await replace(self, post=replace(post, files=())).run(use)  # its caption
            return await self._counted(made)
        if not post.link:
            return await self._counted(await self._without_link(use))
        made = await self._counted(await _tried(self._link(post.link, use)), post.link)
        if not isinstance(made, Refused):
            return made
        cause = made.cause
        instead = await self._without_link(lambda found: use(found._replace(link_failure=cause)))
        return made if isinstance(instead, Refused) else instead

    async def _file(self, use: Use[Made]) -> Made:
        article = await self._load(self.finder.loader.load, self.post.files[0])
        return await use(self._found(article, Medium.FILE))

    async def _link(self, link: str, use: Use[Made]) -> Made:
        article, own_story = await self._load(self.finder.loader.load, link), self.post.own_story
        if own_story and not share_a_subject(own_story, article.text):
            return await use(self._own_words(own_story))
        return await use(self._found(article, Medium.LINK, outlet_of(article.url or link)))

    async def _without_link(self, use: Use[Made]) -> Made | Refused:
        post = self.post
        of_words = await _tried(self._words(use))
        if not (post.pictures and isinstance(of_words, Refused)):
            return of_words
        of_pictures = await _tried(self._pictures(use))
        is_a_story = len(post.text.split()) >= FEWEST_WORDS or post.has_social_link
        if isinstance(of_pictures, Refused) and of_pictures.cause in _UNREAD_PICTURE:
            is_wordless = of_pictures.cause == Cause.NO_BANGLA_IN_PICTURE
            return of_words if is_a_story or (is_wordless and not post.is_remark) else of_pictures
        return of_pictures

    async def _words(self, use: Use[Made]) -> Made:
        post = self.post
        if post.is_remark and post.has_social_link:
            raise BotRefusedError(BotCause.SOCIAL_LINK)
        if post.is_remark and (post.has_other_media or post.pictures or post.link or not post.text):
            raise BotRefusedError(BotCause.UNSUPPORTED)
        return await use(self._own_words(post.text))

    async def _pictures(self, use: Use[Made]) -> Made:
        article = await self._load(self.finder.loader.load_album, self.post.pictures)
        found = self._found(self._credited(article), Medium.PICTURE)
        return await use(found._replace(lacks_its_album=self.post.lacks_its_album))

    async def _load(self, load: Callable[..., Awaitable[Article]], item: object) -> Article:
        await self.held.aclose()  # what an earlier try held
        self.progress.start_waiting()
        await self.held.enter_async_context(self.finder.places.of(self.owner.claim))
        article = await load(item, self.owner.claim, self.progress.count)
        self.held.enter_context(self.finder.room.holding(article.text))
        return article

    def _own_words(self, text: str) -> Found:
        return self._found(self._credited(Article(text)), Medium.TEXT)

    def _credited(self, article: Article) -> Article:
        name, url, posted_at = self.post.credit
        day = posted_at.astimezone(DHAKA).date() if posted_at else None
        return replace(article, outlet=name, url=url, date=day)

    def _found(self, article: Article, source: Medium, host: str | None = None) -> Found:
        # In private, whatever the reader hands over is theirs to rate, a quote included.
        author_id = self.post.author_id if self.owner.in_group else self.owner.person_id
        author = self.finder.vault.pseudonym(author_id) if author_id else None
        return Found(article, source, host, author, self.post.length)

    async def _counted(self, made: Made | Refused, link: str | None = None) -> Made | Refused:
        if isinstance(made, Refused) and made.cause not in PASSED_OVER:
            await self.finder.reports.count_failure(made.cause, link and outlet_of(link))
        return made


async def _tried(attempt: Awaitable[Made]) -> Made | Refused:
    try:
        return await attempt
    except REFUSALS as refusal:
        refusal.__context__ = refusal.__traceback__ = None  # its frames hold the whole download
        return Refused(refusal.cause)
