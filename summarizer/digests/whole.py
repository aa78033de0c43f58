"""A digest in one call."""

from collections.abc import Iterable

from summarizer.digests.clusters import rank
from summarizer.digests.drafting import draft
from summarizer.digests.grouping import group
from summarizer.digests.inputs import Input, Moment, as_reports, as_time
from summarizer.digests.subjects import category_named, concerning
from summarizer.digests.writing import write
from summarizer.model import load_model
from summarizer.stories import Story


def digest(
    articles: Iterable[Input],
    *,
    stories: int | None = None,
    about: str | None = None,
    since: Moment | None = None,
    model: str | None = None,
) -> list[Story]:
    """The stories that the articles tell, best first."""
    reports, loaded = as_reports(articles), load_model(model)
    if start := as_time(since):
        reports = [each for each in reports if (each.published or start) >= start]
    grouping = group(reports, model=loaded)
    clusters = rank(grouping)
    if about:
        category = category_named(about)
        wanted = grouping.in_category(category) if category else concerning(grouping, about)
        clusters = [each for each in clusters if not wanted.isdisjoint(each.members)]
    told = [[reports[at] for at in each.members] for each in clusters[:stories]]
    return [write([draft(first, model=loaded)], rest) for first, *rest in told]
