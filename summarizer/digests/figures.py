"""What a headline counts, other than the dead and injured: ১৭৩ ফ্লাইট, আটক ১০."""

from collections.abc import Iterator

from summarizer.digests import headlines
from summarizer.digests.counts import count_at, with_whole_numbers
from summarizer.digests.spelling import spelling_of
from summarizer.text.words import is_word

_PEOPLE = ("জন", "জনকে", "জনের")


def figures_in(words: list[str]) -> Iterator[tuple[str, int]]:
    """Each thing that is counted, with its count. Spans of time and sums are left out."""
    words = with_whole_numbers([_without_classifier(w) for w in words if w not in _PEOPLE])
    for at in range(len(words)):
        if (count := count_at(words, at)) is None:
            continue
        # The thing follows its number, unless the number ends the clause.
        thing = next(filter(is_word, [*words[at + 1 : at + 2], *words[:at][-1:]]), None)
        if thing and not (turns := headlines.turns([thing])) & headlines.HARMS:
            yield min(turns, default=spelling_of(thing)), count


def _without_classifier(word: str) -> str:
    return word.removesuffix("টি") if word[0].isdigit() else word
