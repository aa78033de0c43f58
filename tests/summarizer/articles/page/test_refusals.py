import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import limits
from summarizer.articles.page.extraction import read_page
from summarizer.errors import Cause, RefusedError
from tests.summarizer.articles.sample import (
    BODY,
    H1,
    OTHER,
    OTHER_TITLE,
    PAGE,
    PARAGRAPHS,
    PLAYER,
    TEXT,
    json_ld,
    meta,
    site,
    tagged,
    teasers,
)

LEAD = f"<p>{PARAGRAPHS[0]}</p>"
SLIDE = f'<div><img src="a.jpg"><p>{OTHER}</p></div>'
CARDS = {
    "linked title": '<div><h3><a href="/{n}">{title}</a></h3><p>{text} {text} {text}</p></div>',
    "linked card": '<a href="/{n}"><h3>{title}</h3><p>{text}</p></a>',
    "cover link": '<div><h3>{title}</h3><p>{text}</p><a href="/{n}"></a></div>',
    "details link": '<li><h3>{title}</h3><p>{text}</p><a href="/{n}">বিস্তারিত</a></li>',
    "whole posts": '<article><h2><a href="/{n}">{title}</a></h2><p>{text}<p>{text}</article>',
    "no boxes": '<h2><a href="/{n}">{title}</a></h2><p>{text}</p>',
    "titles only": '<li><a href="/{n}">{title}</a></li>',
}
PAGES = {
    "menus around an empty frame": (
        Cause.SCRIPT_ONLY,
        site(f'{tagged(["<a href=/a>খেলা</a>"] * 5)}<div id="root"></div><p>{OTHER}</p>'),
    ),
    "section with a description": (
        Cause.LISTING,
        site(f"<h1>অর্থনীতি</h1><p>{OTHER}</p><div>{teasers(9)}</div>", title="অর্থনীতি"),
    ),
    "front page with an essay": (
        Cause.LISTING,
        site(f"<div>{teasers(9)}</div><section>{BODY * 3}</section>", title="নমুনা বার্তা"),
    ),
    "listing that calls itself an article": (
        Cause.LISTING,
        site(
            f"<h1>অর্থনীতি</h1>{teasers(9)}<div>{OTHER}</div>",
            json_ld(headline="অর্থনীতি"),
            "অর্থনীতি",
        ),
    ),
    "player and a line": (Cause.VIDEO, site(H1 + PLAYER + LEAD + teasers(6), json_ld())),
    "declared video": (Cause.VIDEO, site(H1 + tagged(PARAGRAPHS[:2]), json_ld("VideoObject"))),
    "one photo": (
        Cause.PHOTO,
        site(f"{H1}<figure><figcaption>{OTHER}</figcaption></figure>{teasers(6)}", json_ld()),
    ),
    "photo beside a note about the site": (
        Cause.PHOTO,
        site(f"{H1}<figure><img src=a.jpg></figure><aside><h3>আমরা</h3><p>{OTHER}</p></aside>"),
    ),
    "gallery": (Cause.PHOTO, site(f'{H1}<div class="photo-gallery">{SLIDE * 9}</div>')),
    "declared gallery": (Cause.PHOTO, site(H1 + SLIDE * 9, json_ld("ImageGallery"))),
    "paywall prompt": (
        Cause.PAYWALL,
        site(f"{H1}{LEAD}<p>পুরো খবরটি পড়তে সাবস্ক্রাইব করুন।</p>", json_ld(articleBody=TEXT * 3)),
    ),
    "declared paywall": (Cause.PAYWALL, site(H1 + LEAD, json_ld(isAccessibleForFree=False))),
    "empty shell": (
        Cause.SCRIPT_ONLY,
        '<noscript>Enable JavaScript to run this app.</noscript><div id="root"></div>',
    ),
    "shell with a cookie notice": (
        Cause.SCRIPT_ONLY,
        site(f'<script src="a.js"></script><div class="cookie-bar"><p>{OTHER}</p></div>'),
    ),
    "challenge": (
        Cause.BLOCKED,
        f"<title>Just a moment...</title><p>{'Please wait a while. ' * 9}",
    ),
    "missing page": (Cause.NOT_FOUND, site(f"<h1>পাতাটি খুঁজে পাওয়া যায়নি</h1>{LEAD}", title="404")),
    "menu": (Cause.NO_ARTICLE, site("")),
    "nothing": (Cause.NO_ARTICLE, ""),
    "deep": (Cause.PAGE_TOO_DEEP, "<div>" * limits.MAX_HTML_DEPTH + BODY),
    "many elements": (Cause.PAGE_TOO_LARGE, "<br>" * limits.MAX_HTML_ELEMENTS),
    "many attributes": (Cause.PAGE_TOO_LARGE, f"<p {' '.join(f'a{n}' for n in range(999))}>"),
}


