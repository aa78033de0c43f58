"""Summaries of text, links and files."""

from contextlib import aclosing
from functools import partial

from telegram import Chat

from bot.handlers.visits import Request
from bot.messages.intake import submission_in
from bot.replies.markup import shorten
from bot.services.outcomes import Outcome, Refused, Summarized
from bot.services.submission import Owner, Submission

LONGEST_LINK = 200  # enough to tell which of several failed


async def on_private_message(request: Request) -> None:
    await _answer(request, submission_in(request.messages, request.arrival.comment))


async def on_summarize(request: Request) -> None:
    submission = submission_in(request.messages, request.arrival.comment)
    if submission.is_empty:
        # A basic group leaves out the replied-to message, so this may have been a reply.
        is_basic = request.chat.type == Chat.GROUP
        await request.say("help.hint_in_basic_group" if is_basic else "help.hint")
    else:
        await _answer(request, submission)


async def on_group_link(request: Request) -> None:
    """Automatic summaries, which are of the links alone."""
    post = submission_in(request.messages)
    if post.links:
        only_links = Submission(links=post.links, is_teaser=True, author_id=post.author_id)
        await _answer(request, only_links)


async def _answer(request: Request, submission: Submission) -> None:
    owner = Owner(
        request.chat.id,
        request.person_id,
        request.in_group,
        request.settings.length,
        not request.is_asked,
    )
    key, sent = request.arrival.key, request.arrival.answers_sent
    typing = partial(request.services.outbox.type_during, request.address)
    progress = typing if request.is_asked else None
    outcomes = request.services.summarizing.outcomes(submission, owner, key, sent, progress)
    async with aclosing(outcomes):
        async for outcome in outcomes:
            if request.is_asked or isinstance(outcome, Summarized):
                await _render(request, outcome)
            sent += 1
            if sent < len(submission.items):  # after a crash, only the rest are answered
                await request.storage.inbox.record_progress(key, sent)


async def _render(request: Request, outcome: Outcome) -> None:
    match outcome:
        case Summarized(link_failure=cause):
            if cause:
                problem = request.wording(f"refusal.{cause}")
                await request.say("summary.post_instead", problem=problem)
            async with request.services.summary_turns.of(outcome.extract.summary_id):
                await request.show(outcome)
        case Refused(cause, link=str(link)):
            problem, link = request.wording(f"refusal.{cause}"), shorten(link, LONGEST_LINK)
            await request.say("summary.failed_link", link=link, problem=problem)
        case Refused(cause):
            await request.say(f"refusal.{cause}")
