import asyncio

import pytest

from bot.workers.pool import Workers


@pytest.fixture
def reused_workers():
    """None is, here."""


@pytest.fixture
async def workers():
    async with Workers(int) as workers:
        tending = asyncio.create_task(workers.tend())
        yield workers
        tending.cancel()
