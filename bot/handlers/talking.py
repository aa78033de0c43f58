"""Greetings, thanks, and requests made in words."""

from telegram import Message

from bot.handlers.controls import resize_on_request
from bot.handlers.digests import on_digest
from bot.handlers.visits import Request
from bot.messages.commands import command_in, is_to_the_bot, replied_to
from bot.messages.lengths import length_in_comment
from bot.messages.small_talk import LONGEST, Meaning, meaning_of, subject_in
from summarizer.length import Length

DIRECTIONS: dict[Meaning | None, int] = {Meaning.SHORTER: -1, Meaning.LONGER: 1}


def asks_to_resize(message: Message) -> bool:
    """In reply to one of the bot's own messages."""
    return is_to_the_bot(message) and _change_in(message) is not None


async def answer_small_talk(request: Request) -> bool:
    """False if there is something to summarize instead."""
    message = request.message
    is_about_a_post = command_in(message) and (replied_to(message) or message.external_reply)
    if request.arrival.comment or (is_about_a_post and not is_to_the_bot(message)):
        return False
    words = _words_of(message)
    if (change := _change_in(message)) is not None:
        await resize_on_request(request, change)
    elif (meaning := meaning_of(words)) is None:
        return False
    elif meaning is Meaning.NEWS:
        await on_digest(request, subject_in(words))
    elif request.is_guest and meaning is not Meaning.THANKS:  # no command works there
        await request.say("help.hint_as_guest", bot=request.services.outbox.bot.username)
    else:
        await request.say(f"help.{meaning}")
    return True


def _words_of(message: Message) -> str:
    if message.forward_origin or not message.text:
        return ""
    command = command_in(message)
    return command.argument if command else message.text


def _change_in(message: Message) -> int | Length | None:
    """A step shorter or longer, or in a reply a length, as in "৩ লাইনে দাও"."""
    words = _words_of(message)
    if step := DIRECTIONS.get(meaning_of(words)):
        return step
    # In a group, a bare number in reply to a summary is more likely talk about the news.
    is_request = len(words) <= LONGEST and not words.strip().isdecimal() and "://" not in words
    return length_in_comment(words) if is_request and is_to_the_bot(message) else None
