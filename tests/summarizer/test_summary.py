import json
import re
from html import unescape

import pytest

from summarizer import summarize
from tests.summarizer.stories import FIRE


def test_to_dict_is_what_the_command_prints(sarangsho):
    printed = sarangsho("summarize", "-", "--json", input=FIRE).stdout
    assert summarize(FIRE).to_dict() == json.loads(printed)


def test_changing_the_dict_leaves_the_summary_alone():
    summary = summarize(FIRE)
    content = summary.to_dict()
    content["sentences"][0]["scores"].clear()
    content["weights"].clear()
    assert summary == summarize(FIRE)


@pytest.mark.parametrize("title", [None, "গুদামে\nআগুন " * 100, "আ" * 500])
def test_the_repr_is_one_short_line(title):
    assert re.fullmatch(
        r"<Summary '.{5,51}': 5 of 12 sentences, \w+>", repr(summarize(FIRE, title))
    )


def test_a_notebook_shows_every_sentence_and_marks_the_chosen():
    summary = summarize(FIRE)
    shown = re.findall(r"<(mark|span) [^>]*>(.*?)</\1>", summary._repr_html_(), re.DOTALL)
    assert [(tag == "mark", unescape(text)) for tag, text in shown] == [
        (sentence.selected, sentence.text) for sentence in summary.sentences
    ]


def test_markup_in_a_story_stays_text_in_a_notebook():
    shown = summarize(f"{FIRE} দেয়ালে লেখা ছিল <img src=x> কথাটি।", "<b>আগুন</b>")._repr_html_()
    assert "&lt;img src=x&gt;" in shown
    assert "<img" not in shown
    assert "<b>" not in shown
