import datetime
import html
import json
import unicodedata

import pytest

from summarizer.articles.page.extraction import read_page
from tests.summarizer.articles.sample import (
    BODY,
    H1,
    OTHER,
    OTHER_TITLE,
    PAGE,
    PARAGRAPHS,
    PLAYER,
    TEXT,
    TITLE,
    json_ld,
    meta,
    site,
    tagged,
    teasers,
)

FIRST, SECOND = tagged(PARAGRAPHS[:2]), tagged(PARAGRAPHS[2:])
LINK = f'<a href="/2">{OTHER_TITLE}</a>'
NEXT_DATA = '<div id="__next"></div><script type="application/json">{}</script>'
CARDS = [{"story-elements": [{"type": "text", "text": f"<p>{text}</p>"}]} for text in PARAGRAPHS]

SHAPES = {
    "wordpress": site(
        f'<article class="post tag-comments category-gallery"><header>{H1}'
        '<div class="entry-meta">নিজস্ব প্রতিবেদক</div></header>'
        f'<div class="entry-content">{BODY}<div class="sharedaddy">শেয়ার করুন</div></div></article>'
        f'<div id="comments"><ol>{tagged([OTHER] * 9, "<li><p>", "</p></li>")}</ol></div>'
    ),
    "page builder": site(
        f'<div class="elementor-widget">{H1}</div><div class="elementor-widget">'
        f'<div class="elementor-widget-container">{BODY}</div></div>'
        f'<div class="elementor-widget">{teasers(12)}</div>'
    ),
    "sticky column": site(f'{H1}<div class="theiaStickySidebar">{BODY}</div>'),
    "form around all": site(f"<form>{H1}{BODY}</form>"),
    "a box a paragraph": site(
        H1
        + tagged(PARAGRAPHS, '<div><div class="story-element"><div><p>', "</p></div></div></div>")
    ),
    "divs": site(f"{H1}<div>{tagged(PARAGRAPHS, '<div dir=auto>', '</div>')}</div>"),
    "unclosed divs": site(f"{H1}<div>{tagged(PARAGRAPHS, '<div>', '')}"),
    "double br": site(f"{H1}<div>{'<br><br>'.join(PARAGRAPHS)}<br>এমএইচ/এসআর</div>"),
    "single br in a table": site(f"{H1}<table><tr><td><font>{'<br>'.join(PARAGRAPHS)}</table>"),
    "hard wraps": PAGE.replace("যান চলাচলের", "যান<br>চলাচলের").replace("দীর্ঘ ", "দীর্ঘ\r\n  "),
    "inline markup": PAGE.replace("বংশী নদীর", '<a class="tags" href="/t">বংশী</a> <b>নদী</b>র'),
    "amp": site(
        f'<amp-sidebar><p>{OTHER}</p></amp-sidebar>{H1}<amp-img src="a.jpg"></amp-img>'
        f"<div>{FIRST}<amp-ad></amp-ad>{SECOND}</div>"
    ).replace("<html>", "<html amp>"),
    "deeply wrapped halves": site(
        f'{H1}<div><div class="a"><div><div>{FIRST}</div></div></div>'
        f'<div class="b"><div><div>{SECOND}</div></div></div></div>'
    ),
    "a linked sentence": PAGE.replace(PARAGRAPHS[1], f'<a href="/2">{PARAGRAPHS[1]}</a>'),
    "labelled inserts": site(
        f"{H1}<div>{FIRST}<section><b>সর্বাধিক পঠিত</b><p>{LINK}</p><p>২ ঘণ্টা আগে</p></section>"
        f"<div><h2>{OTHER_TITLE}</h2><video></video></div>{SECOND}</div>"
    ),
    "italic caption": site(
        f"{H1}<div>{FIRST}<p><img><br><em>সেতু দেখতে ভিড় করেন গ্রামের মানুষ।</em></p>{SECOND}</div>"
    ),
    "asides in brackets": site(
        f"{H1}<div>{BODY[:-4]} (আরও পড়ুন: {LINK})</p>"
        "<p>(খবরটি হালনাগাদ হচ্ছে। একটু পরে রিফ্রেশ করুন।)</p></div>"
    ),
    "prefixed keys in the data": site(
        NEXT_DATA.format(json.dumps({"news_title": TITLE, "news_details": BODY}))
    ),
    "headings for paragraphs": site(f"{H1}<div>{tagged(PARAGRAPHS, '<h5>', '</h5>')}</div>"),
    "a heading for a lead": site(
        f"{H1}<div><h4>{PARAGRAPHS[0]}</h4>{tagged(PARAGRAPHS[1:])}</div>"
    ),
    "the next story under a lesser heading": site(
        f"<article>{H1}{BODY}</article><article><h2>{OTHER_TITLE}</h2><p>{OTHER}</p></article>"
    ),
    "caption with no name": site(
        f"<main>{H1}<div><img><div>সেতু দেখতে ভিড় করেন গ্রামের মানুষ।</div></div>"
        f'<div class="prose">{BODY}</div></main>'
    ),
    "headline last": site(f"<div>{BODY}</div>{H1}", meta("og:description", PARAGRAPHS[0])),
    "streamed by react": site(f'{H1}<div hidden id="S:1">{BODY}</div>'),
    "lead in its own box": site(
        f"{H1}<div class=intro>{PARAGRAPHS[0]}</div><div class=rest>{tagged(PARAGRAPHS[1:])}</div>"
    ),
    "cut in two by teasers": site(
        f"{H1}<div><div class=one>{FIRST}</div>{teasers(3)}<div class=two>{SECOND}</div></div>"
    ),
    "quotation": site(
        f"<article>{H1}{FIRST}<blockquote><p>{PARAGRAPHS[2]}</p></blockquote>"
        f"<p>{PARAGRAPHS[3]}</p></article>"
    ),
    "a copy for phones": site(f"<div class=a>{H1}{BODY}</div><div class=b>{H1}{BODY}</div>"),
    "three copies": site(
        "".join(f"<div class={name}>{H1}<div>{BODY}</div></div>" for name in "abc")
    ),
    "next story appended": site(
        f"<article>{H1}{BODY}</article>"
        f"<article><h1>{OTHER_TITLE}</h1>{tagged([OTHER] * 20)}</article>"
    ),
    "teasers first": site(f"{H1}<div>{teasers(8)}</div><div class=text>{BODY}</div>"),
    "comments with no class": site(
        f"<div>{H1}<div>{BODY}</div><h3>মন্তব্য (২০)</h3><div>{tagged([OTHER] * 20)}</div></div>"
    ),
    "a note after": site(f"<div>{H1}<div class=text>{BODY}</div><div class=x>{OTHER}</div></div>"),
    "caption box left open": site(
        f'{H1}<div class="caption">{BODY}', meta("og:description", PARAGRAPHS[0][:90])
    ),
    "body with a lightbox": site(f'{H1}<div class="entry-content popup-gallery">{BODY}</div>'),
    # Only trafilatura's opinion tells these two apart.
    "a blurb above it": site(
        f"<div><div><div>{H1}<b>ঢাকা</b><div class=x><div><p>{OTHER * 2}</p></div></div></div></div>"
        f"<b>ঢাকা</b><div class=article-body>{BODY}</div></div>"
    ),
    "an essay about the site below": site(
        f"<div>{H1}{BODY}</div>{teasers(12)}<article>{tagged([OTHER] * 20)}</article>"
    ),
    "markup after the end": f"<html><body>{H1}</body></html><div>{BODY}</div>",
    "json-ld text": site("<div id=root></div>", json_ld(articleBody="\n".join(PARAGRAPHS))),
    "json-ld markup": site(H1, json_ld(articleBody=html.escape(html.escape(BODY)))),
    "next.js data": site(
        NEXT_DATA.format(
            json.dumps(
                [{"title": OTHER_TITLE, "body": OTHER * 9}, {"headline": TITLE, "details": BODY}]
            )
        )
    ),
    "quintype data": site(NEXT_DATA.format(json.dumps({"headline": TITLE, "cards": CARDS}))),
    "title in an h2": site(f"<h1>জাতীয়</h1><h2>{TITLE}</h2>{BODY}"),
    "title in a div": site(f"<div class=big>{TITLE}</div><div>{BODY}</div>"),
    "title links to itself": site(f'<div><h1><a href="/1">{TITLE}</a></h1>{BODY}</div>'),
    "title under a shoulder": site(f"<h1><span>বংশী নদী</span><br>{TITLE}</h1>{BODY}"),
    "title for search engines": site(H1 + BODY, title="New bridge opens | Sample News"),
    "title only in the head": site(BODY, title=f"নমুনা বার্তা - {TITLE}"),
}

