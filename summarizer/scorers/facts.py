"""The chance that a sentence is the first to tell one of the story's key facts."""

from dataclasses import dataclass

import numpy as np

from summarizer.analysis.document import Document, Values
from summarizer.analysis.judging.reader import JUDGEMENTS, Reader
from summarizer.analysis.repeats import newness

# The cap keeps the lead from dwarfing the differences between the rest, once standardised.
_MOST_CHANCE = 0.7


@dataclass(frozen=True, eq=False)
class Facts:
    reader: Reader

    def __call__(self, document: Document) -> Values:
        chances: Values = document.once(self.reader)[JUDGEMENTS.index("fact")]
        return np.minimum(chances, _MOST_CHANCE) * document.once(newness)
