"""Struck-out text, notes, quotations and tables, and where a link ends."""

import pytest

from bot.messages.content import content_of
from bot.messages.intake import submission_in
from summarizer import summarize
from tests.bot.messages.samples import FIRE, FIRE_HEADLINE, message, node, paragraph
from tests.bot.standin.person import entities_in, entity

URL = "https://news.example/story/1"
STRUCK = [
    ("আগুনে ~৮~৩ জন দগ্ধ।", "আগুনে ৩ জন দগ্ধ।"),
    ("🔥🇧🇩 আগুনে ~পাঁচ~ তিনজন দগ্ধ।", "🔥🇧🇩 আগুনে তিনজন দগ্ধ।"),
    ("আগুনে~ ১২ ~৩ জন দগ্ধ।", "আগুনে ৩ জন দগ্ধ।"),
    ("আগুন নিভেছে।\n\n~দুজন মারা গেছেন।~\n\nকেউ মরেননি।", "আগুন নিভেছে।\n\nকেউ মরেননি।"),
    ("দগ্ধ ৩ জন ~ও নিহত ১ জন~।", "দগ্ধ ৩ জন।"),
    ("~শুক্রবার~ শনিবার ~রাতে~ ভোরে আগুন লাগে। ~গুজব~", "শনিবার ভোরে আগুন লাগে।"),
]


def rich(*blocks):
    return content_of(message(rich_message={"blocks": list(blocks)}))


