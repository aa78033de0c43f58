"""The settings, language and privacy menus."""

from telegram import BotCommand, KeyboardButton, KeyboardButtonRequestChat, ReplyKeyboardMarkup

from bot.replies.buttons import Action, Row, button, ticked
from bot.replies.markup import Reply, escape, plain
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


def render_start(wording: Wording) -> Reply:
    return plain(
        wording("help.start"),
        [button(wording("digest.now"), Action.DIGEST)],
        [button(wording("follow.menu"), Action.FOLLOWING, 0)],
    )


def render_settings(wording: Wording, settings: ChatSettings, *, of_group: bool) -> Reply:
    lines = [
        wording(
            "settings.overview",
            length=_length_name(wording, settings.length),
            language=Wording(settings.language)("settings.language_name"),
        )
    ]
    rows = [_length_row(wording, unit, settings.length) for unit in Unit]
    rows.append(_language_row(settings.language, in_settings=True))
    if of_group:
        now, other = ("on", "off") if settings.automatic else ("off", "on")
        sites = ", ".join(settings.sites) or wording("settings.any_site")
        lines += [wording(f"settings.automatic_is_{now}"), wording("settings.sites", sites=sites)]
        label = wording(f"settings.switch_{other}")
        rows.append([button(label, Action.AUTOMATIC, int(not settings.automatic))])
        rows += [[button(wording("settings.allow_any_site"), Action.ANY_SITE)]] * bool(
            settings.sites
        )
    rows.append(
        [
            button(wording("follow.menu"), Action.FOLLOWING, 0),
            button(wording("daily.menu"), Action.TIMES),
        ]
    )
    if not of_group:
        rows.append([button(wording("settings.for_a_group"), Action.PICK_CHAT)])
    return plain("\n".join(lines), *rows)


def render_chat_picker(wording: Wording) -> Reply:
    """Telegram's own lists of the person's groups and channels."""
    keys = [
        KeyboardButton(
            wording("settings.a_channel" if is_channel else "settings.a_group"),
            request_chat=KeyboardButtonRequestChat(int(is_channel), is_channel, bot_is_member=True),
        )
        for is_channel in (False, True)
    ]
    keyboard = ReplyKeyboardMarkup([keys], resize_keyboard=True, one_time_keyboard=True)
    return Reply(escape(wording("settings.pick_chat")), keyboard)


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
        label = ticked(_length_name(wording, length), length == current)
        row.append(button(label, Action[unit.name], amount))
    return row


def _language_row(current: str, *, in_settings: bool) -> Row:
    names = [ticked(Wording(code)("settings.language_name"), code == current) for code in LANGUAGES]
    return [button(name, Action.LANGUAGE, i, int(in_settings)) for i, name in enumerate(names)]
