"""A digest in one call."""

import operator
from collections.abc import Iterable

from summarizer.digests.clusters import rank
from summarizer.digests.drafting import draft
from summarizer.digests.grouping import group
from summarizer.digests.inputs import Input, Moment, as_reports, as_time, is_since
from summarizer.digests.subjects import on_subjects
from summarizer.digests.writing import MOST_DRAFTS, write
from summarizer.model import Model, load_model
from summarizer.stories import Report, Story


def digest(
    articles: Iterable[Input],
    *,
    stories: int | None = None,
    about: str | None = None,
    since: Moment | None = None,
    model: str | None = None,
) -> list[Story]:
    """The stories that the articles tell, best first. Each article is in exactly one.

    `stories` keeps the best few. `about` keeps those that concern some words, or a category.
    `since` leaves out what was published before it. `model` is as for `summarize`.
    """
    if stories is not None and (isinstance(stories, bool) or operator.index(stories) < 1):
        raise ValueError(f"stories must be 1 or more, not {stories}.")
    if not isinstance(about, str | None):
        raise TypeError(f'about must be a string such as "খেলা, বন্যা", not {type(about).__name__}.')
    reports, loaded = as_reports(articles), load_model(model)
    if start := as_time(since):
        reports = [each for each in reports if is_since(each, start)]
    about = (about or "").strip()
    grouping = group(reports, model=loaded, indexed=bool(about))
    clusters = rank(grouping)
    if about:
        wanted = on_subjects(grouping, about)
        clusters = [each for each in clusters if not wanted.isdisjoint(each.members)]
    return [
        _story([reports[at] for at in each.members], each.category, loaded)
        for each in clusters[:stories]
    ]


def _story(reports: list[Report], category: str, model: Model) -> Story:
    drafts = []
    for report in reports[:MOST_DRAFTS]:
        drafts.append(latest := draft(report, model=model))
        if latest.will_do:
            break
    return write(drafts, reports, category=category)
