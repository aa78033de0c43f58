"""A Bot API server on loopback, for the tests and the load benchmark."""

import asyncio
import itertools
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from tests.bot.standin.rules import (
    ApiError,
    Impostor,
    MisuseError,
    checked_fields,
    require,
    visible_text,
)

TOKEN = "7000000001:stand-in-secret-of-no-real-bot"
ME = {"id": 7000000001, "is_bot": True, "first_name": "Sarangsho", "username": "SarangshoBot"}


@asynccontextmanager
async def serving(handler):
    """Answer every path on a free loopback port, and yield the origin."""
    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handler)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@dataclass
class Shown:
    """A message from the bot, as it now stands on screen."""

    chat_id: int
    id: int
    text: str
    fields: dict

    @property
    def html(self):
        return self.fields["text"]

    @property
    def rows(self):
        return self.fields.get("reply_markup", {}).get("inline_keyboard", [])

    def data(self, label):
        buttons = itertools.chain.from_iterable(self.rows)
        return next((b.get("callback_data") for b in buttons if label in b["text"]), None)

    @property
    def link(self):
        """Where its one button leads."""
        [[only]] = self.rows
        return only["url"]

    @property
    def is_silent(self):
        return self.fields.get("disable_notification", False)

    @property
    def reply_to(self):
        return self.fields.get("reply_parameters", {}).get("message_id")


