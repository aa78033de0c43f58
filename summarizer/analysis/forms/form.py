"""What the structure of a text asks of its extracts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field


@dataclass(slots=True)
class Form:
    """Sentences are numbered as in the outline."""

    added: set[int] = field(default_factory=set)  # to the story, though they look like headings
    left_out: set[int] = field(default_factory=set)  # not even used to make up the length
    required: list[int] = field(default_factory=list)  # every extract shows these
    needs: list[tuple[int, int]] = field(default_factory=list)  # a sentence, and one that it needs
    # The first sentence of the turn, entry or item that each is in. No pronoun reaches across two.
    sections: dict[int, int] = field(default_factory=dict)
    is_already_summary: bool = False

    def tie(self, sentences: Iterable[int], *needed: int) -> None:
        self.needs += [(sentence, other) for sentence in sentences for other in needed]

    def add_section(self, sentences: range) -> None:
        self.sections.update(dict.fromkeys(sentences, sentences.start))

    def needs_within(self, body: list[int]) -> Iterator[tuple[int, int]]:
        """Counted in the body's sentences. What is required is needed by all the others."""
        if self.needs or self.required:
            place = {index: at for at, index in enumerate(body)}
            by_all = [(index, other) for other in self.required for index in body]
            for sentence, other in self.needs + by_all:
                if sentence in place and other in place:
                    yield place[sentence], place[other]


PROSE = Form()
