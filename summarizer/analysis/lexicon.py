"""What the news corpus taught about each word. Every table has a row a word, then a blank row."""

from summarizer.model_files import ModelFiles
from summarizer.text.endings import UNMISTAKABLE, splits
from summarizer.text.words import is_word

_SHORTEST_GUESSED_STEM = 4


class Kind:
    """Plain numbers, since NumPy compares an array with an enum slowly."""

    MARK = 0
    STOP_WORD = 1
    NUMBER = 2
    CONTENT = 3


def kind_by_spelling(token: str) -> int:
    if token[0].isdigit():
        return Kind.NUMBER
    return Kind.CONTENT if is_word(token) else Kind.MARK


class Lexicon:
    def __init__(self, files: ModelFiles) -> None:
        self.vocabulary = files.lines("words")
        self.rows = dict(zip(self.vocabulary, range(len(self.vocabulary)), strict=True))
        self.blank_row = len(self.vocabulary)
        self.stems = files.array("stems")  # the row of each word's stem
        self.kinds = files.array("kinds")
        self.vectors = files.array("vectors")

    def stem(self, word: str) -> str:
        """The stem of a normalised word."""
        row = self.rows.get(word)
        return self.guess(word)[1] if row is None else self.vocabulary[self.stems[row]]

    def guess(self, word: str) -> tuple[int, str]:
        """For a word that the corpus lacks: the row of its known base, if any, and its stem."""
        stem = word
        for base, ending in splits(word):
            if base in self.rows and len(base) + (ending in UNMISTAKABLE) >= _SHORTEST_GUESSED_STEM:
                row = self.rows[base]
                return row, self.vocabulary[self.stems[row]]
            if ending in UNMISTAKABLE and len(base) >= _SHORTEST_GUESSED_STEM and stem is word:
                stem = base
        return self.blank_row, stem
