"""Consent, /privacy and /forget. In a group they lead to the person's private chat."""

import logging

from bot.handlers.taps import Tap
from bot.handlers.visits import Visit
from bot.replies.buttons import Action
from bot.replies.markup import GAP, plain
from bot.replies.menus import yes_or_no
from bot.storage.upkeep import UNRATED_SECONDS

log = logging.getLogger(__name__)


async def on_privacy(visit: Visit) -> None:
    if visit.in_group:
        await visit.invite("privacy.in_private", visit.private_link(Action.PRIVACY))
        return
    wording = visit.wording
    consents = await visit.storage.people.consents(visit.reader)
    status = wording("privacy.now_consenting" if consents else "privacy.now_not_consenting")
    text = GAP.join([wording("privacy.policy"), f"{status} {wording('privacy.question')}"])
    await visit.send(plain(text, yes_or_no(wording, Action.CONSENT, visit.owner_tag)))


async def is_due_a_pointer(visit: Visit) -> bool:
    """Whether to tell a rater in a group, in a pop-up, where they can give their consent."""
    if await visit.storage.people.was_asked(visit.reader):
        return False
    return await visit.storage.marks.set_once(visit.reader, _pointer(visit), UNRATED_SECONDS)


async def was_sent_here(visit: Visit) -> bool:
    """Whether the person has been told to write /privacy, which a closed bot must then answer."""
    was_asked = await visit.storage.people.was_asked(visit.reader)
    return was_asked or await visit.storage.marks.has(visit.reader, _pointer(visit))


async def ask_consent_once(tap: Tap) -> None:
    asking = tap.services.consent_turns.of(tap.person_id)
    if tap.in_group or asking.locked():
        return
    async with asking:
        if await tap.storage.people.was_asked(tap.reader):
            return
        wording = tap.wording
        question = f"{wording('privacy.question')} {wording('privacy.only_numbers')}"
        if tap.scope.ticket:  # it is for an extract, and the answer needs one of its own
            tap.scope = tap.ticket_for()
        await tap.send(plain(question, yes_or_no(wording, Action.CONSENT, tap.owner_tag)))
        await tap.storage.people.mark_asked(tap.reader)


async def on_consent(tap: Tap, yes: int) -> None:
    await tap.storage.people.set_consent(tap.reader, bool(yes))
    await tap.edit(plain(tap.wording("privacy.consenting" if yes else "privacy.not_consenting")))


async def on_forget(visit: Visit) -> None:
    if visit.in_group:
        await visit.invite("privacy.in_private", visit.private_link(Action.ASK_TO_FORGET))
    else:
        row = yes_or_no(visit.wording, Action.FORGET, visit.owner_tag)
        await visit.send(plain(visit.wording("privacy.confirm_forget"), row))


async def on_forget_answer(tap: Tap, yes: int) -> None:
    if yes:
        await tap.services.drop_work_before(tap.query)
        await tap.storage.people.forget(tap.reader)
        if not await tap.storage.upkeep.empty_log():
            log.warning("Another process is reading; deleted rows leave the log once it is done.")
    await tap.edit(plain(tap.wording("privacy.forgotten" if yes else "privacy.kept")))


def _pointer(visit: Visit) -> bytes:
    return visit.services.vault.pseudonym(["consent"])
