"""What stands right beside an element in the tree. Each look goes only a few nodes far."""

import re
from collections.abc import Iterable
from itertools import islice

from turbohtml import Element, Node, Text

from summarizer.articles.page.patterns import pattern
from summarizer.text.boilerplate import any_of
from summarizer.text.words import word_list

_SHOW_MORE = pattern(any_of("show_more"))
_LONGEST_LABEL = 40
_WORD_TAGS = frozenset({"a", "b", "em", "i", "span", "strong"})
_LINE_ENDS = word_list("block_tags") | {"br"}
_FEW_NODES = 12
_POINTERS = ("aria-controls", "data-target", "data-bs-target", "href")
_CONTROLS = "button, summary, label, [role=button], [onclick], [aria-expanded], a[href^='#']"
_NAMES_THE_REST = re.compile(
    r"more[-_]?(text|content)|full[-_]?(text|story|content)|\brest\b|remaining|collapsed|until-found",
    re.IGNORECASE,
)
_OTHER_CONTROL = re.compile("menu|nav|share|comment|search|dropdown|modal|tooltip", re.IGNORECASE)


def label(node: Node) -> str:
    """The text of a small element, and nothing for a larger one."""
    if isinstance(node, Text):
        return node.data.strip()
    inside = list(islice(node.descendants, _FEW_NODES + 1))
    if len(inside) > _FEW_NODES:
        return ""
    return "".join(each.data for each in inside if isinstance(each, Text)).strip()


def text_after(element: Element) -> str:
    """The bare text that follows an element at once."""
    following = element.next_sibling
    return following.data if isinstance(following, Text) else ""


def has_words_after(element: Element) -> bool:
    """Whether bare text or an element that formats words comes next."""
    following = element.next_sibling
    if isinstance(following, Text):
        if following.data.strip():
            return True
        following = following.next_sibling
    return isinstance(following, Element) and following.tag in _WORD_TAGS


def line_goes_on(element: Element) -> bool:
    """Whether words follow on its line, perhaps after an icon or inside another element."""
    for node in islice(element.next_siblings, _FEW_NODES):
        if isinstance(node, Element) and node.tag in _LINE_ENDS:
            return False
        is_words = isinstance(node, Text) or (isinstance(node, Element) and node.tag in _WORD_TAGS)
        if is_words and label(node):
            return True
    return False


def is_control(element: Element) -> bool:
    """Whether a tap on it acts on this page, and does not open another."""
    if element.tag == "a":
        return (element.attr("href") or "#").startswith(("#", "javascript:"))
    return element.matches(_CONTROLS)


class Folds:
    """Tells the hidden text that a "show more" control opens from text that stays hidden."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._last_opened: Element | None = None
        self._opened: set[str] | None = None

    def opens(self, hidden: Element) -> bool:
        if is_opened := self._is_folded(hidden):
            self._last_opened = hidden
        return is_opened

    def _is_folded(self, hidden: Element) -> bool:
        names = f"{hidden.attr('class')} {hidden.attr('id')} {hidden.attr('hidden')}"
        if _NAMES_THE_REST.search(names):
            return True
        if hidden.attr("id") and hidden.attr("id") in self._opened_ids():
            return True
        beside = [_nearest(hidden.previous_siblings), _nearest(hidden.next_siblings)]
        if beside[0] is not None and beside[0] == self._last_opened:
            return True
        if beside[1] is None and hidden.parent:
            beside.append(_nearest(hidden.parent.next_siblings))
        return any(isinstance(node, Element) and _shows_more(node) for node in beside)

    def _opened_ids(self) -> set[str]:
        if self._opened is None:
            self._opened = {
                (control.attr(name) or "").removeprefix("#")
                for control in self._root.select(_CONTROLS)
                if control.attr("aria-controls") or _is_offer(label(control))
                if control.attr("role") != "tab" and not _has_other_use(control)
                for name in _POINTERS
            }
        return self._opened


def _nearest(siblings: Iterable[Node]) -> Node | None:
    for node in islice(siblings, _FEW_NODES):
        if isinstance(node, Text) and node.data.strip(" \t\n\xa0.…"):
            return node
        if isinstance(node, Element) and node.tag not in ("br", "hr", "script"):
            # The dots that stand for the rest, or an empty box that fades the last lines.
            is_filler = len(node) <= 1 and all(isinstance(child, Text) for child in node)
            if not is_filler or label(node).strip(".…"):
                return node
    return None


def _shows_more(element: Element) -> bool:
    if not _is_offer(label(element)) or _has_other_use(element):
        return False
    links = element.iter_elements("a", include_self=True)
    return all(map(is_control, links))


def _has_other_use(control: Element) -> bool:
    return bool(_OTHER_CONTROL.search(f"{control.attr('class')} {control.attr('aria-controls')}"))


def _is_offer(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and bool(_SHOW_MORE.search(text)) and "।" not in text
