"""The text and the links of a message, wherever Telegram has put them."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from telegram import Message, MessageEntity, Update
from telegram.constants import MessageLimit

from bot.messages.rich import flatten
from bot.utf16 import utf16_length

# Quotes carry no link entities, and Telegram marks no link to a host without a dot.
_WRITTEN_LINK = re.compile(r"https?://[^\s<>\"“”।]*[^\s<>\"“”।.,;:!?)’']", re.IGNORECASE)
_LINK_KINDS: list[str | None] = [MessageEntity.URL, MessageEntity.TEXT_LINK]
_SENTENCE_ENDS = tuple('।৷|?!”’"')


class Link(NamedTuple):
    url: str
    label: str = ""  # the words that show it; none for a link known only from a preview or button


class LinkedText(NamedTuple):
    text: str = ""
    links: tuple[Link, ...] = ()


def message_of(update: Update) -> Message | None:
    """A new message or channel post. Edits are not answered again."""
    return update.message or update.channel_post


def sender_id(message: Message) -> int:
    """Anonymous admins and channels share a few user ids, so their chat stands for them."""
    return (message.sender_chat or message.from_user or message.chat).id


def topic_of(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None


def content_of(message: Message) -> LinkedText:
    if rich := message.api_kwargs.get("rich_message"):
        text, labelled = flatten(rich)
        return plain_content(text, [Link(*link) for link in labelled])
    text = message.text or message.caption or ""
    marked = message.parse_entities(_LINK_KINDS) | message.parse_caption_entities(_LINK_KINDS)
    links = [Link(entity.url or label, label) for entity, label in marked.items()]
    preview = message.link_preview_options
    if preview and isinstance(preview.url, str):
        links.append(Link(preview.url))
    if not links and message.reply_markup:  # a channel may put the story's link on a button
        buttons = chain.from_iterable(message.reply_markup.inline_keyboard)
        links = [Link(button.url) for button in buttons if button.url]
    return plain_content(text, links)


def plain_content(text: str, marked: Sequence[Link] = ()) -> LinkedText:
    """Text with the links that were marked in it, and those that are only written out."""
    labels = [link.label for link in marked if "://" in link.label]
    written = [
        Link(url, url)
        for url in _WRITTEN_LINK.findall(text)
        if not any(url in label or label in url for label in labels)
    ]
    return LinkedText(text, (*marked, *written))


def joined_content(messages: Sequence[Message]) -> LinkedText:
    """The pieces of a long paste, or the captions of an album, as one text."""
    contents = [content_of(message) for message in messages]
    if messages[0].media_group_id:
        contents = list(dict.fromkeys(contents))  # some channels put the caption on every item
    pieces = [content.text for content in contents]
    text = "".join(piece + _gap_after(piece) for piece in pieces).strip()
    return LinkedText(text, tuple(link for content in contents for link in content.links))


def _gap_after(piece: str) -> str:
    """Telegram trims the white space at a cut, so guess what it was."""
    if piece.endswith(_SENTENCE_ENDS) or utf16_length(piece) < MessageLimit.CAPTION_LENGTH:
        return "\n"
    return "" if utf16_length(piece) == MessageLimit.MAX_TEXT_LENGTH else " "
