from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.messages.commands import command_in
from bot.messages.content import content_of
from bot.messages.intake import CutQuoteError, joined, submission_in
from bot.messages.lengths import BadLengthError, take_length
from bot.messages.linked_text import plain_content
from bot.messages.posts import read_post
from bot.messages.rich import flatten
from summarizer.length import Length
from tests.bot.messages.samples import message
from tests.bot.standin.news import SENTENCES, STORY, TEASER
from tests.bot.standin.person import entity

URL = "https://news.example/story/1"
FOUR = " ".join(SENTENCES[:4])


def joined_content(messages):
    return joined(messages, [*map(content_of, messages)])


@pytest.mark.parametrize(
    ("argument", "length", "rest"),
    [
        ("25%", Length(0.25), ""),
        ("২৫ % খবর", Length(0.25), "খবর"),
        (f"৩ {URL}", Length(sentences=3), URL),
        ("৩ মেঘনায় ট্রলার ডুবেছে", Length(sentences=3), "মেঘনায় ট্রলার ডুবেছে"),
        ("৩\nজন নিহত", Length(sentences=3), "জন নিহত"),
        ("১০ জন নিহত", None, "১০ জন নিহত"),
        ("২১ ফেব্রুয়ারি ছুটি", None, "২১ ফেব্রুয়ারি ছুটি"),
        ("২০২৪ নির্বাচনের বছর", None, "২০২৪ নির্বাচনের বছর"),
        (f"{URL} 25%", Length(0.25), URL),
        (f"২৫ শতাংশ {URL}", Length(0.25), URL),
        ("৩টি বাক্য", Length(sentences=3), ""),
        ("২৫ শতাংশ ভোট পড়েছে", None, "২৫ শতাংশ ভোট পড়েছে"),
        ("৫টি দল", None, "৫টি দল"),
    ],
)
def test_length_or_the_start_of_the_text(argument, length, rest):
    assert take_length(argument) == (length, rest)


@pytest.mark.parametrize(
    ("text", "is_article", "links"),
    [
        (f"{TEASER} {URL}", False, [URL]),
        (f"{FOUR}\n{URL}।\nজয়েন করুন https://t.me/news", False, [URL]),
        (f"{URL} {URL}?utm_source=x", False, [URL]),
        (f"{STORY}\nবিস্তারিত: {URL}", False, [URL]),
        (f"{STORY}\nসূত্র: {URL}", True, [URL]),
        (f"{FOUR}\nhttps://t.me/news", True, []),
        (f"{FOUR}\nআমাদের চ্যানেলে যোগ দিন {URL}", True, []),
        (f"{FOUR} https://news.example/", True, []),
        ("https://news.example/", False, ["https://news.example/"]),
        (f"https://l.facebook.com/l.php?u={URL}", False, [f"https://l.facebook.com/l.php?u={URL}"]),
        (f"{TEASER}\nবিস্তারিত {URL} | Subscribe https://t.me/news", False, [URL]),
    ],
    ids=range(11),
)
def test_article_or_pointer(text, is_article, links):
    post = read_post(plain_content(text))
    assert (not post.is_teaser, post.links) == (is_article, links)


def test_digest_of_headlines_is_read_from_its_links():
    post = read_post(plain_content("\n".join(f"{s} {URL}{n}" for n, s in enumerate(SENTENCES))))
    assert (post.is_teaser, len(post.links)) == (True, 12)


def test_link_on_a_button():
    buttons = [[{"text": "বিস্তারিত", "url": URL}, {"text": "👍", "callback_data": "like"}]]
    post = submission_in([message(text=TEASER, reply_markup={"inline_keyboard": buttons})])
    assert (post.is_teaser, post.links) == (True, [URL])


def test_sign_off_is_left_out_of_the_text():
    assert read_post(plain_content(f"{STORY}\n\n👉 Join us: https://t.me/news")).text == STORY


@pytest.mark.parametrize(
    ("first", "gap"),
    [("ক" * 4096, ""), ("ক" * 3000, " "), ("ক" * 3000 + "।", "\n"), ("কথা। " * 600 + "ডা.", " ")],
    ids=range(4),
)
def test_gap_between_the_pieces_of_a_paste(first, gap):
    assert joined_content([message(text=first), message(text="খ")]).text == f"{first}{gap}খ"


def test_rich_blocks_in_reading_order():
    def paragraph(text):
        return {"type": "paragraph", "text": text}

    blocks = [
        {"type": "photo", "caption": {"text": "ছবি"}},
        {"type": "list", "items": [{"label": "1", "blocks": [paragraph("এক")]}]},
        {"type": "details", "summary": "দুই", "blocks": [paragraph("তিন")]},
        {"type": "table", "cells": [[{"text": "চার"}, {"text": "পাঁচ"}]]},
        paragraph(["ছয় ", {"type": "bold", "text": {"type": "url", "text": "সাত", "url": URL}}]),
    ]
    assert flatten({"blocks": blocks}) == ("• এক\n\nদুই\n\nতিন\n\nছয় সাত", [(URL, "সাত")])
    assert flatten({"blocks": blocks[:1]}) == ("ছবি", [])
    assert flatten({"blocks": blocks[3:4]}) == ("চার – পাঁচ", [])


def test_endless_nesting_is_cut_off():
    node = "তলা"
    for _ in range(5000):
        node = {"type": "bold", "text": node}
    assert flatten({"blocks": [{"type": "paragraph", "text": ["ওপর", node]}]})[0] == "ওপর"


PIECES = ["/summarize ", "25% ", "৩ ", URL, "http://[", "t.me/x", "\n", " ", "😀", "://", TEASER]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=12).map("".join)


@st.composite
def marked_texts(draw):
    """As in Telegram's, an entity covers whole characters of the text."""
    text = draw(texts)
    kinds = st.sampled_from(["url", "text_link", "bot_command", "strikethrough"])
    urls = st.fixed_dictionaries({}, optional={"url": texts})
    marks = draw(st.lists(st.tuples(kinds, st.slices(len(text)), urls), max_size=3))
    parts = [(kind, text[at.start : at.stop], url) for kind, at, url in marks]
    return {
        "text": text,
        "entities": [entity(k, text, part, **url) for k, part, url in parts if part],
    }


RICH_KEYS = st.sampled_from(
    ["type", "text", "url", "blocks", "items", "cells", "caption", "credit", "buttons"]
)
rich = st.recursive(
    texts | st.sampled_from(["url", "strikethrough", "superscript", None, 1]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(RICH_KEYS, inner, max_size=4),
    max_leaves=8,
)
contents = {
    "marked": marked_texts(),
    "caption": texts,
    "link_preview_options": st.fixed_dictionaries({"url": texts}),
    "rich_message": rich,
    "quote": st.fixed_dictionaries({"text": texts, "position": st.just(0)}),
}


@settings(max_examples=300)
@given(st.lists(st.fixed_dictionaries({}, optional=contents), min_size=1, max_size=2))
def test_no_message_crashes_the_reader_or_gains_words(all_fields):
    messages = [message(**fields.pop("marked", {}), **fields) for fields in all_fields]
    whole = joined_content(messages)
    with suppress(BadLengthError, CutQuoteError):
        submission = submission_in(messages)
        assert len(set(submission.links)) == len(submission.links)
        if not any(map(command_in, messages)):
            assert set(submission.text.split()) <= set(whole.text.split())
            assert set(submission.links) <= {link.url for link in whole.links}
