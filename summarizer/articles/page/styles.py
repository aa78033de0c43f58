"""How an element looks, by its tag, its attributes and the page's own style sheets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto

from turbohtml import Element


class Look(IntEnum):
    PLAIN = auto()
    HIDDEN = auto()
    STRUCK = auto()
    RAISED = auto()
    INLINE = auto()  # whatever its tag
    LINED = auto()  # its line breaks show


_TAG_LOOKS = {
    **dict.fromkeys(("del", "s", "strike"), Look.STRUCK),
    "sup": Look.RAISED,
    "pre": Look.LINED,
}
# Of two that apply, the first counts. These read declarations in lower case, with no spaces.
_DECLARED_LOOKS = {
    Look.STRUCK: re.compile(r"line-through"),
    Look.HIDDEN: re.compile(
        r"(?<![\w-])(?:display:none|visibility:(?:hidden|collapse)|opacity:0(?![.\d])"
        r"|(?:left|top|right|text-indent):-\d{4}|clip:rect\([01](?:px)?,?[01]"
        r"|color:transparent(?<!-color:transparent)(?!.{0,99}clip))"
        r"|^(?=.*overflow:hidden)(?!.*padding).*(?<![\w-])(?:max-)?height:(?:0(?![.\d])|1px)"
    ),
    Look.RAISED: re.compile(r"vertical-align:super"),
    Look.INLINE: re.compile(r"display:inline"),
    Look.LINED: re.compile(r"white-space:pre"),
}
_NO_SIZE = re.compile(r"font-size:0(?![.\d])")
# The style sheets that a page links to are not fetched, but these names mean the same in all.
_CLASS_LOOKS = {
    Look.STRUCK: re.compile(
        r"(?<!\S)(?:\S{0,20}line-?through|strike(?:d|-?through|-?out)?|struck)(?!\S)"
    ),
    Look.RAISED: re.compile(r"(?<!\S)(?:sup|superscript|align-super)(?!\S)"),
    Look.HIDDEN: re.compile(
        r"(?<!\S)(?:d-none|(?:is-|u-|js-|visually-?)?hidden|hide|invisible|sr-only|screen-reader\S{0,9}"
        r"|(?:tooltip|popover)[-_]{0,2}(?:text|content|body|inner|box))(?!\S)"
    ),
}
_HINTS_AT_LOOK = re.compile("through|stri|struck|sup|none|hid|invis|sr-|screen|tooltip|popover")
_SHOWN_ON_WIDE_SCREENS = re.compile(
    r"\b(?:d-(?:sm|md|lg|x+l)-|(?:sm|md|lg|xl):)(?:block|inline|flex|grid|table)"
)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_WORTH_READING = re.compile(r"display|visibility|opacity|line-through|:\s?super|:\s?-\d{4}")
_SHOWS = re.compile(r"display:(?!none)|visibility:visible|opacity:(?:1|0?\.)")
_NAME = r"(?:[.#][a-zA-Z_][\w-]*|\[[a-z][\w-]*(?:=(?:[a-z]+|\"\w*\"))?\])"
_COMPOUND = rf"(?:[a-z][a-z0-9]*)?{_NAME}{{1,3}}"
_SIMPLE_SELECTOR = re.compile(
    rf"(?:(?:{_COMPOUND}|[a-z][a-z0-9]*) (?:> )?){{0,3}}{_COMPOUND}", re.ASCII
)
_SELECTED_NAME = re.compile(r"[.#\[][\w-]+")
_LONGEST_VALUE = 600
_MOST_RULES = 3  # for one name
_LONGEST_SELECTOR = 120
_MOST_SELECTORS = 40  # of one rule


class Styles:
    """Heeds only simple rules that hold on every screen, and that no other rule may undo."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, list[tuple[str, Look]]] = defaultdict(list)
        self._shown: set[str] = set()
        self._looks: dict[str, Look | None] = {"": None}
        for sheet in root.iter_elements("style"):
            if sheet.attr("media") in (None, "", "all", "screen"):
                for selector, declarations, is_conditional in _rules(sheet.text):
                    self._add(selector, declarations, is_conditional)
        # The look of any other element follows from its tag and class alone.
        self._particular = set(root.select("[style], [hidden], [popover], [role], [aria-hidden]"))
        if self._rules:
            self._particular.update(
                x for x in root.iter_elements() if not self._rules.keys().isdisjoint(_names(x))
            )

    def look(self, element: Element) -> Look:
        if element in self._particular:
            return self._find_look(element)
        classes = (element.attr("class") or "")[:_LONGEST_VALUE]
        if classes not in self._looks:
            self._looks[classes] = _class_look(classes.lower())
        return self._looks[classes] or _TAG_LOOKS.get(element.tag, Look.PLAIN)

    def _find_look(self, element: Element) -> Look:
        if style := element.attr("style"):
            style = _tight(style)
            # Around other elements, a size of zero only closes the gaps between them.
            if _NO_SIZE.search(style) and next(element.iter_elements(), None) is None:
                return Look.HIDDEN
            if look := _declared_look(style):
                return look
        if _is_marked_hidden(element):
            return Look.HIDDEN
        named = None if style and _SHOWS.search(style) else self._named_look(element)
        return named or _TAG_LOOKS.get(element.tag, Look.PLAIN)

    def _named_look(self, element: Element) -> Look | None:
        classes = (element.attr("class") or "")[:_LONGEST_VALUE]
        if (look := _class_look(classes.lower())) or not self._rules:
            return look
        names = _names(element)
        rules = [rule for name in names if name in self._rules for rule in self._rules[name]]
        for selector, look in rules[:_MOST_RULES]:
            if (look != Look.HIDDEN or self._shown.isdisjoint(names)) and element.matches(selector):
                return look
        return None

    def _add(self, selector: str, declarations: str, is_conditional: bool) -> None:
        names = _SELECTED_NAME.findall(selector.rpartition(" ")[2])
        look = _declared_look(declarations)
        if look in (Look.HIDDEN, Look.STRUCK, Look.RAISED):
            if not is_conditional and _SIMPLE_SELECTOR.fullmatch(selector):
                rules = self._rules[names[-1]]
                rules.extend([(selector, look)] if len(rules) < _MOST_RULES else [])
        elif _SHOWS.search(declarations) and ":hover" not in selector and ":focus" not in selector:
            self._shown.update(names[-1:])


