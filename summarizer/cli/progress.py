"""Progress bars, on standard error."""

import sys

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn


def progress_bars(*, always: bool = False) -> Progress:
    """Unless `always`, shown only on a terminal, and only while the work lasts."""
    return Progress(
        *Progress.get_default_columns()[:3],
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=not always,
        disable=not (always or sys.stderr.isatty()),
        # Results that go to a file must not be drawn on the terminal instead.
        redirect_stdout=sys.stdout.isatty(),
    )
