"""Which answer goes with a claim, where there is room for only one."""

from summarizer.analysis.denials import denies

# The reader's chances.
_LIKELY_ANSWERED = 0.03  # that of a claim, times that of its answer
_WORDED_AS_CLAIM = 0.3
_SURE_ANSWER = 0.3
_HARDLY_A_CLAIM = 0.2

_ALLEGATION = "অভিযোগ"  # in any inflection
_OPENING = 2  # sentences


class Answers:
    """Sentences are numbered as in the document."""

    def __init__(self, sentences: list[list[str]], claim: list[float], answer: list[float]) -> None:
        self._sentences, self._answer = sentences, answer
        self._alleges = [_ALLEGATION in " ".join(each) for each in sentences]
        self._claim = [
            chance + _WORDED_AS_CLAIM * alleges
            for chance, alleges in zip(claim, self._alleges, strict=True)
        ]

    def to(self, claim: int) -> int | None:
        """The likeliest, if this is a claim that the story goes on to answer."""
        answers = self._answer
        best = max(range(claim + 1, len(answers)), key=answers.__getitem__, default=None)
        return best if best and self._claim[claim] * answers[best] > _LIKELY_ANSWERED else None

    def is_hardly_a_claim(self, index: int) -> bool:
        return self._claim[index] < _HARDLY_A_CLAIM

    def claim_of(self, answer: int) -> int | None:
        if not answer or self._answer[answer] < _SURE_ANSWER:
            return None
        claim = max(range(answer), key=self._claim.__getitem__)
        return claim if self.to(claim) == answer else None

    def flat_denials(self) -> list[tuple[int, int]]:
        """The allegation that opens the story, with each sentence that denies "the allegation"."""
        alleging = [at for at, alleges in enumerate(self._alleges) if alleges]
        if not alleging or alleging[0] >= _OPENING:
            return []
        return [(alleging[0], at) for at in alleging[1:] if denies(self._sentences[at])]
