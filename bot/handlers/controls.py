"""The shorter, longer and why buttons."""

from contextlib import suppress

from telegram import ChatMember

from bot.handlers.showing import show
from bot.handlers.taps import Tap, offered_by
from bot.handlers.visits import DeclinedError, Request, Visit
from bot.messages.commands import replied_to
from bot.replies.buttons import Action
from bot.replies.markup import Reply
from bot.replies.why import render_why, why_in_brief
from bot.services.outcomes import Summarized
from bot.storage.summaries import Extract, StoredText
from bot.turns import OvertakenError
from summarizer.length import Length


async def on_why(tap: Tap, extract: Extract) -> None:
    if tap.in_group:
        _, reasons = await tap.services.extractor.explain(extract, tap.claim)
        await tap.answer(why_in_brief(tap.wording, reasons), stays=True)
    else:
        await tap.send(await _why(tap, extract, page=0))


async def on_why_page(tap: Tap, extract: Extract, page: int) -> None:
    await tap.edit(await _why(tap, extract, page))


async def on_resize(tap: Tap, extract: Extract, direction: int) -> None:
    """Each tap names the extract to start from, so of those that wait, only the last matters."""
    if not await _may_be_asker(tap, extract):
        await tap.require_admin("summary.not_asker")
    tap.leave_turn()
    services, summary_id = tap.services, extract.summary_id
    place, turn = (
        services.summarizing.finder.places.of(tap.claim),
        services.summary_turns.of(summary_id),
    )
    with suppress(OvertakenError):
        async with services.resizes.of(summary_id, place, turn):
            await _resize(tap, extract, direction)


async def resize_on_request(request: Request, change: int | Length) -> None:
    """In a group the summary changes in place. In private it moves below the reader's words."""
    if request.is_guest:
        raise DeclinedError("summary.use_buttons")
    services, summaries = request.services, request.storage.summaries
    replied = replied_to(request.message)
    # A summary is on screen a moment before its message's id is stored.
    async with services.summarizing.reply_turn(request.owner):
        shown = await summaries.shown_in(request.chat_key, replied.message_id if replied else None)
    extract = await summaries.extract(shown, request.chat_key) if shown else None
    if extract is None:
        raise DeclinedError("summary.reply_to_resize")
    if change == 1 and replied and Action.IN_FULL in dict(offered_by(replied)):
        raise DeclinedError("summary.cut_to_fit")
    if extract.asker != request.reader:
        await request.require_admin("summary.not_asker")
    async with services.summary_turns.of(extract.summary_id):
        text = await services.extractor.text_of(extract)
        resized = await _resized(request, extract, text, change)
        with services.summarizing.finder.room.holding(resized.summary.text):
            instead_of = text.message_ids if request.in_group else ()
            await show(request, resized, instead_of, on_screen=sum(extract.chosen))
        for message_id in () if request.in_group else text.message_ids:
            await services.outbox.delete(request.chat.id, message_id)


async def _resized(
    visit: Visit, extract: Extract, text: StoredText, change: int | Length
) -> Summarized:
    resized = await visit.services.extractor.resize(extract, text, change, visit.claim)
    if resized is None:
        raise DeclinedError("summary.shortest" if change == -1 else "summary.longest")
    return resized


async def _why(tap: Tap, extract: Extract, page: int) -> Reply:
    summary, reasons = await tap.services.extractor.explain(extract, tap.claim)
    return render_why(tap.wording, summary, reasons, extract.id, page)


async def _resize(tap: Tap, extract: Extract, direction: int) -> None:
    text = await tap.services.extractor.text_of(extract)
    resized = await _resized(tap, extract, text, direction)
    if resized.extract.id == text.shown_extract_id and tap.message_id in text.message_ids:
        return  # a double tap
    # After a crash just after sending, the tapped message is the only one that is known.
    is_known = tap.message_id in text.message_ids or text.shown_extract_id != extract.id
    is_copy = not is_known and tap.query.data in tap.buttons
    tap.start_sending()
    with tap.services.summarizing.finder.room.holding(resized.summary.text):
        instead_of = [tap.message_id] if is_copy else text.message_ids
        await show(tap, resized, instead_of, on_screen=sum(extract.chosen))


async def _may_be_asker(tap: Tap, extract: Extract) -> bool:
    """Someone who writes in the name of a group or a channel taps in their own."""
    if extract.asker == tap.reader:
        return True
    if tap.in_channel or tap.is_guest:
        return False
    if extract.asker == tap.chat_key:
        return await tap.status() in (ChatMember.LEFT, None)
    # Nothing tells a bot who writes for a channel.
    channel = tap.asking_chat
    return channel is not None and extract.asker == tap.services.vault.pseudonym(channel.id)
