"""Consent, /privacy and /forget."""

import logging

from bot.handlers.context import Request, Tap
from bot.replies.menus import consent_row, forget_row
from bot.replies.text import GAP, plain

log = logging.getLogger(__name__)


async def on_privacy(request: Request) -> None:
    words = request.words
    policy = words("privacy.policy") + GAP
    if request.is_anonymous:
        await request.send(plain(policy + words("privacy.anonymous")))
        return
    consents = await request.storage.people.consents(request.reader)
    status = words("privacy.now_consenting" if consents else "privacy.now_not_consenting")
    await request.send(plain(policy + status, consent_row(words, request.owner_tag)))


async def ask_consent_once(tap: Tap) -> None:
    if tap.in_channel or await tap.storage.people.was_asked(tap.reader):
        return
    question = tap.words("privacy.question", name=tap.query.from_user.first_name)
    await tap.send(plain(question, consent_row(tap.words, tap.owner_tag)))
    await tap.storage.people.mark_asked(tap.reader)


async def on_consent(tap: Tap, owner: int, yes: int) -> None:
    tap.require_owner(owner)
    await tap.storage.people.set_consent(tap.reader, bool(yes))
    await tap.edit(plain(tap.words("privacy.consenting" if yes else "privacy.not_consenting")))


async def on_forget(request: Request) -> None:
    if request.is_anonymous:
        await request.say("privacy.anonymous")
    else:
        row = forget_row(request.words, request.owner_tag)
        await request.send(plain(request.words("privacy.confirm_forget"), row))


async def on_forget_answer(tap: Tap, owner: int, yes: int) -> None:
    tap.require_owner(owner)
    if yes:
        await tap.storage.people.forget(tap.reader)
        if not await tap.storage.upkeep.empty_log():
            log.warning("Another process is reading; deleted rows leave the log once it is done.")
    await tap.edit(plain(tap.words("privacy.forgotten" if yes else "privacy.kept")))
