from tests.summarizer.articles.conftest import fetcher, names, news

__all__ = ["fetcher", "names", "news"]
