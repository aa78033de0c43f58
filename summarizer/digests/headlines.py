"""What a headline's wording says of its report. Headlines are given as normalised tokens."""

from itertools import groupby, pairwise

from summarizer.digests.word_classes import word_classes
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

HARMS = frozenset({"death", "injury", "missing"})

_ASKING = word_list("digests/asking")
_HELD_BACK = word_list("digests/held_back")
_BEFORE_SPEAKER = frozenset(":—")
_LONGEST_SPEAKER = 4  # tokens
_OPENING_QUOTES, _CLOSING_QUOTES = frozenset("‘“'\""), frozenset("’”'\"")
_FUTURE = ("বে", "বেন", "চ্ছে", "চ্ছেন")
FIRST_PERSON = frozenset({"আমি", "আমরা", "আমার", "আমাদের", "আমাকে"})
_CLAUSE_ENDS = frozenset(",;:।")
_VERB_PHRASE = 3  # tokens
_UNDONE = word_list("digests/undone")
_NOT_YET = (*_FUTURE, *normalise("য়নি েনি ননি").split())
_SECTION_DEPTH = 2  # parts of an address


def asks(headline: list[str]) -> bool:
    return not _ASKING.isdisjoint(headline)


def speaker(headline: list[str]) -> list[str]:
    """The name after a claim, as in দাম বাড়বে না: বাণিজ্যমন্ত্রী."""
    for length in range(1, min(_LONGEST_SPEAKER + 1, len(headline) // 2)):
        if headline[-length - 1] in _BEFORE_SPEAKER:
            return headline[-length:]
    return []


def is_plain(headline: list[str]) -> bool:
    """No question, no teaser, and no quotation without its speaker."""
    if not headline or asks(headline) or headline[-1] in ".…!":
        return False
    is_quoted = headline[0] in _OPENING_QUOTES and headline[-1] in _CLOSING_QUOTES
    return not is_quoted and (FIRST_PERSON.isdisjoint(headline) or bool(speaker(headline)))


def looks_ahead(headline: list[str], lead: list[str]) -> bool:
    """It tells what is to happen today, which later reports will have overtaken."""
    is_to_come = any(word.endswith(_FUTURE) for word in headline[-1:] + lead[-2:])
    return "আজ" in headline or ("আজ" in lead and is_to_come)


def is_held_back(headline: list[str], url: str | None) -> bool:
    """An opinion, an explainer, a listing or a round-up."""
    sections = (url or "").lower().split("/")[3:-1][:_SECTION_DEPTH]
    return "|" in headline or not _HELD_BACK.isdisjoint([*sections, *_phrases(headline)])


def turns(words: list[str]) -> set[str]:
    """Such as a death, an arrest or a verdict."""
    classes = word_classes("turns")
    return {classes[phrase] for phrase in _phrases(words) if phrase in classes}


def as_done(words: list[str]) -> list[str]:
    """Without the clauses that tell what has not happened, is asked for or is to come."""
    clauses = ([*clause] for _, clause in groupby(words, _CLAUSE_ENDS.__contains__))
    return [word for clause in clauses if _is_done(clause) for word in clause]


def _is_done(clause: list[str]) -> bool:
    if clause[-2:] == ["আর", "নেই"]:  # has died
        return True
    return _UNDONE.isdisjoint(clause[-_VERB_PHRASE:]) and not clause[-1].endswith(_NOT_YET)


def _phrases(words: list[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]
