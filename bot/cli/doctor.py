"""`sarangsho doctor`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram.error import InvalidToken, TelegramError

from bot.app import REJECTED_TOKEN
from bot.settings import Settings
from bot.storage import open_storage
from bot.storage.vault import open_vault
from bot.transport.api import make_bot
from summarizer import load_model, summarize
from summarizer.articles.fetcher import Fetcher
from summarizer.errors import RefusedError, SetupError

SAMPLE = "ঢাকায় আজ সকালে বৃষ্টি হয়েছে। অনেক সড়কে পানি জমেছে। বিকেলে আকাশ পরিষ্কার হতে পারে।"
PRIVACY_MODE_ON = (
    "group privacy is on: in groups I see only commands, so automatic summaries, and replies "
    "in basic groups, need me to be an admin"
)
PRIVACY_MODE_OFF = "group privacy is off: I see every message in groups"


def examine(links: list[str]) -> bool:
    """Print a line for each check, and tell whether all passed."""
    logging.disable()  # the libraries' lines would repeat ours, token included
    settings = Settings.from_environment()
    checks: dict[str, Callable[[], Awaitable[str]]] = {
        "token": partial(_check_token, settings),
        "models": _check_models,
        "database": partial(_check_database, settings),
        **{link: partial(_check_link, link) for link in links},
    }
    results = [asyncio.run(_report(name, check)) for name, check in checks.items()]
    return all(results)


async def _report(name: str, check: Callable[[], Awaitable[str]]) -> bool:
    try:
        print(f"ok    {name}: {await check()}")
    except (SetupError, RefusedError, OSError) as error:
        print(f"FAIL  {name}: {error}")
        return False
    return True


async def _check_token(settings: Settings) -> str:
    try:
        async with make_bot(settings, patient=False) as bot:
            me = bot.bot
    except InvalidToken:
        raise SetupError(REJECTED_TOKEN) from None
    except TelegramError as error:
        raise SetupError(f"Cannot reach the Bot API ({type(error).__name__}).") from None
    if me.can_join_groups is False:
        return f"@{me.username}; it cannot be added to groups (BotFather: /setjoingroups)"
    privacy = PRIVACY_MODE_OFF if me.can_read_all_group_messages else PRIVACY_MODE_ON
    return f"@{me.username}; {privacy}"


async def _check_models() -> str:
    model = load_model()
    summarize(SAMPLE)
    return f"{model.name}, version {model.version}"


async def _check_database(settings: Settings) -> str:
    path = settings.database_path
    async with open_storage(path) as storage:
        if (verdict := await storage.upkeep.integrity()) != "ok":
            raise SetupError(f"{path} is damaged ({' '.join(verdict.split())}). Restore a backup.")
        await open_vault(settings, storage)
        await storage.upkeep.prune_texts()  # a write
    return f"{path} is sound and writable, and the key fits"


async def _check_link(link: str) -> str:
    async with Fetcher.from_environment() as fetcher:
        article = await fetcher.fetch(link)
    return f"read {len(summarize(article.text, article.title).sentences)} sentences"
