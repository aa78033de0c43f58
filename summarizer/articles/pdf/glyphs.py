"""The glyphs that a page draws, in the order it draws them."""

import math
import re
from collections import Counter
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager, PDFTextState
from pdfminer.pdfpage import PDFPage
from pdfminer.psparser import PSLiteral
from pdfminer.utils import Matrix, decode_text

UNKNOWN = "\ufffd"
_INVISIBLE = 3  # the mode in which a scanner hides its own OCR, which we cannot check
_MOST_GLYPHS = 60_000  # a newspaper's page has 30,000
_STRAIGHT = 0.1  # of a right angle
_SYMBOL_FONT = re.compile("(?i)symbol|dings")
# A font that calls itself symbolic has its ANSI codes at U+F000.
_FROM_SYMBOLIC = {0xF000 + code: code for code in range(0x20, 0x100)}


class Glyph(NamedTuple):
    """In points, from the top left of the page turned so that its text is upright."""

    text: str
    font: str
    left: float
    right: float
    baseline: float
    size: float
    is_spelt_out: bool = False  # the producer gave the text of its cluster, as /ActualText


def read_glyphs(page: PDFPage) -> tuple[list[Glyph], float]:
    """With the page's height."""
    resources = PDFResourceManager()
    device = _Collector(resources)
    PDFPageInterpreter(resources, device).process_page(page)
    left, bottom, right, top = page.mediabox
    width, height = abs(right - left), abs(top - bottom)
    if page.rotate % 180:
        width, height = height, width
    shown = [each for each in device.drawn if -1 <= each.x <= width and -1 <= each.y <= height]
    # Text that runs another way is a watermark, or a note up the margin.
    turns = Counter(each.turns for each in shown).most_common(1)[0][0] if shown else 0
    glyphs = []
    for glyph, x, y, _ in (each for each in shown if each.turns == turns):
        across, down = ((x, height - y), (y, x), (width - x, y), (height - y, width - x))[turns]
        glyphs.append(glyph._replace(left=across, right=across + glyph.right, baseline=down))
    return glyphs, width if turns % 2 else height


class _Drawn(NamedTuple):
    glyph: Glyph  # as if it stood at the origin
    x: float
    y: float
    turns: int  # quarters of a circle, anticlockwise


class _Collector(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.drawn: list[_Drawn] = []
        self._spans: list[tuple[int, str | None]] = []  # where each began, and its own text
        self._fonts: dict[PDFFont, str] = {}
        self._matrices: list[Matrix | None] = []

    def begin_tag(self, tag: PSLiteral, props: Any = None) -> None:  # noqa: ANN401
        text = props.get("ActualText") if isinstance(props, dict) else None
        self._spans.append(
            (len(self.drawn), decode_text(text) if isinstance(text, bytes) else None)
        )

    def end_tag(self) -> None:
        start, text = self._spans.pop() if self._spans else (0, None)
        if text is not None and (parts := self.drawn[start:]):
            first = parts[0]
            reach = max(_advance(first, part) + part.glyph.right for part in parts)
            whole = first.glyph._replace(text=text, right=reach, is_spelt_out=True)
            self.drawn[start:] = [first._replace(glyph=whole)]

    def begin_figure(self, *_: object) -> None:
        self._matrices.append(self.ctm)

    def end_figure(self, *_: object) -> None:
        self.ctm = self._matrices.pop()  # pdfminer leaves a form's own matrix in force

    def render_string(self, textstate: PDFTextState, *rest: Any) -> None:  # noqa: ANN401
        if textstate.render != _INVISIBLE:
            super().render_string(textstate, *rest)
        if len(self.drawn) > _MOST_GLYPHS:
            raise OverflowError

    def render_char(
        self,
        matrix: Matrix,
        font: PDFFont,
        fontsize: float,
        scaling: float,
        rise: float,
        cid: int,
        *_: object,
    ) -> float:
        a, b, c, d, x, y = matrix
        advance = font.char_width(cid) * fontsize * scaling
        quarters = math.atan2(b, a) / (math.pi / 2)
        size = abs(fontsize) * math.hypot(c, d)
        if size and abs(quarters - round(quarters)) < _STRAIGHT:
            name = self._fonts.get(font) or self._name(font)
            glyph = Glyph(_text(font, name, cid), name, 0, advance * math.hypot(a, b), 0, size)
            self.drawn.append(_Drawn(glyph, x, y, round(quarters) % 4))
        return advance

    def _name(self, font: PDFFont) -> str:
        """Numbered, since fonts of one name can have different encodings."""
        self._fonts[font] = f"{getattr(font, 'basefont', '')} {len(self._fonts)}".split("+")[-1]
        return self._fonts[font]


def _advance(first: _Drawn, later: _Drawn) -> float:
    along = (later.x - first.x, later.y - first.y, first.x - later.x, first.y - later.y)
    return along[first.turns]


def _text(font: PDFFont, name: str, cid: int) -> str:
    try:
        text = font.to_unichr(cid)
    except PDFUnicodeNotDefined:
        text = UNKNOWN
    if "\ue000" <= text < "\uf900" or text == UNKNOWN:
        return "•" if _SYMBOL_FONT.search(name) else text.translate(_FROM_SYMBOLIC)
    return text
