"""Finds what each word says of a person, from its tags, its ending and the company it keeps."""

import re

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.mentions import Role
from summarizer.analysis.tagging.tagger import ENTITY_KINDS, POS_TAGS
from summarizer.text.words import word_list

PERSON = 1 + ENTITY_KINDS.index("PER")  # among the kinds of entity, where 0 is none

_RESPECTFUL_ENDING = re.compile("(?:[োাে]|^[হন])ন(?:নি)?$")
_COUNT_OF_PEOPLE = re.compile("(?<![্ো])জনই?$")  # একজন, but not অর্জন or আয়োজন
_LISTED = {"personal_pronouns": Role.HE, "other_pronouns": Role.THEY, "demonstratives": Role.THIS}


def find_roles(
    lexicon: Lexicon, pos: NDArray[np.intp], kinds: NDArray[np.intp], introduces: NDArray[np.bool_]
) -> NDArray[np.uint8]:
    """By lexicon row. `introduces` marks the words that often stand before a name or "said"."""
    is_office = introduces & (pos == POS_TAGS.index("noun")) & (kinds == 0)
    roles = np.full(lexicon.blank_row + 1, Role.NONE, np.uint8)
    for row, word in enumerate(lexicon.vocabulary):
        stem = lexicon.stems.item(row)
        if POS_TAGS[pos[row]] == "verb" and _RESPECTFUL_ENDING.search(word):
            roles[row] = Role.RESPECTFUL_VERB
        elif kinds[row] == PERSON:
            roles[row] = Role.SUBJECT if row == stem else Role.OBJECT
        elif _COUNT_OF_PEOPLE.search(word) or (row != stem and word.endswith(("রা", "রাও"))):
            roles[row] = Role.SUBJECT
        elif is_office[stem]:
            roles[row] = Role.OFFICE if row == stem else Role.OF_OFFICE
    for name, role in _LISTED.items():
        roles[[lexicon.rows[word] for word in word_list(name) if word in lexicon.rows]] = role
    return roles
