"""Tuning a model from the stored feedback, and choosing which version of its weights is in use."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bot.storage import Storage
from bot.storage.feedback import Feedback
from bot.storage.weights import WeightsVersion
from summarizer.errors import SetupError
from summarizer.fitting.evidence import Amount, Collector, Rater, Sentences
from summarizer.fitting.human_extracts import HumanExtract
from summarizer.fitting.proposal import Proposal, Verdict, propose
from summarizer.model import Model


class Finding(NamedTuple):
    old: Mapping[str, float]
    amount: Amount
    proposal: Proposal | None  # None with too little evidence
    # A version that was rolled back and had most of this feedback. Cron must not bring it back.
    overruled: WeightsVersion | None

    @property
    def winner(self) -> Proposal | None:
        wins = self.proposal and self.proposal.verdict is Verdict.BETTER and not self.overruled
        return self.proposal if wins else None


class Tuning:
    def __init__(self, storage: Storage, model: Model) -> None:
        self._feedback = storage.feedback
        self._weights = storage.weights
        self._model = model

    async def examine(self, extracts: Sequence[HumanExtract], *, is_trusted: bool) -> Finding:
        """Changes nothing. Trusted readers are not capped, and may all be in one chat."""
        collector, times, scorers = Collector(is_trusted=is_trusted), [], tuple(self._model.scorers)
        async for feedback in self._feedback.tunable(self._model.version):
            if feedback.scorers == scorers:
                _collect(collector, feedback)
                times.append(feedback.created_at)
        evidence, old = collector.evidence(), await self.weights_in_use()
        undone = await self._rolled_back()
        overruled = undone if undone and times and np.median(times) <= undone.created_at else None
        proposal = propose(evidence, self._model, old, extracts)
        return Finding(old, evidence.amount, proposal, overruled)

    async def apply(self, finding: Finding) -> WeightsVersion | None:
        """Put the new weights in use, if they won."""
        if (winner := finding.winner) is None:
            return None
        evidence = {
            **finding.amount._asdict(),
            "gain": winner.gain._asdict(),
            "agreement": winner.agreement._asdict(),
            "replaced": (await self.version_in_use()).id,
        }
        version = await self._weights.add(self._model.version, winner.weights, evidence)
        await self._weights.activate(version.id)
        return version

    async def roll_back(self, version_id: int | None = None) -> WeightsVersion:
        """Restore a version: by default, the one that the weights in use replaced."""
        if version_id is None:
            in_use = await self.version_in_use()
            if in_use.shipped:
                raise SetupError("The shipped weights are in use, so there is nothing to undo.")
            replaced = in_use.evidence.get("replaced")
            version_id = replaced if isinstance(replaced, int) else (await self._shipped()).id
        await self._weights.activate((await self.version(version_id)).id)
        return await self.version_in_use()

    async def version(self, version_id: int) -> WeightsVersion:
        version = next((v for v in await self._weights.history() if v.id == version_id), None)
        if version is None:
            raise SetupError(f"There is no version {version_id}. See `sarangsho tune --history`.")
        if version.model_version != self._model.version:
            raise SetupError(
                f"Version {version_id} is for model {version.model_version}, "
                f"whose scorers differ from {self._model.version}."
            )
        return version

    async def weights_in_use(self) -> Mapping[str, float]:
        tuned = await self._weights.active(self._model.version)
        return tuned.weights if tuned else self._model.weights

    async def version_in_use(self) -> WeightsVersion:
        return await self._weights.active(self._model.version) or await self._shipped()

    async def _shipped(self) -> WeightsVersion:
        return await self._weights.shipped(self._model.version, self._model.weights)

    async def _rolled_back(self) -> WeightsVersion | None:
        """The newest tuned version, unless it is in use."""
        history = await self._weights.history()
        tuned = [v for v in history if v.model_version == self._model.version and not v.shipped]
        return tuned[-1] if tuned and not tuned[-1].active else None


def _collect(collector: Collector, feedback: Feedback) -> None:
    rater, eligible = Rater(feedback.reader, feedback.group), feedback.eligible
    kept = feedback.chosen if feedback.picks is None else feedback.picks
    values = feedback.scores[eligible].astype(np.float64)
    sentences = Sentences(values, feedback.words[eligible], kept[eligible])
    if feedback.stars is None:
        collector.add_correction(rater, sentences)
    else:
        collector.add_rating(rater, sentences, feedback.stars)
