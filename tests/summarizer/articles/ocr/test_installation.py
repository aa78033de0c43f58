import sys

import pytest
from PIL import Image

from summarizer.articles.files import read_file
from summarizer.articles.ocr import installation
from summarizer.errors import Cause, RefusedError
from tests.pictures import saved


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.delenv("SARANGSHO_TESSDATA", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(installation, "_SYSTEM_FOLDERS", ())
    monkeypatch.setattr(installation, "find_spec", lambda name: name)
    for name in ("prefix", "base_prefix"):
        monkeypatch.setattr(sys, name, str(tmp_path / "python"))
    return tmp_path


def install(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o755)
    return path


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("apt-get", "sudo apt-get install tesseract-ocr-script-beng tesseract-ocr-ben"),
        ("brew", "brew install tesseract-lang"),
        ("conda", "conda install -c conda-forge tesseract"),
    ],
)
def test_missing_data_gets_this_machine_s_command(bare_machine, program, command):
    install(bare_machine / "bin" / program)
    assert installation.what_is_missing().endswith(command)


@pytest.mark.parametrize("prefix", ["python", "."])
def test_data_is_found_beside_python_or_the_tesseract_program(bare_machine, prefix):
    install(bare_machine / "bin/tesseract")
    names = ("script/Bengali.traineddata", "ben.traineddata")
    files = [install(bare_machine / prefix / "share/tessdata" / name) for name in names]
    assert installation.language_files() == files
    assert installation.what_is_missing() is None


def test_a_setting_that_names_an_empty_folder_is_blamed(bare_machine, monkeypatch):
    install(bare_machine / "python/share/tessdata/ben.traineddata")
    monkeypatch.setenv("SARANGSHO_TESSDATA", str(bare_machine))
    assert f"SARANGSHO_TESSDATA names {bare_machine}" in installation.what_is_missing()


def test_without_the_data_a_picture_is_refused_plainly(bare_machine):
    with pytest.raises(RefusedError) as refused:
        read_file("picture.png", saved(Image.new("L", (9, 9))))
    assert refused.value.cause is Cause.NO_OCR_DATA
