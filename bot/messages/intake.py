"""From a reader's messages to one submission."""

from collections.abc import Sequence
from dataclasses import replace

from telegram import ExternalReplyInfo, Message

from bot.messages.attachments import readable_files
from bot.messages.commands import command_in, replied_to
from bot.messages.content import content_of, marked_content, previewed_links, sender_id
from bot.messages.lengths import length_in_comment, take_length
from bot.messages.linked_text import LinkedText
from bot.messages.pastes import gaps_between
from bot.messages.posts import read_post
from bot.services.submission import Submission
from bot.utf16 import utf16_length
from summarizer.length import Length

# Telegram's own quote of a message in another chat stops at 1,024 characters, less any white space.
SHORTEST_CUT_QUOTE = 1_016


class CutQuoteError(Exception):
    """Only the start of the post that was replied to can be seen."""


def submission_in(messages: Sequence[Message], comment: Message | None = None) -> Submission:
    """The story in some messages, or else the one that their command quotes or replies to."""
    length = _length_in(comment) if comment else None
    contents = [content_of(message) for message in messages]
    asking = None
    for at, message in enumerate(messages):
        if command := command_in(message):
            asked, rest = take_length(command.argument)
            asking, length, contents[at] = (
                message,
                asked or length,
                contents[at]._replace(text=rest),
            )
    submission = _submission(joined(messages, contents), messages)
    if asking and submission.is_remark and not submission.links and not submission.files:
        submission = _referred_to(asking) or submission
    return replace(submission, length=length)


def joined(messages: Sequence[Message], contents: Sequence[LinkedText]) -> LinkedText:
    """The pieces of a long paste, or the captions of an album, as one text."""
    if messages[0].media_group_id:
        # Some channels put the caption on every item.
        text = "\n".join(dict.fromkeys(content.text for content in contents if content.text))
    else:
        gaps = gaps_between([message.text or "" for message in messages])
        text = "".join(content.text + gap for content, gap in zip(contents, gaps, strict=True))
    return LinkedText(text.strip(), tuple(link for content in contents for link in content.links))


def _length_in(comment: Message) -> Length | None:
    if command := command_in(comment):
        return take_length(command.argument)[0] or length_in_comment(command.argument)
    return length_in_comment(comment.text or "")


def _referred_to(message: Message) -> Submission | None:
    replied, quote = replied_to(message), message.quote
    if quote and quote.is_manual:
        quoted = read_post(marked_content(quote.text, quote.entities or ()))
        return replace(quoted, author_id=sender_id(replied) if replied else None)
    if replied:
        return _submission(content_of(replied), [replied])
    return _from_elsewhere(message) if quote or message.external_reply else None


def _from_elsewhere(message: Message) -> Submission:
    """A post in another chat or topic, of which we get the media, the preview and a quote."""
    post, quote = message.external_reply, message.quote
    content = marked_content(quote.text, quote.entities or ()) if quote else LinkedText()
    previewed = previewed_links(post.link_preview_options if post else None)
    submission = read_post(content._replace(links=content.links + previewed))
    if files := readable_files([post.document] if post else []):
        return Submission(files=files)
    if quote and utf16_length(quote.text) >= SHORTEST_CUT_QUOTE:
        # A link in the text may be to any story, but the preview stands for the post.
        linked = read_post(LinkedText(links=previewed))
        if not linked.links:
            raise CutQuoteError
        return linked
    return replace(submission, has_other_media=_has_media(post))


def _has_media(post: ExternalReplyInfo | None) -> bool:
    return bool(post and (post.document or post.photo or post.video or post.voice or post.audio))


def _submission(content: LinkedText, messages: Sequence[Message]) -> Submission:
    files = readable_files(message.document for message in messages)
    return replace(
        read_post(content),
        files=files,
        has_other_media=not files and any(message.effective_attachment for message in messages),
        author_id=sender_id(messages[0]),
    )
