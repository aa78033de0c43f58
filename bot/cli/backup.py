"""`sarangsho backup`."""

import asyncio
from pathlib import Path

from bot.cli.targets import writing
from bot.settings import Settings
from bot.storage import open_storage
from summarizer.errors import SetupError


def back_up(target: Path) -> None:
    settings = Settings.from_environment()
    if target.exists():
        raise SetupError(f"{target} already exists. Name a new file.")
    with writing(target, settings) as draft:
        asyncio.run(_copy(settings.database_path, draft))
    print(f"Copied the database to {target}. Restoring it needs the key; keep the two apart.")


async def _copy(source: Path, target: Path) -> None:
    # Left in its format, so that a backup taken before an upgrade serves for going back.
    async with open_storage(source, migrate=False) as storage:
        if fault := await storage.damage.in_file():
            raise SetupError(f"{source} is damaged ({fault}), so I made no copy of it.")
        await storage.upkeep.back_up(target)
