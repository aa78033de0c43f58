"""What a reader gets from an extract, judged by an article's labels."""

from collections.abc import Set
from statistics import fmean, median

from summarizer.evaluation.labels import Dependence, Labels, Voice
from summarizer.selection.candidates import SHORT_SENTENCE
from summarizer.summary import Summary


def facts_kept(labels: Labels, shown: Set[int]) -> float:
    return fmean(not fact.isdisjoint(shown) for fact in labels.facts)


def strips_a_claim(labels: Labels, shown: Set[int]) -> bool:
    return any(_loses_its_source(voice, shown) for voice in labels.voices)


def _loses_its_source(voice: Voice, shown: Set[int]) -> bool:
    """Neither the nearest other sentence before its words nor the nearest after names it."""
    others = shown - voice.unattributed
    return any(
        max((other for other in others if other < index), default=None) not in voice.attributed
        and min((other for other in others if other > index), default=None) not in voice.closing
        for index in voice.unattributed & shown
    )


def breaks_a_link(links: list[Dependence], shown: Set[int]) -> bool:
    return any(link.sentences & shown and not link.others & shown for link in links)


def is_padded(summary: Summary) -> bool:
    """It shows a short sentence that scores below the median, and that no other needs."""
    shown = {index: each for index, each in enumerate(summary.sentences) if each.selected}
    needed = {other for sentence in shown.values() for other in sentence.needs}
    usual = median(sentence.score for sentence in summary.sentences if sentence.eligible)
    return any(
        sentence.words <= SHORT_SENTENCE and sentence.score < usual and index not in needed
        for index, sentence in shown.items()
    )