def cause_of(page, url=None):
    with pytest.raises(RefusedError, match="paste the article's text") as refused:
        read_page(page, url)
    return refused.value.cause


@pytest.mark.parametrize("name", PAGES)
def test_page_without_an_article(name):
    cause, page = PAGES[name]
    assert cause_of(page) == cause


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("heading", ["", "<h1>খেলা</h1>", "<h1>খেলার সব খবর এক জায়গায়</h1>"])
def test_listing(card, heading):
    main = f"<main>{heading}{teasers(8, CARDS[card])}</main>"
    assert cause_of(site(main, meta("og:type", "article"), title="খেলা")) == Cause.LISTING


def test_photo_page_does_not_borrow_the_next_story():
    photo = f"<article>{H1}<figure><figcaption>{OTHER}</figcaption></figure></article>"
    page = site(f"{photo}<article><h1>{OTHER_TITLE}</h1>{BODY}</article>", json_ld())
    assert cause_of(page) == Cause.PHOTO


def test_video_section_of_a_site():
    assert cause_of(site(H1 + LEAD), "https://news.example/video/12") == Cause.VIDEO


def test_page_just_within_the_depth_limit():
    assert read_page("<div>" * (limits.MAX_HTML_DEPTH - 3) + BODY).text == TEXT


@pytest.mark.skipif(sys.platform != "linux", reason="caps a process with setrlimit")
@pytest.mark.parametrize(
    ("unit", "cause"), [("<div>", "page_too_deep"), ("<p>a", "page_too_large")]
)
def test_refusal_under_a_memory_and_time_cap(unit, cause):
    script = f"""
import resource
from summarizer.articles.files import read_file
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 150_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
try:
    read_file("page.html", b"{unit}" * 1_000_000)
except ValueError as error:
    print(error.cause)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == cause


JSON = st.recursive(
    st.none() | st.integers() | st.text() | st.sampled_from(["Article", "\ud800" + OTHER]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(
            st.sampled_from(["@type", "@graph", "headline", "articleBody", "publisher", "cards"]),
            inner,
        )
    ),
    max_leaves=8,
)
PIECES = st.sampled_from([f"<{piece}" for piece in PAGE.split("<")] + [PLAYER, teasers(2)])
SCRIPTS = JSON.map(lambda data: f'<script type="application/ld+json">{json.dumps(data)}</script>')


@given(st.lists(PIECES | SCRIPTS | st.text(), max_size=30))
def test_any_markup_gives_an_article_or_a_refusal(pieces):
    try:
        answer = read_page("".join(pieces)).text
    except RefusedError as error:
        answer = str(error)
    assert answer.encode().strip()


def test_a_short_address_does_not_hide_the_section():
    canonical = '<link rel="canonical" href="https://news.example/multimedia/desh/7">'
    page = f"<html><head>{canonical}</head><body>{H1}{LEAD}</body></html>"
    with pytest.raises(RefusedError) as refusal:
        read_page(page, "https://news.example/s/7")
    assert refusal.value.cause == Cause.VIDEO
