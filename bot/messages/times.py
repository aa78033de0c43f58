"""The time of day and the time zone in `/daily`, as people type them."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import available_timezones

from summarizer.text.normalise import normalise

LONGEST_ARGUMENT = 100
LARGEST_OFFSET_HOURS = 14

_OFFSET = re.compile(r"(?:\b(?:utc|gmt) ?|(?<!\S))([-+−])(\d{1,2})(?::?([0-5]\d))?(?!\d)")
_CLOCK = re.compile(r"(\d{1,2})(?:(?:[-:.ঃ]|টা ?| |(?=\d\d\b))(\d\d))?(?!\d)")
_WORD = re.compile(r"[a-z\u0980-\u09ff][^\s,()]*")
# The first hour of the twelve in which each part of the day falls.
_PARTS = {
    "am": 0,
    "a.m.": 0,
    "ভোর": 0,
    "ভোরে": 0,
    "সকাল": 0,
    "সকালে": 0,
    "বেলা": 9,
    "দুপুর": 9,
    "দুপুরে": 9,
    "রাত": 18,
    "রাতে": 18,
    **dict.fromkeys(normalise("pm p.m. বিকেল বিকেলে বিকাল বিকালে সন্ধ্যা সন্ধ্যায়").split(), 12),
}
_FILLERS = frozenset(normalise("at time এ টা টায় মিনিট মিনিটে সময় রোজ প্রতিদিন").split())
_HALF_PAST = normalise("সাড়ে")
_HOURS = normalise("এক দুই তিন চার পাঁচ ছয় সাত আট নয় দশ এগারো বারো").split()
_HOUR_IN_WORDS = re.compile(rf"(?<!\S)({'|'.join(_HOURS)})টা")
_PLACES = Path(__file__).with_name("places.toml")


class BadTimeError(Exception):
    """Neither a time of day nor a zone."""


class When(NamedTuple):
    minute: int | None  # of the day
    zone: str | None


def read_when(argument: str) -> When:
    """As in "7:30", "রাত ৯টা", "7:30 pm London" or "UTC+5:30"."""
    typed = normalise(argument[:LONGEST_ARGUMENT]).lower()
    typed = "".join(str(unicodedata.digit(c)) if c.isdecimal() else c for c in typed)
    typed = _HOUR_IN_WORDS.sub(lambda found: f"{_HOURS.index(found[1]) + 1}টা", typed)
    zone = None
    if offset := _OFFSET.search(typed):
        zone, typed = _offset_zone(offset), typed.replace(offset[0], " ", 1)
    clock = _CLOCK.search(typed)
    rest = typed.replace(clock[0], " ", 1) if clock else typed
    words = [word for word in _WORD.findall(rest) if word not in _FILLERS]
    place = "_".join(word for word in words if word not in _PARTS and word != _HALF_PAST)
    if place and not zone:
        zone = _zones().get(place)
    is_unclear = (place and zone != _zones().get(place, "")) or re.search(r"\d", rest)
    if is_unclear or not (clock or zone):
        raise BadTimeError
    return When(_minute(clock, words) if clock else None, zone)


def _minute(clock: re.Match[str], words: list[str]) -> int:
    hour, minute = int(clock[1]), int(clock[2] or (30 if _HALF_PAST in words else 0))
    if hour > 23 or minute > 59:
        raise BadTimeError
    start = next((_PARTS[word] for word in words if word in _PARTS), None)
    if start is not None and hour <= 12:
        hour = (start + (hour - start) % 12) % 24
    return hour * 60 + minute


def _offset_zone(offset: re.Match[str]) -> str:
    if int(offset[2]) > LARGEST_OFFSET_HOURS:
        raise BadTimeError
    return f"UTC{'+' if offset[1] == '+' else '-'}{int(offset[2]):02}:{offset[3] or '00'}"


@cache
def _zones() -> dict[str, str]:
    """By their names, by their cities alone, and by the places that our readers name."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {name.rpartition("/")[2].lower(): name for name in names}
    listed = tomllib.loads(normalise(_PLACES.read_text("utf-8")))
    places = {place: zone for zone, spelled in listed.items() for place in spelled.split()}
    return cities | {name.lower(): name for name in names} | places
