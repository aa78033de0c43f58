"""What `summarize` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field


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

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        kept = f"{sum(sentence.selected for sentence in self.sentences)} of {len(self.sentences)}"
        return f"<Summary of {self.title!r}, {self.category}, {kept} sentences: {self.text!r}>"

    @property
    def text(self) -> str:
        return "\n".join(self.passages)

    def contributions(self, sentence: Sentence) -> dict[str, float]:
        """What each scorer adds to the sentence's score."""
        return {name: self.weights[name] * value for name, value in sentence.scores.items()}
