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
_BY_LAST_LETTER = {
    last: sorted((ending for ending in _ENDINGS if ending[-1] == last), key=len)
    for last in {ending[-1] for ending in _ENDINGS}
}
_SHORTEST_BASE = 2
# Hardly any name ends in one of these, so they come off words that the corpus never saw.
UNMISTAKABLE = _endings("ের দের কে সহ গুলো গুলোর গুলোতে গুলোকে ’র 'র")


def splits(word: str) -> Iterator[tuple[str, str]]:
    """Each possible (base, ending), longest base first. The corpus decides which is real."""
    for ending in _BY_LAST_LETTER.get(word[-1:], ()):
        if word.endswith(ending, _SHORTEST_BASE):
            base = word.removesuffix(ending)
            unfit = _AFTER_CONSONANT if base[-1] in _VOWELS else _AFTER_VOWEL
            if ending not in unfit and base[-1] != "্":
                yield base, ending
