"""Stories that a page carries as data for its scripts to show."""

import html
from collections.abc import Iterator
from itertools import islice

from summarizer.articles.page.layout import Layout, comparable
from summarizer.articles.page.metadata import Json, Metadata, script_data

# Sites prefix these as they please: articleBody, news_title.
_TITLE_KEYS = ("headline", "heading", "head", "title")
_BODY_KEYS = ("body", "content", "details")
_MOST_RECORDS = 3
_MOST_ESCAPES = 2


def embedded_html(layout: Layout, metadata: Metadata, title: str | None) -> str:
    """JSON-LD's articleBody, or the body of the record in the page's data that has its title."""
    bodies = [_body(metadata.article)]
    if title:
        wanted = comparable(title)
        records = (
            record
            for data in script_data(layout.root, "application/json")
            for record in _records(data)
            if ("cards" in record or _texts(record, _BODY_KEYS))
            and wanted in map(comparable, _texts(record, _TITLE_KEYS))
        )
        bodies += map(_body, islice(records, _MOST_RECORDS))
    body = max(bodies, key=len)
    for _ in range(_MOST_ESCAPES):  # some sites escape the markup, and then escape it again
        if "&lt;" in body or "&amp;lt;" in body:
            body = html.unescape(body)
    body = body.encode(errors="ignore").decode()  # JSON can spell half of a surrogate pair
    return body if "</p>" in body else "<p>".join(body.splitlines())


def _body(record: Json) -> str:
    # Quintype, the platform of several large outlets, cuts a story into cards of elements.
    elements = [
        text
        for element in _records(record.get("cards"))
        if element.get("type") == "text" and not element.get("subtype")
        if isinstance(text := element.get("text"), str)
    ]
    return max(["\n".join(elements), *_texts(record, _BODY_KEYS)], key=len)


def _texts(record: Json, endings: tuple[str, ...]) -> list[str]:
    return [
        value
        for key, value in record.items()
        if isinstance(value, str) and key.lower().endswith(endings)
    ]


def _records(data: object) -> Iterator[Json]:
    """Every object in parsed JSON, in order and without recursion, since it may nest deeply."""
    pending = [data]
    while pending:
        item = pending.pop()
        if not item:
            continue
        if isinstance(item, dict):
            yield item
            pending.extend(reversed(item.values()))
        elif isinstance(item, list):
            pending.extend(reversed(item))