@pytest.mark.parametrize(("marked", "left"), STRUCK, ids=range(len(STRUCK)))
def test_struck_out_text_is_left_out_wherever_it_comes(marked, left):
    parts, text = marked.split("~"), marked.replace("~", "")
    marks = [
        entity("strikethrough", parts[at], parts[at])
        | {"offset": len("".join(parts[:at]).encode("utf-16-le")) // 2}
        for at in range(1, len(parts), 2)
    ]
    nodes = [node("strikethrough", node("bold", p)) if at % 2 else p for at, p in enumerate(parts)]
    quote = {"text": text, "entities": marks, "position": 0, "is_manual": True}
    assert content_of(message(text=text, entities=marks)).text == left
    assert content_of(message(caption=text, caption_entities=marks)).text == left
    assert submission_in([message(text="/summarize", quote=quote)]).text == left
    assert rich(paragraph(*nodes)).text == left


def test_struck_out_link_is_not_followed():
    text = f"{URL} {URL}2"
    marks = [entity("url", text, URL), entity("strikethrough", text, URL)]
    assert submission_in([message(text=text, entities=marks)]).links == [f"{URL}2"]
    assert rich(paragraph(node("strikethrough", node("url", "খবর", url=URL)))) == ("", ())


@pytest.mark.parametrize(
    ("mark", "shown"),
    [
        (node("superscript", node("url", "২", url=URL)), ""),
        (node("superscript", "[৩]"), ""),
        (node("reference_link", "[1]", reference_name="a"), ""),
        (node("anchor_link", node("superscript", "ক"), anchor_name="a"), ""),
        (node("superscript", "৬"), "⁶"),
        (node("superscript", node("bold", "2")), "²"),
        (node("subscript", "২"), "₂"),
        (node("superscript", "তম"), "তম"),
    ],
    ids=range(8),
)
def test_raised_figures_never_join_the_number_before_them(mark, shown):
    assert rich(paragraph("দাম ১০", mark, " টাকা।")) == (f"দাম ১০{shown} টাকা।", ())


@pytest.mark.parametrize("mark", ["৭", "[৭]"])
def test_linked_note_mark_in_an_ordinary_message(mark):
    text = f"দাম ১২{mark} টাকা।"
    content = content_of(message(text=text, entities=[entity("text_link", text, mark, url=URL)]))
    assert content == ("দাম ১২ টাকা।", ())


def test_linked_number_that_stands_by_itself_stays():
    text = "দাম ১২ টাকা।"
    marks = [entity("text_link", text, "১২", url=URL)]
    assert content_of(message(text=text, entities=marks)).text == text


CLAIM = "মালিকের অবহেলাতেই টঙ্গীর গুদামে আগুন লেগেছে।"
MORE = "আমরা বহুবার সতর্ক করেছি।"


@pytest.mark.parametrize(
    "quotation",
    [
        node("pullquote", CLAIM),
        node("expandable_blockquote", f"{MORE} {CLAIM}"),
        node("pullquote", f"‘{CLAIM}’"),
        {"type": "blockquote", "blocks": [paragraph(MORE), paragraph(CLAIM)]},
        {"type": "blockquote", "blocks": [paragraph(CLAIM, " ", MORE, " কেউ শোনেনি।")]},
    ],
    ids=range(5),
)
def test_quotation_is_never_picked_without_its_credit(quotation):
    credit = {"credit": ["— ", node("bold", "দোকানি রফিক মিয়া")]}
    story = [*map(paragraph, FIRE)]
    text = rich(node("heading", FIRE_HEADLINE), *story[:2], quotation | credit, *story[2:]).text
    summaries = [summarize(text, sentences=count).text for count in range(1, 9)]
    assert CLAIM in summaries[-1]
    assert all("রফিক মিয়া" in summary for summary in summaries if CLAIM in summary)


@pytest.mark.parametrize(
    "rows",
    [
        [["ইউনিট", "সময়"], ["টঙ্গী", "৫টা"], ["উত্তরা", "৬টা"]],
        [["ক্ষতি"], ["১২ লাখ টাকা"], ["৪ লাখ টাকা"]],
        [["মো. রফিক মিয়া (৪৫)", "৩০% দগ্ধ", "ঢাকা মেডিকেল কলেজ"]] * 9,
        [["১.", "২.৫", None, "৩।"]] * 20,
        [["টঙ্গী", "নিয়ন্ত্রণে এসেছে।"], ["উত্তরা", "কাজ চলছে।"]],
    ],
    ids=range(5),
)
def test_table_of_names_and_figures_adds_no_sentences(rows):
    table = {"type": "table", "cells": [[{"text": cell} for cell in row] for row in rows]}
    text = rich(paragraph(FIRE[0]), table, *map(paragraph, FIRE[1:])).text
    assert [sentence.text for sentence in summarize(text).sentences] == FIRE


def test_story_set_in_a_table_is_read():
    table = {"type": "table", "cells": [[{"text": sentence}] for sentence in FIRE]}
    assert rich(node("heading", FIRE_HEADLINE), table).text.split("\n\n") == [FIRE_HEADLINE, *FIRE]


def test_captions_link_counts_only_where_the_caption_is_the_post():
    photo = {"type": "photo", "caption": {"text": node("url", "ছবি", url=URL)}}
    assert rich(photo, paragraph(FIRE[0])) == (FIRE[0], ())
    assert rich(photo) == ("ছবি", ((URL, "ছবি"),))


def test_buttons_give_their_links_and_new_blocks_stay_apart():
    content = rich(
        node("expandable_blockquote", "এক"),
        node("a_block_from_the_future", "দুই"),
        paragraph("তিন ", {"type": "button", "button": {"text": "চার", "url": URL}}),
        {"type": "buttons", "buttons": [{"text": "পড়ুন", "url": f"{URL}2"}, {"text": "👍"}]},
    )
    assert content == ("এক\n\nদুই\n\nতিন চার", ((URL, "চার"), (f"{URL}2", "")))


@pytest.mark.parametrize(
    ("text", "links"),
    [
        (f"দেখুন {URL}৷", [URL]),
        (f"দেখুন {URL}।তারপর বলুন", [URL]),
        (f"খবরটি ({URL})।", [URL]),
        (f"‘{URL}’, পড়ুন", [URL]),
        (f"{URL}👈", [URL]),
        (f"{URL}।{URL}2,{URL}3॥", [URL, f"{URL}2", f"{URL}3"]),
        (f"{URL}/ঢাকা_(শহর)।", [f"{URL}/ঢাকা_(শহর)"]),
        (f"{URL}/আগুন।-দগ্ধ-৩", [f"{URL}/আগুন।-দগ্ধ-৩"]),
    ],
    ids=range(8),
)
def test_link_ends_where_the_sentence_goes_on(text, links):
    assert submission_in([message(text=text, entities=entities_in(text))]).links == links
    assert submission_in([message(text=text)]).links == links


def test_marked_link_without_a_scheme_loses_its_danda():
    text = "দেখুন news.example/story/1।"
    marks = [entity("url", text, text.split()[1])]
    assert submission_in([message(text=text, entities=marks)]).links == ["news.example/story/1"]
