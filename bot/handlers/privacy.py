"""Consent, /privacy and /forget."""

import logging

from bot.handlers.visits import Request, Tap
from bot.replies.buttons import Action
from bot.replies.markup import GAP, plain
from bot.replies.menus import yes_or_no

log = logging.getLogger(__name__)


async def on_privacy(request: Request) -> None:
    wording = request.wording
    policy = wording("privacy.policy") + GAP
    if request.is_anonymous:
        await request.send(plain(policy + wording("privacy.anonymous")))
        return
    consents = await request.storage.people.consents(request.reader)
    status = wording("privacy.now_consenting" if consents else "privacy.now_not_consenting")
    row = yes_or_no(wording, Action.CONSENT, request.owner_tag)
    await request.send(plain(policy + status, row))


async def ask_consent_once(tap: Tap) -> None:
    asking = tap.services.consent_turns.of(tap.person_id)
    if tap.in_channel or asking.locked():
        return
    async with asking:
        if await tap.storage.people.was_asked(tap.reader):
            return
        question = tap.wording("privacy.question", name=tap.query.from_user.first_name)
        await tap.send(plain(question, yes_or_no(tap.wording, Action.CONSENT, tap.owner_tag)))
        await tap.storage.people.mark_asked(tap.reader)


async def on_consent(tap: Tap, yes: int) -> None:
    await tap.storage.people.set_consent(tap.reader, bool(yes))
    await tap.edit(plain(tap.wording("privacy.consenting" if yes else "privacy.not_consenting")))


async def on_forget(request: Request) -> None:
    if request.is_anonymous:
        await request.say("privacy.anonymous")
    else:
        row = yes_or_no(request.wording, Action.FORGET, request.owner_tag)
        await request.send(plain(request.wording("privacy.confirm_forget"), row))


async def on_forget_answer(tap: Tap, yes: int) -> None:
    if yes:
        await tap.services.drop_work_before(tap.query)
        await tap.storage.people.forget(tap.reader)
        if not await tap.storage.upkeep.empty_log():
            log.warning("Another process is reading; deleted rows leave the log once it is done.")
    await tap.edit(plain(tap.wording("privacy.forgotten" if yes else "privacy.kept")))
