"""A simulated person in a chat."""

import re
import time

_ENTITIES = {"bot_command": re.compile(r"^/\w+(@\w+)?"), "url": re.compile(r"https?://\S+")}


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

    def press(self, shown, data):
        query_id = str(next(self.telegram.ids))
        message = {"message_id": shown.id, "date": 1, "chat": self.chat, "text": shown.text}
        if topic := shown.fields.get("message_thread_id"):
            message |= {"message_thread_id": topic, "is_topic_message": True}
        query = {"id": query_id, "from": self.user, "chat_instance": "1", "message": message}
        self.telegram.deliver(callback_query=query | {"data": data})
        return query_id

    async def ask(self, text=None, **fields):
        """Send a message, and return what the bot has sent by the time it has nothing to do."""
        posted = self.post(text, **fields)
        await self._settle()
        return [shown for shown in self.screen if shown.id > posted["update_id"]]

    async def tap(self, shown, label=None, data=None):
        """Tap a button, and return the toast."""
        query_id = self.press(shown, data or shown.data(label))
        await self._settle()
        return self.telegram.toasts[query_id]

    @property
    def _in_channel(self):
        return self.chat["type"] == "channel"
