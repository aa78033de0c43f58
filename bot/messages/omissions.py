"""Taking struck-out words and note marks out of a text, without joining what stood around them."""

import re

LEFT_OUT = "\0"  # holds the place until the whole text is known; Telegram delivers no NUL

_NOTE_MARK = re.compile(r"\s?(?:[\[(]?\d{1,3}(?:, ?\d{1,3}){0,5}[\])]?|\[[^\[\]]{1,20}\]|[*†‡]+)")
_GAP = re.compile(r"[\s\0]+")
_NO_SPACE_BEFORE = tuple("।৷,;:?!)’”")
_NO_SPACE_AFTER = tuple("(‘“")


def is_note_mark(text: str) -> bool:
    return _NOTE_MARK.fullmatch(text) is not None


def left_out(struck: str) -> str:
    """What stands for struck-out text. It still parts the words or lines on either side."""
    gap = "\n" if "\n" in struck else " " if " " in struck else ""
    return LEFT_OUT + gap


def closed_up(text: str) -> str:
    """The text with each place that was held closed, by one gap at most."""

    def close(gap: re.Match[str]) -> str:
        if LEFT_OUT not in gap[0]:
            return gap[0]
        before, after = text[gap.start() - 1 : gap.start()], text[gap.end() : gap.end() + 1]
        if not before or not after:
            return ""
        if breaks := max(part.count("\n") for part in gap[0].split(LEFT_OUT)):
            return "\n" * breaks
        if after in _NO_SPACE_BEFORE or before in _NO_SPACE_AFTER:
            return ""
        return " " if gap[0].strip(LEFT_OUT) else ""

    return _GAP.sub(close, text) if LEFT_OUT in text else text
