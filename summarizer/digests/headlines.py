"""What a headline's wording says of its report. Headlines are given as normalised tokens."""

from itertools import groupby, pairwise

from summarizer.digests.word_classes import word_classes
from summarizer.text.endings import splits
from summarizer.text.normalise import normalise, pattern
from summarizer.text.words import word_list

HARMS = frozenset({"death", "injury", "missing"})

_ASKING = word_list("digests/asking")
_HELD_BACK = word_list("digests/held_back")
_BEFORE_SPEAKER = frozenset(":—")
_LONGEST_SPEAKER = 4  # tokens
_LONGEST_OUTLET = 3  # tokens
_OPENING_QUOTES, _CLOSING_QUOTES = frozenset("‘“'\""), frozenset("’”'\"")
# In নেতৃত্বে, এভাবে, হিসেবে and তবে the same letters end no verb.
_FUTURE = pattern(r"(?:(?<!্)(?<!ভা)(?<!হিস[\u09c7\u09be])(?<!^ত)বে|চ্ছে)ন?$")
_COMING = "আগামী"
_SOON = word_list("digests/soon")
_FIRST_PERSON = frozenset({"আমি", "আমরা", "আমার", "আমাদের", "আমাকে"})
_SAID = word_list("speech_verbs")
_URGING = word_list("digests/urging")
_MUST = pattern("তে হবে")
_PAPER = frozenset({"দৈনিক", "সাপ্তাহিক"})
_IN_A_DAY = pattern(r"(?<!\S)(?:(?:২৪|24|চব্বিশ) ঘ[ণন]্টায়|এক ?দিনে)(?!\S)")
_CLAUSE_ENDS = frozenset(",;:।")
_UNDONE = word_list("digests/undone")
_NOT_DONE = tuple(normalise("য়নি েনি ননি").split())
_VERB_AND_SUBJECT = 4  # tokens, at the end of a lead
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
    """No question, no teaser, and nobody's words without their speaker."""
    if not headline or asks(headline) or headline[-1] in ".…!":
        return False
    return not lacks_its_speaker(headline)


def lacks_its_speaker(headline: list[str]) -> bool:
    """A quotation, a "we" or a "should", which by itself reads as the outlet's own view."""
    if is_quoted(headline):
        return True
    is_view = (
        says_we(headline) or not _URGING.isdisjoint(headline) or _MUST.search(" ".join(headline))
    )
    return bool(is_view) and not speaker(headline) and _SAID.isdisjoint(headline)


def says_we(words: list[str]) -> bool:
    """Or "I", other than in the name of a paper, such as দৈনিক আমার দেশ."""
    return any(word in _FIRST_PERSON and one not in _PAPER for one, word in pairwise(["", *words]))


def is_quoted(headline: list[str]) -> bool:
    """From end to end, and not just a name at each."""
    if not headline or headline[0] not in _OPENING_QUOTES:
        return False
    return headline[-1] in _CLOSING_QUOTES and _CLOSING_QUOTES.isdisjoint(headline[1:-1])


def is_future(word: str) -> bool:
    """A verb, or a word such as "next"."""
    return word.startswith(_COMING) or _FUTURE.search(word) is not None


def looks_ahead(headline: list[str], lead: list[str]) -> bool:
    """It tells what is soon to happen, which later reports will have overtaken."""
    if speaker(headline) or _SOON.isdisjoint(headline + lead):
        return False
    has_no_verb = not _SOON.isdisjoint(headline[-1:])  # রায় রোববার
    return has_no_verb or any(map(is_future, headline + lead[-_VERB_AND_SUBJECT:]))


def counts_a_day(words: list[str]) -> bool:
    """As a daily bulletin of deaths or arrests does."""
    return _IN_A_DAY.search(" ".join(words)) is not None


def is_held_back(headline: list[str], url: str | None) -> bool:
    """An opinion, an explainer, a listing or a round-up."""
    sections = (url or "").lower().split("/")[3:-1][:_SECTION_DEPTH]
    is_round_up = "|" in headline[: -_LONGEST_OUTLET - 1]  # a page's title may end "| outlet"
    return is_round_up or not _HELD_BACK.isdisjoint([*sections, *_phrases(headline)])


def turns(words: list[str]) -> set[str]:
    """Such as a death, an arrest or a verdict."""
    classes = word_classes("turns")
    return {classes[phrase] for phrase in classes.keys() & _phrases(words)}


def turns_in_any_form(words: list[str]) -> set[str]:
    """Those taken in running text, where they are inflected: জয়ের দেখা পেয়েছে."""
    bases = [next((base for base, _ in splits(word)), word) for word in words]
    return turns_taken(words) | turns_taken(bases)


def turns_taken(words: list[str]) -> set[str]:
    """Without those that have not happened, are asked for or are to come."""
    clauses = ([*clause] for _, clause in groupby(words, _CLAUSE_ENDS.__contains__))
    return turns([word for clause in clauses for word in _as_done(clause)])


def _as_done(clause: list[str]) -> list[str]:
    if clause[-2:] == ["আর", "নেই"]:  # has died
        return clause
    undone = [
        at
        for at, word in enumerate(clause)
        if word in _UNDONE or word.endswith(_NOT_DONE) or _FUTURE.search(word)
    ]
    # A verb follows its object, so the last such word undoes what comes before it.
    return clause[undone[-1] + 1 :] if undone else clause


def _phrases(words: list[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]
