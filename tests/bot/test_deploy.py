"""The units in deploy/, and the compose file."""

import asyncio
import json
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

from tests.bot.helpers import kept
from tests.bot.standin.news import STORY

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
DAY = 24 * 3600


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


class Unit:
    """A service's own command and settings, with /var/lib and the programs moved."""

    def __init__(self, name, state):
        text = (DEPLOY / f"{name}.service").read_text().replace("/var/lib", state.as_posix())
        self._lines = text.replace("/opt/sarangsho/bin", sysconfig.get_path("scripts")).splitlines()
        self.command = self._words("ExecStart")
        self.settings = dict(word.split("=") for word in self._words("Environment"))
        self._state = state

    def _words(self, key):
        values = (line.partition("=")[2] for line in self._lines if line.startswith(f"{key}="))
        return shlex.split(" ".join(values))

    def prepare(self):
        for name in self._words("StateDirectory"):
            (self._state / name).mkdir(exist_ok=True)

    async def run(self):
        self.prepare()
        unset = self._words("UnsetEnvironment")
        environment = {name: value for name, value in os.environ.items() if name not in unset}
        process = await asyncio.create_subprocess_exec(
            *self.command, env=environment | self.settings, stdout=-1, stderr=-1
        )
        out, errors = await process.communicate()
        assert (process.returncode, errors) == (0, b"")
        return out.decode()


@needs("systemd-analyze")
def test_systemd_finds_no_fault():
    units = sorted(DEPLOY.iterdir())
    result = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    # An unknown setting is only a warning, which leaves the status 0.
    assert [line for line in result.stderr.splitlines() if "sarangsho" in line] == []
    assert result.returncode == 0


@needs("docker-compose")
def test_compose_keeps_the_data_and_the_key_in_separate_volumes():
    printed = subprocess.check_output(["docker-compose", "config", "--format", "json"], cwd=ROOT)
    volumes = json.loads(printed)["services"]["bot"]["volumes"]
    sources = {volume["target"]: volume["source"] for volume in volumes}
    assert sources["/data"] != sources["/keys"]


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
async def test_the_units_commands_serve_back_up_tune_and_stop(stopped_bot, tmp_path, monkeypatch):
    names = ("sarangsho", "sarangsho-backup", "sarangsho-tune")
    service, backup, tune = (Unit(name, tmp_path) for name in names)
    service.prepare()
    for name, value in service.settings.items():
        monkeypatch.setenv(name, value)
    assert service.command[-1] == "bot"  # which `spawn` adds
    await stopped_bot.spawn(service.command[:-1])
    reader = stopped_bot.person()
    [summary] = await reader.ask(STORY)
    assert kept(summary)
    await reader.tap(summary, "৫", replies=1)

    backups = tmp_path / "sarangsho-backups"
    await backup.run()
    [first] = backups.iterdir()
    old = first.rename(backups / "sarangsho-20200101T030000Z.sqlite3")
    os.utime(old, (old.stat().st_mtime - 8 * DAY,) * 2)
    await backup.run()
    [copy] = backups.iterdir()
    assert copy != old
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM summaries").fetchall() == [(1,)]

    assert "That is too little" in await tune.run()
    stopped_bot.process.terminate()
    assert await asyncio.wait_for(stopped_bot.process.wait(), 30) == 0
