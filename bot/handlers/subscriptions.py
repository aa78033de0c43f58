"""/follow, /unfollow and /daily. In groups and channels they are for admins."""

import re
from dataclasses import replace

from bot.caps import MAX_WATCHED_WORDS
from bot.handlers.visits import DeclinedError, Request, Visit
from bot.messages.times import read_when
from bot.replies.buttons import Action
from bot.replies.markup import GAP, plain
from bot.replies.scopes import GENERAL_TOPIC
from bot.replies.subscriptions import (
    daily_status,
    name_of,
    names_of,
    offered,
    render_following,
    render_times,
    render_unfollowing,
)
from bot.services.news.following import Interest, LimitError, each_of
from bot.services.news.interests import Daily, Interests, Subscription
from bot.services.outcomes import ExpiredError
from summarizer.digests import category_named
from summarizer.errors import Cause, RefusedError

EVERYTHING = ("all", "everything", "সব", "সবকিছু")
OFF = ("off", "stop", "cancel", "no", "বন্ধ", "না")
ON = ("on", "start", "চালু")
DO_IT = re.compile(r" (কর|দা|দি)\S*|^turn (it )?")  # as in "বন্ধ করে দিন"
USUAL_MINUTE = 7 * 60 + 30
MINUTES_A_DAY = 24 * 60
FEED_PROBLEMS = (
    *(Cause.NO_FEED, Cause.FEED_TOO_LARGE, Cause.PRIVATE_ADDRESS),
    *(Cause.BLOCKED, Cause.NOT_FOUND, Cause.BAD_LINK),
)


async def on_follow(request: Request) -> None:
    await request.require_admin()
    if not (typed := _list_in(request)):
        await _open(request, Action.FOLLOWING)
        return
    following, added = request.services.following, []
    outlets = request.services.subscribing.sources.outlets
    if any(each.lower() in EVERYTHING for each in typed):
        await following.change(
            request.subject_key, lambda old: replace(old, outlets=tuple(outlets), topics=())
        )
        added.append(request.wording("follow.every_outlet"))
    was_unnarrowed = not (await request.services.subscribing.of(request.subject_key)).interests
    try:
        for each in (each for each in typed if each.lower() not in EVERYTHING):
            interest = following.named(each) or await _find_feed(request, each)
            await following.set(request.subject_key, interest, on=True)
            added.append(name_of(request.wording, interest, outlets))
    except (DeclinedError, LimitError):
        if added:
            await request.say("follow.added", names=", ".join(dict.fromkeys(added)))
        raise
    lines = [request.wording("follow.added", names=", ".join(dict.fromkeys(added)))]
    lines += [request.wording("follow.only_these")] * was_unnarrowed
    await request.hint(plain(GAP.join(lines)))


async def on_unfollow(request: Request) -> None:
    await request.require_admin()
    following, chat, typed = request.services.following, request.subject_key, _list_in(request)
    if not typed and request.in_group:
        await _open(request, Action.FOLLOWING)
    elif not typed:
        await _show_followed(request)
    elif typed[0].lower() in EVERYTHING:
        await following.change(chat, lambda _: Interests())
        await _set_daily(request, None)
        await request.say("follow.dropped_all")
    else:
        found = [each for name in typed for each in await following.followed_as(chat, name)]
        if not found:
            raise DeclinedError("follow.not_followed")
        for interest in found:
            await following.set(chat, interest, on=False)
        names = names_of(request.wording, found, request.services.subscribing.sources.outlets)
        await request.say("follow.dropped", names=names)


async def on_following(visit: Visit, page: int) -> None:
    interests = (await visit.services.subscribing.of(visit.subject_key)).interests
    outlets, is_own = visit.services.subscribing.sources.outlets, not visit.scope.chat_id
    await visit.edit(render_following(visit.wording, interests, outlets, page, is_own=is_own))


