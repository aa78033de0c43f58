"""Summaries and digests of what a reader sends: text, links, files and pictures."""

from collections.abc import Sequence

from telegram import Chat

from bot.handlers.digests import send_digest
from bot.handlers.progress import showing_progress
from bot.handlers.talking import answer_small_talk
from bot.handlers.visits import Request, Visit
from bot.messages.intake import submission_in
from bot.replies.card import render_headline
from bot.replies.markup import plain
from bot.services.outcomes import Digested, Headline, Outcome, Refused, Summarized
from bot.services.submission import Submission


async def on_private_message(request: Request) -> None:
    if not await answer_small_talk(request):
        await _answer(request, _submissions(request))


async def on_summarize(request: Request) -> None:
    if await answer_small_talk(request):
        return
    submissions = _submissions(request)
    if not all(submission.is_empty for submission in submissions):
        await _answer(request, submissions)
    elif request.is_guest:
        await request.say("help.hint_as_guest", bot=request.services.outbox.bot.username)
    else:
        # A basic group leaves out the replied-to message, so this may have been a reply.
        is_basic = request.chat.type == Chat.GROUP
        await request.say("help.hint_in_basic_group" if is_basic else "help.hint")


async def on_group_link(request: Request) -> None:
    """Automatic summaries, which are of the links alone."""
    only_links = [
        Submission(links=post.links, is_teaser=True, author_id=post.author_id)
        for post in _submissions(request)
        if post.links
    ]
    if only_links:
        await _answer(request, only_links)


async def on_story(visit: Visit, story: int) -> None:
    """A digest's numbered button."""
    async with (
        showing_progress(visit) as progress,
        visit.services.summarizing.opened(story, visit.owner, progress) as outcome,
    ):
        await progress.finish()
        await _render(visit, outcome)


def _submissions(request: Request) -> list[Submission]:
    return [submission_in(story, request.arrival.comment) for story in request.stories]


async def _answer(request: Request, submissions: Sequence[Submission]) -> None:
    summarizing, key = request.services.summarizing, request.arrival.key
    async with (
        showing_progress(request) as progress,
        summarizing.outcome(submissions, request.owner, key, progress) as outcome,
    ):
        await progress.finish()
        if request.is_asked:
            await _render(request, outcome)
        elif isinstance(outcome, Summarized):
            await _render(request, outcome._replace(unread=()))
        elif isinstance(outcome, Digested) and outcome.stories:
            await _render(request, Digested(outcome.stories))


async def _render(visit: Visit, outcome: Outcome) -> None:
    match outcome:
        case Summarized():
            async with visit.services.summary_turns.of(outcome.extract.summary_id):
                await visit.show(outcome)
        case Headline():
            await visit.send(render_headline(visit.wording, outcome))
        case Digested(stories):
            await send_digest(visit, visit.wording("digest.of_sent", count=len(stories)), outcome)
        case Refused(cause):
            await visit.hint(plain(visit.wording(f"refusal.{cause}")))
