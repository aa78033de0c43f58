"""Text -> outline -> document -> scorer values -> weighted sum -> selection -> summary."""

from collections.abc import Mapping

from summarizer.analysis.document import Document
from summarizer.analysis.outline import outline, wording_of
from summarizer.model import choose, load_model
from summarizer.selection import Length
from summarizer.summary import Sentence, Summary
from summarizer.text.words import tokenize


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
    loaded = load_model(model)
    if loaded.name == "paper" and weights is not None and weights != loaded.weights:
        raise ValueError("The paper's model keeps the paper's weights.")
    vector = loaded.weight_vector(weights)
    parts = outline(text, title)
    document = Document(parts, loaded.toolkit)
    values, candidates = loaded.values(document), loaded.candidates(document)
    scores = vector @ values
    chosen = choose(scores, candidates, length)

    names, body, spans = list(loaded.scorers), parts.body, parts.spans
    entries: dict[int, Sentence] = {}
    rows = zip(body, scores.tolist(), values.T.tolist(), *candidates[:2], strict=True)
    for index, score, row, count, needed in rows:
        start, end = spans[index]
        needs = tuple([body[other] for other in sorted(needed)]) if needed else ()
        by_name = dict(zip(names, row, strict=True))
        entries[index] = Sentence(
            text[start:end], start, end, False, score, by_name, count, needs, True
        )
    for at in chosen:
        entries[body[at]].selected = True
    every = [
        entries.get(index) or _left_out(text, *span, names) for index, span in enumerate(spans)
    ]
    if candidates.others and length.words is None:
        _make_up_the_count(every, length.sentences_of(len(every)) - len(chosen))

    return Summary(
        title=parts.title,
        sentences=every,
        passages=_passages(every, {body[at] for at in document.ties.quoted}),
        category=document.category.name,
        category_is_sure=document.category.is_sure,
        model=loaded.name,
        model_version=loaded.version,
        weights=dict(zip(names, vector.tolist(), strict=True)),
    )


def _left_out(text: str, start: int, end: int, scorers: list[str]) -> Sentence:
    words = len(text[start:end].split())
    values = dict.fromkeys(scorers, 0.0)
    return Sentence(text[start:end], start, end, False, 0.0, values, words, (), False)


def _make_up_the_count(sentences: list[Sentence], missing: int) -> None:
    """Asked for more than the story has, add its headings and the like, but nothing twice."""
    if missing <= 0:
        return
    said = {wording_of(tokenize(sentence.text)) for sentence in sentences if sentence.selected}
    for sentence in sentences:
        if missing and (key := wording_of(tokenize(sentence.text))) not in said:
            sentence.selected = True
            said.add(key)
            missing -= 1


def _passages(sentences: list[Sentence], quoted: set[int]) -> list[str]:
    """A sentence each, except that a quotation runs on until something is left out of it."""
    passages: list[str] = []
    for index, sentence in enumerate(sentences):
        if sentence.selected and index in quoted and sentences[index - 1].selected:
            passages[-1] += " " + sentence.text
        elif sentence.selected:
            passages.append(sentence.text)
    return passages
