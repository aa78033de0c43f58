"""What the CRFs know about a word. Training and tagging both read it from here."""

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.lexicon import Kind
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles

OFFSETS = (0, -1, 1)
# The leading features of a word that its neighbours may see too.
CONTEXT_FEATURES = 3
# Profiles are stored as bytes; the CRFs see them divided by this.
PROFILE_SCALE = 128
ENDING_LENGTHS = (5, 4, 3, 2)


def word_features(word: str, stem: str, cluster: int) -> list[str]:
    shape = "digit" if word[0].isdigit() else "latin" if word < "\u0980" else min(len(word), 9)
    return [
        f"shape={shape}",
        f"word={word}",
        f"cluster={cluster}",
        f"stem={stem}",
        f"ending={word[len(stem) :]}",
        f"last1={word[-1:]}",
        f"last2={word[-2:]}",
        f"last3={word[-3:]}",
        f"last4={word[-4:]}",
        f"first2={word[:2]}",
        f"first3={word[:3]}",
        f"first4={word[:4]}",
    ]


class Profiles:
    """How likely a word is to play each role. The lexicon's rows are followed by endings' rows."""

    def __init__(self, files: ModelFiles) -> None:
        self._table = files.array("profiles")
        endings = files.lines("profile_endings")
        self._blank_row = len(self._table) - len(endings) - 1
        self._ending_rows = {ending: row for row, ending in enumerate(endings, self._blank_row + 1)}

    def of(self, tokens: Tokens) -> NDArray[np.uint8]:
        """A word with no known base gets the mean profile of the rare words that end as it does."""
        rows = tokens.rows.copy()
        for at in tokens.guessed_stems:
            if rows[at] == self._blank_row:
                word = tokens.texts[at]
                for length in ENDING_LENGTHS:
                    if row := self._ending_rows.get(word[-length:]):
                        rows[at] = row
                        break
        return self._table.take(rows, axis=0)


def chain_starts(tokens: Tokens) -> NDArray[np.intp]:
    """A CRF's chain ends at each stop word or mark, since short chains decode twice as fast.

    Little is lost: the next word sees that token itself, which says about as much as its tag.
    """
    is_start = np.empty(len(tokens.rows) + 1, np.bool_)
    is_start[1:] = tokens.kinds <= Kind.STOP_WORD
    is_start[tokens.starts] = True
    return is_start[:-1].nonzero()[0]
