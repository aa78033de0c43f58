"""Putting a summary on screen. In a group it is one message, and the rest opens in private."""

from collections.abc import Sequence

from bot.handlers.visits import Visit
from bot.replies.card import render_summary, render_too_long
from bot.replies.scopes import in_scope
from bot.services.outcomes import Summarized

EXTRACT_ROOM = 3_600  # characters, which mostly leave a message room for its heading and notes


async def show(
    visit: Visit, made: Summarized, instead_of: Sequence[int] = (), on_screen: int = 0
) -> None:
    """`on_screen` is how many sentences the summary that it replaces has."""
    fitted = await _within_one_message(visit, made, on_screen) if visit.in_group else made
    if fitted:
        # A tap does not bring a guest's message with it, so no button can be added later.
        made, parts = fitted, render_summary(visit.wording, fitted, offer_fix=visit.is_guest)
    else:
        parts = [render_too_long(visit.wording, made.extract.id)]
    if visit.scope.ticket:
        parts = [in_scope(part, visit.ticket_for(made.extract.id)) for part in parts]
    shown = await visit.services.outbox.show(visit.address, parts, instead_of)
    await visit.storage.summaries.record_shown(made.extract, shown)


async def _within_one_message(visit: Visit, made: Summarized, on_screen: int) -> Summarized | None:
    def fits(each: Summarized) -> bool:
        return len(render_summary(visit.wording, each)) == 1

    # There is always room for the note, or adding it could make Longer drop a sentence.
    noted = made._replace(whole_id=made.extract.id)
    if fits(noted):
        return made
    guess = on_screen or sum(made.extract.chosen) * EXTRACT_ROOM // len(made.summary.text)
    return await visit.services.extractor.longest_fitting(noted, fits, guess, visit.claim)
