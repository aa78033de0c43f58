"""A Word file. Word sets Bangla as a "complex script", which has a font and a size of its own."""

import datetime
import io
from itertools import count
from string import punctuation
from urllib.parse import quote

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from summarizer.briefings.entries import (
    FOOTNOTE,
    OTHER_SOURCES,
    OTHER_TOLL,
    Briefing,
    Credit,
    Entry,
)

_FONT = "Nirmala UI"  # comes with Windows; elsewhere the system's Bangla font stands in
_INK, _FAINT, _LINK = "1C1C1A", "5C5C57", "00604A"
_STYLES = {  # size in points, colour, and points above and below
    "Normal": (11, _INK, 0, 4),
    "Title": (22, _INK, 0, 6),
    "Heading 1": (13, _INK, 14, 3),
    "Credit": (9, _FAINT, 0, 3),
    "Toll": (10, _INK, 0, 3),
}


def render(briefing: Briefing) -> bytes:
    document = _blank_document(briefing.heading)
    document.add_paragraph(briefing.heading, "Title")
    document.add_paragraph(briefing.scope, "Credit")
    writer = _Writer(document)
    for entry in briefing.entries:
        writer.add(entry)
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def _blank_document(title: str) -> Document:
    document = docx.Document()
    about, page = document.core_properties, document.sections[0]
    about.title, about.author, about.comments, about.language = title[:255], "Sarangsho", "", "bn"
    about.created = about.modified = datetime.datetime.now(datetime.UTC)
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(20)
    styles = document.styles
    for name in ("Credit", "Toll"):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    styles["Toll"].paragraph_format.left_indent = Mm(6)
    for name, (size, colour, above, below) in _STYLES.items():
        style = styles[name]
        style.element.remove_all("w:rPr")  # the template's theme fonts would overrule ours
        font, spacing = style.font, style.paragraph_format
        font.name, font.size, font.color.rgb = _FONT, Pt(size), RGBColor.from_string(colour)
        font.bold = font.cs_bold = name in ("Title", "Heading 1")
        spacing.space_before, spacing.space_after = Pt(above), Pt(below)
        style.element.rPr.rFonts.set(qn("w:cs"), _FONT)
        style.element.rPr.append(OxmlElement("w:szCs", {qn("w:val"): str(size * 2)}))
        style.element.rPr.append(OxmlElement("w:lang", {qn("w:bidi"): "bn-BD"}))
    return document


class _Writer:
    """Not `add_paragraph` or `relate_to`, each of which searches all that was added before it."""

    def __init__(self, document: Document) -> None:
        self._links = document.part.rels
        self._link_ids = (f"link{number}" for number in count())
        self._style_ids = {name: document.styles[name].style_id for name in _STYLES}
        self._end = document.add_paragraph(FOOTNOTE, "Credit")
        self._end.paragraph_format.space_before = Pt(14)

    def add(self, entry: Entry) -> None:
        self._paragraph("Heading 1", f"{entry.number}. {entry.title}")
        if entry.summary:
            self._paragraph("Normal", entry.summary).paragraph_format.keep_with_next = True
        self._paragraph("Credit", entry.quoted, f" · {entry.category}")
        for credit, words in entry.other_tolls:
            self._paragraph("Toll", f"{OTHER_TOLL}, ", credit, f": {words}")
        if entry.others:
            listed = [part for credit in entry.others for part in (" · ", credit)]
            self._paragraph("Credit", f"{OTHER_SOURCES}: ", *listed[1:])

    def _paragraph(self, style: str, *parts: str | Credit) -> Paragraph:
        paragraph = self._end.insert_paragraph_before()
        paragraph.paragraph_format.element.style = self._style_ids[style]
        for part in parts:
            if isinstance(part, str):
                paragraph.add_run(part)
            else:
                self._add_credit(paragraph, part)
        return paragraph

    def _add_credit(self, paragraph: Paragraph, credit: Credit) -> None:
        name = paragraph.add_run(credit.outlet)
        if credit.link:
            name.font.underline, name.font.color.rgb = True, RGBColor.from_string(_LINK)
            link_id, address = next(self._link_ids), quote(credit.link, safe=punctuation)
            self._links.add_relationship(RELATIONSHIP_TYPE.HYPERLINK, address, link_id, True)
            link = OxmlElement("w:hyperlink", {qn("r:id"): link_id})
            name.element.addprevious(link)
            link.append(name.element)
        if credit.when:
            paragraph.add_run(f" ({credit.when})")
