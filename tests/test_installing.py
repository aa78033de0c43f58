"""run.py and the extras, against what pyproject.toml declares."""

import os
import re
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from summarizer import SetupError
from summarizer.extras import requiring

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def is_installable(extra, python):
    for needed in map(Requirement, EXTRAS[extra]):
        if needed.marker and not needed.marker.evaluate({"python_version": python}):
            return False
        if needed.name == "sarangsho" and not all(is_installable(e, python) for e in needed.extras):
            return False
    return True


@pytest.mark.parametrize("minor", [9, 10, 11, 14, 15])
def test_run_py_turns_away_an_unsupported_python_in_one_line(minor):
    script = f"import sys, signal, subprocess, venv; sys.version_info = (3, {minor}); import run"
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True
    )
    if f"3.{minor}" in SpecifierSet(PROJECT["requires-python"]):
        assert (result.returncode, result.stderr) == (0, "")
    else:
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert f"this is 3.{minor}." in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
def test_ctrl_c_lets_the_child_of_run_py_finish():
    # It takes longer to drain than the quarter second that `subprocess.call` would allow it.
    child = (
        "import time\n"
        "try: print('ready', flush=True); time.sleep(30)\n"
        "except KeyboardInterrupt: time.sleep(0.6); print('drained')"
    )
    command = [sys.executable, "-c", f"import run, sys; run.call(sys.executable, '-c', {child!r})"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == ("drained\n", 0)


@pytest.mark.parametrize("minor", [11, 12, 13, 14])
@pytest.mark.parametrize("extra", EXTRAS)
def test_an_extra_that_is_held_back_says_why(monkeypatch, extra, minor):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, minor))
        with pytest.raises(SetupError) as error, requiring(extra):
            raise ModuleNotFoundError(name="library")
    assert ("no wheel" in str(error.value)) != is_installable(extra, f"3.{minor}")


def test_no_pattern_of_re_repeats_a_group_possessively():
    """Python before 3.11.5, such as Debian 12's, matches those wrongly. An atomic group is safe."""
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+(?!,;=)")
    root = Path(__file__).parents[1]
    paths = [*root.glob("bot/**/*.py"), *root.glob("summarizer/**/*.py")]
    sources = {path: path.read_text("utf-8") for path in paths}
    assert not [
        path for path, text in sources.items() if "regex." not in text and possessive.search(text)
    ]
