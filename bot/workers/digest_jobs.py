"""What workers do for digests and automatic summaries. Imports are late, as they load the model."""

from collections.abc import Sequence
from dataclasses import replace

from summarizer.articles import Article
from summarizer.digests import Draft, Grouping, rank, write
from summarizer.stories import Report, Story

OPENING_CHARACTERS = 1_500  # of a report: more than grouping reads, and little to keep in memory


def opening_of(report: Report) -> Report:
    if len(report.text) <= OPENING_CHARACTERS:
        return report
    return replace(report, text=report.text[:OPENING_CHARACTERS], is_lead=True)


def group(reports: Sequence[Report], guests: Sequence[Report] = ()) -> Grouping:
    from summarizer.digests import grouping

    return grouping.group(reports, guests)


def draft(report: Report) -> Draft:
    from summarizer.digests import drafting

    whole = drafting.draft(report)
    return replace(whole, report=opening_of(whole.report))


def draft_of_article(about: Report, article: Article) -> Draft:
    """Refuses an article that is not Bangla."""
    from summarizer.articles.bijoy import in_unicode
    from summarizer.digests.inputs import as_reports
    from summarizer.text.language import require_bangla

    article = in_unicode(article)
    require_bangla(article.text)
    [read] = as_reports([article])
    return draft(
        replace(read, id=about.id, outlet=about.outlet, url=about.url, published=about.published)
    )


def stories_of(drafts: Sequence[Draft]) -> list[Story]:
    from summarizer.digests import grouping

    clusters = rank(grouping.group([each.report for each in drafts], indexed=False))
    return [
        write([drafts[member] for member in each.members], category=each.category)
        for each in clusters
    ]


def is_news(article: Article) -> bool:
    from summarizer import newsworthy

    return newsworthy.is_news(article)
