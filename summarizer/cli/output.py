"""The forms in which `summarize` prints a summary. In a batch, each names its source."""

from typing import NamedTuple

from summarizer.analysis.document import Document
from summarizer.batches import Item
from summarizer.summary import Summary
from summarizer.text.terminal import printable, printable_json


class Finished(NamedTuple):
    summary: Summary
    document: Document
    item: Item


def as_text(finished: Finished) -> str:
    return _framed(finished.summary, finished.item, finished.summary.text)


def as_explanation(finished: Finished) -> str:
    from summarizer.reasons import explain  # its patterns take a while to compile

    summary, document, item = finished
    reasons = explain(summary, document)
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
        if number - 1 in document.doubtful:
            row += "  (has a number that may be misread)"
        elif not sentence.eligible and document.doubtful and number - 1 in document.outline.body:
            row += "  (needs a sentence that is kept out)"
        elif not sentence.eligible:
            row += "  (not part of the story, or a repeat)"
        lines.append(f"{'*' if sentence.selected else ' '}{number:4}  {row}")
        lines.append(" " * 7 + " ".join(sentence.text.split()))
        if sentence.selected:
            lines.append(" " * 7 + "Why: " + "; ".join(r.worded("en") for r in reasons[number - 1]))
    return _framed(summary, item, "\n".join(lines))


def as_json_line(finished: Finished) -> str:
    summary, _, item = finished
    content: dict[str, object] = {"source": item.source} if item.in_batch else {}
    if item.id is not None:
        content["id"] = item.id
    content |= _credits(item)
    if item.article.by_ocr:
        content["by_ocr"] = True
    content |= summary.to_dict()
    return printable_json(content)


def _framed(summary: Summary, item: Item, body: str) -> str:
    text = f"{summary.title}\n\n{body}" if summary.title else body
    if known := _credits(item):
        text += "\n\n" + " · ".join(known.values())
    return printable(f"==> {item.source} <==\n{text}\n" if item.in_batch else text)


def _credits(item: Item) -> dict[str, str]:
    """The outlet, date and link, where known."""
    article = item.article
    published = item.published or (article.date.isoformat() if article.date else None)
    fields = {"outlet": article.outlet, "published": published, "url": article.url}
    return {name: value for name, value in fields.items() if value}
