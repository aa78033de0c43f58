"""From a row of a batch, whatever its format, to an item."""

import datetime
import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from summarizer.articles import Article
from summarizer.articles.bijoy import in_unicode
from summarizer.batches import Item
from summarizer.text.normalise import normalise

# Each field's own name, then those that count where it is missing.
_NAMES = {
    "text": ("text", "body", "content", "article", "খবর", "সংবাদ", "লেখা"),
    "title": ("title", "headline", "শিরোনাম"),
    "url": ("url", "link", "লিংক", "লিঙ্ক"),
    "outlet": ("outlet", "publisher", "newspaper", "পত্রিকা"),
    "published": ("published", "published_at", "date", "তারিখ"),
    "id": ("id",),
}
# A batch with more broken rows than this is in some other format.
MOST_BROKEN_ROWS = 100
_UNDECODED = re.compile("[\ud800-\udfff]")
_LOST_LETTERS = re.compile(r"[^\u0980-\u09ff?]*(?:\?{2,}[^\u0980-\u09ff?]+){2}[^\u0980-\u09ff]*")
_NUMERIC_DATE = re.compile(r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})\b")
_DAY_NUMBER = re.compile(r"[3-5]\d{4}(?:\.\d+)?")  # a date in a cell that lost its format
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_UNIX_TIME = re.compile(r"[12]\d{9}(?:\d{3})?")  # in seconds, or as data frames write it
_LONGEST_DATE = 100
_MONTHS = 12


def find_columns(names: Iterable[str]) -> dict[str, list[int]]:
    """For each field that the names give, the places of those that give it."""
    plain = [normalise(name).strip().lower().replace(" ", "_") for name in names]
    found = {}
    for field, spellings in _NAMES.items():
        if spelling := next((each for each in spellings if each in plain), None):
            found[field] = [place for place, name in enumerate(plain) if name == spelling]
    return found


def names_an_article(columns: Mapping[str, object]) -> bool:
    return not columns.keys().isdisjoint(("text", "title", "url"))


def bad_row(source: str, problem: str, row_id: object = None) -> Item:
    return Item(source, problem=problem, id=row_id, in_batch=True)


def read_row(source: str, columns: Mapping[str, list[int]], values: list[object]) -> Item:
    try:
        fields = {field: _value(field, places, values) for field, places in columns.items()}
        row_id = fields.pop("id", None)
        texts = {field: _text(field, value) for field, value in fields.items() if value is not None}
    except ValueError as error:
        return bad_row(source, str(error))
    if not names_an_article(texts):
        return bad_row(source, 'this row needs a "text", a "title" or a "url".', row_id)
    published, date = _read_date(texts.get("published"))
    article = Article(
        texts.get("text", ""), texts.get("title"), texts.get("url"), texts.get("outlet"), date
    )
    return Item(source, in_unicode(article), id=row_id, published=published, in_batch=True)


def _value(field: str, places: list[int], values: list[object]) -> object:
    stripped = (
        value.strip() if isinstance(value := values[place], str) else value
        for place in places
        if place < len(values)
    )
    # Data frames write NaN for an empty cell.
    given = [
        value
        for value in stripped
        if value not in (None, "") and not (isinstance(value, float) and math.isnan(value))
    ]
    if any(value != given[0] for value in given):
        raise ValueError(f'this row has two different values for "{field}".')
    return given[0] if given else None


def _text(field: str, value: object) -> str:
    if isinstance(value, int | float) and field != "text":
        return str(value)
    if not isinstance(value, str):
        raise ValueError(f'"{field}" must be a string.')
    if _UNDECODED.search(value):
        raise ValueError("this row is cut or is not Unicode; save the file as UTF-8.")
    if field == "text" and _LOST_LETTERS.fullmatch(value):
        raise ValueError('this row\'s letters were saved as "?"; save the sheet as "CSV UTF-8".')
    return value.replace("\r\n", "\n")


def _read_date(given: str | None) -> tuple[str | None, datetime.date | None]:
    if given is None or len(given) > _LONGEST_DATE:
        return given, None
    if _DAY_NUMBER.fullmatch(given):
        date = _SPREADSHEET_EPOCH + datetime.timedelta(days=int(float(given)))
        return date.isoformat(), date
    if _UNIX_TIME.fullmatch(given):
        given = datetime.datetime.fromtimestamp(int(given[:10]), datetime.UTC).isoformat()
    with suppress(ValueError):
        date = datetime.date.fromisoformat(given)
        return date.isoformat(), date
    with suppress(ValueError):
        moment = datetime.datetime.fromisoformat(given)
        return moment.isoformat(), moment.date()
    found = _numeric_date(given) or _written_date(given)
    return found.isoformat() if found else given, found


def _numeric_date(given: str) -> datetime.date | None:
    """None for 01/02/2026, which is two days in different countries."""
    if found := _NUMERIC_DATE.match(given):
        first, second, last = map(int, found.groups())
        with suppress(ValueError):
            if len(found[1]) == len("2026"):
                return datetime.date(first, second, last)
            if len(found[3]) == len("2026") and (first == second or max(first, second) > _MONTHS):
                return datetime.date(last, min(first, second), max(first, second))
    return None


def _written_date(given: str) -> datetime.date | None:
    from summarizer.articles.page.dates import find_date  # late, as it loads the HTML parser

    return find_date([given], [])
