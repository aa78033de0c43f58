"""Whether a page's text layer says what the page shows. Most Bangla ones do not."""

import re
from collections.abc import Iterable

from summarizer.articles import vocabulary
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

# No text has these: they are glyphs' numbers, or stand for glyphs that have no meaning given.
_JUNK = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u0180-\u02af\u0370-\u052f\ue000-\uf8ff\ufffd]")
_BANGLA_AND_NOT = re.compile(
    "[\u0985-\u09cd][\xc0-\xd6\xd8-\u017f]|[\xc0-\xd6\xd8-\u017f][\u0985-\u09cd]"
)
_ENGLISH_WORD = re.compile("[a-z]+")
_ENGLISH_SHAPE = re.compile(
    r"[(“‘\"]?(?>(?:(?:[A-Z]?[a-z]+|[A-Z]+|\d+)\b[-/.’']?)+)[-.,:;)”’\"]*"
    r"|\S*(?:://|www\.|@)\S*"
)
_LEAST_KNOWN = 0.9
# Bijoy and /ActualText hold what was typed, so their unknown words are names and rare words.
_LEAST_KNOWN_AS_TYPED = 0.8
_MOST_FLAWED = 0.02
_MOST_FLAWED_IN_A_FONT = 0.15
_LEAST_KNOWN_IN_A_FONT = 0.5
_WORDS_TO_JUDGE_A_FONT = 5
_TOKENS_OF_A_PAGE_NUMBER = 3
_LEAST_COMMON_ENGLISH = 0.08


def is_sound(text: str, by_font: Iterable[str], is_as_typed: bool) -> bool:
    """Each font is tested too, since one garbled heading is lost in a page's average."""
    text = normalise(text)
    words, tokens = vocabulary.bangla_words(text), text.split()
    if _flaws(tokens) > _MOST_FLAWED * len(tokens) or any(map(_is_garbled, by_font)):
        return False
    if len(words) * 2 < len(_ENGLISH_WORD.findall(text.lower())) and not _is_english(text):
        return False
    least = _LEAST_KNOWN_AS_TYPED if is_as_typed else _LEAST_KNOWN
    has_words = any(map(str.isalpha, text)) or 0 < len(tokens) <= _TOKENS_OF_A_PAGE_NUMBER
    return has_words and _known(words) >= least * len(words)


def without_junk(text: str) -> str:
    return _JUNK.sub("", text)


def _is_garbled(text: str) -> bool:
    text = normalise(text)
    words, tokens = vocabulary.bangla_words(text), text.split()
    if _flaws(tokens) > max(1, _MOST_FLAWED_IN_A_FONT * len(tokens)):
        return True
    return len(words) >= _WORDS_TO_JUDGE_A_FONT and _known(words) < _LEAST_KNOWN_IN_A_FONT * len(
        words
    )


def _known(words: list[str]) -> int:
    return sum(vocabulary.is_known(word.removesuffix("ঃ")) for word in words)


def _flaws(tokens: list[str]) -> int:
    """A sign by itself is a bullet or a colon."""
    return sum(
        bool(_JUNK.search(token) or _BANGLA_AND_NOT.search(token))
        or any(map(vocabulary.is_ill_formed, vocabulary.bangla_words(token)))
        for token in tokens
        if len(token) > 1
    )


def _is_english(text: str) -> bool:
    """Prose has English's common words. A list or a form at least has words of a usual shape."""
    words = _ENGLISH_WORD.findall(text.lower())
    common = sum(word in word_list("english") for word in words)
    tokens = [token for token in text.split() if _ENGLISH_WORD.search(token.lower())]
    shapely = sum(_ENGLISH_SHAPE.fullmatch(token) is not None for token in tokens)
    return common >= _LEAST_COMMON_ENGLISH * len(words) or shapely >= _LEAST_KNOWN * len(tokens)
