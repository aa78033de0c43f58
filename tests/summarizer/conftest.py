import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(scope="session")
def sarangsho():
    """Runs the command in this process. A SetupError comes back as the result's `exception`."""
    return lambda *arguments, **options: CliRunner().invoke(app, [*map(str, arguments)], **options)
