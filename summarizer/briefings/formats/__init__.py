"""A briefing as a file's bytes. A new format is one module with `render`, and one line here."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from summarizer.briefings.entries import Briefing
from summarizer.errors import SetupError

# By name, so that only a Word file waits for its library.
_MODULES = {
    ".html": "web_page",
    ".htm": "web_page",
    ".docx": "word",
    ".md": "markdown",
    ".csv": "spreadsheet",
}


def renderer_for(path: Path) -> Callable[[Briefing], bytes]:
    if (module := _MODULES.get(path.suffix.lower())) is None:
        raise SetupError(f"{path}: --output takes a name that ends in .html, .docx, .md or .csv.")
    render: Callable[[Briefing], bytes] = import_module(f"{__name__}.{module}").render
    return render
