"""/settings and /language. Admins set up a group or a channel from their private chat."""

import re
from dataclasses import replace
from typing import Any

from telegram import ReplyKeyboardRemove
from telegram.error import BadRequest, Forbidden

from bot.caps import MAX_SITES_PER_CHAT
from bot.handlers.visits import DeclinedError, Request, Visit
from bot.messages.lengths import take_length
from bot.replies.buttons import Action
from bot.replies.markup import Reply, escape, plain
from bot.replies.menus import render_chat_picker, render_languages, render_settings
from bot.replies.scopes import Scope
from bot.replies.wording import Wording
from bot.services.loader import outlet_of
from bot.services.outcomes import ExpiredError
from bot.settings import LANGUAGES
from bot.storage.chats import ChatSettings
from bot.storage.units import Unit, length_of

LANGUAGE_NAMES = {
    **dict.fromkeys(("bn", "bangla", "bengali", "বাংলা"), "bn"),
    **dict.fromkeys(("en", "english", "ইংরেজি"), "en"),
}
AUTOMATIC = {"auto on": True, "auto off": False}
SITES = ("sites", "site", "সাইট")
ANY_SITE = ("all", "any", "off", "সব")
_CHAT_NAME = re.compile(r"(?:@|(?:https?://)?t\.me/)([A-Za-z]\w{3,31})/?")


async def on_settings(request: Request) -> None:
    """What is typed also serves an anonymous admin, whom Telegram does not name in private."""
    typed = " ".join(request.argument.lower().replace(",", " ").split())
    if not request.in_group and (named := _CHAT_NAME.fullmatch(typed)):
        await _manage(request, await _id_of(request, named[1]))
        return
    await request.require_admin()
    before = await request.services.settings_of(request.subject_id)
    after = _as_typed(before, typed, of_group=request.subject_id < 0)
    if after:
        await _save(request, after)
    if not request.in_group:
        await on_settings_menu(request)
    elif after:
        overview = render_settings(request.wording, after, of_group=True)
        await request.hint(overview._replace(buttons=None))
    else:
        await request.invite_admin(Action.SETTINGS)


async def on_language(request: Request) -> None:
    await request.require_admin()
    if language := LANGUAGE_NAMES.get(request.argument.strip().lower()):
        await _change(request, language=language)
        await request.hint(plain(Wording(language)("settings.language_set")))
    elif request.in_group:
        await request.invite_admin(Action.SETTINGS)
    else:
        await request.send(render_languages(request.wording))


async def on_settings_menu(visit: Visit) -> None:
    settings = await visit.services.settings_of(visit.subject_id)
    await visit.edit(render_settings(visit.wording, settings, of_group=visit.subject_id < 0))


async def on_pick_chat(visit: Visit) -> None:
    await visit.send(render_chat_picker(visit.wording))


async def on_chat_picked(request: Request) -> None:
    if picked := request.message.chat_shared:
        await request.send(Reply(escape(request.wording("settings.picked")), ReplyKeyboardRemove()))
        await _manage(request, picked.chat_id)


async def on_language_choice(visit: Visit, index: int, in_settings: int) -> None:
    if index >= len(LANGUAGES):
        raise ExpiredError
    await _change(visit, language=LANGUAGES[index])
    if in_settings:
        await on_settings_menu(visit)
    else:
        await visit.edit(plain(Wording(LANGUAGES[index])("settings.language_set")))


async def on_length_choice(unit: Unit, visit: Visit, amount: int) -> None:
    try:
        length = length_of(amount, unit)
    except ValueError:
        raise ExpiredError from None
    await _change(visit, length=length)
    await on_settings_menu(visit)


async def on_automatic(visit: Visit, on: int) -> None:
    await _change(visit, automatic=bool(on))
    await on_settings_menu(visit)


async def on_any_site(visit: Visit) -> None:
    await _change(visit, sites=())
    await on_settings_menu(visit)


def _as_typed(settings: ChatSettings, typed: str, *, of_group: bool) -> ChatSettings | None:
    first, *rest = typed.split() or [""]
    if not of_group and (typed in AUTOMATIC or first in SITES):
        raise DeclinedError("settings.only_for_groups")
    if typed in AUTOMATIC:
        return replace(settings, automatic=AUTOMATIC[typed])
    if first in SITES:
        return replace(settings, sites=() if " ".join(rest) in ANY_SITE else _hosts(rest))
    length, _ = take_length(typed)
    return replace(settings, length=length) if length else None


def _hosts(addresses: list[str]) -> tuple[str, ...]:
    hosts = tuple(dict.fromkeys(outlet_of(address) or "" for address in addresses))
    if not 0 < len(hosts) <= MAX_SITES_PER_CHAT or not all("." in host for host in hosts):
        raise DeclinedError("settings.bad_sites")
    return hosts


async def _id_of(request: Request, username: str) -> int:
    try:
        return (await request.services.outbox.bot.get_chat(f"@{username}")).id
    except (BadRequest, Forbidden):
        raise DeclinedError("settings.not_its_admin") from None


async def _manage(request: Request, chat_id: int) -> None:
    if chat_id >= 0:
        raise DeclinedError("settings.not_its_admin")
    request.scope = Scope(chat_id)
    await request.enter_scope()
    await on_settings_menu(request)


async def _change(visit: Visit, **changes: Any) -> None:  # noqa: ANN401
    await _save(visit, replace(await visit.services.settings_of(visit.subject_id), **changes))


async def _save(visit: Visit, settings: ChatSettings) -> None:
    await visit.storage.chats.save(visit.subject_key, settings)
    if visit.subject_id == visit.chat.id:
        visit.settings = settings
