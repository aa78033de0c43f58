"""Finds each word's usual tags and role, by running the CRFs over the news."""

from collections.abc import Sequence

import numpy as np

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tagging.crf import Crfs
from summarizer.analysis.tagging.tagger import ENTITY_KINDS, ENTITY_TAGS, POS_TAGS
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles
from summarizer.training.roles import PERSON, find_roles

_SENTENCES_AT_ONCE = 2_000
_KIND_OF_TAG = np.array([("", *ENTITY_KINDS).index(tag[2:]) for tag in ENTITY_TAGS])
# An office is a noun that this share of the time stands before a name or "said".
_OFFICE_SHARE = 0.04
_LEAST_SIGHTINGS = 3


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
        np.add.at(pos, (tokens.rows, crfs.pos.tag(tokens)), 1)
        rows, kind = tokens.rows, _KIND_OF_TAG[crfs.entities.tag(tokens)]
        np.add.at(kinds, (rows, kind), 1)
        speaks = (rows[1:-1] == said) & (rows[2:] == comma)
        np.add.at(before_person, rows[:-2][(kind[1:-1] == PERSON) | speaks], 1)
    introduces = before_person >= np.maximum(_OFFICE_SHARE * pos.sum(axis=1), _LEAST_SIGHTINGS)
    usual_pos, usual_kinds = pos.argmax(axis=1), kinds.argmax(axis=1)
    files.write_array("usual_role", find_roles(lexicon, usual_pos, usual_kinds, introduces))
    files.write_array("usual_pos", usual_pos.astype(np.uint8))
    files.write_array("usual_entity", usual_kinds.astype(np.uint8))
