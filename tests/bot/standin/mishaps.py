"""Jobs that go wrong on a word in the text. A worker imports them by name."""

import ctypes
import os
import re
import time
from pathlib import Path

from bot.workers.jobs import summarize as real_summarize

CRASH, SPIN, SWELL, FAULT = "ধসধস", "ঘুরঘুর", "ফুলফুল", "ভুলভুল"


def summarize(article, *rest):
    if CRASH in article.text:
        ctypes.string_at(0)
    if SPIN in article.text:
        re.match("(a+)+b", "a" * 99)  # which never lets go of the interpreter lock
    if SWELL in article.text:
        bytearray(1_000_000_000)
    if FAULT in article.text:
        raise KeyError(article.text)
    return real_summarize(article, *rest)


def wait_for_file(path):
    """Says that it has started, and returns the worker's id once the file exists."""
    Path(f"{path}.started").touch()
    while not Path(path).exists():
        time.sleep(0.01)
    return os.getpid()
