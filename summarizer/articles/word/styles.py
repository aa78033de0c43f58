"""What a paragraph or a run inherits from styles."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from summarizer.articles.word.package import setting

_OFF = ("0", "false", "off")
_LONGEST_CHAIN = 20


class Styles:
    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in styles.iter("style")}
        self._defaults = styles.findall("docDefaults/rPrDefault")
        usual = styles.find("style[@type='paragraph'][@default='1']")
        self._usual = None if usual is None else usual.get("styleId")

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        """Its styles, the nearest first."""
        return self._chain(setting(paragraph, "pPr/pStyle") or self._usual) + self._defaults

    def of_run(self, run: Element, inherited: list[Element]) -> list[Element]:
        """All that can set its properties, the nearest first."""
        return [run, *self._chain(setting(run, "rPr/rStyle")), *inherited]

    def _chain(self, name: str | None) -> list[Element]:
        chain: list[Element] = []
        while name and name in self._by_id and len(chain) < _LONGEST_CHAIN:
            chain.append(self._by_id[name])
            name = setting(chain[-1], "basedOn")
        return chain


def inherited_setting(holders: Iterable[Element], path: str) -> str | None:
    return next((value for each in holders if (value := setting(each, path)) is not None), None)


def latin_font(holders: Iterable[Element]) -> str:
    """The font for Latin codes, which are the ones that Bijoy uses."""
    for fonts in (fonts for holder in holders for fonts in holder.findall("rPr/rFonts")):
        if name := fonts.get("asciiTheme") or fonts.get("ascii") or fonts.get("hAnsi"):
            return name
    return ""


def is_withdrawn(holders: list[Element]) -> bool:
    """Hidden, or struck out."""
    values = (inherited_setting(holders, f"rPr/{name}") for name in ("vanish", "strike", "dstrike"))
    return any(value is not None and value not in _OFF for value in values)
