import csv
import gzip
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from summarizer import limits, summarize
from summarizer.batches.sources import read_sources
from tests.summarizer.articles.sample import PAGE, TITLE
from tests.summarizer.stories import BRIDGE_BODY, BRIDGE_TITLE, CRICKET, FIRE

CREDITS = {"outlet": "নমুনা বার্তা", "published": "2026-03-15", "url": "https://news.test/1"}
ROWS = [
    {"id": "a", "title": BRIDGE_TITLE, "text": BRIDGE_BODY, **CREDITS},
    {"id": "b", "text": FIRE},
]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def table(rows=ROWS, names=str, **dialect):
    out, fields = io.StringIO(), [*ROWS[0]]
    csv.writer(out, **dialect).writerow(map(names, fields))
    csv.DictWriter(out, fields, **dialect).writerows(rows)
    return out.getvalue()


SAVED = {
    "plain.csv": table().encode(),
    "excel.CSV": table(names=str.upper).encode("utf-8-sig"),
    "semicolons.csv": ("sep=;\r\n" + table(delimiter=";", names=" {} ".format)).encode(),
    "titled.csv": ("আজকের খবর,,\n,,\n" + table(quoting=csv.QUOTE_ALL) + ",,,,,\n").encode(),
    "unicode_text.txt": table(delimiter="\t", names=str.title).encode("utf-16"),
    "local_dates.csv": table([{**ROWS[0], "published": "১৫/৩/২০২৬"}, ROWS[1]]).encode(),
    "written_dates.csv": table([{**ROWS[0], "published": "15 March 2026"}, ROWS[1]]).encode(),
    "day_numbers.csv": table([{**ROWS[0], "published": 46096}, ROWS[1]]).encode(),
    "from_a_chat.json": f"```json\n// আজকের\n{json.dumps(ROWS)}\n```\n".encode(),
    "array.json": json.dumps(ROWS, indent=2).encode(),
    "array.jsonl": json.dumps([ROWS[0], {**ROWS[1], "title": float("nan")}]).encode(),
    "wrapped.json": json.dumps({"count": 2, "articles": ROWS}).encode(),
    "capitals.jsonl": LINES.replace('"text"', '"Text"').encode("utf-16"),
    "lines.jsonl.gz": gzip.compress(LINES.encode()),
}


@pytest.fixture
def run(sarangsho, tmp_path):
    def summarize_file(name, data):
        if name != "-":
            (name := tmp_path / name).write_bytes(data)
        result = sarangsho("summarize", name, "--json", input=data)
        return [*map(json.loads, result.stdout.splitlines())], result

    return summarize_file


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *SAVED.items(),
        *(("-", SAVED[name]) for name in ("plain.csv", "array.json", "capitals.jsonl")),
    ],
    ids=[*SAVED, "piped_csv", "piped_array", "piped_lines"],
)
def test_a_batch_however_it_is_saved(run, name, data):
    (first, second), result = run(name, data)
    assert (result.exit_code, result.stderr) == (0, "")
    assert first.items() >= {"id": "a", "title": BRIDGE_TITLE, **CREDITS}.items()
    assert first["summary"] == summarize(BRIDGE_BODY, BRIDGE_TITLE).text
    assert (second["summary"], second.keys() & CREDITS.keys()) == (summarize(FIRE).text, set())


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("cut.jsonl", (LINES + '{"text": "খবর').encode()[:-1], "cut.jsonl:3: this row is not JSON"),
        ("-", ("{broken\n" + LINES).encode(), "-:1: this row is not JSON"),
        ("cut.json", json.dumps([*ROWS, ROWS[0]]).encode()[:-99], "cut.json:3"),
        ("slip.json", json.dumps([{"text": 0}, *ROWS]).replace("0}", "x}", 1).encode(), "json:1"),
        ("list.json", json.dumps([{"text": [FIRE]}, *ROWS]).encode(), "must be a string"),
        ("open.csv", table().replace("url\r\n", 'url\r\nc,,"খবর\r\n', 1).encode(), "not closed"),
        ("wide.csv", (table() + "c,,এক,দুই,তিন,চার,পাঁচ\n").encode(), "more cells"),
        ("bytes.csv", table().encode() + b"c,,\xff\xfe\n", "not Unicode"),
        ("ansi.csv", (table() + "c,,???? ?? ???\n").encode(), "CSV UTF-8"),
        ("title.csv", (table() + "c,শুধু শিরোনাম\n").encode(), "has a title, but no"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_costs_only_itself(run, name, data, reason):
    summaries, result = run(name, data)
    assert [each["id"] for each in summaries] == ["a", "b"]
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert reason in result.stderr


def test_a_table_with_no_known_column(run):
    assert "name the columns" in run("news.csv", f"a,b\n1,{CRICKET}".encode())[1].stderr


def test_a_date_that_could_be_two_days_is_not_guessed(tmp_path):
    (tmp_path / "a.csv").write_text("title,date\nখবর,01/02/2026", "utf-8")
    [item] = read_sources([str(tmp_path / "a.csv")])
    assert (item.published, item.article.date, item.problem) == ("01/02/2026", None, None)


def test_a_batch_that_unpacks_past_the_limit(run, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BATCH_BYTES", 1_000_000)
    _, result = run("bomb.jsonl.gz", gzip.compress(b" " * 3_000_000))
    assert "over 1 MB" in result.stderr


def test_plain_output_has_credits_and_no_escapes(sarangsho, tmp_path):
    row = {**ROWS[0], "title": "খবর\x1b[2J\u202e"}
    (tmp_path / "a.json").write_text(json.dumps(row), "utf-8")
    lines = sarangsho("summarize", tmp_path / "a.json").stdout.strip().splitlines()
    assert (lines[1], lines[-1]) == ("খবর\ufffd[2J\ufffd", " · ".join(CREDITS.values()))


def test_a_folder(sarangsho, tmp_path):
    files = {"a.txt": FIRE, "b.html": PAGE, "b_files/ad.html": "", "c/d.jsonl": LINES}
    for name, content in {**files, ".DS_Store": "", "e.mp3": ""}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    result = sarangsho("summarize", tmp_path, "--json")
    sources = [json.loads(line)["source"] for line in result.stdout.splitlines()]
    assert sources == [str(tmp_path / s) for s in ("a.txt", "b.html", "c/d.jsonl:1", "c/d.jsonl:2")]
    assert (result.exit_code, result.stderr.count("\n")) == (0, 1)
    assert "e.mp3: skipped" in result.stderr


def test_a_story_with_a_link_under_it_is_no_list(run):
    [summary], _ = run("story.txt", f"{FIRE}\nhttps://news.test/1".encode())
    assert "source" not in summary


def test_links_are_fetched_side_by_side(run, monkeypatch):
    all_have_asked = threading.Barrier(3, timeout=10)

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            all_have_asked.wait()
            self.send_response(404 if self.path == "/gone" else 200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(PAGE.encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("SARANGSHO_ALLOW_NETWORKS", "127.0.0.1/32")
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}"
        listed = f"# আজকের\r\n1. {site}/a\r\n\r\n{site}/gone\r\nslip\r\n <{site}/b> \r\n"
        summaries, result = run("links.txt", listed.encode("utf-8-sig"))
        server.shutdown()
    assert [(s["title"], s["url"]) for s in summaries] == [(TITLE, f"{site}/{p}") for p in "ab"]
    gone, slip = result.stderr.splitlines()
    assert ("links.txt:4" in gone, "not found" in gone, "not a link" in slip) == (True, True, True)
