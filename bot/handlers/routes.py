"""Which handler answers which command, button or link."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.handlers import controls, digests, preferences, privacy, rating, submitting, subscriptions
from bot.handlers.taps import Tap
from bot.handlers.visits import Request
from bot.messages.commands import SUMMARIZE
from bot.replies.buttons import Action, parse_data
from bot.replies.menus import render_start
from bot.replies.scopes import data_in, split_scope
from bot.storage.units import Unit

RequestHandler = Callable[[Request], Awaitable[None]]
on_unknown_command = partial(Request.say, phrase="help.unknown_command")

# Each takes the tap, then the numbers that its action names, as `Visit.arguments` gives them.
BUTTONS: dict[Action, Callable[..., Awaitable[None]]] = {
    Action.RATE: rating.on_rate,
    Action.SHORTER: partial(controls.on_resize, direction=-1),
    Action.LONGER: partial(controls.on_resize, direction=1),
    Action.IN_FULL: submitting.on_in_full,
    Action.WHY: controls.on_why,
    Action.WHY_PAGE: controls.on_why_page,
    Action.FIX: rating.on_fix,
    Action.FIX_PAGE: rating.on_fix_page,
    Action.TOGGLE: rating.on_toggle,
    Action.SAVE: rating.on_save,
    Action.PRIVACY: privacy.on_privacy,
    Action.CONSENT: privacy.on_consent,
    Action.ASK_TO_FORGET: privacy.on_forget,
    Action.FORGET: privacy.on_forget_answer,
    Action.SETTINGS: preferences.on_settings_menu,
    Action.PICK_CHAT: preferences.on_pick_chat,
    Action.LANGUAGE: preferences.on_language_choice,
    Action.PERCENT: partial(preferences.on_length_choice, Unit.PERCENT),
    Action.SENTENCES: partial(preferences.on_length_choice, Unit.SENTENCES),
    Action.AUTOMATIC: preferences.on_automatic,
    Action.ANY_SITE: preferences.on_any_site,
    Action.DIGEST: digests.on_digest,
    Action.STORY: submitting.on_story,
    Action.FOLLOWING: subscriptions.on_following,
    Action.FOLLOW: subscriptions.on_follow_choice,
    Action.UNFOLLOW: subscriptions.on_unfollow_choice,
    Action.TIMES: subscriptions.on_times,
    Action.DAILY: subscriptions.on_time_choice,
    Action.DAILY_OFF: subscriptions.on_time_choice,
}
# What a link can open. Anyone can write a link, so none of these changes anything.
VIEWS = frozenset(
    {Action.FIX, Action.IN_FULL, Action.STORY, Action.PRIVACY, Action.ASK_TO_FORGET}
    | {Action.SETTINGS, Action.FOLLOWING, Action.TIMES}
)
# What an admin can do for a group or a channel in their private chat.
SET_UP = frozenset(
    {Action.SETTINGS, Action.LANGUAGE, Action.PERCENT, Action.SENTENCES}
    | {Action.AUTOMATIC, Action.ANY_SITE, Action.FOLLOWING, Action.FOLLOW, Action.UNFOLLOW}
    | {Action.TIMES, Action.DAILY, Action.DAILY_OFF}
)
# What a group's member may do in private with a bot that is closed to them there.
BY_TICKET = frozenset(Action) - SET_UP - {Action.DIGEST, Action.PICK_CHAT}
SET_UP_COMMANDS = ("settings", "language", "follow", "unfollow", "daily", "stop")


async def on_start(request: Request) -> None:
    opened = parse_data(split_scope(data_in(request.argument))[1])
    if request.in_group:
        await request.say("help.hint")
    elif opened and opened[0] in (VIEWS & SET_UP if request.scope.chat_id else VIEWS):
        await BUTTONS[opened[0]](request, **await request.arguments(opened[1]))
    else:
        await request.send(render_start(request.wording))


async def lead_to_private(tap: Tap, action: Action, numbers: dict[str, int]) -> None:
    """For a tap in a group or a channel on anything that would post there."""
    if action in SET_UP:
        link = tap.private_link(Action.SETTINGS, for_admin=True)
    elif action in (Action.IN_FULL, Action.STORY):
        link = tap.private_link(action, *numbers.values())
    elif "extract" in numbers:
        link = tap.private_link(Action.FIX, numbers["extract"])
    else:
        link = tap.private_link(Action.ASK_TO_FORGET if action is Action.FORGET else Action.PRIVACY)
    await tap.answer(None, url=link)


COMMANDS: dict[str, RequestHandler] = {
    "start": on_start,
    "help": partial(Request.say, phrase="help.help"),
    **dict.fromkeys(SUMMARIZE, submitting.on_summarize),
    "digest": submitting.on_digest_command,
    "follow": subscriptions.on_follow,
    "unfollow": subscriptions.on_unfollow,
    "stop": subscriptions.on_stop,
    "daily": subscriptions.on_daily,
    "settings": preferences.on_settings,
    "language": preferences.on_language,
    "privacy": privacy.on_privacy,
    "forget": privacy.on_forget,
}
