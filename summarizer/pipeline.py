"""Text -> outline -> document -> scorer values -> weighted sum -> selection -> summary."""

from collections.abc import Mapping

import numpy as np

from summarizer.document import Document
from summarizer.model import Model, load_model
from summarizer.outline import outline
from summarizer.selection import Length
from summarizer.summary import Sentence, Summary


def summarize(
    text: str,
    title: str | None = None,
    ratio: float = 0.4,
    *,
    sentences: int | None = None,
    words: int | None = None,
    model: str | None = None,
    weights: Mapping[str, float] | None = None,
) -> Summary:
    """Choose the best sentences of a Bangla text: a share of them, a number, or up to some words.

    `model` is "default" or "paper". `weights` replaces the default model's.
    Raises RefusedError for a text that is empty, too long or not Bangla.
    """
    length = Length(ratio, sentences, words)
    loaded: Model = load_model(model)
    parts = outline(text, title)
    document = Document(parts, loaded.toolkit)
    used = weights or loaded.weights
    values = loaded.values(document)
    scores = values @ np.array([used[name] for name in loaded.scorers])
    chosen = set(loaded.choose(document, scores, length, len(parts.spans)))
    entries = [
        Sentence(text[a:b], a, b, False, 0.0, dict.fromkeys(used, 0.0), 1, (), False)
        for a, b in parts.spans
    ]
    for at, index in enumerate(parts.body):
        entry = entries[index]
        entry.selected, entry.score, entry.eligible = at in chosen, float(scores[at]), True
        entry.scores = dict(zip(loaded.scorers, values[at].tolist(), strict=True))
        entry.words = int(document.words[at])
    return Summary(
        parts.title,
        entries,
        [entry.text for entry in entries if entry.selected],
        *document.category,
        loaded.name,
        loaded.version,
        used,
    )
