"""Where the trained files are, and how they are read and written."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from summarizer.environment import Environment
from summarizer.errors import SetupError


@cache
def shipped_folder() -> Path:
    """Inside the package in a wheel; beside it in a checkout."""
    package = Path(__file__).parent
    return package / "trained" if (package / "trained").is_dir() else package.parent / "models"


class ModelFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def in_use(cls, environment: Environment) -> Self:
        folder = environment.models_dir
        return cls(Path(folder).expanduser() if folder else shipped_folder())

    def path(self, name: str) -> Path:
        path = self.folder / name
        if not path.is_file():
            raise SetupError(
                f"The trained file {path} is missing. Point SARANGSHO_MODELS_DIR at a folder "
                "that `sarangsho train` wrote, or unset it to use the shipped models. To rebuild "
                "a folder from 0.1.0, unset it and repeat the command that made the folder: "
                "`sarangsho train CORPUS --output NEW` or "
                "`sarangsho update-idf ARTICLES --output NEW`."
            )
        return path

    def array(self, name: str) -> NDArray[Any]:
        # Mapped, so that start-up reads only what it uses; a plain view, as memmap is slower.
        return np.asarray(np.load(self.path(f"{name}.npy"), mmap_mode="r"))

    def lines(self, name: str) -> list[str]:
        return self.path(f"{name}.txt").read_text("utf-8").split()

    def json(self, name: str) -> Any:  # noqa: ANN401
        return json.loads(self.path(f"{name}.json").read_text("utf-8"))

    def write_array(self, name: str, array: NDArray[Any]) -> None:
        # Written aside and renamed: a running bot may have the old file mapped.
        draft = self.folder / f"{name}.draft.npy"
        np.save(draft, np.ascontiguousarray(array))
        draft.replace(self.folder / f"{name}.npy")

    def write_lines(self, name: str, lines: Iterable[str]) -> None:
        self._write(f"{name}.txt", "".join(f"{line}\n" for line in lines))

    def write_json(self, name: str, value: object) -> None:
        self._write(f"{name}.json", json.dumps(value, indent=1, ensure_ascii=False) + "\n")

    def _write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, "utf-8", newline="\n")
