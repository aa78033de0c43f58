"""One worker, as the bot sees it."""

import asyncio
import os
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, cast

from bot.workers.protocol import Order, Result

SECRETS = ("TELEGRAM_BOT_TOKEN", "SARANGSHO_KEY", "SARANGSHO_WEBHOOK_SECRET")
# One thread for arithmetic, and large blocks that go back to the system once freed.
TUNING = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "1000000"}


class WorkerDiedError(Exception):
    pass


class WorkerProcess:
    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, "worker")  # where its pipes are waited on

    @property
    def is_alive(self) -> bool:
        return self._process is not None and self._process.poll() is None

    async def start(self) -> None:
        await self.stop()
        self._process = spawn()

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            await asyncio.wrap_future(self._thread.submit(_bury, process))

    async def carry_out(self, order: Order) -> Result:
        """Raises TimeoutError or WorkerDiedError, and is then stopped."""
        if (process := self._process) is None:
            raise WorkerDiedError("not running")
        try:
            async with asyncio.timeout(order.budget.seconds):
                result = await asyncio.wrap_future(self._thread.submit(_exchange, process, order))
        except TimeoutError:
            await self.stop()
            raise
        except (EOFError, OSError, pickle.UnpicklingError):
            await self.stop()
            raise WorkerDiedError(f"status {process.returncode}") from None
        if result.is_spent:
            await self.stop()
        return result


def spawn() -> Popen[bytes]:
    """Call it from the main thread: on Linux, a worker ends with the thread that started it."""
    inherited = {name: value for name, value in os.environ.items() if name not in SECRETS}
    return Popen(
        (sys.executable, "-P", "-m", "bot.workers"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,  # libraries quote their input there
        env=TUNING | inherited | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )


def _exchange(process: Popen[bytes], order: Order) -> Result:
    orders, results = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
    orders.write(pickle.dumps(order))
    orders.flush()
    return cast(Result, pickle.load(results))  # noqa: S301


def _bury(process: Popen[bytes]) -> None:
    with suppress(OSError), process:  # which closes its pipes, and waits for it
        pass
