"""From a reader's messages to one submission."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from telegram import Document, Message
from telegram.error import TelegramError

from bot.messages.commands import parse_command, take_length
from bot.messages.content import LinkedText, content_of, joined_content, plain_content, sender_id
from bot.messages.posts import read_post
from bot.services.outcomes import BotCause, BotRefusedError
from bot.services.submission import Attachment, Submission
from summarizer.articles.files import is_readable
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause


def submission_in(messages: Sequence[Message]) -> Submission:
    """For messages that are themselves the thing to summarize."""
    return _submission(joined_content(messages), messages)


def submission_in_command(messages: Sequence[Message]) -> Submission:
    """For /summarize: what follows it, or else what it quotes or replies to."""
    content = joined_content(messages)
    command = parse_command(content.text)
    length, rest = take_length(command.argument if command else content.text)
    submission = _submission(LinkedText(rest, content.links), messages)
    if submission.is_remark and not submission.links and not submission.files:
        submission = _referred_to(messages[0]) or submission
    return replace(submission, length=length)


def _referred_to(message: Message) -> Submission | None:
    replied = message.reply_to_message
    if replied and replied.forum_topic_created:  # in a topic, every message "replies" to this
        replied = None
    if message.quote and (message.quote.is_manual or not replied):
        quoted = read_post(plain_content(message.quote.text))
        return replace(quoted, author_id=sender_id(replied) if replied else None)
    if replied:
        return _submission(content_of(replied), [replied])
    preview = message.external_reply.link_preview_options if message.external_reply else None
    if preview and isinstance(preview.url, str):
        return read_post(plain_content(preview.url))
    return None


def _submission(content: LinkedText, messages: Sequence[Message]) -> Submission:
    attachments = [_attachment(message.document) for message in messages if message.document]
    files = [file for file in attachments if is_readable(file.name, file.media_type)]
    return replace(
        read_post(content),
        files=files,
        has_other_media=not files and any(message.effective_attachment for message in messages),
        author_id=sender_id(messages[0]),
    )


def _attachment(document: Document) -> Attachment:
    name, size = document.file_name or "", document.file_size or 0
    return Attachment(name, document.mime_type, size, partial(_download, document))


async def _download(document: Document) -> bytes:
    try:
        file = await document.get_file()
        return bytes(await file.download_as_bytearray())
    except TelegramError as error:
        if "too big" in error.message:
            raise refusal(Cause.FILE_TOO_LARGE) from None
        raise BotRefusedError(BotCause.DOWNLOAD_FAILED) from None
