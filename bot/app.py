"""Putting the bot together, starting it, watching its workers and stopping it."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress

from telegram.error import InvalidToken, TelegramError

from bot.assembly import assemble
from bot.handlers.alerts import Alerts
from bot.handlers.broadcast import Broadcast
from bot.handlers.router import UPDATE_KINDS, Router
from bot.handlers.services import Services
from bot.replies.menus import command_menu
from bot.replies.wording import Wording
from bot.services.chores import Chores
from bot.services.health import beat
from bot.settings import TOKEN_SETTING, Settings
from bot.storage import Storage, open_storage
from bot.storage.disk import holding
from bot.storage.opening import create_database
from bot.storage.vault import Vault, open_vault
from bot.transport.answers import NoAnswerError, fault_in
from bot.transport.api import PatientConnection, PollingConnection, is_unknown_token, make_bot
from bot.transport.dispatcher import Deletion, Dispatcher
from bot.transport.polling import Poller
from bot.transport.webhook import Webhook
from bot.workers import jobs
from bot.workers.pool import Workers
from summarizer.articles.ocr.installation import what_is_missing
from summarizer.errors import SetupError
from summarizer.limits import MAX_FETCH_SECONDS

log = logging.getLogger(__name__)

DRAIN_SECONDS = MAX_FETCH_SECONDS + 5
BROADCAST_DRAIN_SECONDS = 2
REJECTED_TOKEN = f"Telegram rejected the token. Check {TOKEN_SETTING} against @BotFather."
UNKNOWN_TOKEN = f"{REJECTED_TOKEN} If it is right, check SARANGSHO_API_URL."


def why_unreachable(error: TelegramError) -> str:
    """For an error of `getMe`."""
    reason = f"Cannot reach the Bot API ({fault_in(error)})."
    return UNKNOWN_TOKEN if is_unknown_token(error) else reason


class Application:
    def __init__(self, settings: Settings, on_stop: Callable[[], None] = lambda: None) -> None:
        self._settings = settings
        self._on_stop = on_stop
        self._stopping = asyncio.Event()
        self._starting: asyncio.Task[None] | None = None
        self._failure: SetupError | None = None
        self._connection = PatientConnection(settings.api_proxy, self._on_rejected_token)
        self._polling = PollingConnection(settings)
        self._bot = make_bot(settings, self._connection, self._polling)
        self.ready = asyncio.Event()

    def stop(self) -> None:
        if not self._stopping.is_set():
            self._stopping.set()
            self._on_stop()
            if self._starting:  # which may be waiting out an outage
                self._starting.cancel()

    async def run(self) -> None:
        """Serve until `stop`, then finish the work in hand. Raises if it had to stop by itself."""
        try:
            async with AsyncExitStack() as stack:
                self._starting = asyncio.create_task(self._start(stack))
                with suppress(asyncio.CancelledError):
                    await self._starting
                await self._stopping.wait()
                if not self._failure:
                    log.info("Stopping.")
        except InvalidToken:
            self._on_rejected_token()
        if self._failure:
            raise self._failure

    def _on_rejected_token(self) -> None:
        self._fail(REJECTED_TOKEN)

    def _fail(self, reason: str) -> None:
        self._failure = self._failure or SetupError(reason)
        self.stop()

    async def _start(self, stack: AsyncExitStack) -> None:
        settings, bot = self._settings, self._bot

        async def drop_work_before(deletion: Deletion) -> None:
            await dispatcher.drop_work_before(deletion)

        storage = await self._storage(stack)
        vault = await open_vault(settings, storage)
        workers = await stack.enter_async_context(Workers(jobs.load, jobs.prepare))
        self._watch(stack, "keeper of the worker processes", workers.tend())
        services = await assemble(stack, settings, bot, storage, vault, workers, drop_work_before)
        stack.push_async_callback(bot.shutdown)
        await self._introduce()

        router = Router(services, bot.username)
        dispatcher = Dispatcher(bot, storage, services.vault, router.route, router.give_up)
        stack.push_async_callback(dispatcher.drain, DRAIN_SECONDS)
        await dispatcher.resume()
        chores = Chores(storage)
        self._watch(stack, "scheduler", chores.run())
        self._start_own_work(stack, services)

        receiver = self._receiver(dispatcher, services.vault)
        await stack.enter_async_context(receiver)
        self._watch(stack, "receiver of updates", receiver.run())
        parts = (storage, workers, receiver, self._connection, dispatcher, router, chores)
        checks = [part.trouble for part in parts]
        self._watch(stack, "heartbeat", beat(settings.heartbeat_path, checks))
        log.info("@%s is running.", bot.username)
        self.ready.set()

    def _start_own_work(self, stack: AsyncExitStack, services: Services) -> None:
        """What the bot does with nobody asking."""
        settings = self._settings
        broadcast = Broadcast(services, paced=settings.flood_limiter)
        self._connection.on_hold = broadcast.hold
        stack.push_async_callback(
            broadcast.drain, BROADCAST_DRAIN_SECONDS, self._connection.has_likely_reached
        )
        self._watch(stack, "sender of daily digests", broadcast.run())
        self._watch(stack, "poller of feeds", services.desk.run())
        self._watch(stack, "deleter of hints", services.sweeper.run())
        if settings.operator_chat_id:
            alerts = Alerts(services, settings.operator_chat_id, settings.data_dir)
            self._watch(stack, "watcher of the disk", alerts.watch_disk())
            self._watch(stack, "watcher of outlets", alerts.watch_outlets())
        if missing := what_is_missing():
            log.warning("%s", missing)

    def _watch(self, stack: AsyncExitStack, name: str, work: Coroutine[None, None, None]) -> None:
        """Run a worker. Each retries what it can, so if one ends, in any way, the bot does too."""

        def on_end(task: asyncio.Task[None]) -> None:
            error = None if task.cancelled() else task.exception()
            if isinstance(error, InvalidToken):
                self._on_rejected_token()
            elif isinstance(error, SetupError):
                self._fail(str(error))
            elif not self._stopping.is_set():
                log.error("The %s has ended.", name, exc_info=error)
                self._fail(f"The {name} ended unexpectedly; see the log. Start the bot again.")

        async def dismiss() -> None:
            task.remove_done_callback(on_end)
            while not task.done():  # a library may swallow a cancellation
                task.cancel()
                await asyncio.wait([task], timeout=1)

        task = asyncio.create_task(work, name=name)
        task.add_done_callback(on_end)
        stack.push_async_callback(dismiss)

    async def _storage(self, stack: AsyncExitStack) -> Storage:
        settings = self._settings
        stack.enter_context(holding(settings.lock_path))
        settings.heartbeat_path.unlink(missing_ok=True)  # a killed run leaves its last word
        if settings.key_file.exists() and not settings.database_path.exists():
            log.warning("There is a key but no database; starting afresh in %s.", settings.data_dir)
        create_database(settings.database_path)
        storage = await stack.enter_async_context(
            open_storage(settings.database_path, patient=True)
        )
        await storage.upkeep.resume_clock()
        await storage.upkeep.leave_room()
        return storage

    async def _introduce(self) -> None:
        try:
            await self._bot.initialize()
        except NoAnswerError as error:
            raise SetupError(why_unreachable(error)) from None
        try:
            # The Bangla menu is for every other language too.
            await self._bot.set_my_commands(command_menu(Wording("bn")))
            await self._bot.set_my_commands(command_menu(Wording("en")), language_code="en")
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("The command menu stays as it was (%s).", type(error).__name__)

    def _receiver(self, dispatcher: Dispatcher, vault: Vault) -> Poller | Webhook:
        if self._settings.webhook_url is None:
            return Poller(self._bot, self._polling, UPDATE_KINDS, dispatcher.take)
        secret = self._settings.webhook_secret or vault.derive("webhook").hex()
        return Webhook(self._bot, UPDATE_KINDS, dispatcher.take, self._settings, secret)
