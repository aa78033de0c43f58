"""Rich messages, which python-telegram-bot passes on as raw JSON."""

import re
from collections.abc import Iterator
from typing import Any

from bot.caps import MAX_RICH_MESSAGE_DEPTH
from bot.messages.linked_text import Link
from bot.messages.omissions import LEFT_OUT, closed_up, is_note_mark, left_out

Node = dict[str, Any]
SHORTEST_PROSE_CELL = 6  # words

_WORDS = ("summary", "text", "alternative_text", "expression", "button")  # in reading order
_NOTES = ("reference", "reference_link", "anchor_link")
_FIGURES = "0123456789০১২৩৪৫৬৭৮৯+-"
_SMALL_FIGURES = {
    "superscript": str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹" * 2 + "⁺⁻"),
    "subscript": str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉" * 2 + "₊₋"),
}
_QUOTED = re.compile(r"[“‘\"'].*[”’\"']।?", re.DOTALL)


def flatten(message: object) -> tuple[str, list[Link]]:
    """The plain text, a paragraph for each block, and the links."""
    reader = _RichReader()
    paragraphs = reader.paragraphs(message, 0) if isinstance(message, dict) else []
    if not paragraphs:  # a picture or a table has nothing but its caption or its rows
        paragraphs = [*(reader.line(caption, 0) for caption in reader.captions), *reader.rows]
    return "\n\n".join(filter(None, paragraphs)), reader.links


def _nodes(value: object) -> Iterator[Node]:
    return (node for node in (value if isinstance(value, list) else ()) if isinstance(node, dict))


class _RichReader:
    """A block is known by where it stands and what it holds, so a new kind is read too."""

    def __init__(self) -> None:
        self.links: list[Link] = []
        self.captions: list[object] = []
        self.rows: list[str] = []  # of names and figures, which are no sentences

    def paragraphs(self, block: Node, depth: int) -> list[str]:
        if depth > MAX_RICH_MESSAGE_DEPTH:
            return []
        found = [self.line(block, depth), *self._prose_rows(block.get("cells"), depth)]
        for inner in _nodes(block.get("blocks")):
            found += self.paragraphs(inner, depth + 1)
        for item in _nodes(block.get("items")):
            if inside := self.paragraphs(item, depth + 1):
                found += [f"• {inside[0]}", *inside[1:]]
        for button in _nodes(block.get("buttons")):
            if isinstance(button.get("url"), str):
                self.links.append(Link(button["url"]))
        self.captions.append(block.get("caption"))
        found = list(filter(None, found))
        credit = self.line(block.get("credit"), depth).strip("—–-: ")
        return [_attributed(" ".join(found), credit)] if found and credit else found

    def _prose_rows(self, rows: object, depth: int) -> Iterator[str]:
        for row in rows if isinstance(rows, list) else ():
            cells = [text for cell in _nodes(row) if (text := self.line(cell, depth))]
            line = "".join(cell + (" " if cell.endswith("।") else " – ") for cell in cells[:-1])
            line += "".join(cells[-1:])
            if any(len(cell.split()) >= SHORTEST_PROSE_CELL for cell in cells):
                yield line
            else:
                self.rows.append(line)

    def line(self, node: object, depth: int) -> str:
        return closed_up(self._text(node, depth + 1)).strip()

    def _text(self, node: object, depth: int) -> str:
        if isinstance(node, str):
            return node
        if depth > MAX_RICH_MESSAGE_DEPTH:
            return ""
        if isinstance(node, list):
            return "".join(self._text(child, depth + 1) for child in node)
        if not isinstance(node, dict):
            return ""
        kind, earlier_links = str(node.get("type")), len(self.links)
        text = "".join(self._text(node[part], depth + 1) for part in _WORDS if part in node)
        if isinstance(node.get("url"), str):
            self.links.append(Link(node["url"], closed_up(text)))
        is_linked = kind in _NOTES or len(self.links) > earlier_links
        if kind == "strikethrough":
            del self.links[earlier_links:]
            return left_out(text)
        # Raised figures may be a power, so they go only if they lead somewhere or have brackets.
        may_be_note = kind in _NOTES or (kind == "superscript" and (is_linked or "[" in text))
        if may_be_note and (kind == "superscript" or is_note_mark(text) or _is_raised(node)):
            del self.links[earlier_links:]
            return LEFT_OUT
        return text.translate(_SMALL_FIGURES[kind]) if kind in _SMALL_FIGURES else text


def _is_raised(node: Node) -> bool:
    return isinstance(node.get("text"), dict) and node["text"].get("type") == "superscript"


def _attributed(words: str, speaker: str) -> str:
    """As news writes it, so that no part of the quotation is picked without its speaker."""
    words = " ".join(words.split())
    return f"{speaker}: {words}" if _QUOTED.fullmatch(words) else f"{speaker}: “{words}”"
