"""The accused may answer with no word of denial, so the answer is told by who gives it."""

import re
from collections.abc import Sequence

from summarizer.analysis.introductions import BEFORE_SPEECH, SAID
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

ALLEGES = frozenset({"অভিযোগ"})
_AGAINST = "বিরুদ্ধে"
_IS_ALLEGED = re.compile(normalise(r"বলে (?:\S+ ){0,3}অভিযোগ |অভিযোগ (?:,|উঠ|কর|পাওয়া|তুল|এনে|দিয়ে)"))
_SAID = SAID - ALLEGES - {"প্রশ্ন"}
_IS_ASKED = re.compile(normalise("জানতে চা|যোগাযোগ কর|^তবে |অবশ্য|অভিযোগের (?:বিষয়ে|ব্যাপারে|জবাবে)"))
_THIS = frozenset({"এ", "এই", "এসব", "সব"})
_POLICE = frozenset({"থানার", "ওসি"})  # they share only a place name with the accused
# These tell nobody apart.
_COMMON = word_list("common_words") | word_list("titles")
_OPENING = 2  # sentences
_NAME_WORDS = 4
_SPEAKER_WORDS = 6
_SHORTEST_NAME = 3  # characters
_LIKELY_ANSWER = 0.03  # the reader's chance, which need not be high once the speaker is known


def find_reply(sentences: list[list[str]], answer: Sequence[float]) -> tuple[int, int] | None:
    """An allegation that opens the story, and the first sentence in which the accused speaks."""
    for claim, sentence in enumerate(sentences[:_OPENING]):
        if not ALLEGES.isdisjoint(sentence) and (accused := _accused(sentence)):
            for index in range(claim + 1, len(sentences)):
                if _is_reply(sentences[index], accused, answer[index]):
                    return claim, index
    return None


def _accused(allegation: list[str]) -> list[str]:
    """The words before "against", or those that open what is alleged."""
    if not _SAID.isdisjoint(allegation) or not _IS_ALLEGED.search(" ".join(allegation)):
        return []
    if _AGAINST in allegation:
        words = allegation[: allegation.index(_AGAINST)][-_NAME_WORDS:]
    elif (
        "বলে" not in allegation and "," in (alleged := allegation[allegation.index("অভিযোগ") :])[:3]
    ):
        words = alleged[alleged.index(",") :][: _SPEAKER_WORDS + 1]
    else:
        words = allegation[:_NAME_WORDS]
    return [word for word in words if len(word) >= _SHORTEST_NAME and word not in _COMMON]


def _is_reply(sentence: list[str], accused: list[str], chance: float) -> bool:
    before = _before_reply(sentence)
    if not (before and _POLICE.isdisjoint(before)):
        return False
    speaker = [word for word in before[-_SPEAKER_WORDS:] if len(word) >= _SHORTEST_NAME]
    # Either may have a case ending.
    shared = sum(any(a.startswith(b) or b.startswith(a) for b in speaker) for a in accused)
    if shared == 1:
        return chance > _LIKELY_ANSWER or _IS_ASKED.search(" ".join(before)) is not None
    return shared > 1


def _before_reply(sentence: list[str]) -> list[str]:
    """The words before its speech, or before "this allegation". Empty if it has neither."""
    for at, word in enumerate(sentence):
        speaks = word in _SAID and not BEFORE_SPEECH.isdisjoint(sentence[at + 1 : at + 3])
        if speaks or (word in ALLEGES and sentence[at - 1] in _THIS and _AGAINST not in sentence):
            return sentence[:at]
    return []
