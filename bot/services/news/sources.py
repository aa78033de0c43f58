"""The pseudonyms by which feeds and their followers are stored."""

from collections.abc import Collection, Sequence

from bot.services.news.interests import Interests
from bot.storage.vault import Vault
from summarizer.feeds.catalogue import Outlet


class Sources:
    def __init__(self, vault: Vault, outlets: Sequence[Outlet]) -> None:
        self._vault = vault
        self.outlets = {outlet.key: outlet for outlet in outlets}
        self.listed = {
            vault.pseudonym(["listed", url]): (outlet, url)
            for outlet in outlets
            for url in outlet.feeds
        }
        self._everything = vault.pseudonym(["outlets"])
        # An outlet is followed by its key, so that the catalogue can change its feeds.
        self._feeds_of = {self._everything: frozenset(self.listed)} | {
            self._outlet(key): frozenset(
                feed for feed, (owner, _) in self.listed.items() if owner is outlet
            )
            for key, outlet in self.outlets.items()
        }

    def own_feed(self, url: str) -> bytes:
        return self._vault.pseudonym(["feed", url])

    def followed_by(self, interests: Interests) -> set[bytes]:
        outlets = {self._outlet(key) for key in interests.outlets}
        catalogue = {self._everything} if interests.reads_the_catalogue else set()
        return outlets | catalogue | {self.own_feed(feed.url) for feed in interests.feeds}

    def named_by(self, interests: Interests) -> list[tuple[str, frozenset[bytes]]]:
        """The name and the feeds of each outlet or feed that a chat has chosen."""
        names = {key: outlet.name for key, outlet in self.outlets.items()}
        chosen = [(names.get(key, key), self._outlet(key)) for key in interests.outlets]
        chosen += [(feed.name, self.own_feed(feed.url)) for feed in interests.feeds]
        return [(name, self.feeds_of([source])) for name, source in chosen]

    def feeds_of(self, sources: Collection[bytes]) -> frozenset[bytes]:
        """An outlet that has left the catalogue comes back as a feed that cannot be read."""
        return frozenset(feed for each in sources for feed in self._feeds_of.get(each, (each,)))

    def _outlet(self, key: str) -> bytes:
        return self._vault.pseudonym(["outlet", key])
