"""A document that a test can keep a worker on. A worker imports this by name."""

from functools import partial

from summarizer.articles.formats.parts import Parts
from tests.bot.standin.mishaps import wait_for_file


def open_endless(_name, data, _media_type):
    """Its one page takes until the file that `data` names exists."""
    return Parts([partial(wait_for_file, data.decode())], list)