def _names(element: Element) -> list[str]:
    """As a selector would begin each."""
    classes = (element.attr("class") or "")[:_LONGEST_VALUE].split()
    return [
        f"#{element.attr('id')}",
        *(f".{x}" for x in classes),
        *(f"[{x}" for x in element.attrs),
    ]


def _rules(css: str) -> Iterator[tuple[str, str, bool]]:
    """Each selector, its declarations, and whether it lies inside a rule such as @media."""
    depth = 0
    for piece in _COMMENT.sub("", css).split("}"):
        depth = max(0, depth + piece.count("{") - 1)
        before, _, declarations = piece.rpartition("{")
        if _WORTH_READING.search(declarations):
            declarations = _tight(declarations)
            for selector in (
                before.rpartition("{")[2].rpartition(";")[2].split(",")[:_MOST_SELECTORS]
            ):
                if len(selector) < _LONGEST_SELECTOR:
                    yield " ".join(selector.replace(">", " > ").split()), declarations, depth > 0


def _tight(declarations: str) -> str:
    return "".join(declarations[:_LONGEST_VALUE].lower().split())


def _declared_look(declarations: str) -> Look | None:
    return next((look for look, rule in _DECLARED_LOOKS.items() if rule.search(declarations)), None)


def _class_look(classes: str) -> Look | None:
    if not _HINTS_AT_LOOK.search(classes):
        return None
    look = next((look for look, rule in _CLASS_LOOKS.items() if rule.search(classes)), None)
    return None if look == Look.HIDDEN and _SHOWN_ON_WIDE_SCREENS.search(classes) else look


def _is_marked_hidden(element: Element) -> bool:
    if element.attr("hidden") is not None:
        # React streams a page's content in hidden elements whose ids start with "S:".
        return not (element.attr("id") or "").startswith("S:")
    if element.attr("aria-hidden") == "true":  # on an inline element it marks a visible ornament
        return element.tag in ("p", "div", "section")
    return element.attr("popover") is not None or element.attr("role") == "tooltip"
