"""What a page says about itself in its meta tags and scripts."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from turbohtml import Element

from summarizer.articles.page.typesetter import unescape

Json = dict[str, Any]

_ARTICLE_TYPE = re.compile(r"Article|BlogPosting")
_REFRESH = re.compile(r"\s*\d{1,2}\s*[;,]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.IGNORECASE)
_KIND = re.compile(r"[a-z]{3,40}")
_MOST_KINDS = 30
_LONGEST_VALUE = 500
_BANGLA = re.compile("[\u0980-\u09ff]")


@dataclass(frozen=True)
class Metadata:
    """Lists run from the most trusted source to the least. What is missing is empty."""

    titles: list[str]
    site_names: list[str]
    published: list[str]
    description: str
    kinds: set[str]  # schema.org types and the Open Graph type
    article: Json  # the page's own schema.org article
    canonical: str
    refresh: str  # where a meta refresh leads

    @property
    def declares_article(self) -> bool:
        """The Open Graph type does not count: many sites give "article" to every page."""
        return bool(self.article or self.published)

    @property
    def kind_names(self) -> tuple[str, ...]:
        """A type may be a list, an address or a dotted name."""
        return tuple(sorted(set(_KIND.findall(" ".join(self.kinds).lower())))[:_MOST_KINDS])

    @property
    def outlet(self) -> str | None:
        in_bangla = [name for name in self.site_names if _BANGLA.search(name)]
        return next(iter(in_bangla or self.site_names), None)


def read_metadata(root: Element) -> Metadata:
    meta: dict[str, str] = {}
    for tag in root.iter_elements("meta"):
        for attribute in ("property", "name", "itemprop", "http-equiv"):
            meta.setdefault((tag.attr(attribute) or "").lower(), tag.attr("content") or "")
    things = [thing for data in script_data(root, "application/ld+json") for thing in _things(data)]
    article = next((thing for thing in things if _ARTICLE_TYPE.search(str(thing.get("@type")))), {})
    publisher = article.get("publisher")
    refresh = _REFRESH.match(meta.get("refresh", ""))
    title = root.select_one("title:not(svg > title)")
    dated = root.select_one("[itemprop=datePublished]")
    canonical = root.select_one("link[rel=canonical]")
    return Metadata(
        titles=_texts(
            article.get("headline"),
            meta.get("og:title"),
            meta.get("twitter:title"),
            title.text if title else None,
        ),
        site_names=_texts(
            meta.get("og:site_name"), publisher.get("name") if isinstance(publisher, dict) else None
        ),
        published=_texts(
            article.get("datePublished"),
            meta.get("article:published_time"),
            meta.get("datepublished"),
            (dated.attr("datetime") or dated.attr("content")) if dated else None,
        ),
        description="".join(_texts(meta.get("og:description"), meta.get("description"))[:1]),
        kinds={str(thing.get("@type")) for thing in things} | {meta.get("og:type", "")},
        article=article,
        canonical=(canonical.attr("href") or "") if canonical else "",
        refresh=refresh[1] if refresh else "",
    )


def script_data(root: Element, media_type: str) -> Iterator[object]:
    for script in root.iter_elements("script"):
        if (script.attr("type") or "").strip().lower() == media_type:
            with suppress(ValueError, RecursionError):
                yield json.loads(script.text, strict=False)  # sites leave raw line breaks in


def _things(data: object) -> Iterator[Json]:
    """Only what describes the page itself: a listing nests an article for each of its stories."""
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, dict):
            yield item
            if isinstance(graph := item.get("@graph"), list):
                yield from (thing for thing in graph if isinstance(thing, dict))


def _texts(*values: object) -> list[str]:
    texts = (unescape(value[:_LONGEST_VALUE]) for value in values if isinstance(value, str))
    # JSON can spell half of a surrogate pair, which no later step could encode.
    tidy = (" ".join(text.encode(errors="ignore").decode().split()) for text in texts)
    return [text for text in tidy if text and text not in ("undefined", "null")]
