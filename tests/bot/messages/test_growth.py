"""Reading a message takes work in proportion to its size. Steps are counted, not timed."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.messages.intake import submission_in
from bot.messages.lengths import BadLengthError
from bot.messages.pastes import goes_on
from tests.bot.messages.samples import FIRE, message, node, paragraph
from tests.steps import steps

GROWTH = 4
SLACK = 1.5
PARTS = [
    "http://a.example/{n} ",
    "http://a.example/{n}",
    "আরও পড়ুন: ",
    "\n",
    " ",
    "।",
    ")",
    "৩ ",
    FIRE[0],
]
KINDS = ["strikethrough", "text_link", "url", "superscript"]


def reading(parts, kind, repeats):
    runs = ["".join(parts).format(n=n) for n in range(repeats)]
    text, width = "/summarize " + "".join(runs), len(runs[0])
    url = {"url": "http://b.example/1"}
    marks = [{"type": kind, "offset": 11 + n * width, "length": 1} | url for n in range(repeats)]
    blocks = [paragraph(run, node(kind, run, **url)) for run in runs]
    messages = [message(text=text, entities=marks), message(rich_message={"blocks": blocks})]

    def work():
        goes_on(text, text)
        for sent in messages:
            with suppress(BadLengthError):
                submission_in([sent])

    return work


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=4), st.sampled_from(KINDS))
def test_work_grows_no_faster_than_the_message(parts, kind):
    small, large = (steps(reading(parts, kind, repeats)) for repeats in (100, 100 * GROWTH))
    assert large <= small * GROWTH * SLACK
