"""The last two days' reports, grouped once, from which each chat's stories are picked."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.caps import STORIES_PER_DIGEST
from bot.services.news.interests import History, Interests, Sent
from bot.storage.clock import DAY
from summarizer.digests import (
    Cluster,
    Grouping,
    category_named,
    concerning,
    gist,
    has_moved_on,
    rank,
)
from summarizer.stories import Report

RANKINGS_KEPT = 256
ANSWERS_KEPT = 4_096
ITEMS_TO_KNOW_A_STORY_BY = 8
WATCHED_FIRST = STORIES_PER_DIGEST // 2  # so that a common word leaves room for the top stories


class Item(NamedTuple):
    id: int  # in order of arrival
    feed: bytes
    key: int  # the same in every version of it
    dated_at: int
    report: Report  # its opening only


class Edition:
    def __init__(self, items: Sequence[Item], grouping: Grouping, made_at: int) -> None:
        self.items, self.grouping, self.made_at = items, grouping, made_at
        self.last_item = max((item.id for item in items), default=0)
        self._todays: dict[bytes, list[int]] = defaultdict(list)
        for index, item in enumerate(items):
            if item.dated_at >= made_at - DAY:
                self._todays[item.feed].append(index)
        self._story_of: list[int] = grouping.group.tolist()
        self._stories_with = defaultdict(set)
        for item, story in zip(items, self._story_of, strict=True):
            self._stories_with[item.key].add(story)
        # Most chats follow one of a few sets of outlets, and watch the same few words.
        self._ranked = lru_cache(RANKINGS_KEPT)(self._rank)
        self._concerning = lru_cache(ANSWERS_KEPT)(lambda words: concerning(grouping, words))
        self._gist_of = lru_cache(ANSWERS_KEPT)(lambda cluster: gist(self.reports_of(cluster)))
        self._has_moved_on = lru_cache(ANSWERS_KEPT)(
            lambda told, cluster: has_moved_on(json.loads(told), self.reports_of(cluster))
        )

    def has_news_from(self, feeds: frozenset[bytes]) -> bool:
        return not feeds.isdisjoint(self._todays)

    def latest(
        self, feeds: frozenset[bytes], interests: Interests, history: History
    ) -> list[Cluster]:
        """The best stories that have had a report since the chat's last digest, and are news."""
        fresh = [
            cluster for cluster, last_item in self._ranked(feeds) if last_item > history.last_item
        ]
        watched = set[int]().union(*map(self._concerning, interests.words))
        of_words = [each for each in fresh if not watched.isdisjoint(each.members)]
        wants_top_stories = interests.names_sources or not interests.words
        others = [
            each
            for each in fresh
            if not each.is_minor
            and (each.category in interests.topics if interests.topics else wants_top_stories)
        ]
        of_words = list(islice(self._unsent(of_words, history), STORIES_PER_DIGEST))
        others = list(islice(self._unsent(others, history), STORIES_PER_DIGEST))
        in_order = dict.fromkeys([*of_words[:WATCHED_FIRST], *others, *of_words])
        return list(in_order)[:STORIES_PER_DIGEST]

    def about(self, subject: str, feeds: frozenset[bytes], history: History) -> list[Cluster]:
        """The day's stories on a topic or some words. Those already sent, failing others."""
        clusters = [cluster for cluster, _ in self._ranked(feeds)]
        if category := category_named(subject):
            found = [each for each in clusters if each.category == category]
        else:
            concerned = self._concerning(subject)
            found = [each for each in clusters if not concerned.isdisjoint(each.members)]
        found = [each for each in found if not each.is_minor] or found
        unsent = list(islice(self._unsent(found, history), STORIES_PER_DIGEST))
        return unsent or found[:STORIES_PER_DIGEST]

    def sent(self, cluster: Cluster, now: int) -> Sent:
        newest = sorted((self.items[each] for each in cluster.members), reverse=True)
        keys = [item.key for item in newest[:ITEMS_TO_KNOW_A_STORY_BY]]
        return Sent(now, keys, self._gist_of(cluster))

    def reports_of(self, cluster: Cluster) -> list[Report]:
        return [self.items[member].report for member in cluster.members]

    def _rank(self, feeds: frozenset[bytes]) -> list[tuple[Cluster, int]]:
        among = [index for feed in feeds for index in self._todays.get(feed, ())]
        return [
            (cluster, max(self.items[member].id for member in cluster.members))
            for cluster in rank(self.grouping, among)
        ]

    def _unsent(self, clusters: Sequence[Cluster], history: History) -> Iterator[Cluster]:
        told = {
            story: sent.gist  # of a story sent twice, the later
            for sent in history.sent
            for key in sent.items
            for story in self._stories_with.get(key, ())
        }
        for cluster in clusters:
            story = self._story_of[cluster.members[0]]
            if story not in told or self._has_moved_on(json.dumps(told[story]), cluster):
                yield cluster
