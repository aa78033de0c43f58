"""Telling Telegram's own answers from whatever else a network may send."""

import json
from http import HTTPStatus
from typing import Any

from telegram.error import NetworkError

_MESSAGE = {"message_id": int, "date": int, "chat": dict}
# What the bot relies on in each method's result.
_FIELDS: dict[str, dict[str, type]] = {
    "getMe": {"id": int, "is_bot": bool, "first_name": str, "username": str},
    "getWebhookInfo": {"url": str, "has_custom_certificate": bool, "pending_update_count": int},
    "sendMessage": _MESSAGE,
    "getChatMember": {"status": str, "user": dict},
    "getChat": {"id": int, "type": str},
    "answerGuestQuery": {"inline_message_id": str},
    "getFile": {"file_id": str, "file_unique_id": str, "file_path": str},
}


class NoAnswerError(NetworkError):
    """No answer came that settles the call. The message names the fault, and never the token."""


def fault_in(error: Exception) -> str:
    """Safe to show: the message of any other error may hold the token."""
    return str(error) if isinstance(error, NoAnswerError) else type(error).__name__


def is_update(value: object) -> bool:
    return _has(value, {"update_id": int})


def telegrams_answer(method: str, status: int, body: bytes) -> dict[str, Any]:
    """The body, if it is a result that fits the method or an error in the Bot API's form."""
    try:
        answer = json.loads(body.decode(errors="replace"))
    except (ValueError, RecursionError):
        answer = None
    if isinstance(answer, dict):
        if answer.get("ok") is True and status == HTTPStatus.OK:
            if _fits(method, answer.get("result")):
                return answer
        elif answer.get("ok") is False and _is_refusal(answer, status):
            return answer
    raise NoAnswerError(f"HTTP {status}, with a body that is not Telegram's")


def _is_refusal(answer: dict[str, Any], status: int) -> bool:
    return (
        answer.get("error_code") == status >= HTTPStatus.BAD_REQUEST
        and isinstance(answer.get("description"), str)
        and isinstance(answer.get("parameters", {}), dict)
    )


def _fits(method: str, result: object) -> bool:
    if method == "getUpdates":
        return isinstance(result, list) and all(map(is_update, result))
    if method in _FIELDS:
        return _has(result, _FIELDS[method])
    if method.startswith("edit"):
        return result is True or _has(result, _MESSAGE)
    return bool(result)


def _has(value: object, fields: dict[str, type]) -> bool:
    return isinstance(value, dict) and all(
        isinstance(value.get(name), kind) for name, kind in fields.items()
    )
