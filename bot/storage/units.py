"""A length as the database and the buttons hold it: a whole amount of some unit."""

from enum import StrEnum

from summarizer.length import Length


class Unit(StrEnum):
    PERCENT = "percent"
    SENTENCES = "sentences"


def length_of(amount: int, unit: str) -> Length:
    """Raises ValueError for a length that no summary can have."""
    is_share = Unit(unit) is Unit.PERCENT
    return Length(ratio=amount / 100) if is_share else Length(sentences=amount)


def amount_and_unit(length: Length) -> tuple[int, Unit]:
    if length.sentences:
        return length.sentences, Unit.SENTENCES
    return round(length.ratio * 100), Unit.PERCENT
