"""The settings, language and privacy menus."""

from telegram import BotCommand

from bot.replies.buttons import Action, Row, button
from bot.replies.markup import Reply, plain
from bot.replies.wording import PHRASES, Wording
from bot.settings import LANGUAGES
from bot.storage.chats import ChatSettings
from bot.storage.units import Unit, amount_and_unit, length_of
from summarizer.length import Length

OFFERED_LENGTHS = {Unit.PERCENT: (25, 40, 60), Unit.SENTENCES: (3, 5, 7)}
YES_AND_NO = {
    Action.CONSENT: ("privacy.agree", "privacy.decline"),
    Action.FORGET: ("privacy.forget", "privacy.keep"),
}


def command_menu(wording: Wording) -> list[BotCommand]:
    return [BotCommand(name, wording(f"menu.{name}")) for name in PHRASES["menu"]]


def render_settings(settings: ChatSettings, *, in_group: bool) -> Reply:
    wording = Wording(settings.language)
    text = wording("settings.overview", length=_length_name(wording, settings.length))
    rows = [_length_row(wording, unit, settings.length) for unit in Unit]
    rows.append(_language_row(settings.language, in_settings=True))
    if in_group:
        now, other = ("on", "off") if settings.automatic else ("off", "on")
        text += "\n" + wording(f"settings.automatic_is_{now}")
        label = wording(f"settings.switch_{other}")
        rows.append([button(label, Action.AUTOMATIC, int(not settings.automatic))])
    return plain(text, *rows)


def render_languages(wording: Wording) -> Reply:
    row = _language_row(wording.language, in_settings=False)
    return plain(wording("settings.choose_language"), row)


def yes_or_no(wording: Wording, action: Action, owner: int) -> Row:
    yes, no = map(wording, YES_AND_NO[action])
    return [button(yes, action, owner, 1), button(no, action, owner, 0)]


def _length_name(wording: Wording, length: Length) -> str:
    amount, unit = amount_and_unit(length)
    return wording(f"settings.{'one_sentence' if length.sentences == 1 else unit}", amount=amount)


def _length_row(wording: Wording, unit: Unit, current: Length) -> Row:
    row = []
    for amount in OFFERED_LENGTHS[unit]:
        length = length_of(amount, unit)
        label = _ticked(_length_name(wording, length), length == current)
        row.append(button(label, Action[unit.name], amount))
    return row


def _language_row(current: str, *, in_settings: bool) -> Row:
    names = [
        _ticked(Wording(code)("settings.language_name"), code == current) for code in LANGUAGES
    ]
    return [button(name, Action.LANGUAGE, i, int(in_settings)) for i, name in enumerate(names)]


def _ticked(label: str, is_current: bool) -> str:
    return f"✓ {label}" if is_current else label
