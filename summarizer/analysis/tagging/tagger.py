"""What a tagger returns: our tag sets, and how other labels translate into them."""

from collections.abc import Iterable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.tokens import Tokens

POS_TAGS = ("other", "noun", "pronoun", "adjective", "verb")
ENTITY_KINDS = ("PER", "LOC", "ORG")
ENTITY_TAGS = ("O", *(f"{place}-{kind}" for kind in ENTITY_KINDS for place in "BIES"))

_NAMES_OF_KINDS = {
    "PER": "PER PERSON Artist Athlete Cleric OtherPER Politician Scientist SportsManager",
    "LOC": "LOC LOCATION GPE Facility HumanSettlement OtherLOC Station",
    "ORG": "ORG ORGANIZATION ORGANISATION CORP GRP AerospaceManufacturer CarManufacturer "
    "MusicalGRP PrivateCorp PublicCorp SportsGRP",
}
_KINDS = {name: kind for kind, names in _NAMES_OF_KINDS.items() for name in names.upper().split()}

Entity = tuple[int, int, str]  # first token, last token, kind


class Tagger(Protocol):
    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        """For every token, an index into POS_TAGS or ENTITY_TAGS."""


def coarse_pos(tag: str) -> str:
    """Our class for a tag of the IL-POST set, which bnlp and bnltk use."""
    if tag in ("PP", "PU"):
        return "other"
    return {"N": "noun", "P": "pronoun", "J": "adjective", "V": "verb"}.get(tag[:1], "other")


def read_label(label: str) -> tuple[str, str | None]:
    """A label's place in its entity, and our kind for it, if we have one."""
    label = label.upper()
    place, name = (label[0], label[2:]) if label[1:2] in ("-", "_") else ("I", label)
    return place, _KINDS.get(name)


def find_entities(labels: Iterable[str]) -> list[Entity]:
    """Reads IO, BIO, BIOES and BILOU alike."""
    found: list[Entity] = []
    open_kind = None
    for index, (place, kind) in enumerate(map(read_label, labels)):
        if kind and kind == open_kind and place in "IEL":
            found[-1] = (found[-1][0], index, kind)
        elif kind:
            found.append((index, index, kind))
        open_kind = kind if place in "BI" else None
    return found


def bioes(kind: str, length: int) -> list[str]:
    return [f"{place}-{kind}" for place in ("S" if length == 1 else f"B{'I' * (length - 2)}E")]


def require_entity_labels(labels: Iterable[str]) -> None:
    if not any(read_label(label)[1] for label in labels):
        raise ValueError("none of its labels is a person, a location or an organisation")


def entity_numbers(sentences: Iterable[Sequence[str]]) -> NDArray[np.intp]:
    tags = []
    for labels in sentences:
        sentence = ["O"] * len(labels)
        for first, last, kind in find_entities(labels):
            sentence[first : last + 1] = bioes(kind, last + 1 - first)
        tags += sentence
    return np.array([ENTITY_TAGS.index(tag) for tag in tags], np.intp)


def require_pos_labels(labels: Iterable[str]) -> None:
    if not any(coarse_pos(label) == "noun" for label in labels):
        raise ValueError("none of its labels is a noun of the IL-POST set")


def pos_numbers(sentences: Iterable[Iterable[str]]) -> NDArray[np.intp]:
    numbers = [POS_TAGS.index(coarse_pos(label)) for labels in sentences for label in labels]
    return np.array(numbers, np.intp)
