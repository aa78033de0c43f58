"""A page is read as a browser shows it: no word changed, lost or added."""

import html
import re

import pytest

from summarizer.articles.page.extraction import read_page
from tests.summarizer.articles.sample import (
    BODY,
    H1,
    OTHER,
    OTHER_TITLE,
    PAGE,
    PARAGRAPHS,
    TEXT,
    TITLE,
    json_ld,
    site,
    tagged,
)

STYLE = (
    "<style>/* a } b */ .was{color:red;text-decoration:line-through} .draft, #old{display: none}"
    ".term .gloss{visibility:hidden} .term:hover .gloss{visibility:visible}"
    "@media print{.screen{display:none}} .tab{display:none} .tab.on{display:block}</style>"
)
FIRST, SECOND = tagged(PARAGRAPHS[:2]), tagged(PARAGRAPHS[2:])
COST = "৩২ কোটি টাকা।"

# Each shows as COST.
STRUCK = [
    "<s>৪৫</s>৩২ কোটি টাকা।",
    "৩২ <strike><b>লাখ</b></strike> কোটি টাকা।",
    '<span class="was">২৮</span> ৩২ কোটি টাকা।',
    '<em style="color:red; TEXT-DECORATION-LINE : underline line-through">৯</em>৩২ কোটি টাকা।',
    '<span class="text-decoration-line-through">৫০</span> ৩২ কোটি টাকা।',
    f"{COST}</p><del><p>{OTHER}</p></del><p>",
]
NOTES = [
    '৩২<sup><a href="#fn2">২</a></sup> কোটি টাকা।',
    "৩২<sup>১</sup> কোটি টাকা।",
    "৩২ কোটি টাকা।<sup>[৩]</sup>",
    "৩২ কোটি<sup>৪,৫</sup> টাকা।",
    '৩২<a class="footnote-ref" href="#n7">7</a> কোটি টাকা।',
    '৩২<span style="vertical-align: super">*</span> কোটি টাকা।',
    '৩২<a href="/notes/3"><sup>৩</sup></a> কোটি টাকা।<sup>ক</sup>',
    '৩২<sup class="reference">৪</sup> কোটি<span class="sup">২</span> টাকা।',
    '৩২ কোটি<span class="sidenote">সংশোধিত হিসাব</span> টাকা।',
]
INLINE = [
    "<money-value>৩২ কোটি</money-value> টাকা।",
    "<ruby>৩২<rp>(</rp><rt>বত্রিশ</rt><rp>)</rp></ruby> <dfn>কোটি</dfn> টাকা।",
    '৩২ <button class="glossary">কোটি</button> <label>টাকা</label>।',
    "<math><mn>৩২</mn></math> কো<script>track()</script>টি টা<!-- x -->কা।",
    '৩২ <span class="credit-amount">কোটি</span> <svg><title>আইকন</title></svg>টাকা।',
    '৩২ কোটি <div class="ad">বিজ্ঞাপন</div> টাকা।',
    '৩২ কোটি<span class="photo-credit">ছবি: সংগৃহীত</span> টাকা।',
    "<st1:money><var>৩২</var></st1:money> <acronym>কোটি</acronym> টাকা।",
]
HIDDEN = [
    '৩২<span class="sr-only">বত্রিশ</span> কোটি টাকা।',
    '৩২ <span class="term">কোটি<span class="gloss">এক শ লাখ</span></span> টাকা।',
    "৩২<b hidden>০</b> কোটি টাকা।",
    f'{COST}<span style="font-size:0">{OTHER}</span>',
    f'{COST}<span style="position:absolute;left:-9999px">{OTHER}</span>',
    f'{COST}<i class="d-none">{OTHER}</i><span id="old">{OTHER}</span>',
    '<span class="screen hidden md:inline">৩২</span> <span class="tab on">কোটি</span> টাকা।',
]


@pytest.mark.parametrize("markup", [*STRUCK, *NOTES, *INLINE, *HIDDEN])
def test_words_of_a_sentence(markup):
    page = site(f"{H1}<div>{BODY.replace(COST, markup)}</div>", STYLE)
    assert read_page(page).text.split() == TEXT.split()
    assert f"ব্যয় হয়েছে {COST}" in read_page(page).text


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("১০<sup>৯</sup>", "১০^৯"),
        ("১০<sup>-৩</sup>", "১০^-৩"),
        ("৫ কিমি<sup>২</sup>", "৫ কিমি²"),
        ("২<sup>য়</sup>", "২য়"),
        ("৩<sup>১</sup>/<sub>২</sub>", "৩ ১/২"),
        ("CO<sub>2</sub>", "CO2"),
        ("১০১<sub>২</sub>", "১০১_২"),
    ],
)
def test_raised_and_lowered_text_that_is_no_note(markup, shown):
    assert read_page(PAGE.replace("৩২", markup)).text == TEXT.replace("৩২", shown)


@pytest.mark.parametrize(
    "hidden",
    [
        f'<p class="draft">{OTHER}</p>',
        f'<div style="opacity: 0">{tagged([OTHER] * 2)}</div>',
        f'<section style="DISPLAY:NONE !important"><h2>খসড়া</h2><p>{OTHER}</p></section>',
        f'<p style="height:0;overflow:hidden">{OTHER}</p>',
        f"<div popover>{OTHER}</div>",
        f'<p aria-hidden="true">{OTHER}</p><p style="color:transparent">{OTHER}</p>',
        f"<button>শেয়ার</button><div hidden><p>{OTHER}</p></div>",
    ],
    ids=range(7),
)
def test_hidden_paragraph(hidden):
    assert read_page(site(f"{H1}<div>{FIRST}{hidden}{SECOND}</div>", STYLE)).text == TEXT