async def on_follow_choice(visit: Visit, interest: int, on: int, page: int) -> None:
    choices = offered(visit.services.subscribing.sources.outlets)
    chosen = next((each for each in choices if each.number == interest), None)
    if chosen is None:
        raise ExpiredError
    await visit.services.following.set(visit.subject_key, chosen, on=bool(on))
    await on_following(visit, page)


async def on_unfollow_choice(visit: Visit, interest: int) -> None:
    for each in each_of((await visit.services.subscribing.of(visit.subject_key)).interests):
        if each.number == interest:
            await visit.services.following.set(visit.subject_key, each, on=False)
    await _show_followed(visit)


async def on_daily(request: Request) -> None:
    await request.require_admin()
    typed = " ".join(request.argument.lower().split())
    if not typed:
        await _open(request, Action.TIMES)
        return
    zone, switch = None, DO_IT.sub("", typed)
    if switch in OFF:
        now = await _set_daily(request, None)
    elif switch in ON:
        daily = (await request.services.subscribing.of(request.subject_key)).daily
        now = await _set_daily(request, daily.minute if daily else USUAL_MINUTE)
    else:
        minute, zone = read_when(typed)
        if zone:
            subscribing = request.services.subscribing
            now = await subscribing.change(request.subject_key, lambda old: replace(old, zone=zone))
        if minute is not None:
            now = await _set_daily(request, minute)
    lines = [daily_status(request.wording, now)]
    lines += [request.wording("daily.zone_set", zone=zone)] if zone and not now.daily else []
    await request.hint(plain(" ".join(lines)))


async def on_stop(request: Request) -> None:
    await on_daily(replace(request, argument=OFF[0]))


async def on_times(visit: Visit) -> None:
    subscription = await visit.services.subscribing.of(visit.subject_key)
    await visit.edit(render_times(visit.wording, subscription))


async def on_time_choice(visit: Visit, minute: int | None = None) -> None:
    if minute is not None and minute >= MINUTES_A_DAY:
        raise ExpiredError
    await visit.edit(render_times(visit.wording, await _set_daily(visit, minute)))


async def _set_daily(visit: Visit, minute: int | None) -> Subscription:
    def changed(old: Subscription) -> Subscription:
        topic_id = visit.address.topic_id
        if visit.scope.chat_id:  # a menu that was not opened from a topic leaves it as it is
            topic_id = visit.scope.topic_id or (old.daily.topic_id if old.daily else None)
        topic_id = None if topic_id == GENERAL_TOPIC else topic_id
        daily = None if minute is None else Daily(minute, visit.subject_id, topic_id)
        return replace(old, daily=daily)

    return await visit.services.subscribing.change(visit.subject_key, changed)


async def _open(request: Request, menu: Action) -> None:
    is_following = menu is Action.FOLLOWING
    if request.in_group:
        await request.invite_admin(menu, *[0] * is_following)
    else:
        await (on_following(request, page=0) if is_following else on_times(request))


async def _show_followed(visit: Visit) -> None:
    subscribing = visit.services.subscribing
    interests = (await subscribing.of(visit.subject_key)).interests
    await visit.edit(render_unfollowing(visit.wording, interests, subscribing.sources.outlets))


async def _find_feed(request: Request, address: str) -> Interest:
    if not request.services.gate.may_search(request.claim):
        raise DeclinedError("problem.slow_down")
    try:
        return await request.services.following.find_feed(request.subject_key, address)
    except RefusedError as error:
        cause = error.cause if error.cause in FEED_PROBLEMS else Cause.UNREACHABLE
        raise DeclinedError(f"feed.{cause}") from None


def _list_in(request: Request) -> list[str]:
    """Commas and line ends part the entries, and so do spaces between addresses or topics."""
    words = request.argument.split()
    are_apart = all(
        "://" in word or category_named(word) for word in words[: MAX_WATCHED_WORDS + 1]
    )
    parts = words if are_apart else request.argument.replace("\n", ",").split(",")
    entries = [entry for part in parts if (entry := part.strip(", \t"))]
    if len(entries) > MAX_WATCHED_WORDS:
        raise DeclinedError("follow.too_many_at_once")
    return entries
