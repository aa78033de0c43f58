"""Stories and parts of messages, written for these tests."""

import io

from PIL import Image
from telegram import Message

FIRE_HEADLINE = "টঙ্গীতে ঝুটের গুদামে আগুন"
FIRE = [
    "গাজীপুরের টঙ্গীতে শনিবার ভোরে একটি ঝুটের গুদামে আগুন লেগে ৩ জন দগ্ধ হয়েছেন।",
    "ফায়ার সার্ভিসের ছয়টি ইউনিট দুই ঘণ্টায় আগুন নিয়ন্ত্রণে আনে।",
    "গুদামের পাশের চারটি দোকানও পুড়ে গেছে।",
    "বৈদ্যুতিক গোলযোগ থেকে আগুনের সূত্রপাত বলে ধারণা করা হচ্ছে।",
    "গুদামটিতে আগুন নেভানোর কোনো সরঞ্জাম ছিল না।",
]
FIRE_STORY = " ".join(FIRE)
FIRE_POST = f"{FIRE_HEADLINE}\n\n{FIRE_STORY}"


def message(**fields):
    return Message.de_json(
        {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}} | fields
    )


def forwarded_from(channel_id=-1001, date=1_700_000_000):
    chat = {"id": channel_id, "type": "channel"}
    return {"forward_origin": {"type": "channel", "chat": chat, "message_id": 1, "date": date}}


def blank_picture():
    file = io.BytesIO()
    Image.new("RGB", (640, 480), "skyblue").save(file, "JPEG")
    return file.getvalue()


def node(kind, text, **more):
    return {"type": kind, "text": text, **more}


def paragraph(*text):
    return node("paragraph", list(text))
