"""`sarangsho tune`."""

import asyncio
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, cast

from bot.cli.targets import refuse_own_file, writing
from bot.services.tuning import Finding, Tuning
from bot.settings import Settings
from bot.storage import open_storage
from bot.storage.weights import WeightsVersion
from summarizer.environment import Environment
from summarizer.errors import SetupError
from summarizer.fitting.evidence import CORRECTION_WORTH
from summarizer.fitting.human_extracts import read_human_extracts
from summarizer.fitting.proposal import (
    CONFIDENCE,
    LEAST_ARTICLES,
    LEAST_VOICES,
    LEAST_WORTH,
    Verdict,
)
from summarizer.model import Model, load_model
from summarizer.model.weights_file import write_weights
from summarizer.model_files import ModelFiles
from summarizer.text.plurals import counted

_REFUSALS = {
    Verdict.NO_SURE_GAIN: "The new weights do not clearly win on held-out feedback.",
    Verdict.FALLS_ON_HUMAN_EXTRACTS: "The new weights fall too far on the human extracts.",
}


class TuneOptions(NamedTuple):
    version: int | None
    apply: bool
    history: bool
    rollback: bool
    export: Path | None
    export_fit: Path | None

    @property
    def fits(self) -> bool:
        has_other_task = self.history or self.rollback or self.export
        return bool(self.apply or self.export_fit or not has_other_task)


def run(options: TuneOptions) -> None:
    settings, model = Settings.from_environment(), load_model()
    if not model.is_tunable:
        raise SetupError(
            "The paper's model keeps the paper's weights. Unset SARANGSHO_MODEL to tune."
        )
    if options.fits + options.history + options.rollback > 1:
        raise SetupError("Do one thing at a time: fit, --history or --rollback.")
    if options.version is not None and (options.fits or options.history):
        raise SetupError("A version number goes with --rollback or --export alone.")
    for file in (options.export, options.export_fit):
        if file:
            refuse_own_file(file, settings)
    asyncio.run(_run(options, settings.database_path, model))


async def _run(options: TuneOptions, database: Path, model: Model) -> None:
    async with open_storage(database) as storage:
        tuning = Tuning(storage, model)
        if options.history:
            in_use = await tuning.version_in_use()
            for version in await storage.weights.history():
                print(*_described(version, in_use), sep="\n")
        elif options.rollback:
            restored = await tuning.roll_back(options.version)
            print(f"Version {restored.id} ({restored.note}) is now in use.")
        elif options.fits:
            await _fit(options, tuning, model, await storage.feedback.count())
        if options.export and options.version is not None:
            _export(options.export, model, (await tuning.version(options.version)).weights)
        elif options.export:
            _export(options.export, model, await tuning.weights_in_use())


async def _fit(options: TuneOptions, tuning: Tuning, model: Model, stored: int) -> None:
    files = ModelFiles.in_use(Environment.read())
    is_trusted = bool(Settings.from_environment().allowed_ids)
    finding = await tuning.examine(read_human_extracts(files, model), is_trusted=is_trusted)
    print(*_evidence(finding, stored, is_trusted=is_trusted), *_report(finding), sep="\n")
    if options.export_fit:
        if finding.proposal is None:
            raise SetupError(f"There are no new weights to write to {options.export_fit}.")
        _export(options.export_fit, model, finding.proposal.weights)
    if options.apply and (version := await tuning.apply(finding)):
        print(f"Version {version.id} is now in use. `sarangsho tune --rollback` undoes this.")
    else:
        print("Nothing was changed." + (" Add --apply to use them." if finding.winner else ""))


def _export(file: Path, model: Model, weights: Mapping[str, float]) -> None:
    with writing(file, Settings.from_environment()) as draft:
        write_weights(draft, model.version, weights)
    print(f"Wrote the weights to {file}.")


def _evidence(finding: Finding, stored: int, *, is_trusted: bool) -> Iterator[str]:
    amount = finding.amount
    yield (
        f"Evidence: {counted(amount.ratings, 'rating')} and {_fixes(amount.corrections)} "
        f"from {counted(amount.readers, 'reader')}, out of {stored:,} stored."
    )
    worth = (
        f"worth {counted(round(amount.worth), 'rating')}, on {counted(amount.articles, 'article')}"
    )
    if is_trusted:
        yield f"SARANGSHO_ALLOWED_IDS is set, so the readers are trusted. It is {worth}."
    else:
        yield f"After the caps it is {worth}, from {counted(amount.voices, 'voice')}."
    if finding.proposal is None:
        voices = "" if is_trusted else f" from {LEAST_VOICES} voices (a group is one)"
        yield (
            f"That is too little: it takes a worth of {LEAST_WORTH} on {LEAST_ARTICLES} articles"
            f"{voices}. A fix is worth {CORRECTION_WORTH:.0f} ratings."
        )


def _fixes(number: int) -> str:
    return counted(number, "fix", "fixes")


def _report(finding: Finding) -> Iterator[str]:
    if (proposal := finding.proposal) is None:
        return
    if proposal.weights == finding.old:
        yield "It gives the weights that are already in use."
        return
    yield f"\n{'Scorer':<12}{'Old':>8}{'New':>8}"
    for name, weight in proposal.weights.items():
        yield f"{name:<12}{finding.old.get(name, 0.0):8.3f}{weight:8.3f}"
    gain, agreement = proposal.gain, proposal.agreement
    yield (
        f"\nHeld-out gain in correlation: {gain.mean:+.3f} "
        f"({CONFIDENCE:.0%} interval {gain.low:+.3f} to {gain.high:+.3f}; "
        f"it takes {proposal.bar.gain:+.3f})."
    )
    yield (
        f"Agreement with the human extracts: old {agreement.old:.3f}, new {agreement.new:.3f} "
        f"(floor {agreement.floor:.3f})."
    )
    if proposal.step < 1:
        yield f"For the floor's sake, the new weights go only {proposal.step:.0%} of the way."
    yield _REFUSALS.get(proposal.verdict, "The new weights win.")
    if finding.overruled and proposal.verdict is Verdict.BETTER:
        number = finding.overruled.id
        yield (
            f"But version {number} was rolled back, and most of this feedback is what made it. "
            f"`sarangsho tune --rollback {number}` restores it."
        )


def _described(version: WeightsVersion, in_use: WeightsVersion) -> Iterator[str]:
    made = datetime.fromtimestamp(version.created_at, UTC)
    facts = [f"{version.id}", f"{made:%Y-%m-%d %H:%M} UTC", version.model_version, version.note]
    if isinstance(gain := version.evidence.get("gain"), dict):
        ratings, fixes = (cast(int, version.evidence[name]) for name in ("ratings", "corrections"))
        facts.append(f"{counted(ratings, 'rating')}, {_fixes(fixes)}, gain {gain['mean']:+.3f}")
    yield "  ".join([*facts, "(in use)"] if version.id == in_use.id else facts)
    yield "   " + ", ".join(f"{name} {weight:.3f}" for name, weight in version.weights.items())
