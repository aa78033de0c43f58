"""Screenshots of one page, scrolled between them, as one tall picture.

A line that two of them show at the same place is the phone's or the site's. One that has moved
up is the story's, and tells how far the page was scrolled.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from summarizer.articles.ocr import Block, Scan
from summarizer.articles.printed import Line

_SAME_WORDS = 0.5  # a share of those in either reading
_FEWEST_CHARACTERS = 12  # that prove an overlap
_SAME_PICTURE = 0.7  # a share of its text
_BAR_HEIGHT = 0.25  # of the screen, at the top and at the bottom


class _Overlap(NamedTuple):
    characters: int
    distance: float  # scrolled
    seam: float  # in the upper picture: just under a line that both show whole


def stitched(scans: Sequence[Scan]) -> list[Scan]:
    """A picture for each run of overlapping ones. The overlaps settle the order where they can."""
    distinct: list[Scan] = []
    for scan in scans:
        if not any(_repeats(scan, earlier) for earlier in distinct):
            distinct.append(scan)
    scans = [_without_fixed_lines(scan, distinct) for scan in distinct]
    overlaps = {
        (upper, lower): overlap
        for upper, lower in permutations(range(len(scans)), 2)
        if (overlap := _overlap(scans[upper], scans[lower]))
    }
    runs = [[index] for index in range(len(scans))]
    for upper, lower in sorted(overlaps, key=lambda pair: -overlaps[pair].characters):
        first, second = (next(run for run in runs if index in run) for index in (upper, lower))
        if first is not second and first[-1] == upper and second[0] == lower:
            first += second
            runs.remove(second)
    return [_stitch(run, scans, overlaps) for run in sorted(runs, key=min)]


def _stitch(
    run: list[int], scans: Sequence[Scan], overlaps: dict[tuple[int, int], _Overlap]
) -> Scan:
    whole, scrolled = scans[run[0]], 0.0
    for upper, lower in pairwise(run):
        overlap = overlaps[upper, lower]
        seam = scrolled + overlap.seam
        scrolled += overlap.distance
        whole = _sewn(whole, _moved_down(scans[lower], scrolled), seam)
    return whole


def _sewn(upper: Scan, lower: Scan, seam: float) -> Scan:
    above = _only(upper, lambda line: line.top + line.bottom < 2 * seam).blocks
    below = _only(lower, lambda line: line.top + line.bottom >= 2 * seam).blocks
    if above and below and _goes_on(above[-1], below[0]):
        joined = above[-1]._replace(lines=above[-1].lines + below[0].of_size(above[-1].size).lines)
        above, below = above[:-1], (joined, *below[1:])
    return lower._replace(blocks=above + below)


def _goes_on(last: Block, first: Block) -> bool:
    return first.top - last.bottom < 1.5 * last.size and 0.8 < first.size / last.size < 1.25


def _twins(scan: Scan, other: Scan) -> Iterator[tuple[Line, Line]]:
    if abs(scan.width - other.width) > 1:
        return
    others = [(line, set(line.text.split())) for line in other.lines]
    for line in scan.lines:
        words = set(line.text.split())
        for twin, its_words in others:
            is_aligned = abs(line.left - twin.left) < line.height
            if is_aligned and len(words & its_words) >= _SAME_WORDS * len(words | its_words):
                yield line, twin


def _unmoved(scan: Scan, other: Scan) -> set[Line]:
    return {
        line for line, twin in _twins(scan, other) if abs(line.top - twin.top) < line.height / 2
    }


def _repeats(scan: Scan, other: Scan) -> bool:
    repeated = sum(len(line.text) for line in _unmoved(scan, other))
    return repeated > _SAME_PICTURE * sum(len(line.text) for line in scan.lines)


def _without_fixed_lines(scan: Scan, scans: Sequence[Scan]) -> Scan:
    fixed = {line for other in scans if other is not scan for line in _unmoved(scan, other)}
    bar = _BAR_HEIGHT * scan.height
    return _only(scan, lambda line: line not in fixed or bar < line.top < scan.height - bar)


def _overlap(upper: Scan, lower: Scan) -> _Overlap | None:
    moved = [
        (line, line.top - twin.top)
        for line, twin in _twins(upper, lower)
        if line.top - twin.top >= line.height / 2
    ]
    found = []
    for _, distance in moved:
        lines = [line for line, own in moved if abs(own - distance) < line.height / 2]
        middle = sorted(lines, key=lambda line: line.top)[(len(lines) - 1) // 2]
        found.append(_Overlap(sum(len(line.text) for line in lines), distance, middle.bottom))
    best = max(found, default=None)
    if best is None:
        return None
    # A story may repeat a line. In a true overlap, the lines around it are the same too.
    around = [
        line for line in upper.lines if line.top >= best.distance + _BAR_HEIGHT * lower.height
    ]
    is_proved = best.characters >= max(
        _FEWEST_CHARACTERS, sum(len(line.text) for line in around) / 3
    )
    return best if is_proved else None


def _only(scan: Scan, is_kept: Callable[[Line], bool]) -> Scan:
    blocks = (block._replace(lines=tuple(filter(is_kept, block.lines))) for block in scan.blocks)
    return scan._replace(blocks=tuple(block for block in blocks if block.lines))


def _moved_down(scan: Scan, distance: float) -> Scan:
    blocks = tuple(
        block._replace(
            lines=tuple(
                line._replace(top=line.top + distance, bottom=line.bottom + distance)
                for line in block.lines
            )
        )
        for block in scan.blocks
    )
    return scan._replace(blocks=blocks, height=scan.height + distance)
