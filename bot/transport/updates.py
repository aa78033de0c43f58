"""Reading an update that python-telegram-bot cannot, as happens when Telegram changes a type."""

import logging
from typing import Any

from telegram import Update

log = logging.getLogger(__name__)

MESSAGE_KINDS = (Update.MESSAGE, Update.CHANNEL_POST, Update.GUEST_MESSAGE)
# Without these, a message would be answered in the wrong place or as somebody else's.
ESSENTIALS = (
    *("message_id", "date", "chat", "from", "sender_chat"),
    *("message_thread_id", "is_topic_message", "direct_messages_topic", "guest_query_id"),
)


def essentials_of(message: dict[str, Any]) -> dict[str, Any]:
    return {name: message[name] for name in ESSENTIALS if name in message}


def readable(update: dict[str, Any]) -> dict[str, Any]:
    """The update, less the parts of its message that cannot be parsed; at worst, its id alone."""
    if _parses(update):
        return update
    blank = {"update_id": update["update_id"]}
    for kind in MESSAGE_KINDS:
        if isinstance(message := update.get(kind), dict):
            core = essentials_of(message)
            sound = {
                name: value
                for name, value in message.items()
                if _parses(blank | {kind: core | {name: value}})
            }
            if sound and _parses(mended := blank | {kind: sound}):
                log.warning("Left out part of a message, which python-telegram-bot cannot parse.")
                return mended
    log.error("Skipped an update that python-telegram-bot cannot parse.")
    return blank


def _parses(update: dict[str, Any]) -> bool:
    try:
        Update.de_json(update).to_dict()
    except Exception:
        return False
    return True
