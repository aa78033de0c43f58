"""Making the services, and handing each the others that it needs."""

from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial

from telegram import Bot

from bot.handlers.membership import follow_upgrade
from bot.handlers.services import Services
from bot.services.bundling import Bundler
from bot.services.extracting import Extractor
from bot.services.finding import Finder
from bot.services.loader import Loader
from bot.services.news.desk import Desk
from bot.services.news.following import Following
from bot.services.news.sources import Sources
from bot.services.news.subscribing import Subscribing
from bot.services.news.wire import Wire
from bot.services.news.writer import Writer
from bot.services.shelf import Shelf
from bot.services.summarizing import Summarizing
from bot.services.volunteering import Volunteering
from bot.settings import Settings
from bot.storage import Storage
from bot.storage.vault import Vault
from bot.transport.dispatcher import Deletion
from bot.transport.gate import Gate
from bot.transport.outbox import Outbox
from bot.transport.sweeper import Sweeper
from bot.workers import jobs
from bot.workers.pool import Workers
from summarizer.articles.fetcher import Fetcher
from summarizer.feeds.catalogue import load_catalogue


async def assemble(
    stack: AsyncExitStack,
    settings: Settings,
    bot: Bot,
    storage: Storage,
    vault: Vault,
    workers: Workers[jobs.ModelCard],
    drop_work_before: Callable[[Deletion], Coroutine[None, None, None]],
) -> Services:
    outlets = load_catalogue(settings.catalogue)
    fetcher = await stack.enter_async_context(Fetcher.from_environment())
    loader, shelf = Loader(fetcher, workers), Shelf(storage, vault)

    shipped = await storage.weights.shipped(workers.loaded.version, workers.loaded.weights)
    extractor = Extractor(storage, vault, workers, shipped)
    finder = Finder(loader, vault, storage.reports)
    volunteering = Volunteering(storage.marks, vault, workers)
    bundler = Bundler(finder, shelf, volunteering, workers, outlets)

    sources = Sources(vault, outlets)
    subscribing = Subscribing(storage, vault, sources)
    wire = Wire(storage, vault, sources, fetcher, workers)
    writer = Writer(shelf, sources, loader, workers)
    stack.push_async_callback(wire.close)
    stack.push_async_callback(writer.close)

    on_upgrade = partial(follow_upgrade, subscribing)
    outbox = Outbox(bot, on_upgrade, volunteering.note_own_post, paced=settings.flood_limiter)
    return Services(
        storage=storage,
        vault=vault,
        gate=Gate(settings),
        outbox=outbox,
        sweeper=Sweeper(storage, vault, outbox),
        summarizing=Summarizing(finder, extractor, bundler, volunteering),
        extractor=extractor,
        shelf=shelf,
        subscribing=subscribing,
        following=Following(subscribing, wire),
        desk=Desk(storage, vault, sources, wire, writer, workers),
        drop_work_before=drop_work_before,
    )
