"""Putting the bot together, starting it and stopping it."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from functools import partial
from urllib.parse import urlsplit

from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError
from telegram.ext import Updater

from bot.handlers.membership import follow_upgrade
from bot.handlers.router import UPDATE_KINDS, Router
from bot.handlers.visits import Services
from bot.replies.menus import command_menu
from bot.replies.wording import Wording
from bot.services.chores import keep_house
from bot.services.extracting import Extractor
from bot.services.loader import Loader
from bot.services.summarizing import Summarizing
from bot.settings import TOKEN_SETTING, Settings
from bot.storage import open_storage
from bot.storage.vault import Vault, open_vault
from bot.transport.api import make_bot
from bot.transport.dispatcher import Dispatcher
from bot.transport.gate import Gate
from bot.transport.outbox import Outbox
from summarizer import load_model
from summarizer.articles.fetcher import Fetcher
from summarizer.errors import SetupError
from summarizer.limits import MAX_FETCH_SECONDS

log = logging.getLogger(__name__)

# Threads share one interpreter lock: they add no speed, but keep a short text from waiting.
SCORING_THREADS = 3
POLL_SECONDS = 25
DRAIN_SECONDS = MAX_FETCH_SECONDS + 5
REJECTED_TOKEN = f"Telegram rejected the token. Check {TOKEN_SETTING} against @BotFather."


class Application:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._stopping = asyncio.Event()
        self._starting: asyncio.Task[None] | None = None
        self._token_was_rejected = False
        self._bot = make_bot(settings, patient=True, on_rejected_token=self._on_rejected_token)
        self.ready = asyncio.Event()

    def stop(self) -> None:
        self._stopping.set()
        if self._starting:  # which may be waiting out an outage
            self._starting.cancel()

    async def run(self) -> None:
        """Serve until `stop`, then finish the work in hand."""
        try:
            async with AsyncExitStack() as stack:
                self._starting = asyncio.create_task(self._start(stack))
                with suppress(asyncio.CancelledError):
                    await self._starting
                await self._stopping.wait()
                log.info("Stopping.")
        except InvalidToken:
            self._token_was_rejected = True
        if self._token_was_rejected:
            raise SetupError(REJECTED_TOKEN)

    def _on_rejected_token(self) -> None:
        self._token_was_rejected = True
        self.stop()

    async def _start(self, stack: AsyncExitStack) -> None:
        services = await self._services(stack)
        bot, storage = self._bot, services.storage
        stack.push_async_callback(bot.shutdown)
        await bot.initialize()
        await bot.set_my_commands(command_menu(Wording("bn")))  # for every other language too
        await bot.set_my_commands(command_menu(Wording("en")), language_code="en")

        chores = asyncio.create_task(keep_house(storage, self._settings.heartbeat_path))
        stack.push_async_callback(_cancel, chores)
        router = Router(services, Gate(self._settings), bot.username)
        dispatcher = Dispatcher(bot, storage.inbox, services.vault, router.route, router.give_up)
        stack.push_async_callback(dispatcher.drain, DRAIN_SECONDS)
        await dispatcher.resume()

        updater = Updater(bot, dispatcher)
        await updater.initialize()
        await _listen(updater, self._settings, services.vault)
        stack.push_async_callback(updater.stop)
        log.info("@%s is running.", bot.username)
        self.ready.set()

    async def _services(self, stack: AsyncExitStack) -> Services:
        settings = self._settings
        fetcher = await stack.enter_async_context(Fetcher.from_environment())
        storage = await stack.enter_async_context(
            open_storage(settings.database_path, patient=True)
        )
        vault = await open_vault(settings, storage)
        threads = stack.enter_context(ThreadPoolExecutor(SCORING_THREADS, "score"))
        model = await asyncio.to_thread(load_model)
        shipped = await storage.weights.shipped(model.version, model.weights)
        on_upgrade = partial(follow_upgrade, storage, vault)
        outbox = Outbox(self._bot, on_upgrade, paced=settings.flood_limiter)
        extractor = Extractor(storage, vault, threads, model, shipped)
        summarizing = Summarizing(Loader(fetcher), extractor, storage.reports)
        return Services(storage, vault, outbox, summarizing, extractor)


async def _listen(updater: Updater, settings: Settings, vault: Vault) -> None:
    if settings.webhook_url is None:
        await updater.start_polling(
            timeout=POLL_SECONDS, allowed_updates=UPDATE_KINDS, error_callback=_log_poll_failure
        )
        return
    try:
        await updater.start_webhook(
            listen=settings.webhook_listen,
            port=settings.webhook_port,
            url_path=urlsplit(settings.webhook_url).path,
            webhook_url=settings.webhook_url,
            allowed_updates=UPDATE_KINDS,
            secret_token=settings.webhook_secret or vault.derive("webhook").hex(),
        )
    except BadRequest as error:
        raise SetupError(f"Telegram refused SARANGSHO_WEBHOOK_URL: {error.message}") from None


def _log_poll_failure(error: TelegramError) -> None:
    if isinstance(error, Conflict):
        log.error("Another process or a webhook is taking this bot's updates; run only one.")
    else:
        log.warning("Cannot get updates from Telegram (%s); trying again.", type(error).__name__)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