INTRUDERS = [
    f"<figure><img src=a.jpg><figcaption>{OTHER}</figcaption></figure>",
    f'<p><img src=a.jpg><span class="img-caption">{OTHER}</span></p>',
    "<p><img src=a.jpg></p><p>উদ্বোধনের পর সেতুতে মানুষের ভিড়</p>",
    "<p>গতকাল সকালে সেতু দেখতে ভিড় করেন দুই পারের মানুষ। ছবি: সংগৃহীত</p>",
    "<p>প্রতীকী ছবি</p>",
    "<div><img src=a.jpg><p>গতকাল সকালে সেতু দেখতে ভিড় করেন দুই পারের মানুষ।</p></div>",
    "<table><tr><td>দৈর্ঘ্য</td><td>২৪০ মিটার</td></tr></table>",
    f"<p><strong>আরও পড়ুন:</strong> {LINK}</p>",
    f"<p>আরো প\u09dcুনঃ {OTHER_TITLE}?</p>",
    f"<div><b>আরও পড়ুন</b><ul><li>{LINK}</li><li>{LINK}</li></ul></div>",
    f"<p>{LINK}</p>",
    f"<aside><p>{OTHER}</p></aside>",
    f'<div class="relatedNews"><h4>{OTHER_TITLE}</h4><p>{OTHER}</p></div>',
    f'<blockquote class="twitter-tweet"><p>{OTHER}</p></blockquote>',
    f'<div style="display: none">{OTHER}</div>',
    "<div>বিজ্ঞাপন</div>",
    "<p>প্রকাশ: ৫ মার্চ ২০২৫, ১০:৩০ এ.এম.</p>",
    "<p>নিজস্ব প্রতিবেদক, ঢাকা</p>",
    "<p>সর্বশেষ খবর পেতে আমাদের গুগল নিউজ চ্যানেল ফলো করুন।</p>",
    "<p>আপনার অভিজ্ঞতা উন্নত করতে আমরা কুকি ব্যবহার করি। চালিয়ে গেলে আপনি সম্মতি দিচ্ছেন।</p>",
    "<p>এই ওয়েবসাইটের কোনো লেখা বা ছবি অনুমতি ছাড়া ব্যবহার করা বেআইনি।</p>",
    PLAYER,
]


