"""The text and the links of a message, wherever Telegram has put them."""

import re
from collections.abc import Sequence
from itertools import chain

from telegram import LinkPreviewOptions, Message, MessageEntity, Update

from bot.messages.linked_text import Link, LinkedText, plain_content, written_links
from bot.messages.omissions import LEFT_OUT, closed_up, is_note_mark, left_out
from bot.messages.rich import flatten

_CODEC = ("utf-16-le", "surrogatepass")  # entities are placed by UTF-16 units
_ENDS_IN_WORD = re.compile(r"\S\Z")


def message_of(update: Update) -> Message | None:
    """A new message, channel post or call as a guest. Edits are not answered again."""
    return update.message or update.channel_post or update.guest_message


def sender_id(message: Message) -> int:
    """Anonymous admins and channels share a few user ids, so their chat stands for them."""
    return (message.sender_chat or message.from_user or message.chat).id


def topic_of(message: Message) -> int | None:
    is_in_forum = message.is_topic_message and not message.direct_messages_topic
    return message.message_thread_id if is_in_forum else None


def content_of(message: Message) -> LinkedText:
    if rich := message.api_kwargs.get("rich_message"):
        return plain_content(*flatten(rich))
    if message.text:
        text, links = _read_entities(message.text, message.entities)
    else:
        text, links = _read_entities(message.caption or "", message.caption_entities)
    links += previewed_links(message.link_preview_options)
    if not links and message.reply_markup:  # a channel may put the story's link on a button
        buttons = chain.from_iterable(message.reply_markup.inline_keyboard)
        links = [Link(button.url) for button in buttons if button.url]
    return plain_content(text, links)


def previewed_links(preview: LinkPreviewOptions | None) -> tuple[Link, ...]:
    return (Link(preview.url),) if preview and isinstance(preview.url, str) else ()


def marked_content(text: str, entities: Sequence[MessageEntity]) -> LinkedText:
    return plain_content(*_read_entities(text, entities))


def _read_entities(text: str, entities: Sequence[MessageEntity]) -> tuple[str, list[Link]]:
    """The text without what is struck out or marks a note, and the links that remain in it."""
    units = text.encode(*_CODEC)

    def between(start: int, end: int) -> str:
        return units[2 * start : 2 * end].decode(*_CODEC)

    pieces: list[str] = []
    links: list[Link] = []
    read_to = 0
    # Of two that start together the longer comes first, and of two alike the struck one.
    for entity in sorted(entities, key=lambda e: (e.offset, -e.length, e.type != e.STRIKETHROUGH)):
        start, end = entity.offset, entity.offset + entity.length
        if end <= read_to:
            continue
        label = between(start, end)
        is_note = (
            entity.type == entity.TEXT_LINK
            and is_note_mark(label)
            and (label.startswith("[") or _ENDS_IN_WORD.match(between(max(start - 1, 0), start)))
        )
        if is_note or entity.type == entity.STRIKETHROUGH:
            pieces += [between(read_to, start), LEFT_OUT if is_note else left_out(label)]
            read_to = end
        elif entity.type == entity.TEXT_LINK and entity.url:
            links.append(Link(entity.url, label))
        elif entity.type == entity.URL:
            links += written_links(label, is_marked=True)
    return closed_up("".join([*pieces, between(read_to, len(units))])), links
