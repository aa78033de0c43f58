"""What happens to a chat itself: the bot is added, removed or blocked, or a group is upgraded."""

from contextlib import suppress

from telegram import Chat, ChatMember, ChatMemberUpdated, InlineKeyboardButton, Update
from telegram.error import BadRequest, Forbidden

from bot.handlers.preferences import on_settings_menu
from bot.handlers.services import Services
from bot.handlers.visits import Visit
from bot.replies.buttons import Action
from bot.replies.markup import plain
from bot.replies.scopes import Scope
from bot.services.news.subscribing import Subscribing
from bot.storage.clock import DAY
from bot.transport.outbox import Address
from bot.turns import Claim

OUT = (ChatMember.LEFT, ChatMember.BANNED)
WELCOME_SECONDS = 30 * DAY  # an upgrade to a supergroup may look like being added again


def is_membership_news(update: Update) -> bool:
    message = update.message
    is_upgrade = message and (message.migrate_to_chat_id or message.migrate_from_chat_id)
    return bool(is_upgrade or update.my_chat_member)


async def follow_upgrade(subscribing: Subscribing, old_id: int, new_id: int) -> None:
    await subscribing.storage.chats.move(*map(subscribing.vault.pseudonym, (old_id, new_id)))
    await subscribing.move(old_id, new_id)


async def on_membership_news(services: Services, update: Update) -> None:
    change = update.my_chat_member
    if message := update.message:
        old_id = message.migrate_from_chat_id or message.chat_id
        new_id = message.migrate_to_chat_id or message.chat_id
        await follow_upgrade(services.subscribing, old_id, new_id)
    elif change and change.new_chat_member.status in OUT:
        await _on_removal(services, change)
    elif change and change.old_chat_member.status in OUT and change.chat.type != Chat.PRIVATE:
        with suppress(BadRequest, Forbidden):  # it may not write there
            await _on_adding(services, change)


async def _on_removal(services: Services, change: ChatMemberUpdated) -> None:
    chat = services.vault.pseudonym(change.chat.id)
    await services.drop_work_before(change)
    await services.storage.subscriptions.remove(chat)
    if change.chat.type != Chat.PRIVATE:
        await services.storage.chats.remove(chat)


async def _on_adding(services: Services, change: ChatMemberUpdated) -> None:
    """A channel's subscribers are told nothing: whoever added the bot gets its settings."""
    person_id, is_channel = change.from_user.id, change.chat.type == Chat.CHANNEL
    chat = Chat(person_id, Chat.PRIVATE) if is_channel else change.chat
    if not services.gate.knows(person_id, change.chat.id):
        return
    visit = Visit(
        services=services,
        chat=chat,
        person_id=person_id,
        address=Address(chat.id, claim=Claim(person_id), is_silent=not is_channel),
        settings=await services.settings_of(chat.id),
        size=0,
    )
    mark = services.vault.pseudonym(["welcome"])
    if is_channel:
        visit.scope, visit.managed_title = Scope(change.chat.id), change.chat.title or "…"
        await on_settings_menu(visit)
    elif await services.storage.marks.set_once(visit.chat_key, mark, WELCOME_SECONDS):
        bot, wording = services.outbox.bot, visit.wording
        is_admin = change.new_chat_member.status == ChatMember.ADMINISTRATOR
        sight = "sees_all" if is_admin or bot.can_read_all_group_messages else "privacy_mode"
        lines = [wording("help.welcome", bot=bot.username), wording(f"help.{sight}")]
        link = visit.private_link(Action.SETTINGS, for_admin=True)
        set_up = InlineKeyboardButton(wording("settings.for_admins"), url=link)
        await visit.send(plain("\n".join(lines), [set_up]))
