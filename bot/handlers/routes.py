"""Which handler answers which command or button."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.handlers import controls, preferences, privacy, rating, submitting
from bot.handlers.visits import Request
from bot.messages.commands import SUMMARIZE
from bot.replies.buttons import Action
from bot.storage.units import Unit

RequestHandler = Callable[[Request], Awaitable[None]]
on_unknown_command = partial(Request.say, phrase="help.unknown_command")

COMMANDS: dict[str, RequestHandler] = {
    "start": partial(Request.say, phrase="help.start"),
    "help": partial(Request.say, phrase="help.help"),
    **dict.fromkeys(SUMMARIZE, submitting.on_summarize),
    "settings": preferences.on_settings,
    "language": preferences.on_language,
    "privacy": privacy.on_privacy,
    "forget": privacy.on_forget,
}

# Each takes the tap, then the numbers that its action names, as `Tap.arguments` gives them.
BUTTONS: dict[Action, Callable[..., Awaitable[None]]] = {
    Action.RATE: rating.on_rate,
    Action.SHORTER: partial(controls.on_resize, direction=-1),
    Action.LONGER: partial(controls.on_resize, direction=1),
    Action.WHY: controls.on_why,
    Action.WHY_PAGE: controls.on_why_page,
    Action.FIX: rating.on_fix,
    Action.FIX_PAGE: rating.on_fix_page,
    Action.TOGGLE: rating.on_toggle,
    Action.SAVE: rating.on_save,
    Action.CONSENT: privacy.on_consent,
    Action.FORGET: privacy.on_forget_answer,
    Action.LANGUAGE: preferences.on_language_choice,
    Action.PERCENT: partial(preferences.on_length_choice, Unit.PERCENT),
    Action.SENTENCES: partial(preferences.on_length_choice, Unit.SENTENCES),
    Action.AUTOMATIC: preferences.on_automatic,
}
