"""What the class or id of a box says that it is for."""

import re
from typing import NamedTuple

from summarizer.articles.page.layout import Box

_NOT_A_ROLE = re.compile(
    # Classes that give a state, a post's own tags or a style
    r"(?<!\S)(?:(?:has|no|with|tag|category|format)[-_]|[^\s\[/]*+[\[/])\S*"
    # Names made by a machine, in which "ad" is chance
    r"|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}|(?<![a-zA-Z0-9])(?=[a-zA-Z]*+\d++[a-zA-Z])[a-zA-Z0-9]+"
    r"|(?<!\S)(?:css|sc|jsx)-\S+"
)
_HINTS_AT_NO_ROLE = re.compile(
    r"[\[/]|\d[a-zA-Z]|\d{4}|(?:has|no|with|tag|category|format|css|sc|jsx)[-_]"
)
_WORD_GAP = re.compile(r"[^a-zA-Z]+|(?<=[a-z]{2})(?=[A-Z][a-z])")


_LONGEST_NAME = 300


class Names(NamedTuple):
    as_given: str
    role: str
    id_role: str
    first_class: str


def read_names(*attributes: str | None) -> Names:
    """From the class, the id, and any other attributes that say what a box is for."""
    classes, identity, *others = ((value or "")[:_LONGEST_NAME] for value in attributes)
    kind = " ".join([classes, *others]).strip()
    as_given = f"{kind} {identity}".strip()
    return Names(as_given, _words(kind), _words(identity), classes.partition(" ")[0])


def _words(names: str) -> str:
    if _HINTS_AT_NO_ROLE.search(names):
        names = _NOT_A_ROLE.sub("", names)
    return names and _WORD_GAP.sub(" ", names).lower().strip()


def named(
    boxes: list[Box], roles: re.Pattern[str], tags: frozenset[str] = frozenset()
) -> list[Box]:
    every = {box.role for box in boxes} | {box.id_role for box in boxes}
    matching = set(filter(roles.search, every))
    return [
        box for box in boxes if box.role in matching or box.id_role in matching or box.tag in tags
    ]
