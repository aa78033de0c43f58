"""CSV that Excel opens as Bangla: a story a row."""

import csv
import io

from summarizer.briefings.entries import Briefing, Credit
from summarizer.text.cells import as_cell

_COLUMNS = (
    "rank",
    "title",
    "summary",
    "category",
    "outlet",
    "published",
    "url",
    "reports",
    "other_sources",
    "other_tolls",
)


def render(briefing: Briefing) -> bytes:
    out = io.StringIO()
    # All quoted, so that a spreadsheet that parts cells at semicolons finds no formula after one.
    table = csv.writer(out, quoting=csv.QUOTE_ALL)
    table.writerow(_COLUMNS)
    for rank, entry in enumerate(briefing.entries, start=1):
        others = "\n".join(" · ".join(filter(None, _cells(credit))) for credit in entry.others)
        tolls = "\n".join(f"{entry.who_counted(by)}: {words}" for by, words in entry.other_tolls)
        story = (rank, entry.title, entry.summary, entry.category)
        row = (*story, *_cells(entry.quoted), len(entry.others) + 1, others, tolls)
        table.writerow(map(as_cell, row))
    return out.getvalue().encode("utf-8-sig")


def _cells(credit: Credit) -> tuple[str, str, str]:
    return credit.outlet, credit.iso_date, credit.link or ""
