"""Looks up the bot's words, which are in wording.toml, but for the months."""

import tomllib
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot import caps
from summarizer import limits
from summarizer.text.months import MONTH_NAMES

PHRASES: dict[str, dict[str, dict[str, str]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)
# Any phrase may state a limit.
_LIMITS = {
    "max_characters": caps.MAX_BOT_TEXT_CHARACTERS,
    "max_sentences": limits.MAX_SENTENCES,
    "max_links": caps.MAX_LINKS_PER_MESSAGE,
    "max_file_mb": limits.MAX_FILE_BYTES // 1_000_000,
}
_BANGLA_DIGITS = str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")


@dataclass(frozen=True, slots=True)
class Wording:
    language: str

    def __call__(self, key: str, **values: str | int) -> str:
        """The phrase "section.name" as plain text, with numbers in the language's digits."""
        section, name = key.split(".")
        filled = {
            field: self.number(value) if isinstance(value, int) else value
            for field, value in (_LIMITS | values).items()
        }
        return PHRASES[section][name][self.language].strip().format_map(filled)

    def number(self, value: int) -> str:
        return str(value).translate(_BANGLA_DIGITS) if self.language == "bn" else str(value)

    def date(self, day: date) -> str:
        month = MONTH_NAMES[self.language][day.month - 1]
        return f"{self.number(day.day)} {month} {self.number(day.year)}"
