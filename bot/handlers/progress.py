"""Showing that long work is under way: "typing", and then a count in a message of its own."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from telegram.error import TelegramError

from bot.handlers.visits import Visit
from bot.replies.markup import plain
from bot.services.finding import Progress

FIRST_COUNT_SECONDS = 3  # quicker work shows none
COUNT_SECONDS = 4
COUNT_SECONDS_IN_A_GROUP = 20  # where an edit is one of twenty messages a minute
LONGEST_WORK_SECONDS = 3600  # after which a count that a crash left behind is deleted


class ChatProgress(Progress):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._started_at = time.monotonic()
        self._done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._count = (0, 0)
        self._typing: asyncio.Task[None] | None = None
        self._counting: asyncio.Task[None] | None = None

    def start_waiting(self) -> None:
        visit = self._visit
        if visit.is_asked and not self._typing:
            typing = visit.services.outbox.type_during(visit.address, self._done)
            self._typing = asyncio.create_task(typing)

    def count(self, done: int, total: int) -> None:
        self._count = (done, total)
        visit = self._visit
        is_wanted = visit.is_asked and not (visit.is_guest or visit.in_channel)
        if total > 1 and is_wanted and not self._counting:
            self._counting = asyncio.create_task(self._keep_count())

    async def finish(self) -> None:
        """Call it before the reply goes out, which "typing" must not outlast."""
        if not self._done.done():
            self._done.set_result(None)
        if self._typing:
            await self._typing

    async def clear(self) -> None:
        await self.finish()
        if self._counting:
            await self._counting

    async def _keep_count(self) -> None:
        visit, services = self._visit, self._visit.services
        to, shown = visit.address._replace(is_silent=True), None
        pause = FIRST_COUNT_SECONDS - (time.monotonic() - self._started_at)
        message_id, to_delete = 0, None
        with suppress(TelegramError):  # the reply will meet the same fault, and deal with it
            while not (await asyncio.wait([self._done], timeout=pause))[0]:
                pause = COUNT_SECONDS_IN_A_GROUP if visit.in_group else COUNT_SECONDS
                if shown == self._count:
                    continue
                done, total = shown = self._count
                note = plain(visit.wording("summary.progress", done=done, total=total))
                if to_delete:
                    await services.outbox.edit(to, message_id, note, or_send=False)
                else:
                    to, message_id = await services.outbox.deliver(to, note)
                    to_delete = await services.sweeper.delete_later(
                        to.chat_id, message_id, LONGEST_WORK_SECONDS
                    )
        if to_delete:
            await services.sweeper.delete(to_delete)


@asynccontextmanager
async def showing_progress(visit: Visit) -> AsyncIterator[ChatProgress]:
    progress = ChatProgress(visit)
    try:
        yield progress
    finally:
        await progress.clear()
