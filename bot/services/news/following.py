"""Adding to and taking from what a chat follows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot import caps
from bot.services.news.interests import Interests, OwnFeed, Subscription
from bot.services.news.subscribing import Subscribing
from bot.services.news.wire import Wire
from bot.storage.summaries import stable_id
from summarizer.batches.link_lists import LINK
from summarizer.digests import category_named
from summarizer.feeds.catalogue import place_of
from summarizer.text.normalise import normalise
from summarizer.text.words import HAS_WORD

LONGEST_NAME = 40


class Kind(StrEnum):
    """Each is the name of a field of `Interests`."""

    OUTLET = "outlets"
    FEED = "feeds"
    TOPIC = "topics"
    WORDS = "words"


class Interest(NamedTuple):
    kind: Kind
    value: str | OwnFeed

    @property
    def number(self) -> int:
        """For a button. Unlike a position, it stays right when the catalogue changes."""
        return stable_id(f"{self.kind} {self.value}".encode(errors="replace")) >> 24


class Limit(StrEnum):
    FEEDS = "too_many_feeds"
    ALL_FEEDS = "no_room_for_feeds"
    WORDS = "too_many_words"
    LENGTH = "bad_words"


class LimitError(Exception):
    """Its argument is the `Limit`."""


def each_of(interests: Interests) -> Iterator[Interest]:
    return (Interest(kind, value) for kind in Kind for value in getattr(interests, kind))


@dataclass(frozen=True)
class Following:
    subscribing: Subscribing
    wire: Wire

    def named(self, typed: str) -> Interest | None:
        """An outlet, a topic or words. None for an address that has to be looked into."""
        wanted = _folded(typed)
        is_address = _is_address(wanted)
        for outlet in self.subscribing.sources.outlets.values():
            names = map(_folded, (outlet.key, outlet.name, outlet.english_name))
            addresses = map(_place, (outlet.site, *outlet.feeds))
            if _place(wanted) in addresses if is_address else wanted in names:
                return Interest(Kind.OUTLET, outlet.key)
        if is_address:
            return None
        if category := category_named(wanted):
            return Interest(Kind.TOPIC, category)
        if len(wanted) > caps.MAX_WATCHED_CHARACTERS or not HAS_WORD.search(wanted):
            raise LimitError(Limit.LENGTH)
        return Interest(Kind.WORDS, wanted)

    async def find_feed(self, chat: bytes, address: str) -> Interest:
        subscribing = self.subscribing
        own = (await subscribing.of(chat)).interests.feeds
        if known := next((feed for feed in own if _place(feed.url) == _place(address)), None):
            return Interest(Kind.FEED, known)
        if len(own) >= caps.MAX_FEEDS_PER_CHAT:
            raise LimitError(Limit.FEEDS)
        url, feed = await self.wire.discover(address)
        if listed := self.named(url):
            return listed
        key, polled = (
            subscribing.sources.own_feed(url),
            await subscribing.storage.feeds.of_readers(),
        )
        if key not in polled and len(polled) >= caps.MAX_READERS_FEEDS:
            raise LimitError(Limit.ALL_FEEDS)
        self.wire.forget(key)
        name = " ".join((feed.title or place_of(url)[0]).split())[:LONGEST_NAME]
        return Interest(Kind.FEED, next((f for f in own if f.url == url), OwnFeed(url, name)))

    async def followed_as(self, chat: bytes, typed: str) -> list[Interest]:
        """What the chat follows by that name or address."""
        interests, wanted = (await self.subscribing.of(chat)).interests, _folded(typed)
        feeds = [feed for feed in interests.feeds if _place(feed.url) == _place(wanted)] or [
            feed
            for feed in interests.feeds
            if wanted == _folded(feed.name) or place_of(wanted) == (place_of(feed.url)[0], "")
        ]
        if feeds:
            return [Interest(Kind.FEED, feed) for feed in feeds]
        named = (self.named(typed), Interest(Kind.OUTLET, wanted))  # it may have left the catalogue
        return [each for each in each_of(interests) if each in named]

    async def set(self, chat: bytes, interest: Interest, *, on: bool) -> Subscription:
        def changed(interests: Interests) -> Interests:
            values = getattr(interests, interest.kind)
            kept = (value for value in values if value != interest.value)
            now: Any = tuple(dict.fromkeys((*values, interest.value)) if on else kept)
            return _within_limits(replace(interests, **{str(interest.kind): now}))

        return await self.change(chat, changed)

    async def change(self, chat: bytes, change: Callable[[Interests], Interests]) -> Subscription:
        return await self.subscribing.change(
            chat, lambda old: replace(old, interests=change(old.interests))
        )


def _within_limits(interests: Interests) -> Interests:
    if len(interests.feeds) > caps.MAX_FEEDS_PER_CHAT:
        raise LimitError(Limit.FEEDS)
    if len(interests.words) > caps.MAX_WATCHED_WORDS:
        raise LimitError(Limit.WORDS)
    return interests


def _folded(typed: str) -> str:
    return " ".join(normalise(typed).lower().split()).strip("\"'“”‘’ ")


def _is_address(typed: str) -> bool:
    return " " not in typed and bool(LINK.match(f"{typed}/"))


def _place(address: str) -> tuple[str, ...]:
    return (*place_of(address), address.partition("?")[2].lower())
