"""The numbers and bullets of lists, which Word works out and does not store."""

import re
from collections import defaultdict
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from summarizer.articles.bijoy.fonts import Run
from summarizer.articles.word.package import setting
from summarizer.articles.word.styles import inherited_setting, latin_font

_PLACEHOLDER = re.compile("%([1-9])")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LARGEST_ROMAN = 39
_LONGEST_LABEL = 40


class Numbering:
    def __init__(self, numbering: Element) -> None:
        self._lists = {each.get("numId"): each for each in numbering.iter("num")}
        self._kinds = {each.get("abstractNumId"): each for each in numbering.iter("abstractNum")}
        self._counts: defaultdict[Element, dict[int, int]] = defaultdict(dict)

    def next_label(self, paragraph: Element, styles: list[Element]) -> list[Run]:
        """Call it for each paragraph in turn."""
        holders = [paragraph, *styles]
        listing = self._lists.get(inherited_setting(holders, "pPr/numPr/numId") or "")
        kind = self._kinds.get(setting(listing, "abstractNumId") or "")
        if listing is None or kind is None:
            return []
        levels = {int(level.get("ilvl", 0)): level for level in kind.iter("lvl")}
        depth = int(inherited_setting(holders, "pPr/numPr/ilvl") or 0)
        if depth not in levels:
            return []
        if setting(levels[depth], "numFmt") == "bullet":
            return [Run("• ", "")]
        restart = setting(listing, f"lvlOverride[@ilvl='{depth}']/startOverride")
        counts = self._counts[kind if listing.find("*/startOverride") is None else listing]
        first = int(restart or setting(levels[depth], "start") or 1)
        counts[depth] = counts.get(depth, first - 1) + 1
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def written(placeholder: re.Match[str]) -> str:
            level = int(placeholder[1]) - 1
            return _written(counts.get(level, 1), setting(levels.get(level), "numFmt") or "")

        label = _PLACEHOLDER.sub(
            written, (setting(levels[depth], "lvlText") or "")[:_LONGEST_LABEL]
        )
        return [Run(f"{label} ", latin_font([levels[depth], *paragraph.findall("pPr"), *styles]))]


def _written(number: int, style: str) -> str:
    text = str(number)
    if style.endswith("Letter"):
        text = ascii_lowercase[(number - 1) % len(ascii_lowercase)]
    elif style.endswith("Roman") and number <= _LARGEST_ROMAN:
        text = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    return text.upper() if style.startswith("upper") else text
