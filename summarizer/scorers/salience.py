"""How many of a sentence's words a person's extract is likely to share, less those it is not."""

from dataclasses import dataclass

import numpy as np

from summarizer.analysis.document import Document, Values
from summarizer.analysis.judging.reader import Network, Reader, Table
from summarizer.analysis.repeats import newness
from summarizer.analysis.style import Style

# Below this chance of being picked, a sentence adds more words to an extract than it is worth.
BREAK_EVEN = 0.28


@dataclass(frozen=True, eq=False)
class Salience:
    reader: Reader
    style: Style
    network: Network

    def __call__(self, document: Document) -> Values:
        inputs = salience_inputs(document, self.reader, document.once(self.style))
        return words_gained(self.network(inputs)[0] * document.once(newness), document.words)


def words_gained(chance_of_pick: Values, words: Values) -> Values:
    return (chance_of_pick - BREAK_EVEN) * words


def salience_inputs(document: Document, reader: Reader, style: Values) -> Table:
    """Each sentence's signals, what the reader makes of it, and the article's style."""
    own = (document.once(reader.own_signals), document.once(reader))
    return np.concatenate((*own, style[:, None].repeat(document.size, 1)))
