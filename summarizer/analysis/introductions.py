"""A sentence that does little but bring somebody in is there for the sentence after it."""

import re
from collections.abc import Iterator

from summarizer.analysis.document import Document
from summarizer.analysis.tagging.tagger import ENTITY_TAGS
from summarizer.text.normalise import normalise
from summarizer.text.words import can_end_sentence, word_list

SAID = word_list("speech_verbs")
BEFORE_SPEECH = frozenset(",:—–-‘“\"'«`")
_OF_A_PERSON = frozenset(word for word in SAID if word.endswith("ন") or not can_end_sentence(word))
_QUOTATION_MARKS = frozenset("‘“\"'«`")
_SOMEBODY = frozenset({"এক", "একজন", "জনৈক"})
_HE = word_list("personal_pronouns")
_NOT_NEW = SAID | _HE | {"একের"}
_RESPECTFUL = re.compile(normalise("(?:[ছলতরড়]েন|^(?:যান|হন|নেন|দেন|পান))$"))
_PERSON = frozenset(at for at, tag in enumerate(ENTITY_TAGS) if tag.endswith("PER"))
_LONGEST = 10  # tokens
_LONGEST_FIRST_WORDS = 5  # tokens of speech, with the danda
_LAST_WORDS = 3


def introductions(document: Document, named: list[int]) -> Iterator[tuple[int, int]]:
    """Each sentence that tells more of the person, or of their words, with its introduction.

    `named` are the sentences that name someone.
    """
    sentences = document.sentences
    for index in named:
        if len(short := sentences[index]) > _LONGEST or index + 1 == len(sentences):
            continue
        if not SAID.isdisjoint(sentences[index + 1]):
            continue
        if _OF_A_PERSON.isdisjoint(short):
            if _ends_on_person(document, index) and _tells_of_unnamed(document, index + 1):
                yield index + 1, index
                if index and _ends_on_person(document, index - 1):  # it could be either
                    yield index + 1, index - 1
        elif _QUOTATION_MARKS.isdisjoint(short) and _says_little(short):
            yield index + 1, index


def opens_speech(sentence: list[str]) -> bool:
    """A mark follows a verb of saying, which may be of two words: অভিযোগ করেন:"""
    return not SAID.isdisjoint(sentence) and any(
        word in SAID and not BEFORE_SPEECH.isdisjoint(sentence[at + 1 : at + 3])
        for at, word in enumerate(sentence)
    )


def may_bring_in_somebody(sentence: list[str]) -> bool:
    """A short one with "a certain", whatever the trade that follows: এক দপ্তরির জিম্মায়."""
    is_short = len(sentence) <= _LONGEST
    return is_short and not _SOMEBODY.isdisjoint(sentence) and _NOT_NEW.isdisjoint(sentence)


def quotes_a_stranger(sentence: list[str]) -> bool:
    """An unnamed speaker, whose words have no marks to show where they end."""
    for at, word in () if _SOMEBODY.isdisjoint(sentence) else enumerate(sentence):
        if word in _OF_A_PERSON:
            is_unnamed = not _SOMEBODY.isdisjoint(sentence[max(at - _LAST_WORDS, 0) : at])
            return is_unnamed and _QUOTATION_MARKS.isdisjoint(sentence[at:])
    return False


def _says_little(sentence: list[str]) -> bool:
    return opens_speech(sentence[-_LONGEST_FIRST_WORDS - 2 :])


def _ends_on_person(document: Document, index: int) -> bool:
    """As চালক ছিলেন সোহেল রানা does."""
    sentence, end = document.sentences[index], document.tokens.starts.item(index + 1)
    if _PERSON.isdisjoint(document.entity_tags[max(end - _LAST_WORDS, 0) : end].tolist()):
        return False
    return len(sentence) <= _LONGEST and not any(map(can_end_sentence, sentence[-2:]))


def _tells_of_unnamed(document: Document, index: int) -> bool:
    """It has a "he" or a respectful verb, and no word that is tagged as a name."""
    sentence, start = document.sentences[index], document.tokens.starts.item(index)
    if not _PERSON.isdisjoint(document.entity_tags[start : start + len(sentence)].tolist()):
        return False
    return not _HE.isdisjoint(sentence) or any(map(_RESPECTFUL.search, sentence))
