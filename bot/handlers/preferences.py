"""/settings and /language. In groups and channels they are for admins."""

from dataclasses import replace

from telegram import ChatMember

from bot.handlers.visits import ADMINS, DeclinedError, Request, Tap, Visit
from bot.messages.lengths import take_length
from bot.replies.markup import plain
from bot.replies.menus import render_languages, render_settings
from bot.services.outcomes import ExpiredError
from bot.settings import LANGUAGES
from bot.storage.chats import ChatSettings
from bot.storage.units import Unit, length_of

LANGUAGE_NAMES = {
    **dict.fromkeys(("bn", "bangla", "bengali", "বাংলা"), "bn"),
    **dict.fromkeys(("en", "english", "ইংরেজি"), "en"),
}
AUTOMATIC = {"auto on": True, "auto off": False}


async def on_settings(request: Request) -> None:
    """`/settings 30%` sets a length that the menu does not offer. `/settings auto on` is for
    an anonymous admin, whose taps cannot always be told from a stranger's."""
    await request.require_admin()
    automatic = AUTOMATIC.get(" ".join(request.argument.lower().split()))
    if automatic is not None and request.in_group:
        await _save(request, replace(request.settings, automatic=automatic))
    length, _ = take_length(request.argument)
    if length:
        await _save(request, replace(request.settings, length=length))
    await request.send(render_settings(request.settings, in_group=request.in_group))


async def on_language(request: Request) -> None:
    await request.require_admin()
    if language := LANGUAGE_NAMES.get(request.argument.strip().lower()):
        await _save(request, replace(request.settings, language=language))
        await request.say("settings.language_set")
    else:
        await request.send(render_languages(request.wording))


async def on_language_choice(tap: Tap, index: int, in_settings: int) -> None:
    if index >= len(LANGUAGES):
        raise ExpiredError
    await _change(tap, replace(tap.settings, language=LANGUAGES[index]), in_menu=bool(in_settings))


async def on_length_choice(unit: Unit, tap: Tap, amount: int) -> None:
    try:
        length = length_of(amount, unit)
    except ValueError:
        raise ExpiredError from None
    await _change(tap, replace(tap.settings, length=length))


async def on_automatic(tap: Tap, on: int) -> None:
    await _change(tap, replace(tap.settings, automatic=bool(on)))


async def _change(tap: Tap, settings: ChatSettings, *, in_menu: bool = True) -> None:
    await _require_admins_tap(tap)
    await _save(tap, settings)
    menu = render_settings(settings, in_group=tap.in_group)
    await tap.edit(menu if in_menu else plain(tap.wording("settings.language_set")))


async def _require_admins_tap(tap: Tap) -> None:
    if not tap.in_group or tap.in_channel or tap.asking_chat != tap.chat:
        await tap.require_admin()
        return
    # An anonymous admin opened this menu. Only a private group has no other hidden readers.
    status = await tap.status()
    if status not in ADMINS and (status != ChatMember.LEFT or tap.chat.username):
        raise DeclinedError("settings.anonymous_admin")


async def _save(visit: Visit, settings: ChatSettings) -> None:
    await visit.storage.chats.save(visit.chat_key, settings)
    visit.settings = settings
