"""Words and punctuation marks, in normalised text."""

import re
from functools import cache
from pathlib import Path

from summarizer.text.normalise import fold, normalise

# `\w` alone would cut Bangla words at their vowel signs.
BANGLA = "\u0980-\u09f1"
LETTER = rf"{BANGLA}\w\u0300-\u036f"
# Any mark but those inside ৯.৭৪ and দু’জন. The space is listed early only for speed.
_MARK = re.compile(rf"([^{BANGLA} {LETTER}\s])(?<!\d[.,:](?=\d))(?<![{LETTER}][’'](?=[{BANGLA}]))")
_WORD = re.compile(rf"[{LETTER}]+")
HAS_WORD = re.compile(f"[{LETTER}]")
TYPED_DANDA = re.compile("[।৷]")  # for text that is not normalised yet
LEAD_IN_MARKS = frozenset(":—–-")
_WORD_BACKWARDS = re.compile(rf"\s*([{LETTER}]*)")
_LONGEST_WORD = 40

_FINITE_VERB = re.compile(
    normalise(
        "(?:ছে|ছি|ছেন|ছিল|ছিলো|ছিলাম|.[^সয়]েন|.বে|ননি|য়নি|েনি|.[রসলট]ল|.লো|করে|থাকে|পারে|ঘটে|পড়ে|বাড়ে|চলে)$"
        "|^(?:হয়|যায়|দেয়|নেয়|পায়|চায়|জানায়|নয়|নেই|নাই|না|নি|হন|যান|পান|চান|নন|জানান|দেন|নেন|হল|গেল|হোক)$"
    )
)


def tokenize(text: str) -> list[str]:
    """The words, numbers and single marks."""
    tokens = " ".join(_MARK.split(text)).split()
    if tokens and tokens[-1] in "|॥":
        tokens[-1] = "।"
    return tokens


def tokenize_typed(text: str) -> list[str]:
    """The tokens of a text as it was typed, spelt as the lexicon spells them."""
    return [token if token >= "\u0980" else fold(token) for token in tokenize(normalise(text))]


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def is_word(token: str) -> bool:
    return HAS_WORD.match(token) is not None


def word_before(text: str, position: int) -> str:
    """The word that ends at `position`, spaces aside; empty after a mark."""
    backwards = _WORD_BACKWARDS.match(text[max(0, position - _LONGEST_WORD) : position][::-1])
    return backwards[1][::-1] if backwards else ""


def word_after(text: str, position: int) -> str:
    """The first word at or soon after `position`."""
    word = _WORD.search(text, position, position + _LONGEST_WORD)
    return word[0] if word else ""


def can_end_sentence(word: str) -> bool:
    """Bangla sentences mostly end on a finite verb or a negation."""
    return _FINITE_VERB.search(word) is not None


@cache
def word_list(name: str) -> frozenset[str]:
    """The entries of lists/NAME.txt. An underscore joins the words of a phrase."""
    lines = (Path(__file__).parent / "lists" / f"{name}.txt").read_text("utf-8").splitlines()
    entries = " ".join(line for line in lines if not line.startswith("#"))
    return frozenset(entry.replace("_", " ") for entry in normalise(entries).split())
