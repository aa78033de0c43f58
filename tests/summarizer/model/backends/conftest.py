import os

import pytest

from summarizer.analysis.tagging.crf import Crfs
from summarizer.environment import Environment
from summarizer.model.loading import load_toolkit
from summarizer.training.tagged import read_tagged
from tests.summarizer.model.backends.helpers import write_tagged

os.environ["HF_HUB_OFFLINE"] = "1"  # read once, when transformers is imported


@pytest.fixture(scope="session")
def pos_sentences(tmp_path_factory):
    return read_tagged(write_tagged(tmp_path_factory.mktemp("pos") / "tiny.conll", column=1))


@pytest.fixture(scope="session")
def entity_sentences(tmp_path_factory):
    return read_tagged(write_tagged(tmp_path_factory.mktemp("ner") / "tiny.conll", column=2))


@pytest.fixture
def choose(monkeypatch):
    """Sets SARANGSHO_* variables, and loads the toolkit that they describe."""

    def load(**choices):
        for name, value in choices.items():
            monkeypatch.setenv(f"SARANGSHO_{name.upper()}", str(value))
        return load_toolkit(Environment.read(), Crfs)

    return load
