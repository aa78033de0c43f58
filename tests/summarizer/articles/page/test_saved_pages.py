"""Real pages, where a corpus is at hand."""

from statistics import mean

import pytest

from benchmarks.pages import read_folder


@pytest.fixture(scope="module")
def pages(corpus):
    return read_folder(corpus / "pages")


def test_pages_of_the_first_sites_are_all_read_right(pages):
    known = [page for page in pages if not page.is_further]
    assert known
    assert {page.label["file"]: str(page) for page in known if not page.is_right} == {}


def test_further_articles_keep_their_floor(pages):
    assert mean(page.body_f1 for page in pages if page.is_further and page.is_article) >= 0.985


def test_few_further_pages_without_an_article_are_accepted(pages):
    others = [page for page in pages if page.is_further and not page.is_article]
    assert sum(page.is_accepted for page in others) / len(others) <= 1 / 15