@pytest.mark.parametrize("shape", SHAPES)
def test_page_shape(shape):
    article = read_page(SHAPES[shape])
    assert (article.title, article.text) == (TITLE, TEXT)


@pytest.mark.parametrize("intruder", INTRUDERS, ids=range(len(INTRUDERS)))
@pytest.mark.parametrize("order", ["{x}{a}{b}", "{a}{x}{b}", "{a}{b}{x}"])
def test_what_is_not_the_story_is_left_out(intruder, order):
    assert (
        read_page(site(f"{H1}<div>{order.format(a=FIRST, b=SECOND, x=intruder)}</div>")).text
        == TEXT
    )


@pytest.mark.parametrize("gap", [" ", "</p><p>"])
@pytest.mark.parametrize(
    "sign_off", ["এমএইচ/জেআইএম", "ঢাকা/রাজু/এসবি", "/এফএস/", "সূত্র : বাসস।", f"আরও পড়ুন: {LINK}"]
)
def test_sign_off(gap, sign_off):
    assert read_page(PAGE.replace(PARAGRAPHS[-1], PARAGRAPHS[-1] + gap + sign_off)).text == TEXT


@pytest.mark.parametrize("byline", ["নিজস্ব প্রতিবেদক: ", "মধুপুর (টাঙ্গাইল) প্রতিনিধি ॥ "])
def test_byline_that_opens_the_first_paragraph(byline):
    assert read_page(PAGE.replace(PARAGRAPHS[0], byline + PARAGRAPHS[0])).text == TEXT


