import datetime
import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import docx
import pytest

from summarizer.cli.digest import read_since
from summarizer.stories import DHAKA
from tests.summarizer.articles.sample import OTHER, OTHER_TITLE, PAGE, PARAGRAPHS, TEXT, TITLE
from tests.summarizer.feeds.sample import LINK, item, rss
from tests.summarizer.stories import FIRE

DAY = Path(__file__).parents[3] / "examples" / "day.jsonl"


@pytest.fixture
def run(sarangsho):
    def digest(*arguments, **options):
        result = sarangsho("digest", *arguments, "--json", catch_exceptions=False, **options)
        return json.loads(result.stdout or '{"stories": null}')["stories"], result

    return digest


@pytest.fixture
def site(monkeypatch):
    """Serves its `pages`: bytes, or a status. Any other path is not found."""
    monkeypatch.setenv("SARANGSHO_ALLOW_NETWORKS", "127.0.0.1/32")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            page = server.pages.get(self.path, 404)
            self.send_response(page if isinstance(page, int) else 200)
            self.end_headers()
            self.wfile.write(b"" if isinstance(page, int) else page)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        url = server.url = f"http://127.0.0.1:{server.server_port}"
        feed = rss(
            item(link=f"{url}/a", description="এতে দুই..."), item(OTHER_TITLE, f"{url}/b", OTHER)
        )
        server.asked, server.pages = [], {"/feed": feed, "/latest": feed, "/a": PAGE.encode()}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def ids(stories):
    return [sorted(source["id"] for source in story["sources"]) for story in stories]


def test_the_example_gives_four_stories_and_keeps_its_ids(run):
    stories, result = run(DAY, "--offline")
    assert (sorted(ids(stories)), result.exit_code) == ([[1, 2, 3], [4, 5], [6, 7], [8]], 0)
    assert run("-", "--offline", "--stories", 1, input=DAY.read_bytes())[0] == stories[:1]


@pytest.mark.parametrize(
    ("option", "value", "kept"),
    [
        ("--about", "সয়াবিন", [[4, 5]]),
        ("--since", "2026-03-15 17:00", [[6, 7]]),
        ("--since", "2026-03-16", []),
    ],
)
def test_narrowing(run, option, value, kept):
    stories, result = run(DAY, "--offline", option, value)
    assert (ids(stories), result.exit_code, "none of the 8" in result.stderr) == (kept, 0, not kept)


def test_since_takes_spans_and_days():
    now = datetime.datetime.now(DHAKA)
    assert round((now - read_since("36h")) / datetime.timedelta(hours=1)) == 36
    assert read_since("১৫ মার্চ ২০২৬") == datetime.datetime(2026, 3, 15, tzinfo=DHAKA)
    for word, days_back in (("today", 0), ("yesterday", 1)):
        midnight = read_since(word) + datetime.timedelta(days=days_back)
        assert midnight.time() == datetime.time()
        assert now.date() <= midnight.date() <= datetime.datetime.now(DHAKA).date()


def test_a_folder_of_feeds_and_files_loses_only_what_cannot_be_read(run, sarangsho, tmp_path):
    (tmp_path / "all.xml.gz").write_bytes(gzip.compress(rss()))
    (tmp_path / "again.rss").write_bytes(rss())
    (tmp_path / "fire.txt").write_text(FIRE, "utf-8")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "settings.xml").write_text("<settings/>")
    stories, result = run(tmp_path, "https://news.test/1", "--offline")
    assert sorted(ids(stories)) == sorted([[str(tmp_path / "fire.txt")], [LINK]])
    empty, settings, link = result.stderr.splitlines()
    assert ("no text" in empty, "No RSS" in settings, "--offline" in link) == (True, True, True)
    assert result.exit_code == 1
    assert "sarangsho digest" in sarangsho("summarize", tmp_path / "again.rss").stderr


