"""Words such as সূত্রটি and সেখানে, which take for granted that the reader has met the thing."""

from summarizer.text.endings import splits
from summarizer.text.normalise import pattern
from summarizer.text.words import word_list

_DEFINITE = pattern("টি|গুলো")
_SHORTEST_NOUN = 3  # characters. Shorter ones are pronouns and numbers, as in এটি and ৫টি.
_POINTING_BACK = word_list("demonstratives") | word_list("digests/there_and_then")


def points_back(sentence: list[str]) -> bool:
    return not _POINTING_BACK.isdisjoint(sentence)


def introductions(index: int, sentences: list[list[str]], headline: list[str]) -> set[int]:
    """The earlier sentences that brought in its definite nouns, unless the headline has them."""
    nouns = {
        noun
        for word in sentences[index]
        if _DEFINITE.search(word)
        for noun, ending in splits(word)
        if _DEFINITE.match(ending) and len(noun) >= _SHORTEST_NOUN
    }
    firsts = (
        next(at for at, sentence in enumerate(sentences) if _has(sentence, noun))
        for noun in nouns
        if not _has(headline, noun)
    )
    return {*firsts} - {index}


def _has(tokens: list[str], noun: str) -> bool:
    return any(noun in token for token in tokens)
