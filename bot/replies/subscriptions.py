"""The menus of /follow, /unfollow and /daily."""

from collections.abc import Iterable, Mapping

from bot.replies.buttons import Action, button, in_rows, pager, ticked
from bot.replies.markup import GAP, Reply, plain
from bot.replies.wording import PHRASES, Wording
from bot.services.news.following import Interest, Kind, each_of
from bot.services.news.interests import DEFAULT_ZONE, Interests, OwnFeed, Subscription
from summarizer.feeds.catalogue import Outlet

Outlets = Mapping[str, Outlet]

OUTLETS_PER_PAGE = 10
MOST_LISTED = 60  # of what a chat follows; Telegram takes a hundred buttons
OFFERED_MINUTES = (6 * 60, 7 * 60, 7 * 60 + 30, 8 * 60, 9 * 60, 13 * 60, 18 * 60, 21 * 60)


def offered(outlets: Outlets) -> list[Interest]:
    topics = [Interest(Kind.TOPIC, name) for name in PHRASES["category"]]
    return topics + [Interest(Kind.OUTLET, key) for key in outlets]


def name_of(wording: Wording, interest: Interest, outlets: Outlets) -> str:
    value = interest.value
    if isinstance(value, OwnFeed):
        return value.name
    if interest.kind is Kind.TOPIC:
        return wording(f"category.{value}")
    if interest.kind is Kind.OUTLET and (outlet := outlets.get(value)):
        return outlet.name if wording.language == "bn" else outlet.english_name
    return f"“{value}”"


def render_following(
    wording: Wording, interests: Interests, outlets: Outlets, page: int, *, is_own: bool
) -> Reply:
    followed, choices = set(each_of(interests)), offered(outlets)
    topics = [each for each in choices if each.kind is Kind.TOPIC]
    pages = in_rows(choices[len(topics) :], OUTLETS_PER_PAGE) or [[]]
    page = min(page, len(pages) - 1)
    toggles = [
        button(
            ticked(name_of(wording, each, outlets), each in followed),
            *(Action.FOLLOW, each.number, int(each not in followed), page),
        )
        for each in (*topics, *pages[page])
    ]
    onward = [button(wording("daily.menu"), Action.TIMES)]
    if is_own:
        onward.insert(0, button(wording("digest.now"), Action.DIGEST))
    else:
        onward.insert(0, button(wording("settings.menu"), Action.SETTINGS))
    return plain(
        GAP.join([wording("follow.choose"), _overview(wording, interests, outlets)]),
        *in_rows(toggles[: len(topics)], 4),
        *in_rows(toggles[len(topics) :], 2),
        *pager(wording, page, len(pages), Action.FOLLOWING),
        onward,
    )


def render_unfollowing(wording: Wording, interests: Interests, outlets: Outlets) -> Reply:
    crosses = [
        button(f"✕ {name_of(wording, each, outlets)}", Action.UNFOLLOW, each.number)
        for each in list(each_of(interests))[:MOST_LISTED]
    ]
    return plain(wording("follow.drop" if crosses else "follow.nothing"), *in_rows(crosses, 2))


def render_times(wording: Wording, subscription: Subscription) -> Reply:
    chosen = subscription.daily and subscription.daily.minute
    times = [
        button(ticked(wording.time(minute), minute == chosen), Action.DAILY, minute)
        for minute in OFFERED_MINUTES
    ]
    last_row = [button(wording("follow.menu"), Action.FOLLOWING, 0)]
    if subscription.daily:
        last_row.append(button(wording("daily.stop"), Action.DAILY_OFF))
    text = daily_status(wording, subscription) + GAP + wording("daily.choose")
    return plain(text, *in_rows(times, 3), last_row)


def daily_status(wording: Wording, subscription: Subscription) -> str:
    zone = wording("daily.dhaka") if subscription.zone == DEFAULT_ZONE else subscription.zone
    if subscription.daily is None:
        return wording("daily.is_off")
    return wording("daily.is_on", time=wording.time(subscription.daily.minute), zone=zone)


def names_of(wording: Wording, interests: Iterable[Interest], outlets: Outlets) -> str:
    listed = list(dict.fromkeys(interests))[:MOST_LISTED]
    return ", ".join(name_of(wording, each, outlets) for each in listed)


def _overview(wording: Wording, interests: Interests, outlets: Outlets) -> str:
    names = names_of(wording, each_of(interests), outlets)
    return wording("follow.now", names=names) if names else wording("follow.nothing")
