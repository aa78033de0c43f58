from datetime import UTC, datetime

import pytest
from telegram import Animation, Chat, Document, Message, PhotoSize

from bot.messages.attachments import files_in


def message(**media):
    return Message(1, datetime.now(UTC), Chat(1, "private"), **media)


def document(name, media_type):
    return Document("id", "unique", file_name=name, mime_type=media_type)


def test_largest_size_of_a_photo():
    sizes = [PhotoSize("id", "unique", side, side, file_size=side) for side in (90, 1280, 320)]
    [photo] = files_in([message(photo=sizes)])
    assert (photo.size, photo.is_picture) == (1280, True)


@pytest.mark.parametrize(
    ("name", "media_type", "are_pictures"),
    [
        ("notice.PDF", None, [False]),
        ("notice.doc", "application/msword", [False]),
        ("notice.php", "application/pdf", [False]),
        ("download.bin", "application/octet-stream", [False]),
        (None, None, [False]),
        ("screen.png", "application/octet-stream", [True]),
        ("screen", "image/jpeg", [True]),
        ("speech.mp3", None, []),
        ("app.apk", "application/vnd.android.package-archive", []),
    ],
)
def test_documents_that_are_worth_downloading(name, media_type, are_pictures):
    files = files_in([message(document=document(name, media_type))])
    assert [file.is_picture for file in files] == are_pictures


def test_an_animation_is_no_picture():
    animation = Animation("id", "unique", 1, 1, 1)
    assert files_in([message(animation=animation, document=document("a.gif", "image/gif"))]) == []
