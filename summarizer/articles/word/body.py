"""The paragraphs of a document's body, with its tables and text boxes."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from summarizer.articles.bijoy.fonts import Fonts, Run
from summarizer.articles.printed.pasted import (
    are_printed_lines,
    is_open,
    join_paragraphs,
    may_be_cut,
)
from summarizer.articles.word.numbering import Numbering
from summarizer.articles.word.package import Package, setting
from summarizer.articles.word.styles import Styles, is_withdrawn, latin_font

Paragraph = list[Run]

# Deleted text, a second copy for older programs, and equations, whose figures would run together.
_PASSED_OVER = frozenset({"del", "moveFrom", "Fallback", "oMath", "pPr", "rPr", "rt"})
_MARKS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_MARKS["softHyphen"] = "\u00ad"  # a letter in Bijoy
_RAISED = str.maketrans("0123456789০১২৩৪৫৬৭৮৯", "⁰¹²³⁴⁵⁶⁷⁸⁹" * 2)
_LONGEST_CELL = 200  # characters; a table with more in a cell only lays prose out


class _Row(Paragraph):
    pass


def text_of(package: Package) -> str:
    paragraphs = list(_Reader(package).paragraphs(package.document))
    fonts = Fonts(paragraphs)
    texts = [fonts.in_unicode(each).replace("\u00ad", "").strip() for each in paragraphs]
    is_cut = is_open if are_printed_lines(texts) else may_be_cut
    are_cut = [
        not isinstance(paragraph, _Row) and is_cut(text)
        for paragraph, text in zip(paragraphs, texts, strict=True)
    ]
    return join_paragraphs(texts, are_cut)


def _inside(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, through links, fields, controls and insertions."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _PASSED_OVER:
            yield from _inside(child, *tags)


class _Reader:
    def __init__(self, package: Package) -> None:
        self._styles = Styles(package.part("styles"))
        self._numbering = Numbering(package.part("numbering"))

    def paragraphs(self, container: Element) -> Iterator[Paragraph]:
        runs: Paragraph = []
        for block in _inside(container, "p", "tr"):
            if block.tag == "tr":
                yield from self._row(block)
                continue
            for box in _inside(block, "txbxContent"):
                yield from self.paragraphs(box)
            runs += self._runs(block)
            if block.find("pPr/rPr/del") is None and runs:  # else its end has been deleted
                yield runs
                runs = []
        if runs:
            yield runs

    def _row(self, row: Element) -> Iterator[Paragraph]:
        """A row of short cells is one paragraph, so that its figures stay with their names."""
        if row.find("trPr/del") is not None:
            return
        cells = [cell for tc in _inside(row, "tc") if (cell := list(self.paragraphs(tc)))]
        if len(cells) == 1 or any(sum(map(_length, cell)) > _LONGEST_CELL for cell in cells):
            yield from (paragraph for cell in cells for paragraph in cell)
        elif cells:
            joined = [run for cell in cells for each in cell for run in (*each, Run(" ", ""))]
            yield _Row(joined[:-1])

    def _runs(self, paragraph: Element) -> Paragraph:
        inherited = self._styles.of_paragraph(paragraph)
        runs: Paragraph = []
        for run in _inside(paragraph, "r"):
            holders = self._styles.of_run(run, inherited)
            if not (text := "".join(map(_characters, run))) or is_withdrawn(holders):
                continue
            is_raised = setting(run, "rPr/vertAlign") == "superscript" and text.isdecimal()
            if is_raised and runs and runs[-1].text[-1].isdecimal():  # ১০² is not ১০২
                runs.append(Run(text.translate(_RAISED), "raised"))
            else:
                runs.append(Run(text, latin_font(holders)))
        is_blank = not any(run.text.strip() for run in runs)
        is_deleted = is_blank and paragraph.find("pPr/rPr/del") is not None
        label = [] if is_deleted else self._numbering.next_label(paragraph, inherited)
        return [] if is_blank else label + runs


def _characters(element: Element) -> str:
    if element.tag == "sym" and "MJ" in element.get("font", ""):
        return chr(int(element.get("char", "20")[-2:], 16))
    return element.text or "" if element.tag == "t" else _MARKS.get(element.tag, "")


def _length(paragraph: Paragraph) -> int:
    return sum(len(run.text) for run in paragraph)
