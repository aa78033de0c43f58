"""Which handler answers which command or button."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.handlers import controls, feedback, privacy, settings, summarize
from bot.handlers.context import Request
from bot.length import Unit
from bot.replies.buttons import Action

RequestHandler = Callable[[Request], Awaitable[None]]


def saying(phrase: str) -> RequestHandler:
    return lambda request: request.say(phrase)


COMMANDS: dict[str, RequestHandler] = {
    "start": saying("help.start"),
    "help": saying("help.help"),
    "summarize": summarize.on_summarize,
    "summarise": summarize.on_summarize,
    "settings": settings.on_settings,
    "language": settings.on_language,
    "privacy": privacy.on_privacy,
    "forget": privacy.on_forget,
}

# Each takes the tap, then the numbers in the button's data.
BUTTONS: dict[str, Callable[..., Awaitable[None]]] = {
    Action.RATE: feedback.on_rate,
    Action.SHORTER: controls.on_shorter,
    Action.LONGER: controls.on_longer,
    Action.WHY: controls.on_why,
    Action.WHY_PAGE: controls.on_why_page,
    Action.FIX: feedback.on_fix,
    Action.FIX_PAGE: feedback.on_fix_page,
    Action.TOGGLE: feedback.on_toggle,
    Action.SAVE: feedback.on_save,
    Action.CONSENT: privacy.on_consent,
    Action.FORGET: privacy.on_forget_answer,
    Action.LANGUAGE: settings.on_language_choice,
    Action.PERCENT: partial(settings.on_length_choice, Unit.PERCENT),
    Action.SENTENCES: partial(settings.on_length_choice, Unit.SENTENCES),
    Action.AUTOMATIC: settings.on_automatic,
}
