"""Pages set in a Bijoy font, converted before any rule looks at their words."""

import re
from collections.abc import Iterator
from itertools import groupby

from turbohtml import Element, Text

from summarizer.articles.bijoy import holds_bijoy, to_unicode
from summarizer.text.words import word_list

_CODE = frozenset({"script", "style"})
_LINE_STARTS = word_list("block_tags") | {"br", "title"}
_FIRST_WORD = re.compile(r"[^ \t\n\xa0]*")


def in_unicode(root: Element) -> Element:
    if not holds_bijoy(root.text):
        return root
    from summarizer.articles.bijoy.conversion import convert

    for is_text, line in groupby(_text_nodes(root), key=lambda node: node is not None):
        if is_text:
            nodes = [node for node in line if node is not None]
            for node, text in zip(nodes, _in_whole_words(nodes), strict=True):
                node.data = convert(text)
    for meta in root.iter_elements("meta"):
        meta.attrs["content"] = to_unicode(meta.attr("content") or "")
    return root


def _text_nodes(element: Element) -> Iterator[Text | None]:
    """With None wherever a line ends."""
    for child in element:
        if isinstance(child, Text):
            yield child
        elif isinstance(child, Element) and child.tag not in _CODE:
            edge = [None] if child.tag in _LINE_STARTS else []
            yield from edge
            yield from _text_nodes(child)
            yield from edge


def _in_whole_words(nodes: list[Text]) -> list[str]:
    """Word processors close an element within a word. The rest of the word moves into it."""
    pieces: list[list[str]] = []
    cut_word: list[str] | None = None
    for node in nodes:
        text = node.data
        if cut_word is not None and (rest := _FIRST_WORD.match(text)):
            cut_word.append(rest[0])
            text = text[rest.end() :]
        pieces.append([text])
        if text:
            cut_word = None if text[-1].isspace() else pieces[-1]
    return ["".join(each) for each in pieces]
