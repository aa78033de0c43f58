"""Finds each word's usual tags and role, by running the CRFs over the news."""

import re
from collections.abc import Sequence

import numpy as np

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.people import Role
from summarizer.analysis.tagging.crf import Crfs
from summarizer.analysis.tagging.tagger import ENTITY_KINDS, ENTITY_TAGS, POS_TAGS
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

_SENTENCES_AT_ONCE = 2_000
_KIND_OF_TAG = np.array([("", *ENTITY_KINDS).index(tag[2:]) for tag in ENTITY_TAGS])


_RESPECTFUL_VERB = re.compile(normalise("[োা]ন(?:নি)?$|েন(?:নি)?$|^[হন]ন(?:নি)?$"))
_COUNT_OF_PEOPLE = re.compile("(?<![্ো])জনই?$")  # একজন, but not অর্জন or আয়োজন
# An office is a noun that this share of the time stands before a name or "said".
_OFFICE_SHARE = 0.04
_LEAST_SIGHTINGS = 3
_PERSON = 1 + ENTITY_KINDS.index("PER")


def write_usual_tags(files: ModelFiles, lexicon: Lexicon, news: Sequence[list[str]]) -> None:
    crfs = Crfs(files)
    pos = np.zeros((lexicon.blank_row + 1, len(POS_TAGS)), np.intp)
    kinds = np.zeros((lexicon.blank_row + 1, len(ENTITY_KINDS) + 1), np.intp)
    before_person = np.zeros(lexicon.blank_row + 1, np.intp)
    said, comma = (lexicon.rows.get(token, -1) for token in ("বলেন", ","))
    # Each word is also tagged alone, in case this corpus lacks it.
    sentences = [*news, *([word] for word in lexicon.vocabulary)]
    for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
        tokens = Tokens(sentences[start : start + _SENTENCES_AT_ONCE], lexicon)
        np.add.at(pos, (tokens.rows_in_order, crfs.pos.tag(tokens)), 1)
        rows, kind = tokens.rows_in_order, _KIND_OF_TAG[crfs.entities.tag(tokens)]
        np.add.at(kinds, (rows, kind), 1)
        speaks = (rows[1:-1] == said) & (rows[2:] == comma)
        np.add.at(before_person, rows[:-2][(kind[1:-1] == _PERSON) | speaks], 1)
    is_office = before_person >= np.maximum(_OFFICE_SHARE * pos.sum(axis=1), _LEAST_SIGHTINGS)
    roles = [
        _role(
            word,
            lexicon.stem(word),
            POS_TAGS[tag],
            is_name=kind == _PERSON,
            is_office=office and not kind,
        )
        for word, tag, kind, office in zip(
            lexicon.vocabulary, pos.argmax(axis=1), kinds.argmax(axis=1), is_office, strict=False
        )
    ]
    files.write_array("usual_role", np.array([*roles, Role.NONE], np.uint8))
    files.write_array("usual_pos", pos.argmax(axis=1).astype(np.uint8))
    files.write_array("usual_entity", kinds.argmax(axis=1).astype(np.uint8))


def _role(word: str, stem: str, pos: str, *, is_name: bool, is_office: bool) -> int:
    if word in word_list("personal_pronouns"):
        return Role.HE
    if word in word_list("other_pronouns"):
        return Role.THEY
    if pos == "verb" and _RESPECTFUL_VERB.search(word):
        return Role.RESPECTFUL_VERB
    if is_name:
        return Role.SUBJECT if word == stem else Role.OBJECT
    is_people = _COUNT_OF_PEOPLE.search(word) or (word != stem and word.endswith(("রা", "রাও")))
    return (
        Role.SUBJECT if is_people or (is_office and pos == "noun" and word == stem) else Role.NONE
    )