@pytest.mark.parametrize(
    "rest",
    [
        f"<details><summary>পুরোটা পড়ুন</summary>{SECOND}</details>",
        f'<div class="read-more-text" hidden>{SECOND}</div><a href="#">আরও দেখুন</a>',
        f'<p><button aria-controls="r">খুলুন</button></p><hr><div id="r" hidden>{SECOND}</div>',
        f'<div class="d-none">{SECOND}</div><div class="btn" onclick="go()">বিস্তারিত</div>',
        f'<p><span style="display:none">{"<br>".join(PARAGRAPHS[2:])}</span></p>'
        "<button>Show more</button>",
        f'<div class="c"><button>সম্পূর্ণ খবর</button></div><div class="draft">{SECOND}</div>',
        f'<div hidden="until-found">{SECOND}</div>',
        f"<button>আরও</button>{tagged(PARAGRAPHS[2:], '<p hidden>')}",
    ],
    ids=range(8),
)
def test_text_behind_a_show_more_control(rest):
    assert read_page(site(f"{H1}<div>{FIRST}{rest}</div>", STYLE)).text == TEXT


@pytest.mark.parametrize(
    "opening",
    [
        "<time>রাত ১১টা</time>র দিকে ",
        "<b>১১:৩০</b> মিনিটে ",
        "<x-a>ঢাকার</x-a> <x-a>কাছে</x-a> ",
        "<button>ঢাকার</button> ",
    ],
)
def test_element_that_opens_a_sentence(opening):
    page = PAGE.replace("<p>মধুপুর", f"<p>{opening}মধুপুর")
    assert read_page(page).text == re.sub("<.*?>", "", opening) + TEXT


def test_story_hidden_until_a_script_shows_it():
    assert read_page(site(f'{H1}<div style="opacity:0">{BODY}</div>')).text == TEXT


@pytest.mark.parametrize(
    "opening",
    [
        '<div class="first-letter">ম</div><p>ধুপুর',
        '<p style="float:left;font-size:4em">মধু</p><p>পুর',
        '<div><div class="DropCap"><span>ম</span></div></div>\n<p>\n  ধুপুর',
        '<p><span class="drop-cap">ম</span>ধুপুর',
        '<p><img class="dropcap" alt="ম" src="m.png">ধুপুর',
        '<h2 class="initial">ম</h2><p>ধুপুর',
        '<p><span class="dropcap">ম</span>\nধুপুর',
        '<div aria-hidden="true" class="dropcap">ম</div><p>মধুপুর',
        "<div>অ</div><p>মধুপুর",  # a button for the size of the text
    ],
)
def test_drop_cap(opening):
    assert read_page(PAGE.replace("<p>মধুপুর", opening)).text == TEXT


@pytest.mark.parametrize(
    "body",
    [
        TEXT.replace(" ", "&amp;nbsp;"),
        TEXT.replace("‘", "&amp;lsquo;").replace("’", "&amp;#8217;"),
        TEXT.replace("।", "&amp;amp;#x964;"),
        html.escape(BODY.replace("‘", "&lsquo;")),
        html.escape(TEXT.encode("ascii", "xmlcharrefreplace").decode()),
    ],
    ids=range(5),
)
def test_entities_escaped_twice(body):
    head = json_ld(articleBody=body, headline=TITLE.replace(",", "&amp;#44;"))
    article = read_page(site("<div id=root></div>", head))
    assert (article.title, article.text) == (TITLE, TEXT)


@pytest.mark.parametrize(
    "page",
    [
        f"<!doctype html><title>{TITLE}</title><main>{H1}{tagged(PARAGRAPHS, '<p>', '')}</main>",
        f"<meta charset=utf-8><section><header>{H1}</header>{BODY}",
        f"<html><head><title>{TITLE}</title><my-story>{H1}{BODY}</my-story>",
        f"<head><noscript><img src=a.gif></noscript><title>{TITLE}</title><article>{H1}{BODY}",
        f"{H1}<table><tr><td>{tagged(PARAGRAPHS, '<p>', '')}<tr><td><a href=/>প্রচ্ছদ</table>",
        f"{H1}<div>{tagged(PARAGRAPHS, '<story-text>', '</story-text>')}</div>",
    ],
    ids=range(6),
)
def test_markup_that_leaves_tags_out(page):
    article = read_page(page)
    assert (article.title, article.text) == (TITLE, TEXT)


@pytest.mark.parametrize(
    "paragraph",
    [
        '<strong>আরও পড়ুন:</strong> <a href="/2">{title}</a> {text}',
        '<a href="/2">আরো পড়ুনঃ {title}</a>{text}',
        "<b>আরও পড়ুন- {title}</b> {text}",
        '[আরও পড়ুন: <a href="/2"><b>{title}</b></a>] {text}',
        'আরও পড়ুন: <a href="/2">{title}</a><br>{text}',
        "{text} সর্বশেষ খবর পেতে আমাদের চ্যানেল ফলো করুন।",
        "{text} ছবি: সংগৃহীত",
    ],
)
def test_furniture_goes_without_its_paragraph(paragraph):
    markup = paragraph.format(title=OTHER_TITLE, text=PARAGRAPHS[1])
    assert read_page(PAGE.replace(PARAGRAPHS[1], markup)).text == TEXT
