"""/digest: the top stories from what the chat follows."""

from dataclasses import replace
from datetime import datetime

from bot.caps import MAX_WATCHED_CHARACTERS
from bot.handlers.progress import showing_progress
from bot.handlers.visits import DeclinedError, Request, Visit
from bot.replies.digest import render_digest
from bot.replies.markup import plain, shorten
from bot.replies.wording import Wording
from bot.services.news.interests import Subscription, zone_named
from bot.services.outcomes import Digested


async def on_digest_command(request: Request) -> None:
    about = " ".join(request.argument.split())
    if len(about) > MAX_WATCHED_CHARACTERS:
        raise DeclinedError("follow.bad_words")
    await on_digest(request, about)


async def on_digest(visit: Visit, about: str = "") -> None:
    subscribing, desk, wording = visit.services.subscribing, visit.services.desk, visit.wording
    # Guests share one stand-in for a chat, and nothing is recorded for it.
    async with subscribing.holding(visit.chat_key) as subscription:
        async with showing_progress(visit) as progress:
            with progress.waiting():
                digest = await desk.digest(subscription, visit.claim, about)
        if not digest.stories:
            phrase = "nothing_about" if about else "nothing_new"
            phrase = "digest.cut_off" if digest.is_cut_off else f"digest.{phrase}"
            await visit.hint(plain(wording(phrase, about=about)))
            return
        heading = heading_for(wording, subscription, visit.storage.subscriptions.now(), about)
        is_new_to_it = not (visit.in_group or subscription.daily)
        hint = wording("digest.try_daily") if is_new_to_it else ""
        await send_digest(visit, heading, Digested(digest.stories), hint)
        if not visit.is_guest:
            sent = replace(subscription, history=digest.history)
            await subscribing.record_sent(visit.chat_key, sent)


def heading_for(wording: Wording, subscription: Subscription, now: int, about: str = "") -> str:
    today = wording.date(datetime.fromtimestamp(now, zone_named(subscription.zone)).date())
    subject = shorten(about, MAX_WATCHED_CHARACTERS)
    return wording("digest.about" if about else "digest.of_the_day", date=today, about=subject)


async def send_digest(visit: Visit, heading: str, digest: Digested, hint: str = "") -> None:
    if visit.is_guest:
        digest = digest.in_one_message()
    for reply in render_digest(visit.wording, heading, digest, hint):
        await (visit.send(reply) if digest.stories else visit.hint(reply))
