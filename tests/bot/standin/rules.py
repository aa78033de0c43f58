"""What the Bot API rejects, for the methods that the bot may call."""

import json
import re
from html.parser import HTMLParser
from typing import NamedTuple

# Required fields, then optional ones.
METHODS = {
    "getMe": ("", ""),
    "getUpdates": ("", "offset limit timeout allowed_updates"),
    "setWebhook": ("url", "max_connections allowed_updates drop_pending_updates secret_token"),
    "getWebhookInfo": ("", ""),
    "deleteWebhook": ("", "drop_pending_updates"),
    "setMyCommands": ("commands", "scope language_code"),
    "sendMessage": (
        "chat_id text",
        "message_thread_id direct_messages_topic_id parse_mode link_preview_options"
        " reply_parameters reply_markup disable_notification",
    ),
    "editMessageText": (
        "text",
        "chat_id message_id inline_message_id parse_mode link_preview_options reply_markup",
    ),
    "editMessageReplyMarkup": ("", "chat_id message_id inline_message_id reply_markup"),
    "answerGuestQuery": ("guest_query_id result", ""),
    "getChat": ("chat_id", ""),
    "deleteMessage": ("chat_id message_id", ""),
    "sendChatAction": ("chat_id action", "message_thread_id"),
    "answerCallbackQuery": ("callback_query_id", "text show_alert url"),
    "getChatMember": ("chat_id user_id", ""),
    "getFile": ("file_id", ""),
}
STRINGS = {"text", "url", "secret_token", "language_code", "parse_mode", "action", "file_id"}
IDS = {"callback_query_id", "guest_query_id", "inline_message_id"}
DEEP_LINK = re.compile(r"https://t\.me/\w+\?start=([A-Za-z0-9_-]{1,64})")
TAGS = {"b": set(), "i": set(), "a": {"href"}, "blockquote": {"expandable"}}
STRAY_MARKUP = re.compile(r"<(?!/?[a-z]+[ >])|&(?!(?:lt|gt|amp|quot|#\d+);)")


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class Impostor(NamedTuple):
    """An answer from something on the way to Telegram."""

    status: int
    body: str


class MisuseError(ApiError):
    """A call that a correct bot never makes. Any of these fails the test."""

    def __init__(self, description):
        super().__init__(400, f"Bad Request: {description}")


def require(condition, description):
    if not condition:
        raise MisuseError(description)


def checked_fields(method, form):
    require(method in METHODS, f"unknown method {method}")
    required, optional = (set(names.split()) for names in METHODS[method])
    require(required <= set(form) <= required | optional, f"wrong fields {sorted(form)}")
    fields = {
        name: value if name in STRINGS | IDS or value.startswith("@") else json.loads(value)
        for name, value in form.items()
    }
    rows = fields.get("result", fields).get("reply_markup", {}).get("inline_keyboard", [])
    require(sum(map(len, rows)) <= 100, "too many buttons")
    for row in rows:
        require(1 <= len(row) <= 8, "wrong number of buttons in a row")
        for button in row:
            require(button["text"], "empty button")
            if "url" in button:
                require(DEEP_LINK.fullmatch(button["url"]), "BUTTON_URL_INVALID")
            else:
                require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
    for command in fields.get("commands", []):
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "bad command description")
    if method == "answerCallbackQuery":
        require(len(fields.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        require("url" not in fields or DEEP_LINK.fullmatch(fields["url"]), "URL_INVALID")
    return fields


def visible_text(fields):
    raw = text = fields["text"]
    if "parse_mode" in fields:
        require(fields["parse_mode"] == "HTML", "unsupported parse_mode")
        require(not STRAY_MARKUP.search(raw), "can't parse entities")
        parser = _Markup()
        parser.feed(raw)
        parser.close()
        require(not parser.open_tags, "can't find end tag")
        require(raw.count("</") <= 100, "entities past the hundredth would be ignored")
        text = "".join(parser.pieces)
    require(text.strip(), "message text is empty")
    require(len(text) <= 4096 and len(raw.encode()) <= 32768, "message is too long")
    return text


class _Markup(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open_tags, self.pieces = [], []

    def handle_starttag(self, tag, attrs):
        require(tag in TAGS and set(dict(attrs)) <= TAGS[tag], f"unsupported start tag {tag}")
        self.open_tags.append(tag)

    def handle_endtag(self, tag):
        require(self.open_tags and self.open_tags.pop() == tag, f"unmatched end tag {tag}")

    def handle_data(self, data):
        self.pieces.append(data)
