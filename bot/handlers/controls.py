"""The shorter, longer and why buttons."""

from bot.handlers.context import Tap
from bot.refusals import TapRefusedError
from bot.replies.why import render_why, why_in_brief


async def on_shorter(tap: Tap, extract_id: int) -> None:
    await _resize(tap, extract_id, -1, at_the_end="summary.shortest")


async def on_longer(tap: Tap, extract_id: int) -> None:
    await _resize(tap, extract_id, 1, at_the_end="summary.longest")


async def on_why(tap: Tap, extract_id: int) -> None:
    summary = await tap.services.summarizing.recall(await tap.extract(extract_id))
    if tap.in_channel:
        await tap.pop_up(why_in_brief(tap.words, summary))
    else:
        await tap.send(render_why(tap.words, summary, extract_id, page=0))


async def on_why_page(tap: Tap, extract_id: int, page: int) -> None:
    summary = await tap.services.summarizing.recall(await tap.extract(extract_id))
    await tap.edit(render_why(tap.words, summary, extract_id, page))


async def _resize(tap: Tap, extract_id: int, direction: int, at_the_end: str) -> None:
    extract = await tap.extract(extract_id)
    if extract.asker != tap.reader and not await tap.is_admin():
        raise TapRefusedError("summary.not_asker")
    summarizing = tap.services.summarizing
    async with tap.services.chat_turns.of(tap.chat.id):
        text = await summarizing.text_of(extract)
        version = await summarizing.resize(extract, text, direction)
        if version is None:
            raise TapRefusedError(at_the_end)
        # A crash just after sending leaves the ids unrecorded.
        is_known = tap.message_id in text.message_ids or text.shown_extract_id != extract_id
        await tap.show(version, instead_of=text.message_ids if is_known else [tap.message_id])
