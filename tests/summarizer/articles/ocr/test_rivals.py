import numpy as np
import pytest

pytest.importorskip("tesserocr")

from summarizer.articles.ocr.found import Found
from summarizer.articles.ocr.rivals import without_doubles
from summarizer.articles.ocr.voting import Choice
from summarizer.articles.printed import Line


def found(text, *, is_clean):
    words = [Choice(word, 92, False, True) for word in text.split()]
    line = Line(text, 0, 0, 20 * len(text), 40, size=40)
    return Found(line, words, text.split(), 20, False, np.array([]), is_clean=is_clean)


def test_a_digit_that_only_one_ink_shows_is_kept_as_a_doubt():
    lines = [found("সেতু থেকে আটক", is_clean=True), found("সেতু থেকে আটক ৫", is_clean=False)]
    [kept] = without_doubles(lines)
    assert [kept.line.text[start:end] for start, end in kept.line.doubtful] == ["৫"]
