"""What `summarize` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

_REPR_WORDS = 6
_REPR_CHARACTERS = 50


@dataclass(slots=True)
class Sentence:
    """One sentence of the input, where `input[start:end] == text`."""

    text: str
    start: int
    end: int
    selected: bool = False
    score: float = 0.0  # the sum of each scorer's value times its weight
    scores: dict[str, float] = field(default_factory=dict)  # each scorer's value, before weighting
    words: int = 0
    needs: tuple[int, ...] = ()  # indices of the sentences without which this one would mislead
    eligible: bool = True  # False for subheadings, captions, datelines and the like


@dataclass(slots=True)
class Summary:
    title: str | None
    sentences: list[Sentence]
    passages: list[str]  # the extract, ready to show, in pieces that each end with a sentence
    category: str  # the best guess, sure or not
    category_is_sure: bool
    model: str
    model_version: str  # changes whenever a scorer's values stop meaning what they did
    weights: Mapping[str, float]
    is_already_summary: bool = False  # a round-up of headlines or a scorecard, best read whole
    converted: str | None = None  # the input in Unicode, if it held Bijoy; sentences are its slices

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        whole = " ".join((self.title or self.text).split())
        opening = " ".join(whole.split()[:_REPR_WORDS])[:_REPR_CHARACTERS]
        return f"<Summary {opening + ('' if opening == whole else '…')!r}: {self._caption}>"

    def _repr_html_(self) -> str:
        """What a notebook shows: every sentence, with the chosen ones marked."""
        from html import escape

        sentences = " ".join(
            f'<{tag} title="score {sentence.score:.2f}">{escape(sentence.text)}</{tag}>'
            for sentence in self.sentences
            for tag in ["mark" if sentence.selected else "span"]
        )
        title = f"<p><strong>{escape(self.title)}</strong></p>" if self.title else ""
        # The classes keep MathJax from reading the text between two dollar signs as a formula.
        return (
            f'<div lang="bn" class="tex2jax_ignore mathjax_ignore">{title}<p>{sentences}</p>'
            f'<p lang="en"><small>{escape(self._caption)}</small></p></div>'
        )

    @property
    def _caption(self) -> str:
        kept = sum(sentence.selected for sentence in self.sentences)
        return f"{kept} of {len(self.sentences)} sentences, {self.category}"

    @property
    def text(self) -> str:
        return "\n".join(self.passages)

    def to_dict(self) -> dict[str, Any]:
        """What `sarangsho summarize --json` prints, as plain values that are the caller's own."""
        return {
            "title": self.title,
            "category": self.category,
            "summary": self.text,
            "sentences": [
                {"text": s.text, "selected": s.selected, "score": s.score, "scores": dict(s.scores)}
                for s in self.sentences
            ],
            "weights": dict(self.weights),
        }

    def contributions(self, sentence: Sentence) -> dict[str, float]:
        """What each scorer adds to the sentence's score."""
        return {name: self.weights[name] * value for name, value in sentence.scores.items()}
