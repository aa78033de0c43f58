"""Articles labelled with what a reader needs from them. labels/README.md has the format."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from summarizer.errors import SetupError
from summarizer.records import Record, read_records
from summarizer.text.normalise import Span

Indices = frozenset[int]

# In a checkout. A wheel carries no labels, since it cannot carry the articles that they are of.
PROJECT_LABELS = Path(__file__).parents[2] / "labels"


class Voice(NamedTuple):
    attributed: Indices
    closing: Indices  # these attribute what came just before
    unattributed: Indices


class Dependence(NamedTuple):
    """Any of `sentences` misleads without one of `others`."""

    sentences: Indices
    others: Indices


@dataclass(frozen=True)
class Labels:
    """Every number is an index into `spans`."""

    spans: Sequence[Span]
    facts: list[Indices]
    voices: list[Voice]
    references: list[Dependence]
    answers: list[Dependence]

    @classmethod
    def of(cls, record: Record) -> Self:
        fields = record.fields
        try:
            labels = cls(
                spans=[(int(start), int(end)) for start, end in fields["spans"]],
                facts=[frozenset(fact) for fact in fields["facts"]],
                voices=[
                    Voice(*(frozenset(voice[name]) for name in Voice._fields))
                    for voice in fields["voices"]
                ],
                references=[
                    Dependence(frozenset([each["sentence"]]), frozenset(each["to"]))
                    for each in fields["refers"]
                ],
                answers=[
                    Dependence(frozenset(each["claim"]), frozenset(each["answer"]))
                    for each in fields.get("answers", ())
                ],
            )
        except (LookupError, TypeError, ValueError) as error:
            raise SetupError(f"{record.place}: this is no line of labels ({error!r}).") from None
        if not labels.facts:
            raise SetupError(f'{record.place}: "facts" must list at least one.')
        return labels

    def places_in(self, spans: Sequence[Span]) -> list[Indices]:
        """For each of `spans`, the labelled sentences that it shows. Splitters may differ."""
        return [
            frozenset(
                index
                for index, (first, last) in enumerate(self.spans)
                if 2 * (min(end, last) - max(start, first)) > last - first
            )
            for start, end in spans
        ]


class LabelledArticle(NamedTuple):
    text: str
    title: str | None
    labels: Labels


def read_labelled(path: Path, news: Iterable[Path]) -> Iterator[LabelledArticle]:
    """Those of the labelled articles that the news files hold, found by file name and id."""
    wanted: dict[str, dict[str, Labels]] = {}
    for record in read_records(path):
        wanted.setdefault(record.text("file"), {})[record.text("id")] = Labels.of(record)
    for file in news:
        if labelled := wanted.get(file.name.partition(".")[0]):
            for record in read_records(file):
                if labels := labelled.pop(str(record.fields.get("id")), None):
                    title = record.optional_text("title")
                    yield LabelledArticle(record.text("text"), title, labels)
