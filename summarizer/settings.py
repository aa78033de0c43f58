"""The library's settings, which the bot, the commands and `summarize()` share."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from summarizer.model_files import shipped_folder


class Settings(NamedTuple):
    """Each is read from SARANGSHO_ and its name in capitals. Empty means the built-in part."""

    models_dir: Path
    pos_tagger: str = ""
    pos_model: str = ""
    entity_tagger: str = ""
    entity_model: str = ""
    stemmer: str = ""
    vectors: str = ""

    @classmethod
    def from_environment(cls) -> Self:
        # Not pydantic-settings: importing it would take a third of a command's half second.
        folder, *choices = map(os.environ.get, _VARIABLES, _UNSET)
        return cls(_models_dir(folder), *choices)


_VARIABLES = tuple(f"SARANGSHO_{name.upper()}" for name in Settings._fields)
_UNSET = ("",) * len(_VARIABLES)


@lru_cache(maxsize=4)
def _models_dir(folder: str) -> Path:
    return Path(folder).expanduser() if folder else shipped_folder()
