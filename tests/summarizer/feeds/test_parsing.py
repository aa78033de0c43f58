import datetime
import gzip
import json
import pickle
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import Cause, RefusedError
from summarizer.feeds.dates import read_moment
from summarizer.feeds.parsing import read_feed
from summarizer.feeds.refusals import MAX_FEED_BYTES, MAX_FEED_ITEMS
from tests.summarizer.articles.sample import BODY, PAGE, PARAGRAPHS, TEXT, TITLE
from tests.summarizer.feeds.sample import (
    ATOM,
    LEAD,
    LINK,
    PLAIN_SITEMAP,
    RDF,
    item,
    news_sitemap,
    rss,
)

MORNING = datetime.datetime(2026, 3, 15, 3, 30, tzinfo=datetime.UTC)
DATED = item(more="<pubDate>Sun, 15 Mar 2026 09:30:00 +0600</pubDate>")
FORMS = {
    "rss": rss(DATED),
    "atom": ATOM,
    "rdf": RDF,
    "sitemap": news_sitemap(),
    "sitemap with another prefix": news_sitemap(prefix="n"),
    "gzipped": gzip.compress(rss(DATED)),
    "utf-16": rss(DATED).decode().encode("utf-16"),
    "marked and padded": b"\xef\xbb\xbf\r\n " + rss(DATED),
    "wrongly declared": rss(DATED).replace(b"UTF-8", b"ISO-8859-1"),
    "after a warning": b"Warning: headers already sent\n" + rss(DATED),
    "ill-formed": rss(DATED + "<x>a & b &nbsp;\x0c &#55357;&#99999999999;"),
    "with a broken letter": rss(DATED + "<x>BAD</x>").replace(b"BAD", b"\xe0\xa6"),
    "cut off": rss(DATED).removesuffix(b"</channel></rss>") + b"<it",
}


def only(data):
    [report] = read_feed(data, "https://news.test/feed").reports
    return report


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_report(data):
    report = only(data)
    assert (report.title, report.url, report.id) == (TITLE, LINK, LINK)
    assert (report.outlet, report.published, report.is_lead) == ("নমুনা বার্তা", MORNING, True)
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    ("description", "text"),
    [
        (escape(f'<p><img src="a.jpg">{LEAD}</p><script>alert(1)</script>'), LEAD),
        (escape(escape(f"<p>{LEAD}</p>")), LEAD),
        (f"<p>{LEAD}</p>", LEAD),
        ("&amp;lsquo;নতুন&amp;rsquo;&amp;nbsp;সেতু চালু।", "‘নতুন’ সেতু চালু।"),
        ("দাম ৫ &lt; ৭ টাকা।", "দাম ৫ < ৭ টাকা।"),
        (escape(f'{LEAD} এতে দুই... <a href="{LINK}">বিস্তারিত</a>'), f"{LEAD} এতে দুই…"),
        (escape(f'{LEAD} <a href="{LINK}">আরও পড়ুন</a>'), LEAD),
        (escape("<p>এতে দুই [&#8230;]</p><p>The post ক appeared first on খ.</p>"), "এতে দুই…"),
        (f"[খেলা] {TITLE}", ""),
        (escape('<img src="a.jpg">'), ""),
    ],
)
def test_a_lead_is_plain_text(description, text):
    report = only(rss(item(description=description)))
    assert (report.text, report.is_lead) == (text, True)


def test_a_whole_document_as_content_gives_its_story_alone():
    page = f"<!doctype html><html><body><article><header><h1>{TITLE}</h1><address>ডেস্ক</address>"
    page += f"</header>{BODY}<footer><p>সর্বস্বত্ব সংরক্ষিত।</p></footer></article></body></html>"
    report = only(rss(item(more=f"<content:encoded><![CDATA[{page}]]></content:encoded>")))
    assert (report.text, report.is_lead) == (TEXT, False)


def test_a_short_story_is_whole_in_a_feed_of_whole_stories_unless_it_is_cut():
    short = "\n".join(PARAGRAPHS[:2])
    texts = [TEXT * 2] * 4 + [short, f"{short} বিস্তারিত", TEXT * 2 + " এতে..."]
    feed = read_feed(rss(*(item(link=f"{LINK}{n}", description=t) for n, t in enumerate(texts))))
    assert [report.is_lead for report in feed.reports] == [False] * 5 + [True] * 2


def test_a_pictures_caption_is_no_lead_and_odd_elements_cost_nothing():
    odd = '<media:description>ছবি: নমুনা</media:description><lastmod a="1"/><news:title a="b"/>'
    report = only(rss(item(description="", more=odd)))
    assert (report.title, report.text) == (TITLE, "")


def test_a_column_name_is_no_part_of_the_headline():
    assert only(rss(item(title=f"অর্থনীতি\n   /{TITLE}"))).title == TITLE
    assert only(rss(item(title="ঢাকা / চট্টগ্রাম রুটে ২৪/৭ ট্রেন"))).title.startswith("ঢাকা /")


def test_ids_are_distinct_and_stable_whatever_the_guids_and_links():
    guid = '<guid isPermaLink="false">same</guid>'
    links = [f"{LINK}?utm_source=rss", f"{LINK}0", "https://news.test/", "https://news.test/", ""]
    items = [item(f"{TITLE} {n}", link, more=guid) for n, link in enumerate(links)]
    ids = [report.id for report in read_feed(rss(*items, items[0])).reports]
    assert (ids[0], len(ids), len(set(ids))) == (LINK, 5, 5)
    assert [report.id for report in read_feed(rss(*items[::-1])).reports] == ids[::-1]


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", "java\tscript:alert(1)", "file:///a", "https://a@news.test/"]
)
def test_only_web_links_are_kept(link):
    assert only(rss(item(link=link))).url is None


