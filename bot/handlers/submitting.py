"""Summaries and digests of what a reader sends: text, links, files and pictures."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from telegram import Chat

from bot.handlers.digests import on_digest, send_digest
from bot.handlers.progress import showing_progress
from bot.handlers.showing import show
from bot.handlers.talking import answer_small_talk
from bot.handlers.visits import Request, Visit
from bot.messages.commands import command_in, is_no_story, is_to_the_bot, replied_to
from bot.messages.content import content_of
from bot.messages.intake import submission_in
from bot.messages.small_talk import subject_in
from bot.replies.card import render_headline, render_unshortened
from bot.replies.markup import plain
from bot.services.found import Found
from bot.services.outcomes import Digested, Headline, Outcome, Refused, Summarized, Unshortened
from bot.services.submission import Submission
from bot.storage.summaries import Extract


async def on_private_message(request: Request) -> None:
    if not await answer_small_talk(request):
        await _answer(request, _submissions(request))


async def on_summarize(request: Request) -> None:
    if await answer_small_talk(request):
        return
    submissions = _submissions(request)
    if not all(each.is_empty for each in submissions) and not _only_names_the_bot(request):
        await _answer(request, submissions)
    elif request.is_guest:
        await request.say("help.hint_as_guest", bot=request.services.outbox.bot.username)
    else:
        # A basic group leaves out the replied-to message, so this may have been a reply.
        is_basic = request.chat.type == Chat.GROUP
        await request.say("help.hint_in_basic_group" if is_basic else "help.hint")


async def on_digest_command(request: Request) -> None:
    """With links, it is about those."""
    if content_of(request.message).links:
        await on_summarize(request)
    else:
        await on_digest(request, subject_in(request.argument))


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
    await _open(visit, partial(visit.services.shelf.take, story))


async def on_in_full(visit: Visit, extract: Extract) -> None:
    """What a group's one message had no room for, as a summary of the person's own."""
    await _open(visit, partial(visit.services.extractor.found_for, extract))


async def _open(visit: Visit, take: Callable[[], Awaitable[Found]]) -> None:
    async with (
        showing_progress(visit) as progress,
        visit.services.summarizing.opened(take, visit.owner, visit.key, progress) as outcome,
    ):
        await progress.finish()
        await _render(visit, outcome)


def _only_names_the_bot(request: Request) -> bool:
    """As in "I have added @thebot", or in a reply to what the bot itself has said."""
    message = request.message
    command = command_in(message)
    if not (command and command.is_mention and message.text and is_no_story(command.argument)):
        return False
    is_about_a_post = replied_to(message) or message.external_reply or content_of(message).links
    return is_to_the_bot(message) or not is_about_a_post


def _submissions(request: Request) -> list[Submission]:
    return [submission_in(story, request.arrival.comment) for story in request.stories]


async def _answer(request: Request, submissions: Sequence[Submission]) -> None:
    summarizing = request.services.summarizing
    async with (
        showing_progress(request) as progress,
        summarizing.outcome(submissions, request.owner, request.key, progress) as outcome,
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
                await show(visit, outcome)
        case Headline():
            await visit.send(render_headline(visit.wording, outcome))
        case Unshortened(article):
            await visit.send(render_unshortened(visit.wording, article))
        case Digested(stories):
            await send_digest(visit, visit.wording("digest.of_sent", count=len(stories)), outcome)
        case Refused(cause):
            await visit.hint(plain(visit.wording(f"refusal.{cause}")))
