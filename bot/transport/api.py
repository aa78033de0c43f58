"""The connection to the Bot API. Only an answer that is Telegram's own ends a call."""

import asyncio
import itertools
import logging
import ssl
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

import httpx
from telegram import Bot
from telegram.error import NetworkError
from telegram.request import HTTPXRequest, RequestData

from bot.settings import Settings
from bot.transport.answers import NoAnswerError, telegrams_answer
from bot.transport.door import Door
from summarizer.limits import MAX_FILE_BYTES

log = logging.getLogger(__name__)

CONNECTIONS = 32
CONNECT_SECONDS = 10
ANSWER_SECONDS = 35  # for the whole answer, however slowly it drips
DOWNLOAD_SECONDS = 120
LARGEST_ANSWER_BYTES = 25_000_000  # Telegram hands a bot no file over 20 MiB
LARGEST_BATCH = 100  # updates
LARGEST_BATCH_BYTES = 8_000_000  # a hundred rich messages can have far more
FIRST_PAUSES_SECONDS = (0.3, 1, 1, 2, 2, 3, 5)
LONGEST_PAUSE_SECONDS = 10
RETRY_MARGIN_SECONDS = 0.1
LONGEST_HOLD_SECONDS = 3600
FAILURES_TO_BE_IN_TROUBLE = 3
# A proxy may turn one message away for its content, and the rest of its chat waits behind it.
FAILURES_WHILE_OTHERS_PASS = 20
TRIES_OF_AN_UNKNOWN_TOKEN = 4

DOWNLOAD = "a download"
# How long a call is retried. A reply waits out an outage; what leads up to one gives up sooner,
# so that the reader can be told.
GIVE_UP_SECONDS = 86_400
SHORTER_PATIENCE_SECONDS = {
    "sendChatAction": 0,
    "getWebhookInfo": 0,
    "setMyCommands": 5,
    "answerCallbackQuery": 15,
    "getChat": 15,
    "getChatMember": 15,
    "deleteMessage": 15,
    "getFile": 20,
    DOWNLOAD: 20,
}
# Any other status is about the moment or the way there, and not about the call.
FINAL = {200, 400, 401, 403, 413}

# The size that `getFile` has just given to this task, by which the file is known from other pages.
_announced_size: ContextVar[object] = ContextVar("announced_size", default=None)


def pauses() -> Iterator[float]:
    return itertools.chain(FIRST_PAUSES_SECONDS, itertools.repeat(LONGEST_PAUSE_SECONDS))


class NotNowError(NoAnswerError):
    """An error in Telegram's form that a later try may not meet."""

    def __init__(self, answer: dict[str, Any]) -> None:
        super().__init__(f"HTTP {answer['error_code']}")
        self.status: int = answer["error_code"]
        asked = answer.get("parameters", {}).get("retry_after")
        self.hold_seconds = 0.0
        if isinstance(asked, int | float) and asked > 0:
            self.hold_seconds = min(asked, LONGEST_HOLD_SECONDS) + RETRY_MARGIN_SECONDS


class Connection(HTTPXRequest):
    """One attempt for each call. It gives a final answer, or raises NoAnswerError."""

    def __init__(
        self, proxy: str | None, on_rejected_token: Callable[[], None] = lambda: None
    ) -> None:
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
                "event_hooks": {"response": [self._bound_body]},
            },
        )
        self._on_rejected_token = on_rejected_token
        # Calls wait here, since httpx goes through its own queue again for every one of them.
        self._free_connections = asyncio.Semaphore(CONNECTIONS)

    async def do_request(self, url: str, **options: Any) -> tuple[int, bytes]:  # type: ignore[override]  # noqa: ANN401
        call = _call(url, options)
        seconds = DOWNLOAD_SECONDS if call == DOWNLOAD else ANSWER_SECONDS
        try:
            async with self._free_connections, asyncio.timeout(seconds):
                status, body = await super().do_request(url, **options)
        except (NetworkError, OSError, httpx.InvalidURL) as error:
            # Only the name: the message may hold the URL, and so the token.
            raise NoAnswerError(type(error.__cause__ or error).__name__) from None
        if call == DOWNLOAD and status == HTTPStatus.OK:
            if _announced_size.get() not in (None, 0, len(body)) and len(body) <= MAX_FILE_BYTES:
                raise NoAnswerError("a body of another size than the file's")
            return status, body
        answer = telegrams_answer(call, status, body)
        if status not in FINAL:
            raise NotNowError(answer)
        if status == HTTPStatus.UNAUTHORIZED:
            self._on_rejected_token()
        if call == "getFile" and status == HTTPStatus.OK:
            _announced_size.set(answer["result"].get("file_size"))
        return status, body

    async def _bound_body(self, response: httpx.Response) -> None:
        unbounded = response.aiter_bytes

        async def pieces(chunk_size: int | None = None) -> AsyncIterator[bytes]:
            size, declared = 0, response.headers.get("Content-Length", "")
            self._check_size(int(declared) if declared.isdecimal() else 0)
            async for piece in unbounded(chunk_size):
                self._check_size(size := size + len(piece))
                yield piece

        response.aiter_bytes = pieces  # type: ignore[method-assign]

    def _check_size(self, size: int) -> None:
        if size > LARGEST_ANSWER_BYTES:
            raise httpx.DecodingError("The answer is too large.")


