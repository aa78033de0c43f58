"""From a reader's messages to one submission."""

from collections.abc import Sequence
from dataclasses import replace

from telegram import ExternalReplyInfo, Message, MessageOrigin, MessageOriginChannel

from bot.messages.attachments import files_in
from bot.messages.commands import command_in, is_no_story, replied_to
from bot.messages.content import content_of, marked_content, previewed_links, sender_id
from bot.messages.lengths import length_in_comment, take_length
from bot.messages.linked_text import LinkedText
from bot.messages.pastes import gaps_between
from bot.messages.posts import read_post
from bot.services.submission import Credit, Submission
from bot.utf16 import utf16_length
from summarizer.length import Length

# Telegram's own quote of a message in another chat stops at 1,024 characters, less any white space.
SHORTEST_CUT_QUOTE = 1_016
CHANNEL_IDS_FROM = 10**12  # which the Bot API adds to the id that a link has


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
    has_more = submission.links or submission.files or submission.pictures
    if asking and not has_more and is_no_story(submission.text) and (post := _referred_to(asking)):
        submission, length = post, length or length_in_comment(submission.text)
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
        post = _submission(content_of(replied), [replied])
        return replace(post, lacks_its_album=bool(replied.media_group_id))
    return _from_elsewhere(message) if quote or message.external_reply else None


def _from_elsewhere(message: Message) -> Submission:
    """A post in another chat or topic, of which we get the media, the preview and a quote."""
    post, quote = message.external_reply, message.quote
    content = marked_content(quote.text, quote.entities or ()) if quote else LinkedText()
    previewed = previewed_links(post.link_preview_options if post else None)
    submission = read_post(content._replace(links=content.links + previewed))
    if post:
        submission = replace(_with_files(submission, [post]), credit=_credit(post.origin))
    if submission.files:
        return submission
    if quote and utf16_length(quote.text) >= SHORTEST_CUT_QUOTE:
        # A link in the text may be to any story, but the preview stands for the post.
        linked = read_post(LinkedText(links=previewed))
        if not linked.links:
            raise CutQuoteError
        return linked
    return submission


def _submission(content: LinkedText, messages: Sequence[Message]) -> Submission:
    first = messages[0]
    submission = _with_files(read_post(content), messages)
    return replace(submission, author_id=sender_id(first), credit=_credit(first.forward_origin))


def _with_files(post: Submission, messages: Sequence[Message | ExternalReplyInfo]) -> Submission:
    readable = files_in(messages)
    return replace(
        post,
        files=[each for each in readable if not each.is_picture],
        pictures=[each for each in readable if each.is_picture],
        has_other_media=not readable and any(map(_has_media, messages)),
    )


def _has_media(post: Message | ExternalReplyInfo) -> bool:
    if isinstance(post, Message):
        return bool(post.effective_attachment)
    return bool(post.document or post.video or post.voice or post.audio)


def _credit(origin: MessageOrigin | None) -> Credit:
    """Only a channel is named. A person who is forwarded has not published anything."""
    if not isinstance(origin, MessageOriginChannel):
        return Credit()
    channel = origin.chat
    place = channel.username or f"c/{-channel.id - CHANNEL_IDS_FROM}"  # that one for members only
    return Credit(channel.title, f"https://t.me/{place}/{origin.message_id}", origin.date)
