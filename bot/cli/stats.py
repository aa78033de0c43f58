"""`sarangsho stats`."""

from rich import box
from rich.console import Console
from rich.table import Table

from bot.settings import Settings
from bot.storage import open_storage
from summarizer.text.terminal import printable, printable_json

ROWS_SHOWN = 20


async def print_stats(days: int | None, *, as_json: bool) -> None:
    async with open_storage(Settings.from_environment().database_path) as storage:
        stats = await storage.reports.stats(days)
    if as_json:
        print(printable_json(stats, indent=2))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    for name, value in stats.items():
        if not isinstance(value, list):
            console.print(f"{_label(name)}: {_cell(value)}")
        elif value:
            console.print(f"\n{_label(name)}", style="bold")
            console.print(_table(value))


def _table(rows: list[dict[str, object]]) -> Table:
    hidden = len(rows) - ROWS_SHOWN
    caption = f"{hidden} more with --json" if hidden > 0 else None
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, caption=caption)
    for name in rows[0]:
        table.add_column(_label(name), overflow="fold")
    for row in rows[:ROWS_SHOWN]:
        table.add_row(*map(_cell, row.values()))
    return table


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _cell(value: object) -> str:
    return "-" if value is None else " ".join(printable(str(value)).split())
