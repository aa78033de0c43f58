"""The last two days' reports, grouped once, from which each chat's stories are picked."""

import json
from collections import defaultdict
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.caps import STORIES_PER_DIGEST
from bot.services.news.interests import History, Interests, Sent
from bot.storage.clock import DAY
from summarizer.digests import (
    Cluster,
    Grouping,
    concerning,
    gist,
    has_moved_on,
    on_subjects,
    rank,
)
from summarizer.stories import Report

RANKINGS_KEPT = 256
ANSWERS_KEPT = 4_096
ITEMS_TO_KNOW_A_STORY_BY = 8
# So that a common word or a busy feed leaves room for the top stories.
NAMED_FIRST = STORIES_PER_DIGEST // 2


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
        self._on_subjects = lru_cache(RANKINGS_KEPT)(lambda text: on_subjects(grouping, text))
        self._gist_of = lru_cache(ANSWERS_KEPT)(lambda cluster: gist(self.reports_of(cluster)))
        self._has_moved_on = lru_cache(ANSWERS_KEPT)(
            lambda told, cluster: has_moved_on(json.loads(told), self.reports_of(cluster))
        )

    def latest(
        self, feeds: frozenset[bytes], own_feeds: Set[bytes], interests: Interests, history: History
    ) -> list[Cluster]:
        """The best stories that have had a report since the chat's last digest, and are news."""
        fresh = [each for each, last_item in self._ranked(feeds) if last_item > history.last_item]
        # What a reader has named is theirs to see, be it an opinion or on another topic.
        named = set[int]().union(
            *map(self._concerning, interests.words), *(self._todays.get(f, ()) for f in own_feeds)
        )
        wants_top_stories = interests.outlets or not interests.words
        has_only_minor = all(each.is_minor for each, _ in self._ranked(feeds))
        of_named = [each for each in fresh if not named.isdisjoint(each.members)]
        others = [
            each
            for each in fresh
            if (has_only_minor or not each.is_minor)
            and (each.category in interests.topics if interests.topics else wants_top_stories)
        ]
        of_named, others = self._unsent(of_named, history), self._unsent(others, history)
        return _first_ten([*of_named[:NAMED_FIRST], *others, *of_named])

    def about(self, subject: str, feeds: frozenset[bytes], history: History) -> list[Cluster]:
        """The day's stories on some topics or words, with those already sent last."""
        wanted = self._on_subjects(subject)
        found = [each for each, _ in self._ranked(feeds) if not wanted.isdisjoint(each.members)]
        found = [each for each in found if not each.is_minor] or found
        return _first_ten([*self._unsent(found, history), *found])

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

    def _unsent(self, clusters: Sequence[Cluster], history: History) -> list[Cluster]:
        told = {
            story: sent.gist  # of a story sent twice, the later
            for sent in history.sent
            for key in sent.items
            for story in self._stories_with.get(key, ())
        }

        def is_news(cluster: Cluster) -> bool:
            story = self._story_of[cluster.members[0]]
            return story not in told or self._has_moved_on(json.dumps(told[story]), cluster)

        return list(islice(filter(is_news, clusters), STORIES_PER_DIGEST))


def _first_ten(clusters: Sequence[Cluster]) -> list[Cluster]:
    return list(dict.fromkeys(clusters))[:STORIES_PER_DIGEST]
