"""The settings, language and privacy menus."""

from telegram import BotCommand

from bot.delivery.outbox import Reply
from bot.length import Length, Unit
from bot.replies.buttons import Action, Row, button
from bot.replies.text import plain
from bot.storage.chats import ChatSettings
from bot.wording import LANGUAGES, PHRASES, Wording

OFFERED_LENGTHS = {Unit.PERCENT: (25, 40, 60), Unit.SENTENCES: (3, 5, 7)}


def command_menu(words: Wording) -> list[BotCommand]:
    return [BotCommand(name, words(f"menu.{name}")) for name in PHRASES["menu"]]


def render_settings(settings: ChatSettings, *, in_group: bool) -> Reply:
    words = Wording(settings.language)
    text = words("settings.overview", length=_length_name(words, settings.length))
    rows = [_length_row(words, unit, settings.length) for unit in OFFERED_LENGTHS]
    rows.append(_language_row(settings.language, in_settings=True))
    if in_group:
        now, other = ("on", "off") if settings.automatic else ("off", "on")
        text += "\n" + words(f"settings.automatic_is_{now}")
        label = words(f"settings.switch_{other}")
        rows.append([button(label, Action.AUTOMATIC, int(not settings.automatic))])
    return plain(text, *rows)


def render_languages(words: Wording) -> Reply:
    row = _language_row(words.language, in_settings=False)
    return plain(words("settings.choose_language"), row)


def consent_row(words: Wording, owner: int) -> Row:
    return _yes_or_no(words("privacy.agree"), words("privacy.decline"), Action.CONSENT, owner)


def forget_row(words: Wording, owner: int) -> Row:
    return _yes_or_no(words("privacy.forget"), words("privacy.keep"), Action.FORGET, owner)


def _yes_or_no(yes: str, no: str, action: Action, owner: int) -> Row:
    return [button(yes, action, owner, 1), button(no, action, owner, 0)]


def _length_name(words: Wording, length: Length) -> str:
    name = "one_sentence" if length == Length(1, Unit.SENTENCES) else length.unit
    return words(f"settings.{name}", amount=length.amount)


def _length_row(words: Wording, unit: Unit, current: Length) -> Row:
    lengths = [Length(amount, unit) for amount in OFFERED_LENGTHS[unit]]
    return [
        button(_ticked(_length_name(words, length), length == current), Action(unit), length.amount)
        for length in lengths
    ]


def _language_row(current: str, *, in_settings: bool) -> Row:
    names = [
        _ticked(Wording(code)("settings.language_name"), code == current) for code in LANGUAGES
    ]
    return [button(name, Action.LANGUAGE, i, int(in_settings)) for i, name in enumerate(names)]


def _ticked(label: str, is_current: bool) -> str:
    return f"✓ {label}" if is_current else label
