"""Taking updates by webhook. Telegram gets its 200 only once `take` has returned."""

import asyncio
import hmac
import json
import logging
import sqlite3
from collections.abc import Sequence

from aiohttp import web
from telegram import Bot, Update
from telegram.error import BadRequest, InvalidToken, TelegramError
from yarl import URL

from bot.settings import Settings
from bot.transport.answers import is_update
from bot.transport.door import Door
from bot.transport.polling import Take
from summarizer.errors import SetupError

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LARGEST_UPDATE_BYTES = 10_000_000
CHECK_SECONDS = 20
CLOSING_SECONDS = 0.5


class Webhook:
    def __init__(
        self, bot: Bot, kinds: Sequence[str], take: Take, settings: Settings, secret: str
    ) -> None:
        self._bot = bot
        self._kinds = kinds
        self._take = take
        self._url = settings.webhook_url or ""
        self._listen = settings.webhook_listen, settings.webhook_port
        self._secret = secret
        self._door = Door(limited=settings.rate_limits)
        self._deliveries = 0
        self._trouble: str | None = None
        app = web.Application(client_max_size=LARGEST_UPDATE_BYTES)
        app.router.add_post("/{path:.*}", self._receive)
        self._server = web.AppRunner(app, access_log=None, shutdown_timeout=CLOSING_SECONDS)

    async def __aenter__(self) -> None:
        await self._server.setup()
        try:
            await web.TCPSite(self._server, *self._listen).start()
            await self._register()
        except BaseException:
            await self._server.cleanup()
            raise

    async def __aexit__(self, *_: object) -> None:
        await self._server.cleanup()

    def trouble(self) -> str | None:
        return self._trouble

    async def run(self) -> None:
        """Silence may be a quiet day or a broken way in, so ask Telegram which it is."""
        while True:
            deliveries = self._deliveries
            await asyncio.sleep(CHECK_SECONDS)
            if self._deliveries == deliveries:
                trouble = await self._ask_telegram()
                if trouble and trouble != self._trouble:
                    log.error("%s", trouble)
                self._trouble = trouble

    async def _ask_telegram(self) -> str | None:
        try:
            info = await self._bot.get_webhook_info()
            if not info.url:
                log.warning("The webhook had been removed; setting it again.")
                await self._register()
                return None
        except InvalidToken:
            raise
        except TelegramError:
            return "The bot cannot reach Telegram."
        if URL(info.url) != URL(self._url):
            return "Another webhook is taking this bot's updates; run only one."
        if info.pending_update_count and info.last_error_date:
            return "Telegram cannot deliver to SARANGSHO_WEBHOOK_URL; getWebhookInfo tells why."
        return None

    async def _register(self) -> None:
        try:
            await self._bot.set_webhook(
                self._url, allowed_updates=self._kinds, secret_token=self._secret
            )
        except BadRequest as error:
            raise SetupError(f"Telegram refused SARANGSHO_WEBHOOK_URL: {error.message}") from None

    async def _receive(self, request: web.Request) -> web.Response:
        if request.path.rstrip("/") != URL(self._url).path.rstrip("/"):
            raise web.HTTPNotFound
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            content = json.loads(await request.read())
        except (ValueError, RecursionError):  # cut on the way, so it is worth sending again
            raise web.HTTPBadRequest from None
        if not is_update(content):
            raise web.HTTPBadRequest
        try:
            await self._take(Update.de_json(self._door.screened(content), self._bot))
        except sqlite3.Error as error:
            log.error("Cannot store an update (%s); Telegram will offer it again.", error)
            raise web.HTTPServiceUnavailable from None
        self._deliveries, self._trouble = self._deliveries + 1, None
        return web.Response()
