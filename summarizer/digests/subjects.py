"""Narrows a digest to some words, or to a category."""

from summarizer.digests.clusters import Grouping
from summarizer.digests.word_classes import word_classes
from summarizer.text.endings import splits
from summarizer.text.words import is_word, tokenize_typed


def concerning(grouping: Grouping, words: str) -> set[int]:
    """The reports that use all of the words, in any inflection. Commas part alternatives."""
    found: set[int] = set()
    for phrase in words.split(","):
        if users := [
            grouping.words.using(each) for each in tokenize_typed(phrase) if is_word(each)
        ]:
            found |= set.intersection(*users)
    return found


def on_subjects(grouping: Grouping, subjects: str) -> set[int]:
    """As `concerning`, but an alternative that names a category stands for that category."""
    found: set[int] = set()
    for subject in subjects.split(","):
        category = category_named(subject)
        found |= grouping.in_category(category) if category else concerning(grouping, subject)
    return found


def category_named(word: str) -> str | None:
    """The category that goes by this name, in Bangla or English: "sports" for খেলা or খেলার খবর."""
    names = word_classes("category_names")
    name = " ".join(filter(is_word, tokenize_typed(word))).removesuffix(" খবর")
    forms = (name, *(base for base, _ in splits(name)))
    return next((names[form] for form in forms if form in names), None)
