"""Finds Tesseract's language data, which is not ours to ship, or says how to install it."""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from summarizer.environment import Environment

# The first also reads English; the second is better at numbers. Either will do alone.
_FILES = ("Bengali.traineddata", "script/Bengali.traineddata", "ben.traineddata")
_SYSTEM_FOLDERS = (
    "/usr/share/tesseract-ocr/5/tessdata",  # Debian and Ubuntu
    "/usr/share/tesseract-ocr/4.00/tessdata",
    "/opt/homebrew/share/tessdata",
    "/usr/local/share/tessdata",  # Homebrew on Intel
    "/home/linuxbrew/.linuxbrew/share/tessdata",
    "/usr/share/tesseract/tessdata",  # Fedora
    "/usr/share/tessdata",  # Arch and Alpine
)
_CONDA = "conda install -c conda-forge tesseract"
_COMMANDS = {
    "apt-get": "sudo apt-get install tesseract-ocr-script-beng tesseract-ocr-ben",
    "brew": "brew install tesseract-lang",
}


def language_files() -> list[Path]:
    """The Bangla data at hand, the script's before the language's."""
    found: dict[str, Path] = {}
    folders = _folders()
    for path in (folder / name for name in _FILES for folder in folders):
        if os.access(path, os.R_OK):
            found.setdefault(path.name, path)
    return list(found.values())


def what_is_missing() -> str | None:
    """None if pictures can be read. Otherwise one line, with the command that mends it."""
    if find_spec("tesserocr") is None:
        return "Pictures and scans need tesserocr. Run: conda install -c conda-forge tesserocr"
    if language_files():
        return None
    if setting := Environment.read().tessdata:
        return (
            f"SARANGSHO_TESSDATA names {setting}, which has no Bengali.traineddata or "
            f"ben.traineddata. Put them there, or unset it and run: {install_command()}"
        )
    return f"Pictures and scans need Tesseract's Bangla data. Run: {install_command()}"


def install_command() -> str:
    """For the package manager that this machine has."""
    return next((line for program, line in _COMMANDS.items() if shutil.which(program)), _CONDA)


def _folders() -> list[Path]:
    if setting := Environment.read().tessdata:
        return [Path(setting).expanduser()]
    # conda's environment is Python's own, or the one under it, or the one on the PATH.
    prefixes = [Path(sys.prefix), Path(sys.base_prefix)]
    if program := shutil.which("tesseract"):
        prefixes.append(Path(program).parents[1])
    return [*map(Path, _SYSTEM_FOLDERS), *(prefix / "share/tessdata" for prefix in prefixes)]
