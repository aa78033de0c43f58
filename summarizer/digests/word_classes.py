"""Lists whose words fall into classes, such as the spellings and towns of each district."""

from functools import cache

from summarizer.text.words import word_list


@cache
def word_classes(name: str) -> dict[str, str]:
    """Each word of lists/digests/NAME.txt, with its class. An entry is `class=word|word`."""
    entries = (entry.split("=") for entry in sorted(word_list(f"digests/{name}")))
    return {word: names[0] for names in entries for word in names[-1].split("|")}
