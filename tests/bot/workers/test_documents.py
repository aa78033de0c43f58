import asyncio
import io
import os
import subprocess
import sys
from functools import partial

import pytest

from bot import caps
from bot.services.loader import Loader
from bot.services.submission import Attachment
from bot.services.working import work
from bot.turns import Claim
from summarizer import Cause, RefusedError, limits
from summarizer.articles.fetcher import Fetcher
from tests.bot.helpers import until
from tests.bot.standin.documents import open_endless
from tests.pictures import needs_ocr
from tests.summarizer.articles.made import pdf, prose
from tests.summarizer.articles.sample import PARAGRAPHS, TEXT
from tests.summarizer.articles.scans import scanned


@pytest.fixture
async def loader(workers):
    async with Fetcher() as fetcher:
        yield Loader(fetcher, workers)


def attached(data, size=None):
    return Attachment("", None, size or len(data), partial(asyncio.sleep, 0, data))


async def test_pdf_is_read_page_by_page(loader):
    data, told = pdf(prose(PARAGRAPHS[:2]), prose(PARAGRAPHS[2:])), []
    article = await loader.load(attached(data), Claim(1), lambda *counts: told.append(counts))
    assert (article.text, told) == (TEXT, [(0, 2), (1, 2), (2, 2)])


@needs_ocr
async def test_album_is_one_article_in_order(loader):
    files, told = [io.BytesIO(), io.BytesIO()], []
    for file, text in zip(files, PARAGRAPHS, strict=False):
        scanned([text]).save(file, "PNG")
    album = [attached(file.getvalue()) for file in files]
    article = await loader.load_album(album, Claim(1), lambda *counts: told.append(counts))
    assert article.text.index("মধুপুর") < article.text.index("মিটার")
    assert told == [(0, 2), (1, 2), (2, 2)]


async def test_album_with_a_picture_past_the_limit(loader):
    album = [attached(b""), attached(b"", limits.MAX_FILE_BYTES + 1)]
    with pytest.raises(RefusedError) as refused:
        await loader.load_album(album, Claim(1))
    assert refused.value.cause == Cause.FILE_TOO_LARGE


async def test_scans_leave_a_worker_ready_for_everyone_else(loader, workers, monkeypatch, tmp_path):
    """As many people scan as there can be workers, and each page lasts until it is told to end."""
    monkeypatch.setattr("summarizer.articles.fetcher.open_file", open_endless)
    people = range(caps.MAX_WORKERS)
    scans = [
        asyncio.create_task(loader.load(attached(bytes(tmp_path / "go")), Claim(each)))
        for each in people
    ]
    await until(lambda: len(workers._all) == caps.MAX_WORKERS and workers._idle)
    assert await work(workers, Claim(99), os.getpid)
    assert not any(scan.done() for scan in scans)
    for scan in scans:
        scan.cancel()


def test_the_bots_own_process_loads_no_reader():
    heavy = "{'pdfminer', 'pypdfium2', 'tesserocr', 'PIL', 'scipy'}"
    script = f"import sys, bot.app; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
