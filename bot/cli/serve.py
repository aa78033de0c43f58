"""`sarangsho bot`, with a log that cannot leak the token or a reader's text."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
import traceback

from bot.app import DRAIN_SECONDS, Application
from bot.settings import Settings
from summarizer.errors import SetupError
from summarizer.text.terminal import printable

log = logging.getLogger(__name__)

LAST_RESORT_SECONDS = DRAIN_SECONDS + 7  # supervisors are told to allow 30


def serve() -> None:
    settings = Settings.from_environment()
    _configure_logging(settings.require_token())
    gc.freeze()  # or each large update would have the collector go through every library again
    try:
        asyncio.run(_run_until_signalled(settings))
    except (SetupError, OSError):
        raise
    except Exception:
        # Python's own traceback would print the message, which may hold the token.
        log.exception("The bot has stopped on an unexpected error.")
        sys.exit(1)


async def _run_until_signalled(settings: Settings) -> None:
    application = Application(settings, on_stop=_set_deadline)
    loop = asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        _set_deadline()  # here too, in case the loop is what hangs
        if not loop.is_closed():
            loop.call_soon_threadsafe(application.stop)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, on_signal)  # unlike the loop's own way, this works on Windows too
    await application.run()


def _set_deadline() -> None:
    """A thread or a call that never returns must not keep the process up. The inbox has it all."""

    def leave() -> None:
        log.error("Something did not stop in time; leaving without it.")
        os._exit(1)

    timer = threading.Timer(LAST_RESORT_SECONDS, leave)
    timer.daemon = True
    timer.start()


class DiscreetFormatter(logging.Formatter):
    """Keeps our own lines. Of other libraries' lines and of exceptions it keeps only the place,
    because their messages quote URLs, updates and pages."""

    def __init__(self, token: str) -> None:
        super().__init__()
        self._secret = token.rpartition(":")[2] or token

    def format(self, record: logging.LogRecord) -> str:
        if record.name.partition(".")[0] in ("bot", "summarizer"):
            message = printable(record.getMessage()).replace("\n", " ")
        else:
            message = f"reported a problem at {record.filename}:{record.lineno}"
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"
        if record.exc_info and (error := record.exc_info[1]):
            frames = "".join(traceback.format_tb(error.__traceback__))
            line += f"\n{frames}{type(error).__name__}"
        return line.replace(self._secret, "[token]")


def _configure_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.getLogger("summarizer").setLevel(logging.WARNING)
    # It calls every page that holds no article an error; `stats` counts those.
    logging.getLogger("trafilatura").setLevel(logging.CRITICAL)
