"""What the class or id of a box says that it is for."""

import re

from summarizer.articles.page.layout import Box

_NOT_A_ROLE = re.compile(
    # Classes that give a state, a post's own tags or a style
    r"(?<!\S)(?:(?:has|no|with|tag|category|format)[-_]|[^\s\[/]*+[\[/])\S*"
    # Names made by a machine, in which "ad" is chance
    r"|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}|(?<![a-zA-Z0-9])(?=[a-zA-Z]*+\d++[a-zA-Z])[a-zA-Z0-9]+"
    r"|(?<!\S)(?:css|sc|jsx)-\S+"
)
_WORD_GAP = re.compile(r"[^a-zA-Z]+|(?<=[a-z]{2})(?=[A-Z][a-z])")


class Roles:
    """Remembers the names on one page, since most of them recur."""

    def __init__(self) -> None:
        self._known = {"": ""}

    def words(self, names: str) -> str:
        if names not in self._known:
            self._known[names] = _WORD_GAP.sub(" ", _NOT_A_ROLE.sub("", names)).lower().strip()
        return self._known[names]


def named(
    boxes: list[Box], roles: re.Pattern[str], tags: frozenset[str] = frozenset()
) -> list[Box]:
    every = {box.role for box in boxes} | {box.id_role for box in boxes}
    matching = set(filter(roles.search, every))
    return [
        box for box in boxes if box.role in matching or box.id_role in matching or box.tag in tags
    ]
