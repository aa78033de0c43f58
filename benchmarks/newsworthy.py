"""How much news `is_news` passes, and how much else it refuses.

python -m benchmarks.newsworthy CORPUS
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.newsworthy import is_news
from summarizer.records import read_records

WRITTEN = Path(__file__).parents[1] / "tests" / "summarizer" / "newsworthy"
_DEVELOPED_ON_EVERY = 6


def written(name: str) -> Iterator[tuple[str, Article]]:
    """Each page of the file opens with "## kind | title"."""
    for page in (WRITTEN / f"{name}.txt").read_text("utf-8").split("\n## ")[1:]:
        heading, text = page.split("\n", 1)
        kind, title = heading.split(" | ")
        yield kind, Article(text, title)


def unseen_articles(corpus: Path) -> Iterator[Article]:
    files = sorted((corpus / "news" / "articles").glob("*.jsonl*"))
    for place, record in enumerate(chain.from_iterable(map(read_records, files))):
        if place % _DEVELOPED_ON_EVERY:
            yield Article(record.text("text"), record.optional_text("title"))


def saved_articles(corpus: Path) -> Iterator[Article]:
    for line in (corpus / "pages" / "index.jsonl").read_text("utf-8").splitlines():
        label = json.loads(line)
        if label["kind"] == "article":
            yield read_file(label["file"], (corpus / "pages" / label["file"]).read_bytes())


def main(corpus: Path) -> None:
    sets = {
        "News articles": unseen_articles(corpus),
        "Saved pages with an article": saved_articles(corpus),
        "Written news that looks like an advert": (each for _, each in written("news_unseen")),
        "Written pages that are not news": (each for _, each in written("not_news_unseen")),
    }
    for name, articles in sets.items():
        verdicts = [is_news(article) for article in articles]
        passed = sum(verdicts)
        print(f"{name}: {passed:,} of {len(verdicts):,} pass ({passed / len(verdicts):.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
