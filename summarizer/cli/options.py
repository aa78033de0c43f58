"""Checks the options that several commands share."""

from collections.abc import Mapping
from pathlib import Path

from summarizer.errors import SetupError
from summarizer.length import Length
from summarizer.model import Model
from summarizer.model.weights_file import read_weights


def chosen_length(
    ratio: float | None,
    sentences: int | None,
    words: int | None = None,
    word_share: float | None = None,
) -> Length:
    if sum(value is not None for value in (ratio, sentences, words, word_share)) > 1:
        raise SetupError("Give one length: a ratio, a number of sentences, or the words.")
    try:
        return Length(Length.ratio if ratio is None else ratio, sentences, words, word_share)
    except ValueError as error:
        raise SetupError(str(error)) from None


def chosen_weights(path: Path | None, model: Model) -> Mapping[str, float] | None:
    return read_weights(path, model) if path else None
