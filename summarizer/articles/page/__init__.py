"""From a page's HTML to its article, by general rules that name no outlet."""

from summarizer.articles.page.reader import MovedError, read_page

__all__ = ["MovedError", "read_page"]
