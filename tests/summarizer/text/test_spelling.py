"""The same text in any spelling gives the same picks."""

import random
import re
import unicodedata

import pytest

from summarizer import RefusedError, summarize
from summarizer.records import read_records
from summarizer.text.normalise import precomposed
from tests.summarizer.stories import BRIDGE, CRICKET, FIRE

SPELLINGS = {
    "nfd": lambda text: unicodedata.normalize("NFD", text),
    "precomposed": precomposed,
    "joiners": lambda text: text.replace("্", "্\u200c").replace("। ", "।\u200d "),
    "soft_hyphens": lambda text: text.replace("ার", "া\u00adর"),
    "no_break_spaces": lambda text: text.replace(" ", "\u00a0"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "currency_sign": lambda text: text.replace("।", "৷"),
    "double_danda": lambda text: text.replace("।", "॥"),
    "pipe": lambda text: text if "|" in text else text.replace("।", "|"),
    "visarga": lambda text: re.sub("(বলেন|জানান|হলো):", r"\1ঃ", text),
}


def picks(text):
    try:
        return [sentence.selected for sentence in summarize(text).sentences]
    except RefusedError as refusal:
        return refusal.cause


def differing(text):
    text = unicodedata.normalize("NFC", text).replace("৷", "।").replace("॥", "।")
    expected = picks(text)
    return [name for name, respell in SPELLINGS.items() if picks(respell(text)) != expected]


@pytest.mark.parametrize("text", [BRIDGE, CRICKET, FIRE], ids=["bridge", "cricket", "fire"])
def test_samples(text):
    assert differing(text) == []


def test_articles_of_the_corpus(corpus):
    chance = random.Random(0)
    paths = [*sorted(corpus.glob("extracts/*.jsonl")), *sorted(corpus.glob("news/articles/*.gz"))]
    records = [record for path in paths for record in chance.sample([*read_records(path)], 25)]
    found = {record.place: differing(record.text("text")) for record in records}
    assert len(found) > 100
    assert {place: names for place, names in found.items() if names} == {}
