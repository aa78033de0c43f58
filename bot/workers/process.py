"""One worker, as the bot sees it."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress

from bot.workers.protocol import LENGTH, Order, Result, framed

SECRETS = ("TELEGRAM_BOT_TOKEN", "SARANGSHO_KEY", "SARANGSHO_WEBHOOK_SECRET")
# One thread for arithmetic, and large blocks that go back to the system once freed.
TUNING = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "1000000"}


class WorkerDiedError(Exception):
    pass


class WorkerProcess:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None

    @property
    def is_alive(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def start(self) -> None:
        await self.stop()
        inherited = {name: value for name, value in os.environ.items() if name not in SECRETS}
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "bot.workers"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,  # libraries quote their input there
            env=TUNING | inherited | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )

    async def stop(self) -> None:
        if process := self._process:
            with suppress(ProcessLookupError):
                if process.returncode is None:
                    process.kill()
            self._process = None
            await process.communicate()  # which closes the pipes too

    async def carry_out(self, order: Order) -> Result:
        """Raises TimeoutError or WorkerDiedError, and is then stopped."""
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise WorkerDiedError("not running")
        try:
            async with asyncio.timeout(order.budget.seconds):
                process.stdin.write(framed(order))
                head = await process.stdout.readexactly(LENGTH.size)
                content = await process.stdout.readexactly(*LENGTH.unpack(head))
        except asyncio.IncompleteReadError:
            with suppress(TimeoutError):  # to learn how it ended
                await asyncio.wait_for(process.wait(), 1)
            await self.stop()
            raise WorkerDiedError(f"status {process.returncode}") from None
        except TimeoutError:
            await self.stop()
            raise
        result: Result = pickle.loads(content)  # noqa: S301
        if result.is_spent:
            await self.stop()
        return result
