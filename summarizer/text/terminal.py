"""Keeps other people's text from steering the terminal that shows it."""

import json
import re

# Control characters but the tab and the line feed, and those that reorder the text after them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with a space for each control that parts words, and U+FFFD for any other."""
    return _CONTROLS.sub(
        lambda found: " " if found[0].isspace() else "\ufffd", text.replace("\r\n", "\n")
    )


def printable_json(content: object, indent: int | None = None) -> str:
    """JSON that loses nothing: Bangla stays readable, and controls are written as escapes."""
    text = json.dumps(content, ensure_ascii=False, indent=indent)
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
