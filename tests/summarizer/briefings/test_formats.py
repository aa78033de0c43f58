import csv
import datetime
import io
from pathlib import Path

import docx
import pytest
import turbohtml
from markdown_it import MarkdownIt

from summarizer.briefings.entries import as_briefing
from summarizer.briefings.formats import renderer_for
from summarizer.briefings.formats.terminal import as_lines
from summarizer.stories import OtherToll, Report, Story

NIGHT = datetime.datetime(2026, 3, 14, 20, 30, tzinfo=datetime.UTC)
QUOTED = Report(outlet="নমুনা বার্তা", url="https://example.org/a_(1)?b=1&c=2", published=NIGHT)
OTHER = Report(outlet="উদাহরণ সংবাদ", url="www.example.org/b")
FILE = Report(id="saved/notice.txt")
TOLL = OtherToll(OTHER, "সংঘর্ষে নিহত ৫")
STORY = Story("সংঘর্ষে নিহত ৭", "আহত ২০ জন।", "accident", (QUOTED, OTHER, FILE), (TOLL,))
MARKUP = [
    '<script>alert(1)</script><img src=x onerror="a"> &amp; $heading',
    "[ক](javascript:alert(1)) ![](x) *খ* _গ_ `ঘ` ~~ঙ~~ <http://x.test> \\",
    "# ক #",
    "1. ক",
    "- ক",
    "> ক",
    '=HYPERLINK("x")',
    "@SUM(1)",
]


def rendered(suffix, *stories, about=None):
    return renderer_for(Path(f"out{suffix}"))(as_briefing(stories, about))


def of_html(html):
    root = turbohtml.parse(html).root
    assert not root.select("script, img, code, em, s, ol, ul, link, iframe")
    return root.select("body")[0].text, [a.attrs["href"] for a in root.select("a")]


def of_word(data):
    paragraphs = docx.Document(io.BytesIO(data)).paragraphs
    links = [link.url for paragraph in paragraphs for link in paragraph.hyperlinks]
    return "\n".join(paragraph.text for paragraph in paragraphs), links


def of_csv(data):
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    cells = [cell for row in rows for cell in row.values()]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    text = "\n".join(cells)
    return text, [word for word in text.split() if word.startswith(("https:", "javascript:"))]


READERS = {
    ".html": lambda data: of_html(data.decode()),
    ".md": lambda data: of_html(MarkdownIt().enable("strikethrough").render(data.decode())),
    ".docx": of_word,
    ".csv": of_csv,
}


@pytest.mark.parametrize("suffix", READERS)
def test_each_has_outlets_dates_links_and_tolls(suffix):
    text, links = READERS[suffix](rendered(suffix, STORY))
    when = "2026-03-15T02:30+06:00" if suffix == ".csv" else "১৫ মার্চ ২০২৬, ০২:৩০"
    words = [
        STORY.title,
        STORY.summary,
        QUOTED.outlet,
        OTHER.outlet,
        "notice.txt",
        TOLL.words,
        when,
    ]
    assert [each for each in words if each not in text] == []
    plain = {link.replace("%28", "(").replace("%29", ")") for link in links}
    assert plain == {QUOTED.url, "https://www.example.org/b"}


@pytest.mark.parametrize("suffix", READERS)
def test_outside_text_stays_text(suffix):
    for words in MARKUP:
        source = Report(outlet=words, url="javascript:alert(1)")
        story = Story(words, words, "crime", (source, source), (OtherToll(source, words),))
        text, links = READERS[suffix](rendered(suffix, story, about=words))
        assert (text.count(words) >= 6, links) == (True, []), words


@pytest.mark.parametrize("suffix", [*READERS, None])
def test_control_characters_reach_no_output(suffix):
    words = "ক\x1b[2J\x00\u202e\ud800\uffff\x0b\r\nখ"
    source = Report(outlet=words, url='https://example.org/"><b>\x1b[2J')
    story = Story(words, words, "crime", (source,))
    text = READERS[suffix](rendered(suffix, story))[0] if suffix else as_lines(as_briefing([story]))
    assert "ক\ufffd[2J\ufffd\ufffd\ufffd\ufffd খ" in text
    assert "\x1b" not in text
    assert "<b>" not in text


def test_a_word_file_sizes_its_bangla_as_its_other_text():
    style = docx.Document(io.BytesIO(rendered(".docx", STORY))).styles["Heading 1"].element
    assert style.xpath("w:rPr/w:szCs/@w:val") == style.xpath("w:rPr/w:sz/@w:val") == ["26"]


def test_a_report_that_was_given_twice_is_credited_once():
    twice = Story("সংঘর্ষে নিহত ৭", "", "accident", (QUOTED, OTHER, QUOTED, OTHER, FILE, FILE))
    [entry] = as_briefing([twice]).entries
    assert [each.outlet for each in entry.others] == [OTHER.outlet, "notice.txt", "notice.txt"]


def dated(outlet, moment, **fields):
    return Report(outlet=outlet, published=datetime.datetime.fromisoformat(moment), **fields)


def test_one_headline_of_an_outlet_is_credited_once_whatever_its_address():
    told = [("ক", "নিহত ৭"), ("ক", "নিহত ৭"), ("ক", "নিহত ৫"), ("খ", "নিহত ৭")]
    sources = [
        Report(outlet=outlet, title=title, url=f"https://example.org/{at}")
        for at, (outlet, title) in enumerate(told)
    ]
    [entry] = as_briefing([Story("নিহত ৭", "", "accident", tuple(sources))]).entries
    assert [each.link for each in entry.others] == [sources[2].url, sources[3].url]


def test_in_a_story_of_two_days_every_time_has_its_day():
    quoted, late = dated("ক", "2026-05-05T21:00+06:00"), dated("খ", "2026-05-06T03:05+06:00")
    sources = (quoted, late, dated("গ", "2026-05-05T23:27+06:00"))
    story = Story("নিহত ৭", "", "accident", sources, (OtherToll(late, "নিহত ৯"),))
    [entry] = as_briefing([story]).entries
    assert [each.when for each in entry.others] == ["৬ মে, ০৩:০৫", "৫ মে, ২৩:২৭"]
    assert "খ (৬ মে, ০৩:০৫): নিহত ৯" in as_lines(as_briefing([story]))
    assert "খ (৬ মে, ০৩:০৫): নিহত ৯" in rendered(".csv", story).decode()


@pytest.mark.parametrize("zone", ["+00:00", "+06:00", "+09:00"])
def test_a_date_with_no_time_is_given_none(zone):
    story = Story("নিহত ৭", "", "accident", (dated("ক", f"2026-05-05T00:00{zone}"),))
    [entry] = as_briefing([story]).entries
    assert (entry.quoted.when, entry.quoted.iso_date) == ("৫ মে ২০২৬", "2026-05-05")
