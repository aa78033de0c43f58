"""Where a digest's articles wait for a tap on their numbers."""

from dataclasses import asdict, dataclass
from typing import Any

from bot.services.found import Found, article_in
from bot.services.outcomes import ExpiredError
from bot.services.submission import Owner
from bot.storage import Storage
from bot.storage.stories import StoredStory
from bot.storage.summaries import Medium, stable_id
from bot.storage.units import amount_and_unit, length_of
from bot.storage.vault import Vault


@dataclass(frozen=True)
class Shelf:
    storage: Storage
    vault: Vault

    async def keep(
        self, name: object, found: Found, owner: Owner | None = None, feed: bytes | None = None
    ) -> int:
        """Return its id, which is the same for the same name. A feed's story has no owner."""
        sealed = self.vault.seal(
            {
                "article": asdict(found.article),
                "source": found.source,
                "host": found.host,
                "length": found.length and amount_and_unit(found.length),
            }
        )
        story = StoredStory(stable_id(self.vault.pseudonym(name)), sealed, author=found.author)
        if owner:
            chat, asker = map(self.vault.pseudonym, (owner.chat_id, owner.person_id))
            story = story._replace(chat=chat, asker=asker)
        await self.storage.stories.add(story, feed)
        return story.id

    async def is_open_to(self, story_id: int, chat: bytes | None) -> bool:
        """With no chat given, whether it is still kept."""
        story = await self.storage.stories.get(story_id)
        return story is not None and (chat is None or story.chat in (None, chat))

    async def take(self, story_id: int) -> Found:
        found = self.storage.read("stories", await self.storage.stories.get(story_id), self._found)
        if found is None:
            raise ExpiredError
        return found

    def _found(self, story: StoredStory) -> Found:
        fields: dict[str, Any] = self.vault.unseal(story.sealed)
        length = fields["length"] and length_of(*fields["length"])
        article = article_in(fields["article"])
        found = Found(article, Medium(fields["source"]), fields["host"], story.author, length)
        return found._replace(kept_since=story.created_at if story.chat else None)
