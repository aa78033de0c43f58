import subprocess
import sys

import pytest

from summarizer import SetupError
from summarizer.feeds.catalogue import Outlet, load_catalogue, outlet_name

ENTRY = '[nomuna]\nname = "নমুনা"\nfeeds = ["https://www.news.test/feed"]\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_name_and_a_feed_are_enough(tmp_path, encoding):
    (path := tmp_path / "own.toml").write_text(ENTRY, encoding, newline="\r\n")
    feeds = ("https://www.news.test/feed",)
    assert load_catalogue(path) == (Outlet("nomuna", "নমুনা", "নমুনা", "news.test", feeds),)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("feeds", "feed", r'\[nomuna\] has "feed"'),
        ("https", "file", r'\[nomuna\] needs "feeds"'),
        ('"নমুনা"', "3", r'\[nomuna\] needs a text in quotes for "name"'),
        ('"নমুনা"', '""', r'\[nomuna\] needs a "name"'),
        ("[nomuna]", '["My paper"]', r"\[My paper\] needs a key"),
        ("[nomuna]", "", r"\[name\] must be a table"),
        ('"নমুনা"', "নমুনা", "line 2"),
    ],
)
def test_a_mistake_names_its_entry(tmp_path, old, new, message):
    (path := tmp_path / "own.toml").write_text(ENTRY.replace(old, new), "utf-8")
    with pytest.raises(SetupError, match=message):
        load_catalogue(path)


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("https://www.prothomalo.com/a", "প্রথম আলো"),
        ("https://M.Ittefaq.com.bd/a", "ইত্তেফাক"),
        ("https://www.bbc.com/bengali/articles/1", "বিবিসি বাংলা"),
        ("https://www.bbc.com/news/1", "bbc.com"),
        ("https://notprothomalo.com/a", "notprothomalo.com"),
        ("https://prothomalo.com.news.test/a", "prothomalo.com.news.test"),
    ],
)
def test_the_shipped_catalogue_names_a_link(link, name):
    assert outlet_name(link) == name


def test_loading_it_is_light():
    heavy = "{'feedparser', 'aiohttp', 'numpy', 'turbohtml'}"
    code = "import sys; from summarizer.feeds.catalogue import load_catalogue as load; load(); "
    code += f"print(*{heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
