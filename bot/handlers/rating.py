"""Stars, and the fix view in which a reader picks the sentences."""

from bot.handlers.privacy import ask_consent_once, is_due_a_pointer
from bot.handlers.taps import Tap
from bot.handlers.visits import DeclinedError, Visit
from bot.replies.buttons import Action
from bot.replies.card import STARS, summary_buttons
from bot.replies.fix import SENTENCES_PER_PAGE, render_fix
from bot.replies.markup import GAP, Reply, plain
from bot.replies.scopes import buttons_in_scope
from bot.services.outcomes import ExpiredError
from bot.storage.summaries import Extract

HIGHEST_LOW_RATING = 2


async def on_rate(tap: Tap, extract: Extract, stars: int) -> None:
    if stars not in STARS:
        raise ExpiredError
    await tap.storage.feedback.rate(extract.id, tap.reader, stars)
    is_low = stars <= HIGHEST_LOW_RATING and not tap.in_channel
    wants_fixing = is_low and await tap.storage.summaries.text(extract.summary_id)
    thanks = tap.wording("feedback.thanks_low" if wants_fixing else "feedback.thanks", stars=stars)
    if tap.in_group and await is_due_a_pointer(tap):
        await tap.answer(
            thanks + GAP + tap.wording("privacy.pointer", bot=tap.services.outbox.bot.username),
            stays=True,
        )
    await tap.answer(thanks)
    if wants_fixing:
        await _offer_fix(tap, extract)
    await ask_consent_once(tap)


async def on_fix(visit: Visit, extract: Extract) -> None:
    await visit.send(await _view(visit, extract, await _picks(visit, extract), page=0))


async def on_fix_page(tap: Tap, extract: Extract, page: int) -> None:
    await tap.edit(await _view(tap, extract, await _picks(tap, extract), page))


async def on_toggle(tap: Tap, extract: Extract, index: int) -> None:
    before = await _picks(tap, extract)
    picks = bytes(not pick if at == index else pick for at, pick in enumerate(before))
    view = await _view(tap, extract, picks, index // SENTENCES_PER_PAGE)
    await tap.storage.feedback.draft(extract.id, tap.reader, picks)
    await tap.edit(view)


async def on_save(tap: Tap, extract: Extract) -> None:
    await tap.services.extractor.text_of(extract)  # the draft expires with the text
    picks = await _picks(tap, extract)
    if not any(picks):
        raise DeclinedError("feedback.pick_one")
    await tap.storage.feedback.correct(extract.id, tap.reader, picks)
    await tap.edit(plain(tap.wording("feedback.saved", kept=sum(picks))))
    await ask_consent_once(tap)


async def _offer_fix(tap: Tap, extract: Extract) -> None:
    offered = {action: numbers.get("extract") for action, numbers in tap.offered}
    if Action.FIX in offered or tap.is_guest:
        return
    tap.start_sending()
    async with tap.services.summary_turns.of(extract.summary_id):
        text = await tap.storage.summaries.text(extract.summary_id)
        # Someone may have resized the summary since, and its buttons must match its text.
        if text and text.shown_extract_id == extract.id and tap.message_id in text.message_ids:
            whole_id = offered.get(Action.IN_FULL)
            buttons = summary_buttons(tap.wording, extract.id, whole_id, offer_fix=True)
            scoped = buttons_in_scope(buttons, tap.scope)
            await tap.services.outbox.set_buttons(tap.address, tap.message_id, scoped)


async def _picks(visit: Visit, extract: Extract) -> bytes:
    return await visit.storage.feedback.picks(extract.id, visit.reader) or extract.chosen


async def _view(visit: Visit, extract: Extract, picks: bytes, page: int) -> Reply:
    summary = await visit.services.extractor.recall(extract, visit.claim)
    return render_fix(visit.wording, summary, picks, extract.id, visit.owner_tag, page)
