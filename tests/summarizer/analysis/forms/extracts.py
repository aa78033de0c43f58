"""Extracts of every length, and what must hold in them all."""

from summarizer import summarize


def every_extract(text):
    """As title and text together. Asking for every sentence gives the furniture too."""
    total = len(summarize(text).sentences)
    lengths = [{"sentences": count} for count in range(1, total * 2 // 3 + 1)]
    summaries = [summarize(text, **length) for length in [{}, {"words": 30}, *lengths]]
    return [f"{summary.title or ''}\n{summary.text}" for summary in summaries]


def check(text, *, shows=(), lacks=(), if_then=()):
    for phrase in [*shows, *lacks, *(phrase for pair in if_then for phrase in pair)]:
        assert phrase in text
    for extract in every_extract(text):
        assert all(phrase in extract for phrase in shows), extract
        assert not any(phrase in extract for phrase in lacks), extract
        assert all(then in extract for shown, then in if_then if shown in extract), extract
