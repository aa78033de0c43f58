"""The folder that a command writes trained files to."""

import shutil
from pathlib import Path

from summarizer.environment import Environment
from summarizer.model_files import ModelFiles, shipped_folder


def output_folder(given: Path | None) -> ModelFiles:
    folder = (given or Path(Environment.read().models_dir or "models")).expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    return ModelFiles(folder)


def fill_from_installed(files: ModelFiles, preferring: ModelFiles | None = None) -> None:
    """Give a folder that has no models a copy of those in use, to build on."""
    places = (files, preferring or files, ModelFiles.in_use(Environment.read()))
    folders = [*(place.folder for place in places), shipped_folder()]
    source = next(folder for folder in folders if (folder / "model.json").is_file())
    if source != files.folder:
        for path in filter(Path.is_file, source.iterdir()):
            shutil.copyfile(path, files.folder / path.name)
