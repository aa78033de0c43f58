"""Narrows a digest to some words, or to a category."""

from summarizer.digests.clusters import Grouping
from summarizer.digests.word_classes import word_classes
from summarizer.text.endings import splits
from summarizer.text.words import is_word, tokenize_typed

GENITIVE = "র"
_NEWS = ("খবর", "সংবাদ")


def concerning(grouping: Grouping, words: str) -> set[int]:
    """The reports that use all of the words, in any inflection. Commas part alternatives."""
    found: set[int] = set()
    for phrase in words.split(","):
        subject = _subject_of(phrase)
        if users := [*map(grouping.words.using, subject)]:
            found |= set.intersection(*users)
        if len(subject) > 1 and category_named(subject[-1]) == "accident":
            found |= grouping.in_category("accident").intersection(
                *(_of_kind(grouping, word) for word in subject[:-1])
            )
    return found


def _of_kind(grouping: Grouping, word: str) -> set[int]:
    """A report of a road accident may name only the bus, and never say "road" or "accident"."""
    signs = [sign for sign, kind in word_classes("accidents").items() if kind == word]
    return grouping.words.using(word).union(*map(grouping.words.using, signs))


def on_subjects(grouping: Grouping, subjects: str) -> set[int]:
    """As `concerning`, but an alternative made of categories' names stands for those."""
    found: set[int] = set()
    for subject in subjects.split(","):
        categories = [category_named(subject)]
        if not all(categories):
            categories = [*map(category_named, _subject_of(subject))]
        if all(categories):
            found = found.union(*map(grouping.in_category, filter(None, categories)))
        else:
            found |= concerning(grouping, subject)
    return found


def category_named(word: str) -> str | None:
    """The category that goes by this name, in Bangla or English: "sports" for খেলা or খেলার খবর."""
    names = word_classes("category_names")
    name = " ".join(_subject_of(word)).removesuffix(" খবর")
    forms = (name, *(base for base, _ in splits(name)))
    return next((names[form] for form in forms if form in names), None)


def _subject_of(phrase: str) -> list[str]:
    """Its words. "ভারতের খবর" asks about India, while "ভুয়া খবর" is a subject as it stands."""
    words = list(filter(is_word, tokenize_typed(phrase)))
    is_news_of = len(words) > 1 and words[-1] in _NEWS and words[-2].endswith(GENITIVE)
    return words[:-1] if is_news_of else words
