"""What each sentence does for an extract, in words that a reader can check against it.

Summarizing never imports this. Reasons are worked out afterwards, and only when asked for.
"""

from collections.abc import Iterator
from statistics import fmean

from summarizer.analysis.document import Document
from summarizer.reasons.reason import Reason
from summarizer.reasons.shown import read_shown
from summarizer.reasons.support import supporting_reasons
from summarizer.reasons.told import own_reasons
from summarizer.summary import Summary

__all__ = ["Reason", "Reasons", "explain"]

Reasons = dict[int, list[Reason]]  # by the index of a shown sentence, the strongest first


def explain(summary: Summary, document: Document) -> Reasons:
    """At least one reason for each sentence of the extract, in article order."""
    shown, sentences = read_shown(summary, document), summary.sentences
    supporting = supporting_reasons(shown)
    usual = {name: fmean(s.scores[name] for s in sentences) for name in summary.weights}
    # Headings and the like are shown only when more sentences are asked for than the story has.
    reasons = {index: [Reason("fills")] for index, each in enumerate(sentences) if each.selected}
    for index, sentence in shown.items():
        found = sorted([*supporting[index], *own_reasons(sentence)], key=Reason.rank)
        reasons[index] = found or [*_by_scorers(summary, index, usual)] or [Reason("overall")]
    return reasons


def _by_scorers(summary: Summary, index: int, usual: dict[str, float]) -> Iterator[Reason]:
    """A scorer is a reason only as far as it lifts this sentence above the article's others."""
    lifts = {
        name: summary.weights[name] * (value - usual[name])
        for name, value in summary.sentences[index].scores.items()
        if summary.weights[name] > 0 and value > usual[name]
    }
    return map(Reason, sorted(lifts, key=lambda name: -lifts[name]))
