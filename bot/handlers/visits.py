"""What a handler is given: the services, who is asking and where, and ways to answer."""

from dataclasses import dataclass

from telegram import Chat, ChatMember, InlineKeyboardButton, InlineKeyboardMarkup, Message
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.handlers.services import Services
from bot.replies.buttons import Action, button, data_of
from bot.replies.markup import GAP, Reply, escape, plain, shorten
from bot.replies.scopes import GENERAL_TOPIC, Scope, deep_link, in_scope
from bot.replies.wording import Wording
from bot.services.outcomes import ExpiredError
from bot.services.submission import Owner
from bot.storage import Storage
from bot.storage.chats import ChatSettings
from bot.transport.gatherer import Arrival
from bot.transport.outbox import AS_GUEST, Address
from bot.turns import Claim

TAG_BYTES = 5
ADMINS = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
GUEST_CHAT = Chat(AS_GUEST, Chat.GROUP)
LONGEST_CHAT_TITLE = 130


class DeclinedError(Exception):
    """Ends a handler. Its argument is the key of the phrase that tells the reader why."""


@dataclass(kw_only=True)
class Visit:
    services: Services
    chat: Chat
    person_id: int
    address: Address
    settings: ChatSettings
    size: int  # bytes of its updates
    key: bytes = b""  # the same when its update is replayed
    scope: Scope = Scope()  # noqa: RUF009 (it is a tuple)
    managed_title: str = ""  # of the scope's chat, once the person is known to be its admin

    @property
    def claim(self) -> Claim:
        return self.address.claim

    @property
    def is_asked(self) -> bool:
        """False for a link in a group, where only a summary is worth a message."""
        return not self.claim.is_automatic

    @property
    def storage(self) -> Storage:
        return self.services.storage

    @property
    def wording(self) -> Wording:
        return Wording(self.settings.language)

    @property
    def in_group(self) -> bool:
        """True in a channel too, and as a guest."""
        return self.chat.type != Chat.PRIVATE

    @property
    def in_channel(self) -> bool:
        return self.chat.type == Chat.CHANNEL

    @property
    def is_guest(self) -> bool:
        return self.chat.id == AS_GUEST

    @property
    def is_anonymous(self) -> bool:
        """Sent in the name of a group or a channel, whose ids are negative."""
        return self.person_id < 0

    @property
    def chat_key(self) -> bytes:
        return self.services.vault.pseudonym(self.chat.id)

    @property
    def reader(self) -> bytes:
        return self.services.vault.pseudonym(self.person_id)

    @property
    def owner_tag(self) -> int:
        """Goes into buttons that are for this person alone."""
        return int.from_bytes(self.reader[:TAG_BYTES])

    @property
    def owner(self) -> Owner:
        return Owner(
            self.chat.id,
            self.person_id,
            self.in_group,
            self.settings.length,
            is_automatic=not self.is_asked,
            sites=self.settings.sites,
        )

    @property
    def subject_id(self) -> int:
        """The chat whose settings are in hand: this one, or one that its admin is setting up."""
        return self.scope.chat_id or self.chat.id

    @property
    def subject_key(self) -> bytes:
        return self.services.vault.pseudonym(self.subject_id)

    async def send(self, reply: Reply) -> None:
        await self.services.outbox.send(self.address, self.scoped(reply))

    async def edit(self, reply: Reply) -> None:
        """Replace the view that was tapped. Where a command or a link led here, there is none."""
        await self.send(reply)

    async def hint(self, reply: Reply, *, urgent: bool = False) -> None:
        """What is no use to anybody else. In a group or a channel it soon deletes itself."""
        stays = self.is_guest or not self.in_group
        sender = self.services.outbox if stays else self.services.sweeper
        await sender.send(self.address, self.scoped(reply), urgent=urgent)

    async def say(self, phrase: str, **values: str | int) -> None:
        await self.hint(plain(self.wording(phrase, **values)))

    async def decline(self, phrase: str) -> None:
        if self.is_asked:
            await self.say(phrase)

    def scoped(self, reply: Reply) -> Reply:
        if self.managed_title:
            title = escape(shorten(self.managed_title, LONGEST_CHAT_TITLE))
            how = escape(self.wording("settings.reply_here"))
            # A reply to it is known to be for that chat by its buttons, so it always has one.
            back = InlineKeyboardMarkup([[button(self.wording("settings.menu"), Action.SETTINGS)]])
            reply = Reply(
                f"⚙️ <b>{title}</b>{GAP}{reply.html}{GAP}<i>{how}</i>", reply.buttons or back
            )
        return in_scope(reply, self.scope)

    def private_link(self, action: Action, *numbers: int, for_admin: bool = False) -> str:
        """Opens that view in the person's private chat with the bot."""
        topic_id = self.address.topic_id or (GENERAL_TOPIC if self.chat.is_forum else None)
        scope = Scope(self.chat.id, topic_id) if for_admin else self.ticket_for(*numbers)
        return deep_link(self.services.outbox.bot.username, scope, data_of(action, *numbers))

    async def invite(self, phrase: str, link: str) -> None:
        onward = InlineKeyboardButton(self.wording("button.in_private"), url=link)
        await self.hint(plain(self.wording(phrase), [onward]))

    async def invite_admin(self, action: Action, *numbers: int) -> None:
        is_hidden = self.is_anonymous and not self.in_channel
        phrase = "settings.anonymous_admin" if is_hidden else "settings.in_private"
        await self.invite(phrase, self.private_link(action, *numbers, for_admin=True))

    def has_ticket(self, numbers: dict[str, int]) -> bool:
        """Whether the person came by a tap in the group that the extract or story is in."""
        return self.scope == self.ticket_for(numbers.get("extract") or numbers.get("story", 0))

    async def require_admin(self, otherwise: str = "settings.admins_only") -> None:
        # The chat itself is the sender in private, in a channel, and for an anonymous admin.
        if self.person_id != self.subject_id and await self.status() not in ADMINS:
            raise DeclinedError(otherwise)

    async def enter_scope(self) -> None:
        """Any data can be sent, so each visit proves afresh that it is an admin's."""
        if self.scope.chat_id:
            await self.require_admin("settings.not_its_admin")
            chat = await self.services.outbox.bot.get_chat(self.scope.chat_id)
            self.managed_title = chat.title or str(chat.id)

    async def status(self) -> str | None:
        """Telegram reports an anonymous admin as having left."""
        if self.is_anonymous or self.is_guest:
            return None
        try:
            bot = self.services.outbox.bot
            return (await bot.get_chat_member(self.subject_id, self.person_id)).status
        except ChatMigrated as upgrade:  # making the bot an admin may do that to a group
            if self.scope.chat_id in (None, upgrade.new_chat_id):
                return None
            self.scope = Scope(upgrade.new_chat_id)
            return await self.status()
        except (BadRequest, Forbidden):
            return None

    async def arguments(self, numbers: dict[str, int]) -> dict[str, object]:
        """Button data can be forged, so the owner is checked, and the extract looked up."""
        arguments: dict[str, object] = dict(numbers)
        if arguments.pop("owner", self.owner_tag) != self.owner_tag:
            raise DeclinedError("button.not_yours")
        chat = None if self.has_ticket(numbers) else self.chat_key
        if "extract" in numbers:
            arguments["extract"] = await self.storage.summaries.extract(numbers["extract"], chat)
            if arguments["extract"] is None:
                raise ExpiredError
        if "story" in numbers and not await self.services.shelf.is_open_to(numbers["story"], chat):
            raise ExpiredError
        return arguments

    def ticket_for(self, subject: int = 0) -> Scope:
        """To an extract or a story; by default, to the person's own data."""
        signed = self.services.vault.pseudonym(["ticket", self.person_id, subject])
        return Scope(ticket=int.from_bytes(signed[:TAG_BYTES]))


@dataclass(kw_only=True)
class Request(Visit):
    """A message, or the several that make up a paste, an album or a burst of forwards."""

    stories: list[list[Message]]
    arrival: Arrival
    argument: str  # what follows the command, if there is one

    @property
    def message(self) -> Message:
        return self.stories[0][0]
