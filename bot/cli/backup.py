"""`sarangsho backup`."""

import asyncio
from pathlib import Path

from bot.settings import Settings
from bot.storage import open_storage
from summarizer.errors import SetupError


def back_up(target: Path) -> None:
    source = Settings.from_environment().database_path
    if not source.exists():
        raise SetupError(f"There is no database at {source}. Is SARANGSHO_DATA_DIR right?")
    if target.exists():
        raise SetupError(f"{target} already exists. Name a new file.")
    target.touch(mode=0o600)
    try:
        asyncio.run(_copy(source, target.resolve()))
    except BaseException:
        target.unlink()
        raise
    print(f"Copied the database to {target}. Restoring it needs the key; keep the two apart.")


async def _copy(source: Path, target: Path) -> None:
    async with open_storage(source) as storage:
        await storage.upkeep.back_up(target)
