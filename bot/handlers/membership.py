"""What happens to a group itself: an upgrade to a supergroup, or the bot's removal."""

from telegram import Chat, ChatMember, Update

from bot.handlers.visits import Services
from bot.storage import Storage
from bot.storage.vault import Vault


def is_membership_news(update: Update) -> bool:
    message = update.message
    is_upgrade = message and (message.migrate_to_chat_id or message.migrate_from_chat_id)
    return bool(is_upgrade or update.my_chat_member)


async def follow_upgrade(storage: Storage, vault: Vault, old_id: int, new_id: int) -> None:
    await storage.chats.move(vault.pseudonym(old_id), vault.pseudonym(new_id))


async def on_membership_news(services: Services, update: Update) -> None:
    storage, vault = services.storage, services.vault
    if message := update.message:
        old_id = message.migrate_from_chat_id or message.chat_id
        await follow_upgrade(storage, vault, old_id, message.migrate_to_chat_id or message.chat_id)
    elif (change := update.my_chat_member) and change.chat.type != Chat.PRIVATE:
        is_out = change.new_chat_member.status in (ChatMember.LEFT, ChatMember.BANNED)
        if is_out:
            await services.drop_work_before(change)
            await storage.chats.remove(vault.pseudonym(change.chat.id))
