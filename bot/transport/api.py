"""The connection to the Bot API."""

import asyncio
import itertools
import json
import logging
import ssl
import time
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any

from telegram import Bot, Update
from telegram.error import NetworkError
from telegram.request import HTTPXRequest, RequestData

from bot.settings import Settings

log = logging.getLogger(__name__)

CONNECTIONS = 32
CONNECT_SECONDS = 10
ANSWER_SECONDS = 35
FIRST_PAUSES_SECONDS = (0.3, 1, 1, 2, 2, 3, 5)
LONGEST_PAUSE_SECONDS = 10
RETRY_MARGIN_SECONDS = 0.1
GIVE_UP_SECONDS = 86_400
NOT_WORTH_RETRYING = ("/sendChatAction",)


class Connection(HTTPXRequest):
    """One attempt for each call."""

    def __init__(self, proxy: str | None, on_rejected_token: Callable[[], None]) -> None:
        super().__init__(
            connection_pool_size=CONNECTIONS,
            connect_timeout=CONNECT_SECONDS,
            read_timeout=ANSWER_SECONDS,
            write_timeout=ANSWER_SECONDS,
            proxy=proxy,
            httpx_kwargs={
                "trust_env": False,  # only the bot's own setting names a proxy
                "verify": ssl.create_default_context(),  # the system's certificates
                "follow_redirects": True,
            },
        )
        self._on_rejected_token = on_rejected_token
        # Calls wait here, since httpx goes through its own queue again for every one of them.
        self._free_connections = asyncio.Semaphore(CONNECTIONS)

    async def do_request(self, *call: Any, **options: Any) -> tuple[int, bytes]:  # noqa: ANN401
        async with self._free_connections:
            status, body = await super().do_request(*call, **options)
        if status == HTTPStatus.UNAUTHORIZED:
            self._on_rejected_token()
        return status, body


class PollingConnection(Connection):
    """Blanks an update that the library cannot parse, as happens when Telegram changes a type.
    The library would fail on that update's whole batch for ever."""

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = HTTPXRequest.parse_json_payload(payload)
        for position, update in enumerate(answer.get("result", [])):
            try:
                Update.de_json(update)
            except Exception:
                log.exception("Skipped an update that python-telegram-bot cannot parse.")
                answer["result"][position] = {"update_id": update["update_id"]}
        return answer


class PatientConnection(Connection):
    """Waits out an outage, a 5xx or a 429. A 429 holds up only the chat that it was for."""

    def __init__(self, proxy: str | None, on_rejected_token: Callable[[], None]) -> None:
        super().__init__(proxy, on_rejected_token)
        self._held_until: dict[object, float] = {}

    async def do_request(  # type: ignore[override]
        self, url: str, request_data: RequestData | None = None, **options: object
    ) -> tuple[int, bytes]:
        attempt = partial(super().do_request, url=url, request_data=request_data, **options)
        chat = request_data.parameters.get("chat_id", url) if request_data else url
        give_up_at = time.monotonic() + GIVE_UP_SECONDS
        pauses = itertools.chain(FIRST_PAUSES_SECONDS, itertools.repeat(LONGEST_PAUSE_SECONDS))
        while time.monotonic() < give_up_at:
            await self._wait_while_held(chat)
            if url.endswith(NOT_WORTH_RETRYING):
                return await attempt()
            try:
                status, body = await attempt()
            except NetworkError as error:
                # Only the name: the message may hold the URL, and so the token.
                fault, pause = type(error.__cause__).__name__, next(pauses)
            else:
                if status == HTTPStatus.TOO_MANY_REQUESTS:
                    fault, pause = "flood limit", _retry_after(body)
                    self._hold(chat, pause)
                elif status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    fault, pause = f"HTTP {status}", next(pauses)
                else:
                    return status, body
            log.warning("A call to Telegram failed (%s); trying again in %.1f s.", fault, pause)
            await asyncio.sleep(pause)
        raise NetworkError("Telegram did not take the call for a day")

    def _hold(self, chat: object, seconds: float) -> None:
        now = time.monotonic()
        self._held_until = {key: until for key, until in self._held_until.items() if until > now}
        self._held_until[chat] = now + seconds

    async def _wait_while_held(self, chat: object) -> None:
        while (left := self._held_until.get(chat, 0) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)


def _retry_after(body: bytes) -> float:
    try:
        return float(json.loads(body)["parameters"]["retry_after"]) + RETRY_MARGIN_SECONDS
    except (ValueError, LookupError, TypeError):  # a proxy's 429, not Telegram's
        return LONGEST_PAUSE_SECONDS


def make_bot(
    settings: Settings, *, patient: bool, on_rejected_token: Callable[[], None] = lambda: None
) -> Bot:
    origin = settings.api_url.rstrip("/")
    connection = PatientConnection if patient else Connection
    return Bot(
        settings.require_token(),
        base_url=f"{origin}/bot",
        base_file_url=f"{origin}/file/bot",
        request=connection(settings.api_proxy, on_rejected_token),
        # The poller retries by itself, and has to be able to stop during an outage.
        get_updates_request=PollingConnection(settings.api_proxy, on_rejected_token),
    )