@pytest.mark.parametrize(
    "sentence",
    [
        "সবাই খুশি।",
        "পুলিশের একটি সূত্র জানায়, সেতুতে টহল বাড়ানো হবে।",
        "শিক্ষার্থীদের তিনি বলেন, ‘আরও পড়ুন, আরও জানুন।’",
        "উদ্বোধনের একটি ছবি সামাজিক মাধ্যমে ছড়িয়ে পড়েছে।",
        "সেখানে ছিলেন কৃষক ও জেলেদের প্রতিনিধি।",
        "সেতুতে গতিসীমা ৪০ কিমি/ঘণ্টা।",
    ],
)
def test_story_that_sounds_like_furniture_is_kept(sentence):
    assert read_page(site(f"{H1}{BODY}<p>{sentence}</p>")).text == f"{TEXT}\n\n{sentence}"


def test_subheads_and_lists_are_kept():
    items = ["বাতি বসানো", "সড়ক চওড়া করা"]
    page = site(f"{H1}<div>{FIRST}<h2>যা বাকি</h2>{SECOND}<ul>{tagged(items, '<li>', '')}</ul></div>")
    assert read_page(page).text.split("\n\n") == [*PARAGRAPHS[:2], "যা বাকি", *PARAGRAPHS[2:], *items]


@pytest.mark.parametrize("head", ["", json_ld()])
@pytest.mark.parametrize(
    "extra", ["", teasers(20), f"<figure><figcaption>{OTHER}</figcaption></figure>"], ids=range(3)
)
def test_two_sentences_are_an_article(head, extra):
    page = site(f"<div>{H1}<div><p>{PARAGRAPHS[0]}</p></div></div><div>{extra}</div>", head)
    assert read_page(page).text == PARAGRAPHS[0]


def test_short_article_with_a_video():
    page = site(f"{H1}{PLAYER}<div>{FIRST}</div>", json_ld() + json_ld("VideoObject"))
    assert read_page(page).text == "\n\n".join(PARAGRAPHS[:2])


def test_short_article_with_a_video_elsewhere_on_the_page():
    page = site(f"<div>{H1}<p>{PARAGRAPHS[0]}</p></div>{teasers(9)}<aside>{PLAYER}</aside>")
    assert read_page(page).text == PARAGRAPHS[0]


def test_english_article_comes_through():
    text = "The new bridge opened on Sunday. It cuts the journey by two hours. Farmers are glad."
    assert (
        read_page(site(f"<h1>New bridge opens</h1><p>{text}</p>", title="New bridge opens")).text
        == text
    )


def test_bare_markup_needs_no_headline():
    article = read_page(BODY)
    assert (article.title, article.text) == (None, TEXT)


def test_title_spelled_two_ways():
    precomposed = unicodedata.normalize("NFC", TITLE).replace("য\u09bc", "\u09df")
    assert read_page(site(f"<h2>{precomposed}</h2>{BODY}")).title == precomposed


@pytest.mark.parametrize(
    ("head", "date_line"),
    [
        (json_ld(datePublished="2025-03-05T01:00:00+06:00"), ""),
        (meta("article:published_time", "2025-03-04T19:00:00Z"), ""),
        (json_ld(datePublished="undefined"), "<p>বুধবার, ৫ মার্চ ২০২৫, ০১:১৬ পিএম</p>"),
        ("", "<p>প্রকাশ: ৫ মার্চ, ২০২৫ | আপডেট: ৭ মার্চ, ২০২৫</p>"),
        ("", "<time>March 5, 2025</time>"),
    ],
)
def test_date(head, date_line):
    assert read_page(site(f"{H1}{date_line}<div>{BODY}</div>", head)).date == datetime.date(
        2025, 3, 5
    )


def test_outlet():
    head = meta("og:site_name", "Sample News") + json_ld(publisher={"name": "নমুনা বার্তা"})
    assert read_page(site(H1 + BODY, head)).outlet == "নমুনা বার্তা"


def test_outlet_and_date_are_never_guessed():
    page = site(f"<p>৯ মে ২০২৫</p>{H1}<p>আপডেট: ৭ মে ২০২৫</p>{BODY}")
    article = read_page(page, "https://news.example/2025/03/05/bridge")
    assert (article.outlet, article.date) == (None, None)
