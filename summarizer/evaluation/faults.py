"""Counts the ways in which an extract can mislead."""

from summarizer.analysis.ties import opens_leaning
from summarizer.evaluation.examples import Example


def has_dangling_opener(example: Example, chosen: list[int]) -> bool:
    """A sentence opens on a pronoun or connective, and the story's previous one is left out."""
    outline, kept = example.document.outline, set(chosen)
    return any(
        index in kept and previous not in kept and opens_leaning(outline.tokens[index])
        for previous, index in zip(outline.body, outline.body[1:], strict=False)
    )


def has_broken_quote(example: Example, chosen: list[int]) -> bool:
    """Part of a quotation is there without both of its marks."""
    outline, kept = example.document.outline, set(chosen)
    return any(
        kept.intersection(range(first, last + 1)) and not {first, last} <= kept
        for first, last, _ in outline.quotations
    )
