"""/digest: the top stories from what the chat follows."""

from dataclasses import replace
from datetime import datetime

from bot.caps import MAX_WATCHED_CHARACTERS
from bot.handlers.progress import showing_progress
from bot.handlers.visits import DeclinedError, Visit
from bot.replies.digest import render_digest
from bot.replies.markup import Reply, escape, shorten
from bot.replies.unread import unread_line
from bot.replies.wording import Wording
from bot.services.news.interests import History, Subscription, zone_named
from bot.services.outcomes import Digested


async def on_digest(visit: Visit, about: str = "") -> None:
    if len(about) > MAX_WATCHED_CHARACTERS:
        raise DeclinedError("follow.bad_words")
    subscribing = visit.services.subscribing
    if visit.is_guest:
        await _send(visit, Subscription(), about)
        return
    async with subscribing.holding(visit.chat_key) as subscription:
        history = await _send(visit, subscription, about)
        # One member's request must not use up the stories of the whole group's daily digest.
        if history and not (visit.in_group and subscription.daily):
            await subscribing.record_sent(visit.chat_key, replace(subscription, history=history))


async def _send(visit: Visit, subscription: Subscription, about: str) -> History | None:
    wording = visit.wording
    async with showing_progress(visit) as progress:
        progress.start_waiting()
        digest = await visit.services.desk.digest(subscription, visit.claim, about)
    if not digest.stories:
        phrase = "cut_off" if digest.is_cut_off else "nothing_about" if about else "nothing_new"
        why = escape(wording(f"digest.{phrase}", about=about))
        unread = unread_line(wording, digest.unread).html
        await visit.hint(Reply(f"{why}\n{unread}".rstrip()))
        return None
    heading = heading_for(wording, subscription, visit.storage.subscriptions.now(), about)
    hint = "" if visit.in_group or subscription.daily else wording("digest.try_daily")
    await send_digest(visit, heading, Digested(digest.stories, digest.unread), hint)
    return digest.history


def heading_for(wording: Wording, subscription: Subscription, now: int, about: str = "") -> str:
    today = wording.date(datetime.fromtimestamp(now, zone_named(subscription.zone)).date())
    subject = shorten(about, MAX_WATCHED_CHARACTERS)
    return wording("digest.about" if about else "digest.of_the_day", date=today, about=subject)


async def send_digest(visit: Visit, heading: str, digest: Digested, hint: str = "") -> None:
    if visit.in_group:
        digest = digest.in_one_message()
    replies = render_digest(visit.wording, heading, digest, hint)
    if digest.stories:
        await visit.services.outbox.show(visit.address, replies)
    else:
        await visit.hint(replies[0])