@pytest.mark.parametrize("path", ["/feed", "/latest", "/"])
def test_only_the_pages_of_stories_shown_are_fetched(run, site, path):
    [story], result = run(site.url + path, "--about", "সেতু")
    assert story["summary"].split("।")[0] in TEXT != story["summary"] != ""
    assert (story["title"], ids([story]), result.stderr) == (TITLE, [[f"{site.url}/a"]], "")
    assert (site.asked.count("/a"), "/b" in site.asked) == (1, False)


@pytest.mark.parametrize("pages", [{"/b": 403}, {"/robots.txt": b"User-agent: *\nDisallow: /b"}])
def test_the_lead_stands_in_for_a_blocked_page(run, site, pages):
    site.pages |= pages
    [story], result = run(f"{site.url}/feed", "--about", "সবজি")
    assert story["summary"].split("।")[0] in OTHER
    assert (story["title"], result.exit_code) == (OTHER_TITLE, 0)
    assert ("could not be read" in result.stderr, "/b" in site.asked) == (True, "/b" in pages)


def test_a_site_that_blocks_every_page_is_soon_left_alone(run, site):
    paths = [f"/story{number}" for number in range(len(PARAGRAPHS) * 2)]
    titles = [*PARAGRAPHS, *(f"Story {number}" for number in range(len(PARAGRAPHS)))]
    site.pages |= dict.fromkeys(paths, 403)
    feed = rss(
        *(item(title, site.url + path, "") for title, path in zip(titles, paths, strict=True))
    )
    _, result = run("-", input=feed)
    assert "could not be read: 127.0.0.1" in result.stderr
    assert 3 <= len(set(paths) & set(site.asked)) <= 5 < len(paths)


def test_offline_and_whole_texts_fetch_nothing(run, site):
    assert len(run("-", "--offline", input=site.pages["/feed"])[0]) == 2
    assert len(run("-", input=json.dumps({"text": TEXT, "url": f"{site.url}/a"}))[0]) == 1
    assert site.asked == []


def test_a_list_may_mix_links_and_feeds(run, site):
    site.pages["/feed"] = rss(item(OTHER_TITLE, f"{site.url}/b", OTHER))
    stories, result = run("-", input="\n".join(site.url + p for p in ("/a", "/feed", "/gone")))
    assert {story["title"] for story in stories} == {TITLE, OTHER_TITLE}
    assert result.stderr.startswith("-:3: The site says that the page was not found")


def test_a_word_file_is_read_whatever_its_name(run, tmp_path):
    document = docx.Document()
    document.add_paragraph(FIRE)
    document.save(path := str(tmp_path / "notice.xml"))
    [story], _ = run(path, "--offline")
    assert story["title"].removesuffix("…") in FIRE


def test_output_replaces_an_older_briefing_and_leaves_nothing_else(sarangsho, tmp_path):
    (target := tmp_path / "Today.HTML").write_text("old")
    result = sarangsho("digest", DAY, "--offline", "--output", target)
    assert (result.output, [*tmp_path.iterdir()]) == ("", [target])
    assert target.read_text("utf-8").count("<article>") == 4


@pytest.mark.parametrize(
    ("source", "option", "value", "message"),
    [
        ("in/news.csv", "--output", "in/../in/news.csv", "among the inputs"),
        ("in", "--output", "in/news.csv", "among the inputs"),
        ("in", "--output", "out.pdf", "ends in .html"),
        ("in", "--output", "nowhere/out.md", "no folder"),
        ("in", "--since", "01/02/2026", "--since takes"),
        ("in", "--about", " , ", "--about takes"),
        ("missing.csv", "--output", "in/news.csv", "1"),
    ],
)
def test_a_mistake_changes_no_file(
    sarangsho, tmp_path, monkeypatch, source, option, value, message
):
    monkeypatch.chdir(tmp_path)
    (batch := Path("in/news.csv")).parent.mkdir()
    batch.write_text(f"title\n{TITLE}\n", "utf-8")
    assert message in str(sarangsho("digest", source, "--offline", option, value).exception)
    assert ([*Path().rglob("*.*")], batch.read_text("utf-8")) == ([batch], f"title\n{TITLE}\n")
