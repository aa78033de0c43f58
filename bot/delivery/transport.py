"""HTTP to the Bot API. It uses aiohttp, which takes a fraction of the CPU time of httpx."""

import asyncio
import itertools
import json
import logging
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram import Bot, Update
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

from bot.settings import Settings

log = logging.getLogger(__name__)

POLL_SECONDS = 25
TIMEOUT = aiohttp.ClientTimeout(sock_connect=10, sock_read=POLL_SECONDS + 10)
FIRST_PAUSES_SECONDS = (0.3, 1, 1, 2, 2, 3, 5)
LONGEST_PAUSE_SECONDS = 10
GIVE_UP_SECONDS = 86_400
NOT_WORTH_RETRYING = ("/sendChatAction",)


class Transport(BaseRequest):
    """One attempt for each call."""

    def __init__(self, proxy: str | None, on_rejected_token: Callable[[], None]) -> None:
        self._proxy = proxy
        self._on_rejected_token = on_rejected_token

    @property
    def read_timeout(self) -> float | None:
        return TIMEOUT.sock_read

    async def initialize(self) -> None:
        self._session = aiohttp.ClientSession(timeout=TIMEOUT, proxy=self._proxy)

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        *_timeouts: object,
        **_named_timeouts: object,
    ) -> tuple[int, bytes]:
        return await self._call(url, method, request_data or RequestData())

    async def _call(self, url: str, method: str, data: RequestData) -> tuple[int, bytes]:
        form = data.json_parameters or None
        try:
            async with self._session.request(method, url, data=form) as response:
                status, body = response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            # Only the name: the message holds the URL, and so the token.
            raise NetworkError(type(error).__name__) from None
        if status == HTTPStatus.UNAUTHORIZED:
            self._on_rejected_token()
        return status, body


class PatientTransport(Transport):
    """Waits out an outage, a 5xx or a 429. A 429 holds up only the chat that it was for."""

    def __init__(self, proxy: str | None, on_rejected_token: Callable[[], None]) -> None:
        super().__init__(proxy, on_rejected_token)
        self._held_until: dict[object, float] = {}

    async def _call(self, url: str, method: str, data: RequestData) -> tuple[int, bytes]:
        chat = data.parameters.get("chat_id", url)
        if url.endswith(NOT_WORTH_RETRYING):
            await self._wait_while_held(chat)
            return await super()._call(url, method, data)
        give_up_at = time.monotonic() + GIVE_UP_SECONDS
        pauses = itertools.chain(FIRST_PAUSES_SECONDS, itertools.repeat(LONGEST_PAUSE_SECONDS))
        while time.monotonic() < give_up_at:
            await self._wait_while_held(chat)
            try:
                status, body = await super()._call(url, method, data)
            except NetworkError as error:
                fault, pause = error.message, next(pauses)
            else:
                if status == HTTPStatus.TOO_MANY_REQUESTS:
                    fault, pause = "flood limit", self._hold(chat, _retry_after(body))
                elif status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    fault, pause = f"HTTP {status}", next(pauses)
                else:
                    return status, body
            log.warning("A call to Telegram failed (%s); trying again in %.1f s.", fault, pause)
            await asyncio.sleep(pause)
        raise NetworkError("Telegram did not take the call for a day")

    def _hold(self, chat: object, seconds: float) -> float:
        now = time.monotonic()
        self._held_until = {key: until for key, until in self._held_until.items() if until > now}
        self._held_until[chat] = now + seconds
        return seconds

    async def _wait_while_held(self, chat: object) -> None:
        while (left := self._held_until.get(chat, 0) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)


def _retry_after(body: bytes) -> float:
    try:
        return float(json.loads(body)["parameters"]["retry_after"]) + 0.1
    except (ValueError, LookupError, TypeError):  # a proxy's 429, not Telegram's
        return LONGEST_PAUSE_SECONDS


class _TolerantBot(Bot):
    """The library's own `get_updates` fails on the same batch for ever if it cannot parse one
    update in it, as happens when Telegram changes a type."""

    async def get_updates(self, *_: object, **options: object) -> tuple[Update, ...]:
        return tuple(map(self._parse, await self._post("getUpdates", options)))

    def _parse(self, data: dict[str, Any]) -> Update:
        try:
            return Update.de_json(data, self)
        except Exception:
            log.exception("Skipped an update that python-telegram-bot cannot parse.")
            return Update(data["update_id"])


def make_bot(
    settings: Settings, *, patient: bool, on_rejected_token: Callable[[], None] = lambda: None
) -> Bot:
    origin = settings.api_url.rstrip("/")
    transport = PatientTransport if patient else Transport
    return _TolerantBot(
        settings.require_token(),
        base_url=f"{origin}/bot",
        base_file_url=f"{origin}/file/bot",
        request=transport(settings.api_proxy, on_rejected_token),
        # The poller retries by itself, and has to be able to stop during an outage.
        get_updates_request=Transport(settings.api_proxy, on_rejected_token),
    )
