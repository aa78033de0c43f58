import json
import unicodedata
from itertools import islice
from statistics import mean

import pytest

from benchmarks.newsworthy import saved_articles, unseen_articles, written
from summarizer.articles import Article
from summarizer.articles.files import read_file
from summarizer.newsworthy import is_news
from summarizer.text.normalise import precomposed
from tests.summarizer.stories import FIRE

# They speak to nobody and ask for nothing outright, so only their markup could tell.
KNOWN_MISSES = {"কোরবানির গরু", "প্রতিষ্ঠান সম্পর্কে", "বনছায়া রিসোর্ট"}
SHOP = next(article for kind, article in written("not_news") if kind == "shop")


def page(text, *things, og_type="article"):
    paragraphs = "".join(f"<p>{line}।</p>" for line in text.strip().rstrip("।").split("।"))
    html = (
        f'<html><head><meta property="og:type" content="{og_type}">'
        '<meta property="article:published_time" content="2026-04-12T10:00:00+06:00">'
        f'<script type="application/ld+json">{json.dumps(things)}</script></head>'
        f"<body><article><h1>আজকের নতুন একটি লেখা</h1>{paragraphs}</article></body></html>"
    )
    return read_file("page.html", html.encode())


def test_news_that_looks_like_an_advert_passes():
    assert [kind for kind, article in written("news") if not is_news(article)] == []


def test_shops_scams_and_small_print_fail():
    assert {each.title for _, each in written("not_news") if is_news(each)} <= KNOWN_MISSES


def test_unseen_pages_hold_their_floors():
    assert mean(not is_news(article) for _, article in written("not_news_unseen")) >= 0.9
    assert mean(is_news(article) for _, article in written("news_unseen")) >= 0.8


@pytest.mark.parametrize("kind", ["BlogPosting", "NewsArticle"])
def test_a_shop_that_calls_itself_a_dated_article_fails(kind):
    assert not is_news(page(SHOP.text, {"@type": kind}))


def test_a_page_that_declares_a_product_fails_whatever_it_says():
    assert is_news(page(FIRE))
    assert not is_news(page(FIRE, {"@type": ["Product", "Thing"]}))
    assert not is_news(page(FIRE, og_type="product.item"))


def test_a_story_may_name_a_product_beside_itself():
    assert is_news(page(FIRE, {"@type": "NewsArticle"}, {"@type": "Product"}))


@pytest.mark.parametrize(
    ("path", "passes"),
    [
        ("product/12", False),
        ("bn/about-us/", False),
        ("economy/products/12", True),
        ("shop-fire", True),
    ],
)
def test_only_a_sites_own_section_counts_in_the_address(path, passes):
    assert is_news(Article(FIRE, url=f"https://example.com/{path}")) is passes


@pytest.mark.parametrize(
    "respell",
    [
        precomposed,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("।", "৷"),
    ],
)
def test_spelling_changes_no_verdict(respell):
    for _, article in [*written("news"), *written("not_news")]:
        assert is_news(Article(respell(article.text), respell(article.title))) == is_news(article)


@pytest.mark.parametrize("text", ["", " \n", "!!!", "১২৩"])
def test_a_text_that_says_nothing_is_not_news(text):
    assert not is_news(Article(text))


def test_real_news_passes(corpus):
    refused = [article.title for article in saved_articles(corpus) if not is_news(article)]
    assert refused == ["Please Use a Password Manager"]  # a blogger's advice
    assert mean(map(is_news, islice(unseen_articles(corpus), 0, None, 10))) >= 0.98
