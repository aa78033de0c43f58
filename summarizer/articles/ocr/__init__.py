"""Text from pictures: find the lines, read them, check their numbers, and keep the story.

Importing this, `installation` or `album` loads no picture library.
"""

from typing import NamedTuple

from summarizer.articles.printed import Line
from summarizer.errors import Cause


class Scan(NamedTuple):
    """What was read in one picture, in pixels of it when upright."""

    lines: tuple[Line, ...]  # in reading order
    width: float
    height: float
    fault: Cause | None = None  # POOR_READ, NO_BANGLA_IN_PICTURE, or EMPTY if it has no text at all
