"""Extractive summaries and digests of Bangla news."""

from importlib import import_module
from typing import TYPE_CHECKING

from summarizer.errors import Cause, RefusedError, SetupError
from summarizer.stories import Report, Story
from summarizer.summary import Sentence, Summary

if TYPE_CHECKING:
    from summarizer.digests.whole import digest
    from summarizer.model import load_model
    from summarizer.pipeline import summarize, summarize_article
    from summarizer.text.sentences import split_sentences

__all__ = [
    "Cause",
    "RefusedError",
    "Report",
    "Sentence",
    "SetupError",
    "Story",
    "Summary",
    "digest",
    "load_model",
    "split_sentences",
    "summarize",
    "summarize_article",
]

# Imported on first use, so that commands which summarize nothing do not wait for NumPy.
_MODULES = {
    "digest": "digests.whole",
    "load_model": "model",
    "summarize": "pipeline",
    "summarize_article": "pipeline",
    "split_sentences": "text.sentences",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'summarizer' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"summarizer.{_MODULES[name]}"), name)
    return value
