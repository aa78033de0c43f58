"""What a sentence does for the others in the extract that need it.

A need may rest on a mere chance, so it is given a name only where the two wordings bear that out.
"""

import re
from collections import defaultdict
from collections.abc import Mapping

from summarizer.analysis.ties import opening_risk
from summarizer.reasons.reason import Reason
from summarizer.reasons.shown import ShownSentence, phrase
from summarizer.reasons.told import SOURCE, SPEECH, gives_denial
from summarizer.text.words import LEAD_IN_MARKS, tokenize, word_list

_HE = word_list("personal_pronouns") - {"সে"}  # as often "that", as in সে কথা
_CLAIM = phrase("(?:অভিযোগ|দাবি|গুজব|গুঞ্জন|ভাইরাল|ছড়িয়ে|প্রচার)~")


def supporting_reasons(shown: Mapping[int, ShownSentence]) -> dict[int, list[Reason]]:
    """For each sentence, a reason of each kind, with the first sentence that it serves so."""
    found: defaultdict[int, dict[str, Reason]] = defaultdict(dict)
    for index, sentence in shown.items():
        for needed in sentence.needs:
            if needed in shown:
                kind = (_of_earlier if needed < index else _of_later)(shown, needed, index)
                if kind:
                    found[needed].setdefault(kind, Reason(kind, index))
        # Selection weighs such a tie even where it is too weak to be listed as a need.
        if index - 1 in shown and opening_risk(sentence.tokens):
            found[index - 1]["antecedent"] = Reason("antecedent", index)
            if found[index - 1].get("needed") == Reason("needed", index):
                del found[index - 1]["needed"]
        if quotation := sentence.quotation:
            ends = {quotation.first: "quotation_start", quotation.last: "quotation_end"}
            kind = ends.get(index, "quotation_middle")
            found[index][kind] = Reason(kind)
    return {index: [*found[index].values()] for index in shown}


def _of_earlier(shown: Mapping[int, ShownSentence], needed: int, index: int) -> str | None:
    earlier, sentence, is_next = shown[needed], shown[index], needed + 1 == index
    if earlier.quotation and earlier.quotation == sentence.quotation:
        return None
    if is_next and earlier.tokens[-1] == "?" and sentence.tokens[-1] != "?":
        return "question"
    if is_next and earlier.tokens[-1] in LEAD_IN_MARKS:
        return "lead_in"
    if _names_speaker(earlier) and _goes_on_speaking(sentence, is_next=is_next):
        return "speaker"
    is_only_need = len(sentence.needs) == 1
    if is_only_need and len(earlier.people) == 1 and _speaks_of_someone(sentence):
        return "person"
    return "needed"


def _of_later(shown: Mapping[int, ShownSentence], needed: int, index: int) -> str | None:
    later, sentence, is_next = shown[needed], shown[index], needed == index + 1
    if gives_denial(later):
        # What a story denies is taken to run on to all before the denial, claim or not.
        return "answer" if sentence.find(_CLAIM) else None
    if later.quotation and later.quotation == sentence.quotation:
        return None
    if is_next and sentence.tokens[-1] in LEAD_IN_MARKS:
        return "follow_on"
    if is_next and later.find(SOURCE) and _HE.isdisjoint(later.tokens):
        return "speaker"
    return "needed"


def _words_before(match: re.Match[str]) -> list[str]:
    return tokenize(match.string[: match.start()])


def _names_speaker(sentence: ShownSentence) -> bool:
    """Only a person is given a respectful verb: "the police say" is not whom তিনি means."""
    match = sentence.find(SPEECH) or sentence.find(SOURCE)
    return bool(match and match[0].endswith("ন") and _HE.isdisjoint(_words_before(match)))


def _goes_on_speaking(sentence: ShownSentence, *, is_next: bool) -> bool:
    """It has "he said", or else runs straight on with no speaker of its own."""
    if match := sentence.find(SPEECH) or sentence.find(SOURCE):
        return not _HE.isdisjoint(_words_before(match)[-3:])
    return is_next and _HE.isdisjoint(sentence.tokens)


def _speaks_of_someone(sentence: ShownSentence) -> bool:
    return not sentence.people and not _HE.isdisjoint(sentence.tokens)
