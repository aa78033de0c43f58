"""The forms in which `summarize` prints a summary. In a batch, each names its source."""

import json

from summarizer.cli.sources import Source
from summarizer.summary import Summary

_SENTENCE_KEYS = ("text", "selected", "score", "scores")


def as_text(summary: Summary, source: Source | None) -> str:
    return _framed(summary, source, summary.text)


def as_explanation(summary: Summary, source: Source | None) -> str:
    # Bangla has no fixed width in a terminal, so the sentences stay out of the columns.
    widths = {name: max(len(name), 7) for name in ("score", *summary.weights)}
    weights = ", ".join(f"{name} {weight:.3g}" for name, weight in summary.weights.items())
    lines = [
        f"Category: {summary.category}{'' if summary.category_is_sure else ' (unsure)'}",
        f"Model: {summary.model}. Weights: {weights}",
        "Each column is a scorer's value times its weight. * marks the extract.",
        "",
        " " * 7 + " ".join(name.rjust(width) for name, width in widths.items()),
    ]
    for number, sentence in enumerate(summary.sentences, start=1):
        figures = {"score": sentence.score, **summary.contributions(sentence)}
        row = " ".join(f"{figures[name]:{width}.2f}" for name, width in widths.items())
        if sentence.needs:
            row += "  needs " + ", ".join(str(index + 1) for index in sentence.needs)
        if not sentence.eligible:
            row += "  (not part of the story, or a repeat)"
        lines.append(f"{'*' if sentence.selected else ' '}{number:4}  {row}")
        lines.append(" " * 7 + " ".join(sentence.text.split()))
    return _framed(summary, source, "\n".join(lines))


def as_json_line(summary: Summary, source: Source | None) -> str:
    content: dict[str, object] = {"source": source.name} if source else {}
    if source and source.record and "id" in source.record.fields:
        content["id"] = source.record.fields["id"]
    content |= {
        "title": summary.title,
        "category": summary.category,
        "summary": summary.text,
        "sentences": [{key: getattr(s, key) for key in _SENTENCE_KEYS} for s in summary.sentences],
        "weights": dict(summary.weights),
    }
    return json.dumps(content, ensure_ascii=False)


def _framed(summary: Summary, source: Source | None, body: str) -> str:
    text = f"{summary.title}\n\n{body}" if summary.title else body
    return f"==> {source.name} <==\n{text}\n" if source else text
