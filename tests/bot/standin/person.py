"""A simulated person in a chat."""

import asyncio
import re
import time

from tests.bot.standin.rules import DEEP_LINK
from tests.bot.standin.server import ME

_ADMINS_RIGHTS = """can_be_edited is_anonymous can_manage_chat can_delete_messages can_change_info
    can_manage_video_chats can_restrict_members can_promote_members can_invite_users
    can_post_stories can_edit_stories can_delete_stories"""
_RIGHTS = {
    "kicked": {"until_date": 0},
    "administrator": dict.fromkeys(_ADMINS_RIGHTS.split(), False),
}
_ENTITIES = {"bot_command": re.compile(r"^/\w+(@\w+)?"), "url": re.compile(r"https?://\S+")}


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def entity(kind, text, part, **more):
    def units(string):
        return len(string.encode("utf-16-le")) // 2

    return {"type": kind, "offset": units(text[: text.index(part)]), "length": units(part), **more}


def entities_in(text):
    return [entity(k, text, m[0]) for k, rule in _ENTITIES.items() for m in rule.finditer(text)]


class Person:
    def __init__(self, telegram, user_id, chat_id=None, chat_type="private", settle=None):
        self.telegram = telegram
        self.id = user_id
        self.user = {"id": user_id, "is_bot": False, "first_name": "<পাঠক>"}
        self.chat = {"id": chat_id or user_id, "type": chat_type}
        self._settle = settle

    @property
    def screen(self):
        return list(self.telegram.screens[self.chat["id"]].values())

    def message(self, text=None, **fields):
        message = {"message_id": next(self.telegram.ids), "date": int(time.time())}
        message["chat"] = self.chat
        message |= {"sender_chat": self.chat} if self._in_channel else {"from": self.user}
        if text is not None:
            message |= {"text": text, "entities": entities_in(text)}
        return message | fields

    def document(self, name, data, **fields):
        file_id = f"file{next(self.telegram.ids)}"
        self.telegram.files[file_id] = data
        about = {"file_name": name, "file_size": len(data), **fields}
        return {"file_id": file_id, "file_unique_id": file_id, **about}

    def post(self, text=None, **fields):
        kind = "channel_post" if self._in_channel else "message"
        return self.telegram.deliver(**{kind: self.message(text, **fields)})

    def press(self, shown, data, **more):
        query_id = str(next(self.telegram.ids))
        message = {"message_id": shown.id, "date": 1, "chat": self.chat, "text": shown.text}
        if topic := shown.fields.get("message_thread_id"):
            message |= {"message_thread_id": topic, "is_topic_message": True}
        if topic := shown.fields.get("direct_messages_topic_id"):
            message["direct_messages_topic"] = {"topic_id": topic, "user": self.user}
        if shown.rows:
            message["reply_markup"] = {"inline_keyboard": shown.rows}
        message |= more
        place = {"message": message} if shown.chat_id else {"inline_message_id": shown.id}
        query = {"id": query_id, "from": self.user, "chat_instance": "1", **place}
        self.telegram.deliver(callback_query=query | {"data": data})
        return query_id

    async def ask(self, text=None, replies=1, **fields):
        """Send a message, and return the answers once that many are on screen.

        Silence (0) or an unknown number (None) is certain only when the bot has finished.
        """
        posted = self.post(text, **fields)

        def answers():
            on_screen = self.telegram.screens[self.chat["id"]]
            new = [shown for shown in self.screen if shown.id > posted["update_id"]]
            return [shown for shown in new if shown.reply_to not in on_screen]  # not to a tap

        if replies:
            message = posted.get("message") or posted["channel_post"]
            self.telegram.replies_due[message["message_id"]] = replies
            await until(lambda: len(answers()) >= replies)
        else:
            await self._settle()
        return answers()

    async def tap(self, shown, label=None, data=None, replies=0, **more):
        """Tap a button once it shows, and return the toast once it and any new messages do."""
        await until(lambda: data or shown.data(label))
        expected = len(self.screen) + replies
        query_id = self.press(shown, data or shown.data(label), **more)
        await until(lambda: query_id in self.telegram.toasts)
        await until(lambda: not replies or len(self.screen) >= expected)
        return self.telegram.toasts[query_id]

    @property
    def in_private(self):
        return Person(self.telegram, self.id, settle=self._settle)

    async def open(self, link, replies=1):
        """Follow a deep link, and return the last message that the private chat then shows."""
        return (await self.in_private.ask(f"/start {DEEP_LINK.fullmatch(link)[1]}", replies))[-1]

    async def call_as_guest(self, text="@SarangshoBot", **fields):
        query_id = f"guest{next(self.telegram.ids)}"
        self.telegram.deliver(guest_message=self.message(text, guest_query_id=query_id, **fields))
        await until(lambda: query_id in self.telegram.guest_answers)
        return self.telegram.guest_answers[query_id]

    def change_bot_status(self, old, new):
        def member(status):
            return {"status": status, "user": ME} | _RIGHTS.get(status, {})

        change = {"old_chat_member": member(old), "new_chat_member": member(new)}
        about = {"chat": self.chat, "from": self.user, "date": int(time.time())}
        self.telegram.deliver(my_chat_member=about | change)

    @property
    def _in_channel(self):
        return self.chat["type"] == "channel"
