"""From a file to its reply, work grows in proportion to the text. Steps are counted, not timed."""

from contextlib import suppress

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.replies.card import render_summary
from bot.replies.fix import render_fix
from bot.replies.why import render_why
from bot.storage.summaries import chosen_mask
from bot.workers import jobs
from summarizer.articles.files import read_file
from summarizer.errors import RefusedError
from summarizer.length import Length
from tests.bot.helpers import as_made, bangla
from tests.bot.standin.news import SENTENCES, STORY
from tests.steps import steps

CHARACTERS = 12_000  # too many sentences for the exact search, whose cost has a bound of its own
GROWTH = 3
SLACK = 1.5
PARTS = [
    *(f"{sentence} " for sentence in SENTENCES[:3]),
    *("তিনি বলেন, ", "তবে ", "এটি ", "মো. ", "প্রশ্ন: ", "{n} জন নিহত হয়েছেন। ", "{n}. ", "• "),
    *("“", "”", "(", "\n", "। ", "!?", "\u09cd\u09bc", "😀", "&"),
]


def answering(parts, ratio, characters):
    run = "".join(parts)
    data = (STORY + "".join(run.format(n=n) for n in range(characters // len(run)))).encode()

    def work():
        with suppress(RefusedError):
            article = read_file("a.txt", data)
            summary, reasons = jobs.explain(article, Length(ratio), None)
            chosen = chosen_mask(summary)
            render_summary(bangla, as_made(article, summary))
            render_why(bangla, summary, reasons, 1, page=0)
            render_fix(bangla, summary, chosen, 1, owner=1, page=0)

    return work


@settings(max_examples=10)
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=4), st.sampled_from([0.4, 1]))
@example(["তিনি বলেন, ", "{n} জন নিহত হয়েছেন। "], 0.4)
def test_work_grows_no_faster_than_the_text(parts, ratio):
    answering(parts, ratio, 1_000)()  # whatever is loaded on first use is not counted
    small, large = (steps(answering(parts, ratio, CHARACTERS * times)) for times in (1, GROWTH))
    assert large <= small * GROWTH * SLACK
