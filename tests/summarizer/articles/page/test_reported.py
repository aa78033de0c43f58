"""Model-written pages, most after public bug reports against other readers."""

import json
import unicodedata
from pathlib import Path

import pytest

from summarizer import RefusedError, summarize
from summarizer.articles.files import read_file

CASES = list(map(json.loads, Path(__file__).with_name("reported.jsonl").read_bytes().splitlines()))


def flat(text):
    return " ".join(unicodedata.normalize("NFC", text).split())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reported_page(case):
    expect, data = case["expect"], case["input"].encode()
    if expect.get("refused"):
        with pytest.raises(RefusedError):
            read_file("page.html", data)
        return
    article = read_file("page.html", data)
    shown = flat(summarize(article.text, article.title, **case["options"]).text)
    assert [part for part in expect.get("contains", []) if flat(part) not in shown] == []
    assert [part for part in expect.get("lacks", []) if flat(part) in shown] == []
    for first, second in expect.get("if_then", []):
        assert flat(second) in flat(article.text)
        assert flat(first) not in shown or flat(second) in shown
