"""Greetings, thanks, and requests made in words."""

from telegram import Message

from bot.handlers.controls import resize_on_request
from bot.handlers.digests import on_digest
from bot.handlers.visits import Request
from bot.messages.commands import command_in, replied_to
from bot.messages.small_talk import Meaning, meaning_of

DIRECTIONS = {Meaning.SHORTER: -1, Meaning.LONGER: 1}


def meaning_in(message: Message) -> Meaning | None:
    if message.forward_origin or not message.text:
        return None
    command = command_in(message)
    return meaning_of(command.argument if command else message.text)


def asks_to_resize(message: Message) -> bool:
    """In reply to one of the bot's own messages."""
    return _is_to_the_bot(message) and meaning_in(message) in DIRECTIONS


async def answer_small_talk(request: Request) -> bool:
    """False if there is something to summarize instead."""
    message = request.message
    meaning = None if request.arrival.comment else meaning_in(message)
    is_about_a_post = replied_to(message) or message.external_reply
    if meaning is None or (command_in(message) and is_about_a_post and not _is_to_the_bot(message)):
        return False
    if meaning in DIRECTIONS:
        await resize_on_request(request, DIRECTIONS[meaning])
    elif meaning is Meaning.NEWS:
        await on_digest(request)
    else:
        await request.say(f"help.{meaning}")
    return True


def _is_to_the_bot(message: Message) -> bool:
    replied = replied_to(message)
    return bool(replied and replied.from_user and replied.from_user.id == message.get_bot().id)
