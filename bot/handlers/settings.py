"""/settings and /language. In groups and channels they are for admins."""

from dataclasses import replace

from bot.handlers.context import Request, Tap, Visit
from bot.length import Length, Unit
from bot.messages.commands import take_length
from bot.refusals import TapRefusedError
from bot.replies.menus import render_languages, render_settings
from bot.replies.text import plain
from bot.storage.chats import ChatSettings
from bot.wording import LANGUAGES

LANGUAGE_NAMES = {
    **dict.fromkeys(("bn", "bangla", "bengali", "বাংলা"), "bn"),
    **dict.fromkeys(("en", "english", "ইংরেজি"), "en"),
}


async def on_settings(request: Request) -> None:
    """`/settings 30%` sets a length that the menu does not offer."""
    length, _ = take_length(request.argument)
    if not await request.is_admin():
        await request.say("settings.admins_only")
    elif length and not length.is_valid:
        await request.say("problem.bad_length")
    else:
        if length:
            await _save(request, replace(request.settings, length=length))
        await request.send(render_settings(request.settings, in_group=request.in_group))


async def on_language(request: Request) -> None:
    if not await request.is_admin():
        await request.say("settings.admins_only")
    elif language := LANGUAGE_NAMES.get(request.argument.strip().lower()):
        await _save(request, replace(request.settings, language=language))
        await request.say("settings.language_set")
    else:
        await request.send(render_languages(request.words))


async def on_language_choice(tap: Tap, index: int, in_settings: int) -> None:
    if index >= len(LANGUAGES):
        raise TapRefusedError
    await _change(tap, replace(tap.settings, language=LANGUAGES[index]), in_menu=bool(in_settings))


async def on_length_choice(unit: Unit, tap: Tap, amount: int) -> None:
    length = Length(amount, unit)
    if not length.is_valid:
        raise TapRefusedError
    await _change(tap, replace(tap.settings, length=length))


async def on_automatic(tap: Tap, on: int) -> None:
    await _change(tap, replace(tap.settings, automatic=bool(on)))


async def _change(tap: Tap, settings: ChatSettings, *, in_menu: bool = True) -> None:
    if not await tap.is_admin():
        raise TapRefusedError("settings.admins_only")
    await _save(tap, settings)
    menu = render_settings(settings, in_group=tap.in_group)
    await tap.edit(menu if in_menu else plain(tap.words("settings.language_set")))


async def _save(visit: Visit, settings: ChatSettings) -> None:
    await visit.storage.chats.save(visit.chat_key, settings)
    visit.settings = settings
