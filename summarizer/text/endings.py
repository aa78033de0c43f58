"""The ways in which a word might be a shorter word plus an ending."""

from collections.abc import Iterator

from summarizer.text.normalise import normalise


def _endings(listed: str) -> frozenset[str]:
    return frozenset(normalise(listed).split())


_VOWELS = frozenset("ািীুূৃেৈোৌঅআইঈউঊএঐওঔঁং")
_AFTER_VOWEL = _endings("র য় তে য়ের য়ে এর")
_AFTER_CONSONANT = _endings("ে ের েরা")
_ANYWHERE = _endings("কে রা দের টি টা গুলো গুলি সহ ই ও টির টার টিতে টিকে গুলোর গুলোতে গুলোকে ’র 'র")
_ENDINGS = _AFTER_VOWEL | _AFTER_CONSONANT | _ANYWHERE
_LONGEST = max(map(len, _ENDINGS))
# Hardly any name ends in one of these, so they come off words that the corpus never saw.
UNMISTAKABLE = _endings("ের দের কে সহ গুলো গুলোর গুলোতে গুলোকে ’র 'র")


def splits(word: str) -> Iterator[tuple[str, str]]:
    """Each possible (base, ending), longest base first. The corpus decides which is real."""
    for length in range(1, min(_LONGEST, len(word) - 2) + 1):
        ending = word[-length:]
        if ending in _ENDINGS:
            base = word[:-length]
            unfit = _AFTER_CONSONANT if base[-1] in _VOWELS else _AFTER_VOWEL
            if ending not in unfit and base[-1] != "্":
                yield base, ending