class PollingConnection(Connection):
    """Screens each update, and asks for fewer at a time while they are large."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.api_proxy)
        self._door = Door(limited=settings.rate_limits)
        self.batch_size = LARGEST_BATCH

    def parse_json_payload(self, payload: bytes) -> dict[str, Any]:  # type: ignore[override]
        answer = HTTPXRequest.parse_json_payload(payload)
        if answer["ok"]:
            if len(payload) < LARGEST_BATCH_BYTES / 4:
                self.batch_size = min(2 * self.batch_size, LARGEST_BATCH)
            answer["result"] = [self._door.screened(update) for update in answer["result"]]
        return answer

    def _check_size(self, size: int) -> None:
        if size > LARGEST_BATCH_BYTES and self.batch_size > 1:
            self.batch_size = max(self.batch_size // 8, 1)
            raise httpx.DecodingError("The batch is too large.")
        super()._check_size(size)


class PatientConnection(Connection):
    """Tries again until a final answer comes. A 429 holds up only the chat that it was for."""

    def __init__(self, proxy: str | None, on_rejected_token: Callable[[], None]) -> None:
        super().__init__(proxy, on_rejected_token)
        self.on_hold: Callable[[object, float], None] = lambda _chat, _seconds: None
        self._held_until: dict[object, float] = {}
        self._passed: Counter[str] = Counter()
        self._failed_in_a_row: Counter[str] = Counter()
        self._in_hand: Counter[str] = Counter()
        self._calling: list[object] = []  # a chat for each call that awaits its answer

    def has_likely_reached(self, chat_id: int) -> bool:
        """Whether a call for that chat awaits its answer, and Telegram is taking messages."""
        return chat_id in self._calling and not self._failed_in_a_row["sendMessage"]

    def trouble(self) -> str | None:
        for call in (+self._in_hand).keys() - SHORTER_PATIENCE_SECONDS:
            if self._failed_in_a_row[call] >= FAILURES_TO_BE_IN_TROUBLE:
                return f"Telegram is not taking {call}."
        return None

    async def do_request(self, url: str, **options: Any) -> tuple[int, bytes]:  # type: ignore[override]  # noqa: ANN401
        call = _call(url, options)
        self._in_hand[call] += 1
        try:
            return await self._persist(call, url, options)
        finally:
            self._in_hand[call] -= 1

    async def _persist(self, call: str, url: str, options: dict[str, Any]) -> tuple[int, bytes]:
        data: RequestData | None = options.get("request_data")
        named = data.parameters if data else {}
        chat = named.get("chat_id") or named.get("inline_message_id") or url
        await self._wait_while_held(chat)
        give_up_at = time.monotonic() + SHORTER_PATIENCE_SECONDS.get(call, GIVE_UP_SECONDS)
        delays, not_found, overtaken, passed = pauses(), 0, 0, self._passed[call]
        while True:
            try:
                answer = await self._try(chat, url, options)
            except NoAnswerError as error:
                held = hold_asked_by(error)
                pause = held or next(delays)
                if not held:
                    self._failed_in_a_row[call] += 1
                    overtaken, passed = (
                        overtaken + (self._passed[call] > passed),
                        self._passed[call],
                    )
                not_found += is_unknown_token(error) and call == "getMe"
                if (
                    time.monotonic() + pause > give_up_at
                    or overtaken >= FAILURES_WHILE_OTHERS_PASS
                    or not_found >= TRIES_OF_AN_UNKNOWN_TOKEN
                ):
                    raise
                self._hold(chat, held)
                log.warning("Failed at %s (%s); trying again in %.1f s.", call, error, pause)
            else:
                self._passed[call] += 1
                self._failed_in_a_row[call] = 0
                return answer
            await asyncio.sleep(pause)
            await self._wait_while_held(chat)

    async def _try(self, chat: object, url: str, options: dict[str, Any]) -> tuple[int, bytes]:
        self._calling.append(chat)
        try:
            return await super().do_request(url, **options)
        finally:
            self._calling.remove(chat)

    def _hold(self, chat: object, seconds: float) -> None:
        now = time.monotonic()
        self._held_until = {key: until for key, until in self._held_until.items() if until > now}
        self._held_until[chat] = max(now + seconds, self._held_until.get(chat, 0))
        self.on_hold(chat, seconds)

    async def _wait_while_held(self, chat: object) -> None:
        while (left := self._held_until.get(chat, 0) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)


def hold_asked_by(error: Exception) -> float:
    return error.hold_seconds if isinstance(error, NotNowError) else 0


def is_unknown_token(error: Exception) -> bool:
    """For an error of `getMe`: Telegram answers 404 to a malformed token or a wrong path."""
    return isinstance(error, NotNowError) and error.status == HTTPStatus.NOT_FOUND


def _call(url: str, options: dict[str, Any]) -> str:
    return DOWNLOAD if options["method"] == "GET" else url.rpartition("/")[2]


def make_bot(
    settings: Settings, connection: Connection, polling: PollingConnection | None = None
) -> Bot:
    origin = settings.api_url.rstrip("/")
    return Bot(
        settings.require_token(),
        base_url=f"{origin}/bot",
        base_file_url=f"{origin}/file/bot",
        request=connection,
        # The poller retries by itself, and stops the bot if the token is rejected.
        get_updates_request=polling or PollingConnection(settings),
    )
