"""Reads one picture or scanned page."""

from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np
from PIL import Image

from summarizer.articles.ocr import Block, Scan
from summarizer.articles.ocr.blots import Blots
from summarizer.articles.ocr.decoding import for_reading
from summarizer.articles.ocr.engine import Engine
from summarizer.articles.ocr.found import Found, read_layout
from summarizer.articles.ocr.headlines import read_closely
from summarizer.articles.ocr.ink import ink_of
from summarizer.articles.ocr.kinds import differ_in_ground
from summarizer.articles.ocr.order import in_blocks
from summarizer.articles.ocr.rivals import without_doubles
from summarizer.articles.ocr.stripes import count_stripes, share_of_one_hue
from summarizer.articles.ocr.upright import turned, upright_layout
from summarizer.articles.ocr.verdict import fault_of
from summarizer.articles.printed import Line

_STROKES_ON_A_CARD = 400  # at most. So little text leaves time to look for it in other ways.
_PLAIN_GROUND = 0.35  # of the picture; with less, its stripes are a photo's
_INDENT = 2  # heights of a line
_EVEN, _EVEN_SHARE = 2, 0.3  # so many pixels are within so many levels of an even ground


def read_image(image: Image.Image) -> Scan:
    """Safe in any thread. It raises RefusedError only if the language data is missing."""
    with Engine() as engine:
        picture, ink = _prepared(image)
        layout = upright_layout(ink, engine)
        lines = read_layout(layout, engine)
        unread: list[Line] = []
        if sum(found.strokes for found in lines if found.is_legible) < _STROKES_ON_A_CARD:
            lines, unread = read_closely(lines, layout, picture, engine)
    stripes = count_stripes(layout.blots.ink) if share_of_one_hue(picture) > _PLAIN_GROUND else 0
    upright = turned(picture, layout.turn)
    return _scan_of(lines, unread, upright, image.width / picture.width, stripes)


def _scan_of(
    lines: Sequence[Found], unread: Sequence[Line], picture: Image.Image, scale: float, stripes: int
) -> Scan:
    stacks = _stacks(lines := without_doubles(lines))
    legible = [found.line for found in lines if found.is_legible]
    # In order again without what is no text, which may have stood between lines.
    kept = [found for stack in stacks for found in _text_of(stack)]
    cells = [found for found in lines if _is_in_a_table(found, legible)]
    kept += [found for found in cells if not any(found is each for each in kept)]
    text = _stacks(kept)
    blocks = (block for stack in text for block in _blocks(stack, picture, scale))
    return Scan(
        tuple(blocks),
        picture.width * scale,
        picture.height * scale,
        fault_of(stacks, stripes),
        tuple(word.scaled(scale) for word in unread),
    )


def _prepared(image: Image.Image) -> tuple[Image.Image, Image.Image]:
    """The picture at a size that suits its type, and its ink."""
    ink = ink_of(picture := for_reading(image))
    if Blots(ink).are_tiny():
        doubled = for_reading(picture, zoom=2)
        return doubled, ink_of(doubled)
    return picture, ink


def _stacks(lines: Sequence[Found]) -> list[list[Found]]:
    return [[lines[at] for at in block] for block in in_blocks([found.line for found in lines])]


def _is_in_a_table(found: Found, legible: Sequence[Line]) -> bool:
    """Such a cell stays even if it is illegible, or the row would say something else."""
    level = (line for line in legible if abs(line.middle - found.line.middle) < line.size / 2)
    return found.is_cell and bool(found.words) and any(level)


def _text_of(stack: Sequence[Found]) -> list[Found]:
    """An illegible line stays among legible ones, or two sentences would be spliced."""
    stack = [found for found in stack if found.words]
    if not (legible := [at for at, found in enumerate(stack) if found.has_text or found.is_clean]):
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
    return Block((line.scaled(scale),), tuple(ground.tolist()), bool(is_even))
