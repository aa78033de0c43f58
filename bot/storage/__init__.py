"""The only place with SQL. The tables take pseudonyms and sealed text, made by the vault."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.storage.chats import Chats
from bot.storage.damage import Damage
from bot.storage.database import Database
from bot.storage.feedback import FeedbackStore
from bot.storage.feeds import Feeds
from bot.storage.fleeting import Fleeting
from bot.storage.inbox import Inbox
from bot.storage.marks import Marks
from bot.storage.opening import open_database
from bot.storage.people import People
from bot.storage.reports import Reports
from bot.storage.schedule import Schedule
from bot.storage.stories import Stories
from bot.storage.subscriptions import Subscriptions
from bot.storage.summaries import Summaries
from bot.storage.upkeep import Upkeep
from bot.storage.weights import WeightsStore


class Storage:
    def __init__(self, database: Database) -> None:
        self.trouble = database.trouble
        self.is_full = database.is_full
        self.read = database.read
        self.damage = Damage(database)
        self.chats = Chats(database)
        self.feedback = FeedbackStore(database)
        self.feeds = Feeds(database)
        self.fleeting = Fleeting(database)
        self.inbox = Inbox(database)
        self.marks = Marks(database)
        self.people = People(database)
        self.reports = Reports(database)
        self.schedule = Schedule(database)
        self.stories = Stories(database)
        self.subscriptions = Subscriptions(database)
        self.summaries = Summaries(database)
        self.upkeep = Upkeep(database)
        self.weights = WeightsStore(database)


@asynccontextmanager
async def open_storage(
    path: Path, *, patient: bool = False, migrate: bool = True
) -> AsyncIterator[Storage]:
    """Patient storage waits out a lock or a full disk; otherwise they raise SetupError."""
    async with open_database(path, patient=patient, migrate=migrate) as database:
        yield Storage(database)
