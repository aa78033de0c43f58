import json
import subprocess
import sys
from pathlib import Path

import pytest

from summarizer import load_model, summarize
from summarizer.model.weights_file import write_weights
from tests.summarizer.stories import BRIDGE, BRIDGE_TITLE, CRICKET, FIRE, write_jsonl


@pytest.fixture
def bridge(tmp_path):
    path = tmp_path / "bridge.txt"
    path.write_text(BRIDGE, "utf-8")
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(sarangsho, bridge, encoding):
    bridge.write_text(BRIDGE, encoding, newline="\r\n")
    assert sarangsho("summarize", bridge).stdout == f"{BRIDGE_TITLE}\n\n{summarize(BRIDGE).text}\n"


def test_json_from_standard_input(sarangsho):
    result = sarangsho("summarize", "-", "--json", "--sentences", 2, "--model", "paper", input=FIRE)
    content, summary = json.loads(result.stdout), summarize(FIRE, sentences=2, model="paper")
    assert (content["title"], content["category"]) == (None, "accident")
    assert content["summary"] == summary.text
    assert [each["scores"] for each in content["sentences"]] == [
        s.scores for s in summary.sentences
    ]


def test_explain_shows_every_contribution(sarangsho, bridge):
    lines = sarangsho("summarize", bridge, "--explain").stdout.splitlines()
    summary = summarize(BRIDGE)
    for sentence in summary.sentences:
        row = lines[lines.index(" " * 7 + sentence.text) - 1]
        expected = [sentence.score, *summary.contributions(sentence).values()]
        assert row[7:].split()[: len(expected)] == [f"{figure:.2f}" for figure in expected]
        assert row.startswith("*") == sentence.selected
    reasons = [line for line in lines if line.startswith(" " * 7 + "Why: ")]
    assert len(reasons) == sum(sentence.selected for sentence in summary.sentences)
    assert "opens the story" in reasons[0]


def test_one_bad_item_does_not_stop_a_batch(sarangsho, bridge, tmp_path):
    batch = write_jsonl(
        tmp_path / "batch.jsonl", [{"text": "Not Bangla at all."}, {"id": 7, "text": CRICKET}]
    )
    batch.write_text("{broken\n" + batch.read_text("utf-8"), "utf-8")
    result = sarangsho(
        "summarize", tmp_path / "gone.txt", batch, tmp_path / "gone.jsonl", bridge, "--json"
    )
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first["id"], first["category"], second["source"]) == (7, "sports", str(bridge))
    places = [Path(line.split(": ")[0]).name for line in result.stderr.splitlines()]
    assert places == ["gone.txt", "batch.jsonl:1", "batch.jsonl:2", "gone.jsonl"]
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("content", "reason"), [("\n", "is empty"), ("[]", "no rows"), ("[7]", "JSON object")]
)
def test_a_batch_with_no_articles(sarangsho, tmp_path, content, reason):
    (tmp_path / "batch.jsonl").write_text(content, "utf-8")
    result = sarangsho("summarize", tmp_path / "batch.jsonl")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert reason in result.stderr


def test_a_weights_file(sarangsho, bridge, tmp_path):
    path = tmp_path / "weights.json"
    write_weights(path, load_model().version, {"salience": -1})
    assert (
        summarize(BRIDGE, weights={"salience": -1}).text
        in sarangsho("summarize", bridge, "--weights", path).stdout
    )
    write_weights(path, "an older model", {"salience": -1})
    assert "an older model" in str(sarangsho("summarize", bridge, "--weights", path).exception)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["-"], "English"),
        (["-", "--ratio", "40"], "at most 1"),
        (["-", "--ratio", "0.2", "--words", "9"], "one length"),
        (["-", "--model", "best"], "no model"),
    ],
)
def test_a_refusal_is_one_line_and_a_failure(arguments, reason):
    command = [Path(sys.executable).with_name("sarangsho"), "summarize", *arguments]
    result = subprocess.run(command, input="It is not Bangla.", capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert reason in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_page_is_read_as_one_when_piped_or_saved_as_text(sarangsho, tmp_path, encoding):
    keywords = '<meta name="keywords" content="\nখবর, শিরোনাম, সেতু\n">'
    story = f"<article><h1>আগুনে পুড়ল বাজার</h1><p>{FIRE}</p></article>"
    data = f"\n<!DOCTYPE html>\n<html>{keywords}{story}</html>".encode(encoding)
    for name in ("page.html", "page.txt"):
        (tmp_path / name).write_bytes(data)
    expected = sarangsho("summarize", tmp_path / "page.html").stdout
    assert expected.startswith("আগুনে পুড়ল বাজার\n\n")
    assert sarangsho("summarize", tmp_path / "page.txt").stdout == expected
    assert sarangsho("summarize", "-", input=data).stdout == expected


def test_a_round_up_is_called_one(sarangsho):
    round_up = """আজকের শিরোনাম
        • ঢাকায় ডেঙ্গুতে আরও তিনজনের মৃত্যু
        • সিরিজ জিতল বাংলাদেশ ক্রিকেট দল
        • সোনার দাম ভরিতে বাড়ল দুই হাজার টাকা
        • গাজায় যুদ্ধবিরতির প্রস্তাব নাকচ
        • এসএসসির ফল প্রকাশ আগামী রোববার"""
    result = sarangsho("summarize", "-", input=round_up)
    assert (result.exit_code, "already a summary" in result.stderr) == (0, True)
    assert sarangsho("summarize", "-", input=FIRE).stderr == ""
