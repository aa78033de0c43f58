"""`sarangsho doctor`."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from functools import partial

from telegram.error import InvalidToken, TelegramError

from bot.app import REJECTED_TOKEN, why_unreachable
from bot.services.health import check_health
from bot.settings import Settings
from bot.storage import open_storage
from bot.storage.disk import is_held
from bot.storage.opening import refuse_orphaned_log
from bot.storage.vault import check_key_place, existing_vault
from bot.transport.api import Connection, make_bot
from summarizer import load_model, summarize
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.ocr.installation import what_is_missing
from summarizer.errors import RefusedError, SetupError
from summarizer.feeds.catalogue import load_catalogue
from summarizer.feeds.checking import check_catalogue
from summarizer.text.terminal import printable

SAMPLE = "ঢাকায় আজ সকালে বৃষ্টি হয়েছে। অনেক সড়কে পানি জমেছে। বিকেলে আকাশ পরিষ্কার হতে পারে।"
PRIVACY_MODE_ON = (
    "group privacy is on: in groups I see only commands, so automatic summaries, and replies "
    "in basic groups, need me to be an admin"
)
PRIVACY_MODE_OFF = "group privacy is off: I see every message in groups"


class _NoteError(Exception):
    """Something is missing that the bot can do without."""


def examine(links: list[str], *, feeds: bool) -> bool:
    """Print a line for each check, and tell whether all passed."""
    settings = Settings.from_environment()
    checks: dict[str, Callable[[], Awaitable[str]]] = {
        "token": partial(_check_token, settings),
        "models": _check_models,
        "pictures": _check_pictures,
        "database": partial(_check_database, settings),
        **({"bot": partial(_check_bot, settings)} if is_held(settings.lock_path) else {}),
        "catalogue": partial(_check_feeds if feeds else _check_catalogue, settings),
        **{link: partial(_check_link, link) for link in links},
    }
    logging.disable()  # the libraries' lines would repeat ours, token included
    try:
        results = [asyncio.run(_report(name, check)) for name, check in checks.items()]
    finally:
        logging.disable(logging.NOTSET)
    return all(results)


async def _report(name: str, check: Callable[[], Awaitable[str]]) -> bool:
    try:
        _say(f"ok    {name}: {await check()}")
    except _NoteError as note:
        _say(f"note  {name}: {note}")
    except (SetupError, RefusedError, OSError) as error:
        _say(f"FAIL  {name}: {error}")
        return False
    return True


def _say(line: str) -> None:
    print(printable(line).replace("\n", " "))


async def _check_token(settings: Settings) -> str:
    try:
        async with make_bot(settings, Connection(settings.api_proxy)) as bot:
            me = bot.bot
    except InvalidToken:
        raise SetupError(REJECTED_TOKEN) from None
    except TelegramError as error:
        raise SetupError(why_unreachable(error)) from None
    if me.can_join_groups is False:
        return f"@{me.username}; it cannot be added to groups (BotFather: /setjoingroups)"
    privacy = PRIVACY_MODE_OFF if me.can_read_all_group_messages else PRIVACY_MODE_ON
    guest = "on" if me.supports_guest_queries else "off (BotFather switches it on)"
    return f"@{me.username}; {privacy}; guest mode is {guest}"


async def _check_pictures() -> str:
    if missing := what_is_missing():
        raise _NoteError(missing)
    return "Tesseract's Bangla data is installed"


async def _check_catalogue(settings: Settings) -> str:
    count = len(load_catalogue(settings.catalogue))
    return f"{count} outlets; `sarangsho doctor --feeds` tells which of them this host can read"


async def _check_feeds(settings: Settings) -> str:
    """Some outlets turn every server away, so it fails only if all do."""
    outlets = load_catalogue(settings.catalogue)
    async with Fetcher.from_environment() as fetcher:
        checked = await check_catalogue(fetcher, outlets)
    for feed in checked:
        newest = f", the newest of {feed.newest:%Y-%m-%d %H:%M%z}" if feed.newest else ""
        found = feed.problem or f"{feed.items} items{newest}"
        _say(f"{'no ' if feed.problem else 'ok '}   {feed.outlet.key} {feed.url}: {found}")
    readable = len({feed.outlet.key for feed in checked if not feed.problem})
    verdict = f"this host can read {readable} of {len(outlets)} outlets"
    if outlets and not readable:
        raise SetupError(verdict)
    return verdict


async def _check_models() -> str:
    model = load_model()
    summarize(SAMPLE)
    return f"{model.name}, version {model.version}"


async def _check_database(settings: Settings) -> str:
    path = settings.database_path
    if not path.exists():
        return _check_first_start(settings)
    async with open_storage(path) as storage:
        if fault := await storage.damage.in_file():
            raise SetupError(f"{path} is damaged ({fault}). Restore a backup.")
        vault = await existing_vault(settings, storage)
        if found := await storage.damage.in_rows(vault.unseal if vault else _never_sealed):
            counts = ", ".join(f"{count} in {table}" for table, count in sorted(found.items()))
            raise SetupError(f"{path} has damaged rows, which the bot sets aside: {counts}.")
        await storage.upkeep.try_writing()
    return f"{path} is sound and writable" + (", and the key fits" if vault else "")


def _check_first_start(settings: Settings) -> str:
    path = settings.database_path
    refuse_orphaned_log(path)
    check_key_place(settings)
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SetupError(f"There is no database at {path}, and I cannot write in {folder}.")
    return f"there is none at {path} yet; `sarangsho bot` will make one"


def _never_sealed(_: bytes) -> object:
    raise ValueError("the database names no key")


async def _check_bot(settings: Settings) -> str:
    check_health(settings)
    return "it is running, and taking updates"


async def _check_link(link: str) -> str:
    async with Fetcher.from_environment() as fetcher:
        article = await fetcher.fetch(link)
    return f"read {len(summarize(article.text, article.title).sentences)} sentences"
