"""How long a summary is asked to be."""

from dataclasses import dataclass
from enum import StrEnum


class Unit(StrEnum):
    PERCENT = "percent"
    SENTENCES = "sentences"


@dataclass(frozen=True, slots=True)
class Length:
    amount: int
    unit: Unit

    @property
    def is_valid(self) -> bool:
        return self.amount >= 1 and (self.unit is Unit.SENTENCES or self.amount <= 100)


DEFAULT_LENGTH = Length(40, Unit.PERCENT)
