"""Whatever a caller has, as reports."""

import dataclasses
import datetime
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from summarizer.articles import Article
from summarizer.stories import DHAKA, Report
from summarizer.text.words import HAS_WORD

Input = Report | Article | Mapping[str, object] | str
Moment = datetime.datetime | datetime.date | str

LONGEST_EVENT = datetime.timedelta(days=3)  # between two reports that tell it
_DAY = datetime.timedelta(days=1)


def as_reports(articles: Iterable[Input]) -> list[Report]:
    """Those that have a word in their title or text."""
    if isinstance(articles, str | bytes | Mapping):
        raise TypeError(f"articles must be a list of articles, not one {type(articles).__name__}.")
    reports = map(_as_report, articles)
    return [each for each in reports if any(map(HAS_WORD.search, (each.title or "", each.text)))]


def as_time(moment: object) -> datetime.datetime | None:
    """With a zone. A date alone is its first minute."""
    if _is_blank(moment):
        return None
    if isinstance(moment, str):
        try:
            return as_time(datetime.datetime.fromisoformat(moment.strip()))
        except ValueError:
            raise ValueError(
                f"{moment[:40]!r} is not a time such as 2026-04-12 or 2026-04-12T07:30+06:00."
            ) from None
    if isinstance(moment, datetime.datetime):
        return moment if moment.tzinfo else moment.replace(tzinfo=DHAKA)
    if isinstance(moment, datetime.date):
        return datetime.datetime.combine(moment, datetime.time(), DHAKA)
    raise TypeError(f"a time must be a datetime or an ISO string, not {type(moment).__name__}.")


def report_of(article: Article) -> Report:
    return Report(
        title=article.title,
        text=article.text,
        outlet=article.outlet,
        url=article.url,
        published=as_time(article.date),
        by_ocr=article.by_ocr,
        doubtful_numbers=article.doubtful_numbers,
        is_headline_only=article.is_headline_only,
    )


def outlet_of(report: Report) -> str:
    if report.outlet:
        return report.outlet
    try:
        return (urlsplit(report.url or "").hostname or "").removeprefix("www.")
    except ValueError:
        return ""


def is_whole_day(time: datetime.datetime) -> bool:
    """Midnight stands for a date that came with no time."""
    return time.time() == datetime.time()


def is_since(report: Report, start: datetime.datetime) -> bool:
    """One with no date is kept, and so is one dated only with the day on which `start` falls."""
    if (time := report.published) is None:
        return True
    return time >= start or (is_whole_day(time) and start - time < _DAY)


def _as_report(article: object) -> Report:
    match article:
        case Report(published=published):
            for name in ("title", "outlet", "url"):
                _text({name: getattr(article, name)}, name)
            if not isinstance(article.text, str):
                raise TypeError(f'a Report\'s "text" must be a string, not {article.text!r:.40}.')
            time = as_time(published)
            return article if time is published else dataclasses.replace(article, published=time)
        case Article():
            return report_of(article)
        case str():
            return Report(text=article)
        case Mapping():
            return Report(
                title=_text(article, "title"),
                text=_text(article, "text") or "",
                id=article.get("id"),
                outlet=_text(article, "outlet"),
                url=_text(article, "url"),
                published=as_time(article.get("published")),
                is_lead=article.get("is_lead") is True,
            )
    raise TypeError(
        f"an article must be a Report, Article, dict or string, not {type(article).__name__}."
    )


def _text(fields: Mapping[str, object], name: str) -> str | None:
    value = fields.get(name)
    if _is_blank(value):
        return None
    if not isinstance(value, str):
        raise TypeError(f'an article\'s "{name}" must be a string, not {type(value).__name__}.')
    return value


def _is_blank(value: object) -> bool:
    # A data frame's empty cell, NaN or NaT, is not equal to itself.
    return value is None or value != value or (isinstance(value, str) and not value.strip())
