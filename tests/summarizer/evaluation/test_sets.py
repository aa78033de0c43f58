import json
import shlex
from pathlib import Path

import pytest

from summarizer import SetupError, split_sentences
from summarizer.evaluation.sets import name_of, read_set, sets_in, sets_named
from tests.extras import skip_if_held_back
from tests.summarizer.stories import CRICKET, FIRE, toy_extracts, write_jsonl

ROOT = Path(__file__).parents[3]
TITLE = "গুদামে আগুন, দুই শ্রমিক দগ্ধ"
STORY = {"title": TITLE, "text": FIRE.strip(), "summaries": split_sentences(FIRE)[:2]}


def save(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding, newline="\r\n")
    return path


def bnlpc(folder, records, encoding="utf-8"):
    for number, record in enumerate(records, start=1):
        labelled = f"Title: {record.get('title') or ''}\nText: {record['text']}\n"
        save(folder / "Documents" / f"Document_{number}.txt", labelled, encoding)
        for place, extract in enumerate(record["summaries"], start=1):
            save(folder / "Summaries" / f"Document_{number}_Summary_{place}.txt", extract, encoding)
    return folder


def abid(folder, records, encoding="utf-8"):
    for number, record in enumerate(records, start=1):
        titled = f"{record['title']}\n{record['text']}"
        save(folder / "Documents" / f"document_{number}.txt", titled, encoding)
        for place, extract in enumerate(record["summaries"], start=1):
            save(folder / "Summaries" / f"document_{number}_summary_{place}.txt", extract, encoding)
    return folder


def wgss(folder, records, encoding="utf-8"):
    items = [
        {"document": record["text"]}
        | {f"summary-{place}": each for place, each in enumerate(record["summaries"], start=1)}
        for record in records
    ]
    save(folder / "data.json", json.dumps(items, ensure_ascii=False, indent=1), encoding)
    return folder


def read(path):
    return [
        (record.optional_text("title"), record.text("text"), record.texts("summaries"))
        for record in read_set(path)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("layout", "title"), [(bnlpc, TITLE), (abid, TITLE), (wgss, None)])
def test_a_published_layout_gives_its_articles(tmp_path, layout, title, encoding):
    assert read(layout(tmp_path, [STORY], encoding)) == [(title, STORY["text"], STORY["summaries"])]


def test_document_1_gets_none_of_document_10s_extracts(tmp_path):
    records = [STORY | {"summaries": [f"{number} জন।"]} for number in range(11)]
    assert [each[2] for each in read(bnlpc(tmp_path, records))] == [r["summaries"] for r in records]


def test_a_first_sentence_is_no_title(tmp_path):
    [(title, text, _)] = read(abid(tmp_path, [STORY | {"title": "আগুন লেগেছে।"}]))
    assert (title, text) == (None, f"আগুন লেগেছে।\n{STORY['text']}")


def test_a_document_without_an_extract_is_named_and_left_out(tmp_path, caplog):
    assert len(read(bnlpc(tmp_path, [STORY, STORY | {"summaries": [" "]}]))) == 1
    assert "Document_2.txt has no extract" in caplog.text


def test_a_clone_is_one_set_whatever_else_it_holds(tmp_path):
    clone = tmp_path / "bnlpc"
    for part in ("Dataset1", "Dataset2"):
        bnlpc(clone / "Dataset" / part, [STORY])
    save(clone / "settings.json", '{"document": 1}')
    write_jsonl(clone / ".git" / "log.jsonl", [{}])
    assert [(name_of(path), len(read(path))) for path in sets_named(clone)] == [("bnlpc", 2)]


def test_a_clone_with_one_array_is_named_after_its_folder(tmp_path):
    assert [*map(name_of, sets_named(wgss(tmp_path / "wgss", [STORY])))] == ["wgss"]


def test_the_layout_changes_no_figure(sarangsho, tmp_path):
    records = [STORY, {"title": TITLE, "text": CRICKET, "summaries": split_sentences(CRICKET)[:1]}]
    write_jsonl(tmp_path / "ours.jsonl", records)
    write_jsonl(tmp_path / "untitled.jsonl", [record | {"title": None} for record in records])
    for layout in (bnlpc, abid, wgss):
        layout(tmp_path / layout.__name__, records, "utf-16")
    sets = json.loads(sarangsho("evaluate", tmp_path, "--json").stdout)["models"]["paper"]["sets"]
    figures = {name: each["rouge2"]["f"] for name, each in sets.items()}
    assert figures["bnlpc"] == figures["abid"] == figures["ours"] > 0
    assert figures["wgss"] == figures["untitled"] > 0


def test_training_reads_the_published_layouts(sarangsho, tmp_path):
    skip_if_held_back("train")
    records = list(toy_extracts(24))
    bnlpc(tmp_path / "extracts" / "bnlpc", records[:12], "utf-16")
    wgss(tmp_path / "extracts", records[12:])
    arguments = ("train", tmp_path, "--from", "weights", "--output", tmp_path / "models")
    sarangsho(*arguments, catch_exceptions=False)
    assert len((tmp_path / "models" / "fitted_articles.txt").read_text().split()) == 24


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("[", "not JSON"),
        ("[]", "is empty"),
        ("[1]", 'a.json:1: each item must be an object with a "document"'),
        ('[{"document": "আগুন"}]', 'starts with "summary"'),
    ],
)
def test_a_bad_array_is_named(tmp_path, content, reason):
    with pytest.raises(SetupError, match=reason):
        read(save(tmp_path / "a.json", content))


def test_a_folder_without_extracts_says_what_it_lacks(tmp_path):
    with pytest.raises(SetupError, match="holds no extracts"):
        sets_in(tmp_path)
    with pytest.raises(SetupError, match="Summaries/Document_N_Summary_K"):
        read(bnlpc(tmp_path, [STORY | {"summaries": []}]))


def test_the_docs_first_command_works_in_a_clone(sarangsho, monkeypatch):
    lines = (ROOT / "docs" / "quality.md").read_text("utf-8").splitlines()
    command = next(line for line in lines if line.startswith("sarangsho "))
    monkeypatch.chdir(ROOT)
    assert "model-written (5)" in sarangsho(*shlex.split(command, comments=True)[1:]).stdout
