"""Looks up the bot's words, which are in wording.toml, but for the months."""

import re
import tomllib
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot import caps
from summarizer import limits
from summarizer.feeds.refusals import MAX_FEED_ITEMS
from summarizer.text.months import MONTH_NAMES

PHRASES: dict[str, dict[str, dict[str, str]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)
# Any phrase may state a limit.
_LIMITS = {
    "max_characters": caps.MAX_BOT_TEXT_CHARACTERS,
    "max_sentences": limits.MAX_SENTENCES,
    "max_file_mb": limits.MAX_FILE_BYTES // 1_000_000,
    "max_page_mb": limits.MAX_PAGE_BYTES // 1_000_000,
    "max_unpacked_mb": limits.MAX_UNPACKED_BYTES // 1_000_000,
    "max_pages": limits.MAX_PAGES,
    "max_megapixels": limits.MAX_PIXELS // 1_000_000,
    "max_feeds": caps.MAX_FEEDS_PER_CHAT,
    "max_feed_items": MAX_FEED_ITEMS,
    "max_words": caps.MAX_WATCHED_WORDS,
    "max_word_characters": caps.MAX_WATCHED_CHARACTERS,
    "max_sites": caps.MAX_SITES_PER_CHAT,
}
_PARTS_OF_THE_DAY = (
    *((4, "রাত"), (6, "ভোর"), (12, "সকাল"), (15, "দুপুর")),
    *((18, "বিকেল"), (20, "সন্ধ্যা"), (24, "রাত")),
)
_LAST_YEAR = 9999
_BEFORE_A_GROUP = re.compile(r"(?<=\d)(?=(?:\d\d)*\d{3}$)")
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
        """One of over four digits, which is no year, is grouped: in Bangla by lakhs."""
        if self.language != "bn":
            return f"{value:,}" if value > _LAST_YEAR else str(value)
        digits = _BEFORE_A_GROUP.sub(",", str(value)) if value > _LAST_YEAR else str(value)
        return digits.translate(_BANGLA_DIGITS)

    def time(self, minute: int) -> str:
        """Of the day. Bangla names its part, where English counts to 24."""
        hour, minutes = divmod(minute, 60)
        if self.language != "bn":
            return f"{hour}:{minutes:02}"
        part = next(name for until, name in _PARTS_OF_THE_DAY if hour < until)
        return f"{part} {hour % 12 or 12}:{minutes:02}".translate(_BANGLA_DIGITS)

    def date(self, day: date) -> str:
        month = MONTH_NAMES[self.language][day.month - 1]
        return f"{self.number(day.day)} {month} {self.number(day.year)}"
