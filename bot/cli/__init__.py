"""The `sarangsho` command. Each command imports what it needs, so that the others start fast."""

import io
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from summarizer.cli import register
from summarizer.errors import SetupError
from summarizer.text.terminal import printable

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
register(app)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"sarangsho {version('sarangsho')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Summarize Bangla news, here or as a Telegram bot."""


@app.command()
def bot() -> None:
    """Run the Telegram bot. It needs TELEGRAM_BOT_TOKEN."""
    from bot.cli.serve import serve

    serve()


@app.command()
def stats(
    days: Annotated[int | None, typer.Option(min=1, max=3650, help="Only the last N days.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every row, as JSON.")] = False,
) -> None:
    """Show usage, ratings and failures."""
    import asyncio

    from bot.cli.stats import print_stats

    asyncio.run(print_stats(days, as_json=as_json))


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Standard output by default.")] = None,
    file_format: Annotated[
        Literal["jsonl", "csv"] | None,
        typer.Option("--format", help="Default: csv for .csv, else jsonl."),
    ] = None,
) -> None:
    """Write the ratings and corrections as JSONL or CSV."""
    from bot.cli.export import export_feedback

    named_csv = file is not None and file.suffix.lower() == ".csv"
    export_feedback(file, as_csv=file_format == "csv" if file_format else named_csv)


@app.command()
def tune(
    version: Annotated[
        int | None, typer.Argument(help="For --rollback or --export: a number from --history.")
    ] = None,
    apply: Annotated[
        bool, typer.Option("--apply", help="Use the new weights if they win.")
    ] = False,
    history: Annotated[bool, typer.Option("--history", help="List every version.")] = False,
    rollback: Annotated[
        bool, typer.Option("--rollback", help="Restore the version before, or VERSION.")
    ] = False,
    export: Annotated[
        Path | None, typer.Option(help="Write the weights in use, or VERSION, to this file.")
    ] = None,
    export_fit: Annotated[
        Path | None, typer.Option(help="Write the new weights to this file, win or lose.")
    ] = None,
) -> None:
    """Fit new weights from readers' ratings and fixes."""
    from bot.cli.tune import TuneOptions, run

    run(TuneOptions(version, apply, history, rollback, export, export_fit))


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(help="A new file, or a folder to put a dated one in.")],
    keep_days: Annotated[
        int | None, typer.Option(min=1, max=3650, help="Delete the folder's older dated copies.")
    ] = None,
) -> None:
    """Copy the database, even while the bot runs."""
    from bot.cli.backup import back_up

    back_up(target, keep_days)


@app.command()
def doctor(
    links: Annotated[list[str] | None, typer.Argument(help="Articles to try from here.")] = None,
    feeds: Annotated[
        bool, typer.Option("--feeds", help="Ask every outlet in the catalogue for its feed.")
    ] = False,
) -> None:
    """Check the token, the models, OCR, the database, the outlets and some links."""
    from bot.cli.doctor import examine

    raise typer.Exit(0 if examine(links or [], feeds=feeds) else 1)


@app.command()
def health() -> None:
    """Exit with 0 if the bot is taking updates and answering them."""
    from bot.services.health import check_health
    from bot.settings import Settings

    check_health(Settings.from_environment())
    print("ok")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would use a code page without Bangla
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except (SetupError, OSError) as error:
        sys.exit(printable(f"sarangsho: {error}"))
