"""What a reader's messages ask to have summarized."""

from collections.abc import Sequence
from dataclasses import dataclass

from telegram import Document, Message

from bot.length import Length
from bot.messages.commands import parse_command, take_length
from bot.messages.content import Content, content_of, joined_content, plain_content, sender_id
from bot.messages.posts import Post, read_post
from summarizer.articles.files import is_readable


@dataclass(frozen=True, slots=True)
class Order:
    post: Post
    files: list[Document]
    has_other_media: bool
    author_id: int | None
    length: Length | None = None

    @property
    def is_empty(self) -> bool:
        post = self.post
        return not (post.text or post.links or post.has_social_link or self.has_media)

    @property
    def has_media(self) -> bool:
        return bool(self.files) or self.has_other_media


def order_in(messages: Sequence[Message]) -> Order:
    """For messages that are themselves the thing to summarize."""
    return _order(joined_content(messages), messages, None)


def order_in_command(messages: Sequence[Message]) -> Order:
    """For /summarize: what follows it, or else what it quotes or replies to."""
    message, content = messages[0], joined_content(messages)
    command = parse_command(content.text)
    length, rest = take_length(command.argument if command else content.text)
    own = _order(Content(rest, content.links), messages, length)
    if own.post.links or own.files or not own.post.is_remark:
        return own
    replied = message.reply_to_message
    if replied and replied.forum_topic_created:  # in a topic, every message "replies" to this
        replied = None
    if message.quote and (message.quote.is_manual or not replied):
        post = read_post(plain_content(message.quote.text))
        return Order(post, [], False, sender_id(replied) if replied else None, length)
    if replied:
        return _order(content_of(replied), [replied], length)
    elsewhere = message.external_reply
    if elsewhere and (preview := elsewhere.link_preview_options) and isinstance(preview.url, str):
        return Order(read_post(plain_content(preview.url)), [], False, None, length)
    return own


def _order(content: Content, messages: Sequence[Message], length: Length | None) -> Order:
    documents = [message.document for message in messages if message.document]
    files = [file for file in documents if is_readable(file.file_name or "", file.mime_type)]
    has_other_media = not files and any(m.effective_attachment for m in messages)
    return Order(read_post(content), files, has_other_media, sender_id(messages[0]), length)
