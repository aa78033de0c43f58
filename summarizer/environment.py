"""The library's settings. This is the one place in it that reads the environment."""

import os
from typing import NamedTuple, Self


class Environment(NamedTuple):
    """Each is read from SARANGSHO_ and its name in capitals. Empty means the default."""

    model: str = ""
    models_dir: str = ""
    pos_tagger: str = ""
    pos_model: str = ""
    entity_tagger: str = ""
    entity_model: str = ""
    stemmer: str = ""
    vectors: str = ""
    allow_networks: str = ""
    proxy: str = ""
    tessdata: str = ""

    @classmethod
    def read(cls) -> Self:
        # Not pydantic-settings: importing it would nearly double the time that a command takes.
        return cls(*[os.environ.get(variable, "") for variable in _VARIABLES])


_VARIABLES = [f"SARANGSHO_{name.upper()}" for name in Environment._fields]
