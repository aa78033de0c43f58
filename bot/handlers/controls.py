"""The shorter, longer and why buttons."""

from bot.handlers.visits import DeclinedError, Tap
from bot.replies.why import render_why, why_in_brief


async def on_shorter(tap: Tap, extract_id: int) -> None:
    await _resize(tap, extract_id, -1, at_the_end="summary.shortest")


async def on_longer(tap: Tap, extract_id: int) -> None:
    await _resize(tap, extract_id, 1, at_the_end="summary.longest")


async def on_why(tap: Tap, extract_id: int) -> None:
    summary = await tap.services.extractor.recall(await tap.extract(extract_id))
    if tap.in_channel:
        await tap.pop_up(why_in_brief(tap.wording, summary))
    else:
        await tap.send(render_why(tap.wording, summary, extract_id, page=0))


async def on_why_page(tap: Tap, extract_id: int, page: int) -> None:
    summary = await tap.services.extractor.recall(await tap.extract(extract_id))
    await tap.edit(render_why(tap.wording, summary, extract_id, page))


async def _resize(tap: Tap, extract_id: int, direction: int, at_the_end: str) -> None:
    extract = await tap.extract(extract_id)
    if extract.asker != tap.reader:
        await tap.require_admin("summary.not_asker")
    extractor = tap.services.extractor
    async with tap.services.summarizing.chat_turns.of(tap.chat.id):
        text = await extractor.text_of(extract)
        resized = await extractor.resize(extract, text, direction)
        if resized is None:
            raise DeclinedError(at_the_end)
        # After a crash just after sending, the tapped message is the only one that is known.
        is_known = tap.message_id in text.message_ids or text.shown_extract_id != extract_id
        await tap.show(resized, instead_of=text.message_ids if is_known else [tap.message_id])
