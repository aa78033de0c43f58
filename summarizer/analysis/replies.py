"""The accused may answer with no word of denial, so the answer is told by who gives it."""

import re
from collections.abc import Sequence

from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

ALLEGES = frozenset({"অভিযোগ"})
_AGAINST = "বিরুদ্ধে"
_IS_ALLEGED = re.compile(normalise(r"বলে (?:\S+ ){0,3}অভিযোগ |অভিযোগ (?:উঠ|কর|পাওয়া|তুল|এনে|দিয়ে)"))
_SAID = word_list("speech_verbs") - ALLEGES - {"প্রশ্ন"}
_IS_ASKED = re.compile(normalise("জানতে চা|যোগাযোগ কর|^তবে |অভিযোগের (?:বিষয়ে|ব্যাপারে|জবাবে)"))
_BEFORE_WORDS = frozenset(",:—‘“")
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
    else:
        words = allegation[:_NAME_WORDS]
    return [word for word in words if len(word) >= _SHORTEST_NAME and word not in _COMMON]


def _is_reply(sentence: list[str], accused: list[str], chance: float) -> bool:
    if _SAID.isdisjoint(sentence):
        return False
    verb = next(at for at, word in enumerate(sentence) if word in _SAID)
    before = sentence[:verb]
    if _BEFORE_WORDS.isdisjoint(sentence[verb + 1 : verb + 3]) or not _POLICE.isdisjoint(before):
        return False
    speaker = [word for word in before[-_SPEAKER_WORDS:] if len(word) >= _SHORTEST_NAME]
    # Either may have a case ending.
    shared = sum(any(a.startswith(b) or b.startswith(a) for b in speaker) for a in accused)
    if shared == 1:
        return chance > _LIKELY_ANSWER or _IS_ASKED.search(" ".join(before)) is not None
    return shared > 1
