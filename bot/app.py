"""Putting the bot together, starting it and stopping it."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from functools import partial
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError
from telegram.ext import Updater

from bot.delivery.dispatcher import Dispatcher
from bot.delivery.outbox import Outbox
from bot.delivery.transport import POLL_SECONDS, make_bot
from bot.gate import Gate
from bot.handlers.context import Services
from bot.handlers.membership import follow_upgrade
from bot.handlers.router import UPDATE_KINDS, Router
from bot.housekeeping import keep_house
from bot.loading import Loader
from bot.replies.menus import command_menu
from bot.settings import TOKEN_SETTING, Settings
from bot.storage import open_storage
from bot.summarizing import Summarizing
from bot.vault import Vault, open_vault
from bot.wording import Wording
from summarizer import load_model
from summarizer.articles.fetcher import Fetcher
from summarizer.errors import SetupError
from summarizer.limits import MAX_FETCH_SECONDS

log = logging.getLogger(__name__)

# Threads share one interpreter lock: they add no speed, but keep a short text from waiting.
SCORING_THREADS = 3
DRAIN_SECONDS = MAX_FETCH_SECONDS + 5
REJECTED_TOKEN = f"Telegram rejected the token. Check {TOKEN_SETTING} against @BotFather."


class Application:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._stopping = asyncio.Event()
        self._token_was_rejected = False
        self._bot = make_bot(settings, patient=True, on_rejected_token=self._on_rejected_token)
        self.ready = asyncio.Event()

    def stop(self) -> None:
        self._stopping.set()

    async def run(self) -> None:
        """Serve until `stop`, then finish the work in hand."""
        try:
            async with AsyncExitStack() as stack:
                # Starting waits out an outage, and a request to stop must cut that short.
                starting = asyncio.create_task(self._start(stack))
                stopping = asyncio.create_task(self._stopping.wait())
                await asyncio.wait([starting, stopping], return_when=asyncio.FIRST_COMPLETED)
                starting.cancel()
                stopping.cancel()
                with suppress(asyncio.CancelledError):
                    await starting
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
        await _publish_commands(bot)

        chores = asyncio.create_task(keep_house(storage.upkeep, self._settings.heartbeat_path))
        stack.push_async_callback(_cancel, chores)
        router = Router(services, Gate(self._settings))
        dispatcher = Dispatcher(bot, storage.inbox, services.vault, router)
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
        return Services(
            self._bot,
            storage,
            vault,
            Outbox(self._bot, on_upgrade, paced=settings.flood_limiter),
            Loader(fetcher),
            Summarizing(storage, vault, threads, shipped, tunable=model.is_tunable),
        )


async def _publish_commands(bot: Bot) -> None:
    """Bangla is the menu for everyone whose app is not in English."""
    await bot.set_my_commands(command_menu(Wording("bn")))
    await bot.set_my_commands(command_menu(Wording("en")), language_code="en")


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
