"""Reads one picture or scanned page."""

import math
from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np
from PIL import Image

from summarizer.articles.ocr import Block, Scan
from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.decoding import for_reading
from summarizer.articles.ocr.engine import Engine
from summarizer.articles.ocr.found import Found
from summarizer.articles.ocr.ink import ink_of, other_inks
from summarizer.articles.ocr.kinds import differ_in_ground
from summarizer.articles.ocr.order import in_blocks
from summarizer.articles.ocr.rereading import read_strips
from summarizer.articles.ocr.upright import Layout, layout_of, turned, upright_layout
from summarizer.articles.ocr.verdict import fault_of
from summarizer.articles.printed import Line

_STROKES_ON_A_CARD = 400  # at most. So little text leaves time to look for it in other ways.
_PIXELS_OF_A_CARD = 800_000
_INDENT = 2  # heights of a line
_SAME_PLACE = 0.5  # of the smaller line's area
_EVEN, _EVEN_SHARE = 2, 0.3  # so many pixels are within so many levels of an even ground


def read_image(image: Image.Image) -> Scan:
    """Safe in any thread. It raises RefusedError only if the language data is missing."""
    with Engine() as engine:
        picture, ink = _prepared(image)
        layout = upright_layout(ink, engine)
        lines = _read(layout, engine)
        if sum(found.strokes for found in lines if found.is_legible) < _STROKES_ON_A_CARD:
            lines += _on_other_grounds(picture, layout.turn, engine)
    stacks = _stacks(_without_doubles(lines))
    # In order again without what is no text, which may have stood between lines.
    text = _stacks([found for stack in stacks for found in _text_of(stack)])
    scale, picture = image.width / picture.width, turned(picture, layout.turn)
    blocks = (block for stack in text for block in _blocks(stack, picture, scale))
    return Scan(
        tuple(blocks),
        picture.width * scale,
        picture.height * scale,
        fault_of(stacks, layout.stripes),
    )


def _prepared(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The picture at a size that suits its type, and its ink."""
    ink = ink_of(picture := for_reading(image))
    if Blots(ink).are_tiny():
        doubled = for_reading(picture, zoom=2)
        return doubled, ink_of(doubled)
    return picture, ink


def _on_other_grounds(picture: Image.Image, turn: float, engine: Engine) -> Iterator[Found]:
    """A card's type is large, so a small copy will do."""
    zoom = min(1, math.sqrt(_PIXELS_OF_A_CARD / picture.width / picture.height))
    for ink in other_inks(for_reading(picture, zoom)):
        for found in _read(layout_of(ink, turn), engine):
            if found.is_legible:
                yield found._replace(line=_scaled(found.line, 1 / zoom))


def _scaled(line: Line, scale: float) -> Line:
    left, top, right, bottom = (
        side * scale for side in (line.left, line.top, line.right, line.bottom)
    )
    return Line(line.text, left, top, right, bottom, line.doubtful, line.size * scale)


def _read(layout: Layout, engine: Engine) -> list[Found]:
    read = read_strips(engine, layout.strips, is_english=layout.is_english)
    return list(map(Found.of, read, layout.rows, layout.strips))


def _stacks(lines: Sequence[Found]) -> list[list[Found]]:
    return [[lines[at] for at in block] for block in in_blocks([found.line for found in lines])]


def _without_doubles(lines: Sequence[Found]) -> list[Found]:
    """Of two lines found in one place, the one that reads better stays."""
    kept: list[Found] = []
    for found in sorted(lines, key=lambda found: -found.merit):
        if not any(_overlap(found.line, other.line) > _SAME_PLACE for other in kept):
            kept.append(found)
    return kept


def _overlap(line: Line, other: Line) -> float:
    if (down := min(line.bottom, other.bottom) - max(line.top, other.top)) <= 0:
        return 0
    across = min(line.right, other.right) - max(line.left, other.left)
    return down * across / min(line.width * line.height, other.width * other.height)


def _text_of(stack: Sequence[Found]) -> list[Found]:
    """An illegible line stays among legible ones, or two sentences would be spliced."""
    stack = [found for found in stack if found.words]
    if not (legible := [at for at, found in enumerate(stack) if found.has_text]):
        return []
    first, last = legible[0], legible[-1]
    return [
        found
        for at, found in enumerate(stack)
        if first <= at <= last
        or (at < first and found.is_full and _is_flush(found.line, stack[first].line))
        or (at > last and _is_flush(found.line, stack[last].line))
    ]


def _is_flush(line: Line, other: Line) -> bool:
    return abs(line.left - other.left) < _INDENT * other.size


def _blocks(stack: Sequence[Found], picture: Image.Image, scale: float) -> Iterator[Block]:
    """A stack is parted where the colour behind it changes."""
    runs: list[list[Block]] = []
    for found in stack:
        block = _on_its_ground(found.line, picture, scale)
        if not runs or (runs[-1][-1].is_on_a_screen and differ_in_ground(block, runs[-1][-1])):
            runs.append([])
        runs[-1].append(block)
    for run in runs:
        widest = max(run, key=lambda block: block.width)
        size = median(block.size for block in run if block.width >= widest.width / 2)
        yield widest._replace(lines=tuple(block.lines[0] for block in run)).of_size(size)


def _on_its_ground(line: Line, picture: Image.Image, scale: float) -> Block:
    box = line.left, line.top - line.size / 4, line.right, line.bottom + line.size / 4
    around = np.asarray(picture.crop(box))[::2, ::3]
    ground = np.median(around, axis=(0, 1))
    is_even = (abs(around - ground).max(axis=2) <= _EVEN).mean() >= _EVEN_SHARE
    return Block((_scaled(line, scale),), tuple(ground.tolist()), bool(is_even))
