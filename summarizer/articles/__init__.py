"""Articles from links (`fetcher`) and files (`files`). Importing this loads no HTML library."""

from summarizer.articles.article import Article

__all__ = ["Article"]