def test_a_guid_is_the_link_only_if_it_is_one():
    for guid, url in [(LINK, LINK), ("1234", None)]:
        assert only(rss(f"<item><title>{TITLE}</title><guid>{guid}</guid></item>")).url == url


def test_a_query_survives_an_ampersand_that_is_not_escaped():
    assert only(news_sitemap(f"{LINK}?a=1&page=2")).url == f"{LINK}?a=1&page=2"


def test_a_feed_of_many_sites_names_each():
    links = ["https://www.prothomalo.com/a", "https://www.other.test/b", "https://third.test/c"]
    feed = read_feed(rss(*(item(link=link) for link in links)))
    assert [report.outlet for report in feed.reports] == ["প্রথম আলো", "other.test", "third.test"]


def test_entities_are_not_expanded_and_no_file_is_opened(tmp_path):
    (secret := tmp_path / "secret").write_bytes(rss(item(title="গোপন")))
    prolog = f'<!DOCTYPE rss [\n<!ENTITY a "গোপন">\n<!ENTITY b SYSTEM "{secret.as_uri()}">\n]>'
    assert "গোপন" not in only(rss(item(title="খবর &a; &b;"), prolog=prolog)).title
    with pytest.raises(RefusedError):
        read_feed(bytes(secret))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", Cause.NO_FEED),
        (PAGE.encode(), Cause.NO_FEED),
        (PLAIN_SITEMAP, Cause.NO_FEED),
        (rss(*[item("ক", "", "")] * (MAX_FEED_ITEMS + 1)), Cause.FEED_TOO_LARGE),
        (rss() + b" " * MAX_FEED_BYTES, Cause.FEED_TOO_LARGE),
        (gzip.compress(rss() + b" " * MAX_FEED_BYTES), Cause.FEED_TOO_LARGE),
    ],
    ids=["empty", "a page", "no headlines", "many items", "many bytes", "once unpacked"],
)
def test_refusals(data, cause):
    with pytest.raises(RefusedError) as refused:
        read_feed(data)
    assert pickle.loads(pickle.dumps(refused.value)).cause == cause


@given(
    st.sampled_from([ATOM, RDF, rss(DATED), news_sitemap()]),
    st.integers(0, 900),
    st.sampled_from(
        [b"<", b"&", b"&#0;", b"<![", b"<!--", b"</item>", b"<source>", b"\0", b"\xff"]
    ),
)
def test_damage_gives_reports_or_a_refusal(data, place, damage):
    try:
        reports = read_feed(data[:place] + damage + data[place:]).reports
    except RefusedError:
        return
    assert all(report.title or report.text for report in reports)


@pytest.mark.parametrize(
    "written",
    [
        "Sun, 15 Mar 2026 03:30:00 GMT",
        "Sun, 15 Mar 2026 03:30:00 -0000",
        "Sun, 15 Mar 2026 09:30:00 +06:00",
        "Sun, 15 Mar 2026 09:30:00 GMT+6",
        "Sun, 15 Mar 2026 09:00:00 IST",
        "Sun, 15 Mar 2026 09:30:00 BDT",
        "2026-03-15 09:30:00",
        "2026-03-15T03:30:00.000Z",
        "2026-03-15 03:30:00 UTC",
        "2026-03-14T22:30:00-05:00",
        "2026-03-15 09:30 AM",
        "March 15, 2026, 9:30 am",
        "আপডেটঃ\n     ১৫ মার্চ ২০২৬ | ০৯:৩০",
        "রবিবার, ১৫ মার্চ ২০২৬, সকাল ৯:৩০",
    ],
)
def test_ways_to_write_one_moment(written):
    assert read_moment(written) == MORNING


@pytest.mark.parametrize(
    ("written", "moment"),
    [
        ("2026-03-15", "2026-03-15T00:00:00+06:00"),
        ("১৫ মার্চ ২০২৬, রাত ৯:৩০", "2026-03-15T21:30:00+06:00"),
        ("১৫ মার্চ ২০২৬, রাত ১২:৩০", "2026-03-15T00:30:00+06:00"),
        ("Sun, 15 Mar 2026 03:30 PM", "2026-03-15T15:30:00+06:00"),
        ("Sun, 15 Mar 2026 03:30:00 PM +0000", "2026-03-15T15:30:00+00:00"),
        ("Thu, 01 Jan 1970 00:00:00 +0000", None),
        ("01/02/2026", None),
    ],
)
def test_other_moments(written, moment):
    found = read_moment(written)
    assert (found and found.isoformat()) == moment


def test_saved_feeds_are_read_whole(corpus):
    for line in (corpus / "feeds" / "index.jsonl").read_text("utf-8").splitlines():
        known = json.loads(line)
        reports = read_feed((corpus / "feeds" / known["file"]).read_bytes()).reports
        assert len({report.id for report in reports}) == known["items"]
        assert all(report.title and report.url and "</" not in report.text for report in reports)
        assert all(r.published for r in reports) != ("without a date" in str(known["quirks"]))
        agreeing = sum(report.is_lead == (known["text"] != "full") for report in reports)
        assert agreeing >= 0.95 * len(reports)
