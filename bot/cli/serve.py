"""`sarangsho bot`."""

import asyncio
import logging
import signal
import sys

from bot.app import Application
from bot.cli.logs import configure_logging
from bot.settings import Settings
from summarizer.errors import SetupError

log = logging.getLogger(__name__)


def serve() -> None:
    settings = Settings.from_environment()
    configure_logging(settings.require_token())
    try:
        asyncio.run(_run_until_signalled(settings))
    except (SetupError, OSError):
        raise
    except Exception:
        # Python's own traceback would print the message, which may hold the token.
        log.exception("The bot has stopped on an unexpected error.")
        sys.exit(1)


async def _run_until_signalled(settings: Settings) -> None:
    application = Application(settings)
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's add_signal_handler, this works on Windows too.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(application.stop))
    await application.run()
