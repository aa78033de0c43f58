"""The real bot, run against the stand-in."""

import asyncio
import itertools
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from typer.testing import CliRunner

from bot.app import Application
from bot.cli import app
from bot.replies.wording import Wording
from bot.services.health import check_health
from bot.services.outcomes import Summarized
from bot.settings import Settings
from bot.storage.summaries import Extract, chosen_mask
from summarizer.errors import SetupError
from summarizer.length import Length
from tests.bot.standin.news import SENTENCES
from tests.bot.standin.person import Person, until

bangla, english = Wording("bn"), Wording("en")
HOUR = 3600
GROUP_ID = -1009876543210
COMMAND = (sys.executable, "-c", "from bot.cli import main; main()")


def kept(*messages, among=SENTENCES):
    """The sentences that some messages show, in the order shown."""
    text = "\n".join(message.text for message in messages)
    return sorted((sentence for sentence in among if sentence in text), key=text.index)


def headlines(digest):
    return re.findall(r"<b>\d+\. (.*)</b>", digest.html)


def digests(person):
    return [headlines(shown) for shown in person.screen if headlines(shown)]


def as_made(article, summary):
    return Summarized(Extract(1, 1, None, 1, Length(), chosen_mask(summary)), article, summary)


async def run(*arguments):
    """Run a command in this process, and return its result."""
    command = [str(argument) for argument in arguments]
    return await asyncio.to_thread(CliRunner().invoke, app, command, catch_exceptions=False)


async def sarangsho(*arguments):
    """Run a command as a process, and return its status, output and errors."""
    process = await asyncio.create_subprocess_exec(
        *COMMAND, *map(str, arguments), stdout=-1, stderr=-1
    )
    out, errors = await process.communicate()
    return process.returncode, out.decode(), errors.decode()


def trouble():
    """What `sarangsho health` complains of; empty if it passes."""
    try:
        check_health(Settings())
    except SetupError as error:
        return str(error)
    return ""


def children_of(pid):
    """Linux only."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = stat.read_text().rpartition(")")[2].split()[:2]
            if int(parent) == pid and state != "Z":
                found.append(int(stat.parent.name))
    return found


class Harness:
    def __init__(self, telegram, folder):
        self.telegram = telegram
        self.database = folder / "data" / "sarangsho.sqlite3"
        self.log = folder / "bot.log"
        self.application = self.task = self.process = None
        self._settings = {}
        self._user_ids = itertools.count(5_550_001_234)

    def person(self, chat_id=None, chat_type=None):
        chat_type = chat_type or ("supergroup" if chat_id else "private")
        return Person(self.telegram, next(self._user_ids), chat_id, chat_type, self.settle)

    def admin(self, chat_id=GROUP_ID, chat_type=None):
        person = self.person(chat_id, chat_type)
        self.telegram.owners.add((chat_id, person.id))
        return person

    async def start(self, **settings):
        """Start the bot in this process, or start it again."""
        await self.stop()
        self._settings = settings
        self.application = Application(Settings(**settings))
        self.task = asyncio.create_task(self.application.run())
        await until(lambda: self.application.ready.is_set() or self.task.done())
        if self.task.done():
            await self.stop()

    async def spawn(self, command=COMMAND):
        """Start the bot as a process of its own."""
        before = len(self.telegram.called("setMyCommands"))
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *command, "bot", stdout=log, stderr=log, env=os.environ
            )
        await until(lambda: len(self.telegram.called("setMyCommands")) > before)

    async def stop(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
        if task := self.task:
            self.task = None
            self.application.stop()
            await task

    async def settle(self):
        """Restart the bot, which finishes its work first. The screens are then final."""
        await until(lambda: not self.telegram.unconfirmed)
        await self.start(**self._settings)

    def count(self, rows):
        return self.sql(f"SELECT count(*) FROM {rows}")[0][0]

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            return connection.execute(statement, parameters).fetchall()

    def data_folder_bytes(self):
        # Closing a file drops every lock that this process has on it, the bot's included.
        script = "import sys,pathlib\nfor p in pathlib.Path(sys.argv[1]).iterdir():\n"
        script += " sys.stdout.buffer.write(p.read_bytes())"
        return subprocess.check_output([sys.executable, "-c", script, self.database.parent])
