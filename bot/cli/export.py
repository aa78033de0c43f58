"""`sarangsho export`."""

import asyncio
import csv
import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

from bot.cli.targets import writing
from bot.settings import Settings
from bot.storage import open_storage
from bot.storage.feedback import Feedback
from summarizer.text.cells import as_cell
from summarizer.text.terminal import printable, printable_json

COLUMNS = (
    *("time", "reader", "group", "summary", "source", "outlet", "category", "model_version"),
    *("weights_version", "length", "length_unit", "stars", "tunable"),
    *("scorers", "scores", "words", "chosen", "picks"),
)


def export_feedback(file: Path | None, *, as_csv: bool) -> None:
    settings = Settings.from_environment()
    if file is None:
        asyncio.run(_write(settings.database_path, sys.stdout, as_csv=as_csv))
        return
    with writing(file, settings) as draft, draft.open("w", encoding="utf-8", newline="") as out:
        asyncio.run(_write(settings.database_path, out, as_csv=as_csv))


async def _write(database: Path, out: TextIO, *, as_csv: bool) -> None:
    table = csv.DictWriter(out, COLUMNS)
    async with open_storage(database) as storage:
        if as_csv:
            table.writeheader()
        async for feedback in storage.feedback.everything():
            record = _record(feedback)
            if as_csv:
                table.writerow({name: _cell(value) for name, value in record.items()})
            else:
                out.write(printable_json(record) + "\n")


def _record(feedback: Feedback) -> dict[str, object]:
    record = dict.fromkeys(COLUMNS) | {
        "time": datetime.fromtimestamp(feedback.created_at, UTC).isoformat(),
        "group": feedback.group.hex() if feedback.group else None,
        "reader": feedback.reader.hex(),
        "summary": f"s{feedback.summary_id}",  # as a number, a spreadsheet would round it
        "source": feedback.source,
        "outlet": feedback.outlet,
        "category": feedback.category,
        "model_version": feedback.model_version,
        "weights_version": feedback.weights_id,
        "length": feedback.length_amount,
        "length_unit": feedback.length_unit,
        "stars": feedback.stars,
        "tunable": feedback.tunable,
    }
    # What a model could learn from leaves the database only with the reader's consent.
    if feedback.tunable:
        record |= {
            "scorers": list(feedback.scorers),
            "scores": feedback.scores.astype(float).round(6).tolist(),
            "words": feedback.words.tolist(),
            "chosen": feedback.chosen.nonzero()[0].tolist(),
            "picks": None if feedback.picks is None else feedback.picks.nonzero()[0].tolist(),
        }
    return dict(record)


def _cell(value: object) -> object:
    if isinstance(value, list):
        return json.dumps(value)
    if isinstance(value, str):
        value = printable(value)
    return as_cell(value)  # an outlet is whatever host a reader typed
