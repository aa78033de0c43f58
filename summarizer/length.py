"""How long a summary is asked to be."""

import math
from dataclasses import dataclass
from numbers import Real


@dataclass(frozen=True)
class Length:
    """How much to keep. The ratio of sentences holds unless another measure is given."""

    ratio: float = 0.4
    sentences: int | None = None
    words: int | None = None
    word_share: float | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not None and not isinstance(value, int | float | Real):
                raise TypeError(f"{name} must be a number, not {type(value).__name__}.")
        for name, share in (("ratio", self.ratio), ("word share", self.word_share)):
            if share is not None and not 0 < share <= 1:
                raise ValueError(f"{name} must be above 0 and at most 1, not {share}.")
        if self.sentences is not None and self.words is not None:
            raise ValueError("Give sentences or words, not both.")
        for name, count in (("sentences", self.sentences), ("words", self.words)):
            if count is not None and (count < 1 or count % 1):
                raise ValueError(f"{name} must be a whole number from 1 up, not {count}.")

    def sentences_of(self, total: int) -> int:
        wanted = self.sentences or max(1, math.floor(self.ratio * total + 0.5))
        return min(int(wanted), total)

    def words_of(self, total: int) -> int | None:
        """The budget of words, if the length is measured in words."""
        return round(self.word_share * total) if self.word_share else self.words
