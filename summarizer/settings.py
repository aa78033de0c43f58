"""The library's settings, which the bot, the commands and `summarize()` share."""

import os
from pathlib import Path
from typing import NamedTuple, Self

from summarizer.model_files import shipped_folder


class Settings(NamedTuple):
    models_dir: Path

    @classmethod
    def from_environment(cls) -> Self:
        # Not pydantic-settings: importing it would take a third of a command's half second.
        folder = os.environ.get("SARANGSHO_MODELS_DIR")
        return cls(Path(folder).expanduser() if folder else shipped_folder())
