import shutil

import pytest

from summarizer.model_files import shipped_folder
from tests.summarizer.stories import FIRE, write_jsonl


@pytest.fixture
def articles(tmp_path):
    return write_jsonl(tmp_path / "new" / "a.jsonl", [{"text": FIRE}]).parent


def test_a_whole_folder_is_ready_for_a_restart(sarangsho, articles, tmp_path):
    printed = sarangsho("update-idf", articles, "--output", tmp_path / "models").stdout
    assert "Added 1 new article;" in printed
    assert "Restart the bot" in printed


def test_a_folder_from_the_first_release_is_said_to_serve_only_the_paper(
    sarangsho, articles, tmp_path
):
    later = shutil.ignore_patterns("reader_*", "usual_*")
    old = shutil.copytree(shipped_folder(), tmp_path / "old", ignore=later)
    printed = sarangsho("update-idf", articles, "--output", old).stdout
    assert "SARANGSHO_MODEL=paper" in printed
    assert "Restart" not in printed
