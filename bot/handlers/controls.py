"""The shorter, longer and why buttons."""

from telegram import ChatMember

from bot.handlers.visits import DeclinedError, Tap
from bot.replies.why import render_why, why_in_brief
from bot.storage.summaries import Extract


async def on_why(tap: Tap, extract: Extract) -> None:
    summary, reasons = await tap.services.extractor.explain(extract)
    if tap.in_channel:
        await tap.pop_up(why_in_brief(tap.wording, reasons))
    else:
        await tap.send(render_why(tap.wording, summary, reasons, extract.id, page=0))


async def on_why_page(tap: Tap, extract: Extract, page: int) -> None:
    summary, reasons = await tap.services.extractor.explain(extract)
    await tap.edit(render_why(tap.wording, summary, reasons, extract.id, page))


async def on_resize(tap: Tap, extract: Extract, direction: int) -> None:
    if not await _may_be_asker(tap, extract):
        await tap.require_admin("summary.not_asker")
    extractor = tap.services.extractor
    async with tap.services.summarizing.chat_turns.of(tap.chat.id):
        text = await extractor.text_of(extract)
        resized = await extractor.resize(extract, text, direction)
        if resized is None:
            raise DeclinedError("summary.longest" if direction > 0 else "summary.shortest")
        # After a crash just after sending, the tapped message is the only one that is known.
        is_known = tap.message_id in text.message_ids or text.shown_extract_id != extract.id
        is_copy = not is_known and tap.query.data in tap.buttons
        await tap.show(resized, instead_of=[tap.message_id] if is_copy else text.message_ids)


async def _may_be_asker(tap: Tap, extract: Extract) -> bool:
    """Someone who writes in the name of a group or a channel taps in their own."""
    if extract.asker == tap.reader:
        return True
    if tap.in_channel:
        return False
    if extract.asker == tap.chat_key:
        return await tap.status() in (ChatMember.LEFT, None)
    # Nothing tells a bot who writes for a channel.
    channel = tap.asking_chat
    return channel is not None and extract.asker == tap.services.vault.pseudonym(channel.id)
