"""No step may be worse than linear in the length of a text."""

import contextlib
import random
import time

import pytest

from summarizer import Cause, RefusedError, limits, summarize
from summarizer.analysis.outline import outline
from summarizer.text.normalise import fold

PIECES = [
    *"।?!.|lIঃ:,‘’“”\"'()[]*_~#>-—১২1 \n\u00a0\u200d\u09bc\u09cd\u0301😀👉²",
    *["ড।", "হয়েছে", "বলেন", "ক", "ছবি: ", "আরও পড়ুন", "প্রকাশ: ", "১২/৩/২০২৬ ৯:১৫", "... ", "[১]"],
    *["http://a", "ব্রেকিং\n", "শেয়ার করুন", "আমরা কুকি ব্যবহার", "নিজস্ব প্রতিবেদক", "ক খ\n", ". "],
]
LENGTH = 20_000
PROSE = "সরকারের খবর এসেছে। "


def seconds(text):
    start = time.process_time()
    with contextlib.suppress(RefusedError):
        outline(text, None)
    return time.process_time() - start


def is_linear(unit):
    """Eight times the text takes 64 times as long if a step is quadratic."""
    short, long = (PROSE + unit * (size // len(unit)) + PROSE for size in (LENGTH // 8, LENGTH))
    # CPU time, with room for a busy machine and three tries: this finds growth, not slowness.
    return any(seconds(long) < 30 * seconds(short) + 0.05 for _ in range(3))


@pytest.fixture(autouse=True)
def any_language(monkeypatch):
    monkeypatch.setattr("summarizer.analysis.outline.require_bangla", lambda _: None)


def test_any_piece_repeated():
    assert [piece for piece in PIECES if not is_linear(piece)] == []


def test_any_few_pieces_repeated():
    chance = random.Random(0)
    units = ["".join(chance.choices(PIECES, k=chance.randint(2, 4))) for _ in range(50)]
    assert [unit for unit in units if not is_linear(unit)] == []


def test_nfc_is_never_given_a_long_run_of_accents(monkeypatch):
    lengths = []
    monkeypatch.setattr("unicodedata.normalize", lambda _, text: lengths.append(len(text)) or text)
    word = "কa" + "\u0301\u0316" * 98_000
    assert fold(word) == word
    assert max(lengths) < 1_000


def test_a_flood_of_marks_is_refused():
    with pytest.raises(RefusedError, match="words and marks") as refusal:
        summarize(PROSE + "," * (limits.MAX_TEXT_CHARACTERS - len(PROSE)))
    assert refusal.value.cause == Cause.TEXT_TOO_LONG
