"""The service by itself, with no Telegram."""

import pytest

from bot.services.extracting import Extractor
from bot.services.loader import Loader
from bot.services.outcomes import Refused
from bot.services.submission import Owner, Submission
from bot.services.summarizing import Summarizing
from bot.storage import open_storage
from bot.storage.opening import create_database
from bot.storage.vault import Vault
from bot.workers import jobs
from bot.workers.pool import Workers
from summarizer.articles.fetcher import Fetcher
from summarizer.length import Length
from tests.bot.standin.news import HEADLINE, STORY

OWNER = Owner(chat_id=7, person_id=7, in_group=False, usual_length=Length(sentences=3))


@pytest.fixture
async def service(tmp_path):
    create_database(tmp_path / "db")
    async with (
        open_storage(tmp_path / "db") as storage,
        Fetcher.from_environment() as fetcher,
        Workers(jobs.load) as workers,
    ):
        shipped = await storage.weights.shipped(workers.loaded.version, workers.loaded.weights)
        extractor = Extractor(storage, Vault("a key"), workers, shipped)
        yield Summarizing(Loader(fetcher, workers), extractor, storage.reports)


async def outcomes(service, submission, key=b"key", skip=0):
    return [outcome async for outcome in service.outcomes(submission, OWNER, key, skip)]


async def test_the_same_key_stores_one_summary(service):
    keys = (b"one", b"one", b"two")
    [first], [repeat], [other] = [await outcomes(service, Submission(STORY), key) for key in keys]
    assert first.extract == repeat.extract != other.extract
    assert sum(first.extract.chosen) == 3
    assert (await service.reports.stats())["summaries"] == 2


async def test_each_link_has_an_outcome_in_order(service, site):
    missing = f"{site.url}/404/a"
    submission = Submission(links=[missing, f"{site.url}/story/1"], is_teaser=True)
    refused, summarized = await outcomes(service, submission)
    assert refused == Refused("not_found", missing)
    assert summarized.summary.title == HEADLINE
    assert await outcomes(service, submission, skip=1) == [summarized]
