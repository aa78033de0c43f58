"""A small neural network that reads each sentence beside its neighbours."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Self

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document, Values, standardised
from summarizer.analysis.judging.cues import CUES, WordCues
from summarizer.analysis.judging.signals import signals
from summarizer.analysis.mentions import Mentions
from summarizer.model_files import ModelFiles

Table = NDArray[np.float64]  # a column for each sentence
Measures = Sequence[Callable[[Document], Values]]

REACH = 4  # how many sentences back a reference is looked for
# What the network gives the chance of. A fact counts for the first sentence that tells it.
JUDGEMENTS = (
    "fact",
    "unattributed",
    "attributed",
    "closing",
    "claim",
    "answer",
    "refers",
    *(f"refers {distance} back" for distance in range(1, REACH + 1)),
)

_BLOCK = 32  # hidden units
_OFFSETS = (-2, -1, 1, 2)  # the neighbours that a sentence sees
_MARGIN = max(map(abs, _OFFSETS))
_SEEN_SIGNALS = 7  # the leading ones: people, length, and being inside a quotation
_SPEECH = slice(CUES.index("unattributed"), CUES.index("attributed") + 1)
# Speech runs on, so earlier sentences' cues still count, less with each step.
_FADING = np.array([*0.7 ** np.arange(10)[::-1], 0])


@dataclass(frozen=True, eq=False)
class Network:
    """One hidden layer. The last column of each matrix is its bias."""

    hidden: NDArray[np.float32]
    output: NDArray[np.float32]

    def __call__(self, inputs: Table) -> Table:
        # In blocks, since BLAS hands a larger product to threads that cost more than they save.
        blocks = self.hidden.reshape(-1, gcd(len(self.hidden), _BLOCK), self.hidden.shape[1])
        units = (blocks[..., :-1] @ inputs.astype(np.float32)).reshape(len(self.hidden), -1)
        units += self.hidden[:, -1:]
        np.maximum(units, 0, out=units)
        return (self.output[:, :-1] @ units + self.output[:, -1:]).astype(np.float64)

    @classmethod
    def load(cls, files: ModelFiles, name: str) -> Self:
        return cls(files.array(f"{name}_hidden"), files.array(f"{name}_output"))

    def save(self, files: ModelFiles, name: str) -> None:
        files.write_array(f"{name}_hidden", self.hidden)
        files.write_array(f"{name}_output", self.output)


@dataclass(frozen=True, eq=False)
class Reader:
    measures: Measures  # scorers whose values it reads
    people: Mentions
    cues: WordCues
    network: Network

    def __call__(self, document: Document) -> Table:
        """Judgement x sentence: the chance of each."""
        inputs = in_context(document.once(self.own_signals), self.cues(document).T)
        return 0.5 + 0.5 * np.tanh(self.network(inputs) / 2)  # a sigmoid that cannot overflow

    @classmethod
    def load(cls, files: ModelFiles, measures: Measures) -> Self:
        cues = WordCues(files.array("reader_anywhere"), files.array("reader_at_edge"))
        return cls(
            measures, Mentions(files.array("usual_role")), cues, Network.load(files, "reader")
        )

    def save(self, files: ModelFiles) -> None:
        files.write_array("reader_anywhere", self.cues.anywhere)
        files.write_array("reader_at_edge", self.cues.at_edge)
        self.network.save(files, "reader")

    def own_signals(self, document: Document) -> Table:
        return own_signals(document, self.measures, self.people)


def own_signals(document: Document, measures: Measures, people: Mentions) -> Table:
    values = standardised(np.array([document.once(measure) for measure in measures]))
    return np.concatenate((document.once(people), signals(document), values))


def in_context(own: Table, cues: NDArray[np.floating]) -> Table:
    """Each sentence's signals and cues, then those of the sentences around it and of them all."""
    size = own.shape[1]
    seen = np.zeros((len(CUES) + _SEEN_SIGNALS, size + 2 * _MARGIN))
    seen[: len(CUES), _MARGIN:-_MARGIN] = cues
    seen[len(CUES) :, _MARGIN:-_MARGIN] = own[:_SEEN_SIGNALS]
    neighbours = [seen[:, _MARGIN + offset :][:, :size] for offset in _OFFSETS]
    earlier_speech = [np.correlate(cue, _FADING, "full")[:size] for cue in cues[_SPEECH]]
    overall = (np.add.reduce(cues, 1, keepdims=True) / size).repeat(size, 1)
    return np.concatenate((own, cues, *neighbours, earlier_speech, overall))
