"""The names of the months, from lists/months.txt."""

from pathlib import Path

from summarizer.text.normalise import normalise

_LINES = normalise((Path(__file__).parent / "lists" / "months.txt").read_text("utf-8")).splitlines()
_ROWS = [line.split() for line in _LINES if not line.startswith("#")]

MONTH_NAMES = {"en": [row[0] for row in _ROWS], "bn": [row[1] for row in _ROWS]}
MONTH_NUMBERS = {name.lower(): number for number, row in enumerate(_ROWS, 1) for name in row}
# A pattern for any Bangla spelling, in normalised text.
BANGLA_MONTH = f"(?:{'|'.join(name for name in MONTH_NUMBERS if not name.isascii())})"
