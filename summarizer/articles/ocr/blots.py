"""The connected patches of ink. A Bangla word is mostly one, as a bar joins its letters."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from summarizer.articles.ocr.ink import Mask, is_inked

ALL_AROUND = np.ones((3, 3))
_TINY = 10  # pixels, of a word's height
_WORDS_OF_A_TEXT = 20
_STEPS = 20  # to a factor of e in height
_SHORTEST_RULE = 1 / 14  # of the picture's shorter side
_INK_OF_A_GRID = 0.1  # of its box


class Blots:
    """Its arrays are by label, and label 0 is the ground."""

    def __init__(self, ink: Image.Image) -> None:
        self.ink = ink
        self._label(inked := is_inked(ink))
        if (rules := self._rules()) is not None:  # or a word that touches one is lost with it
            self.ink = Image.fromarray(np.where(rules, 0, np.asarray(ink)))
            self._label(inked & ~rules)
        self.pixels = np.asarray(self.ink)

    def usual_height(self, chosen: NDArray[np.intp]) -> float:
        """The median, with each blot counted by its width."""
        heights = np.sort(self.height[chosen].repeat(self.width[chosen]))
        return float(heights[(len(heights) - 1) // 2])

    def commonest_height(self, chosen: Mask) -> float:
        steps = np.rint(np.log(self.height[chosen]) * _STEPS).astype(np.intp)
        widths = ndimage.gaussian_filter1d(
            np.bincount(steps, self.width[chosen]), 3, mode="constant"
        )
        return float(np.exp(widths.argmax() / _STEPS))

    def are_tiny(self) -> bool:
        """Whether the picture must be enlarged for its lines to be found."""
        is_word = (self.height > 2) & (self.width > self.height)
        return bool(is_word.sum() > _WORDS_OF_A_TEXT and self.commonest_height(is_word) < _TINY)

    def _label(self, inked: Mask) -> None:
        self.labels, _ = ndimage.label(inked, ALL_AROUND)
        boxes = [(y.start, y.stop, x.start, x.stop) for y, x in ndimage.find_objects(self.labels)]
        self.top, self.bottom, self.left, self.right = np.array([(0, 0, 0, 0), *boxes]).T
        self.height, self.width = self.bottom - self.top, self.right - self.left

    def _rules(self) -> Mask | None:
        """The straight lines of tables and frames, if there are any."""
        length = max(3 * _TINY, round(_SHORTEST_RULE * min(self.ink.size))) | 1
        rules = None
        for label in ((self.height > length) & (self.width > 3 * length)).nonzero()[0]:
            box = np.s_[self.top[label] : self.bottom[label], self.left[label] : self.right[label]]
            if (grid := self.labels[box] == label).mean() < _INK_OF_A_GRID:
                rules = np.zeros(self.labels.shape, np.bool_) if rules is None else rules
                for down, across in ((1, length), (length, 1)):
                    cores = ndimage.minimum_filter(grid, (down, across))
                    rules[box] |= ndimage.maximum_filter(cores, (down + 2, across + 2))
        return rules