class Telegram:
    def __init__(self):
        self.token = TOKEN
        self.unconfirmed = []
        self.calls = []  # (method, fields)
        self.misuses = []
        self.screens = defaultdict(dict)  # chat id -> message id -> Shown
        self.toasts = {}  # callback id -> its text, or the link that it opens
        self.guest_answers = {}  # guest query id, which is the inline message's too -> Shown
        self.usernames = {}  # "@name" -> chat id
        self.replies_due = {}  # a person's message id -> how many replies they waited for
        self.files = {}
        self.owners = set()  # (chat id, user id)
        self.hidden = set()  # the same, for anonymous admins
        # A method, or "download" -> what to answer with first: an ApiError, an Impostor, None to
        # hang up, or an event to wait for.
        self.faults = defaultdict(list)
        self.webhook = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
        self.group_clock = None  # with one, a group's 21st message or edit in a minute gets a 429
        self.too_fast = 0
        self._group_sends = defaultdict(list)
        self.on_call = lambda method, fields: None
        self.ids = itertools.count(1)
        self._news = asyncio.Event()

    def deliver(self, **content):
        update = {"update_id": next(self.ids), **content}
        self.redeliver(update)
        return update

    def redeliver(self, update):
        self.unconfirmed.append(update)
        self._news.set()

    def called(self, method):
        return [fields for name, fields in self.calls if name == method]

    def surplus_replies(self):
        """The ids of messages that got more replies than their sender waited for."""
        sent = Counter(s.reply_to for screen in self.screens.values() for s in screen.values())
        return [number for number, due in self.replies_due.items() if sent[number] > due]

    async def handle(self, request):
        if request.path.startswith(f"/file/bot{self.token}/"):
            if self.faults["download"]:
                return await _misbehave(request, self.faults["download"].pop(0))
            return web.Response(body=self.files[request.path.rpartition("/")[2]])
        prefix, _, method = request.path.rpartition("/")
        try:
            if prefix != f"/bot{self.token}":
                raise ApiError(401, "Unauthorized")
            fields = checked_fields(method, await request.post())
            self.calls.append((method, fields))
            if self.faults[method]:
                return await _misbehave(request, self.faults[method].pop(0))
            result = await self._answer(method, fields)
        except ApiError as error:
            if isinstance(error, MisuseError):
                self.misuses.append(f"{method}: {error}")
            return web.json_response(error.body, status=error.status)
        self.on_call(method, fields)
        return web.json_response({"ok": True, "result": result})

    async def _answer(self, method, fields):
        if method == "getUpdates":
            return await self._updates(fields)
        if self.group_clock and method.startswith(("sendMessage", "edit")) and "chat_id" in fields:
            self._keep_group_limit(fields["chat_id"], self.group_clock())
        answers = {
            "getMe": lambda _: ME | {"can_join_groups": True, "can_read_all_group_messages": False},
            "setWebhook": lambda fields: not self.webhook.update(url=fields["url"]),
            "getWebhookInfo": lambda _: self.webhook,
            "sendMessage": self._send,
            "editMessageText": self._edit,
            "editMessageReplyMarkup": self._edit,
            "deleteMessage": self._delete,
            "answerCallbackQuery": self._toast,
            "getChatMember": self._member,
            "getChat": self._chat,
            "answerGuestQuery": self._answer_guest,
            "getFile": self._file,
        }
        return answers.get(method, lambda _: True)(fields)

    def _keep_group_limit(self, chat_id, now):
        recent = self._group_sends[chat_id] = [
            t for t in self._group_sends[chat_id] if t > now - 60
        ]
        if len(recent) >= 20:
            self.too_fast += 1
            raise ApiError(429, "Too Many Requests", retry_after=int(recent[0] + 61 - now))
        if chat_id < 0:
            recent.append(now)

    async def _updates(self, fields):
        # A redelivery carries an old id, so only what has been handed over can be confirmed.
        offset = fields.get("offset", 0)
        self.unconfirmed = [
            u for u in self.unconfirmed if u["update_id"] >= offset or not u.get("_handed_over")
        ]
        if not self.unconfirmed:
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), fields.get("timeout", 0))
        batch = self.unconfirmed[: fields.get("limit", 100)]
        self.unconfirmed[: len(batch)] = [update | {"_handed_over": True} for update in batch]
        return [{k: v for k, v in update.items() if k != "_handed_over"} for update in batch]

    def _send(self, fields):
        shown = Shown(fields["chat_id"], next(self.ids), visible_text(fields), fields)
        self.screens[shown.chat_id][shown.id] = shown
        return _message(shown)

    def _edit(self, fields):
        shown = self._find(fields, "edit")
        if fields.get("text", shown.html) == shown.html and (
            fields.get("reply_markup") == shown.fields.get("reply_markup")
        ):
            raise ApiError(400, "Bad Request: message is not modified")
        kept = {name: value for name, value in shown.fields.items() if name != "reply_markup"}
        shown.text = visible_text(kept | fields)
        shown.fields = kept | fields
        return "inline_message_id" in fields or _message(shown)

    def _answer_guest(self, fields):
        query, result = fields["guest_query_id"], fields["result"]
        require(query not in self.guest_answers, "the query has been answered")
        content = result["input_message_content"]
        form = {"text": content["message_text"], "parse_mode": content["parse_mode"]}
        form |= {"reply_markup": result["reply_markup"]} if "reply_markup" in result else {}
        self.guest_answers[query] = Shown(None, query, visible_text(form), form)
        return {"inline_message_id": query}

    def _chat(self, fields):
        chat_id = self.usernames.get(fields["chat_id"], fields["chat_id"])
        if isinstance(chat_id, str):
            raise ApiError(400, "Bad Request: chat not found")
        kinds = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        gifts = dict.fromkeys((*kinds, "gifts_from_channels"), False)
        about = {"accent_color_id": 0, "max_reaction_count": 1, "accepted_gift_types": gifts}
        return {"id": chat_id, "type": "supergroup", "title": "<চরের আড্ডা>", **about}

    def _delete(self, fields):
        del self.screens[fields["chat_id"]][self._find(fields, "delete").id]
        return True

    def _find(self, fields, verb):
        if "inline_message_id" in fields:
            return self.guest_answers[fields["inline_message_id"]]
        if shown := self.screens[fields["chat_id"]].get(fields["message_id"]):
            return shown
        raise ApiError(400, f"Bad Request: message to {verb} not found")

    def _toast(self, fields):
        if fields["callback_query_id"] in self.toasts:
            raise ApiError(400, "Bad Request: query is too old or query ID is invalid")
        self.toasts[fields["callback_query_id"]] = fields.get("text", fields.get("url", ""))
        return True

    def _member(self, fields):
        require(fields["user_id"] > 0, "invalid user_id specified")
        user = {"id": fields["user_id"], "is_bot": False, "first_name": "পাঠক"}
        if (fields["chat_id"], fields["user_id"]) in self.owners:
            return {"status": "creator", "user": user, "is_anonymous": False}
        is_hidden = (fields["chat_id"], fields["user_id"]) in self.hidden
        return {"status": "left" if is_hidden else "member", "user": user}

    def _file(self, fields):
        name = fields["file_id"]
        if name not in self.files:
            raise ApiError(400, "Bad Request: invalid file_id")
        is_local = isinstance(self.files[name], Path)  # as on a server run with --local
        path = str(self.files[name]) if is_local else f"documents/{name}"
        size = {} if is_local else {"file_size": len(self.files[name])}
        return {"file_id": name, "file_unique_id": name, "file_path": path, **size}


async def _misbehave(request, fault):
    match fault:
        case ApiError():
            return web.json_response(fault.body, status=fault.status)
        case Impostor(status, body):
            return web.Response(status=status, text=body)
        case asyncio.Event():
            await fault.wait()
    request.transport.abort()
    return web.Response()


def _message(shown):
    chat = {"id": shown.chat_id, "type": "private" if shown.chat_id > 0 else "supergroup"}
    return {
        "message_id": shown.id,
        "date": int(time.time()),
        "chat": chat,
        "from": ME,
        "text": shown.text,
        "reply_markup": {"inline_keyboard": shown.rows},
    }
