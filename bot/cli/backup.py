"""`sarangsho backup`."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.cli.targets import writing
from bot.settings import Settings
from bot.storage import open_storage
from summarizer.errors import SetupError
from summarizer.text.plurals import counted

_DATED_NAME = "sarangsho-%Y%m%dT%H%M%SZ.sqlite3"
_DATED_COPIES = "sarangsho-????????T??????Z.sqlite3"
_DRAFTS = ".sarangsho-*.partial*"  # what a power cut leaves, which holds readers' data too


def back_up(target: Path, keep_days: int | None = None) -> None:
    """To a new file, or to a dated one in a folder."""
    if target.is_dir():
        _write(target / datetime.now(UTC).strftime(_DATED_NAME))
        if keep_days:  # only now, so that a failing backup never costs the last good one
            _delete_old(target, keep_days)
    elif keep_days:
        raise SetupError(f"--keep-days needs a folder that exists, and {target} is not one.")
    elif target.exists():
        raise SetupError(f"{target} already exists. Name a new file, or a folder.")
    else:
        _write(target)


def _delete_old(folder: Path, keep_days: int) -> None:
    oldest = time.time() - timedelta(days=keep_days).total_seconds()
    ours = [*folder.glob(_DATED_COPIES), *folder.glob(_DRAFTS)]
    old = [path for path in ours if path.stat().st_mtime < oldest]
    for path in old:
        path.unlink(missing_ok=True)
    if old:
        print(
            f"Deleted {counted(len(old), 'copy', 'copies')} over {counted(keep_days, 'day')} old."
        )


def _write(target: Path) -> None:
    settings = Settings.from_environment()
    with writing(target, settings) as draft:
        asyncio.run(_copy(settings.database_path, draft))
    print(f"Copied the database to {target}. Restoring it needs the key; keep the two apart.")


async def _copy(source: Path, target: Path) -> None:
    # Left in its format, so that a backup taken before an upgrade serves for going back.
    async with open_storage(source, migrate=False) as storage:
        if fault := await storage.damage.in_file():
            raise SetupError(f"{source} is damaged ({fault}), so I made no copy of it.")
        await storage.upkeep.back_up(target)
