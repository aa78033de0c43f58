import pytest

from summarizer import Cause, RefusedError, limits, summarize
from tests.summarizer.stories import BRIDGE, BRIDGE_BODY, BRIDGE_TITLE, FIRE


def test_a_headline_on_the_first_line_is_the_title():
    pasted, given = summarize(BRIDGE), summarize(BRIDGE_BODY, title=BRIDGE_TITLE)
    assert pasted.title == BRIDGE_TITLE
    assert [(s.text, s.score) for s in pasted.sentences] == [
        (s.text, s.score) for s in given.sentences
    ]


@pytest.mark.parametrize("line", ["শিরোনাম: গুদামে আগুন", "Title: গুদামে আগুন", "গুদামে আগুন"])
def test_a_label_is_no_part_of_the_title(line):
    assert summarize(f"{line}\n{FIRE}").title == "গুদামে আগুন"


@pytest.mark.parametrize("line", ["আগুন লাগল কীভাবে? জানাল দমকল", "আবার আগুন, দায় কার?", "সব শেষ..."])
def test_a_headline_with_marks(line):
    summary = summarize(f"{line}\n{FIRE}")
    assert (summary.title, len(summary.sentences)) == (line, 12)


@pytest.mark.parametrize("head", ["সারা দেশ\nতুলার গুদামে আগুন\n", "Title: তুলার গুদামে আগুন\nText: "])
def test_a_section_or_field_name_is_neither_title_nor_story(head):
    summary = summarize(head + FIRE)
    assert summary.title == "তুলার গুদামে আগুন"
    assert " ".join(s.text for s in summary.sentences if s.eligible) == FIRE


@pytest.mark.parametrize("label", ["Text: ", "Text:\n"])
def test_a_first_sentence_labelled_as_text_is_no_title(label):
    summary = summarize(label + FIRE.replace("। ", "।\n", 1))
    assert summary.title is None
    assert " ".join(s.text for s in summary.sentences if s.eligible) == FIRE


def test_a_short_sentence_with_a_date_is_no_dateline():
    assert summarize(f"{FIRE} শুনানি ৩ মার্চ।").sentences[-1].eligible


def test_a_first_sentence_is_no_headline():
    assert summarize(FIRE.replace("। ", "।\n")).title is None


@pytest.mark.parametrize(
    "line",
    [
        "সেতুর খরচ ও কুড়িগ্রামের চরের মানুষের অপেক্ষা",
        "সেতু কেন এত দেরিতে হলো?",
        "নতুন সেতু দেখতে এসেছেন চরের মানুষ। শনিবার ধরলা নদীর পারেছবি: নমুনা বার্তা",
        "আরও পড়ুন: কুড়িগ্রামের ধরলা নদীর নতুন সেতু খুলছে শনিবার, খুশি চরের মানুষ।",
        "আরও পড়ুন\nধরলা নদীর নতুন সেতু খুলছে শনিবার, খুশি চরের মানুষ",
        "কুড়িগ্রামের ধরলা নদীর নতুন সেতু দেখতে শনিবার চরের মানুষের ভিড়। ছবি: সংগৃহীত",
        "কুড়িগ্রামের ধরলা নদীর ওপর নতুন সেতু (ফাইল ছবি)",
        "প্রকাশ: ২ জানুয়ারি ২০২৭, ১০:১৫",
        "নিজস্ব প্রতিবেদক, কুড়িগ্রাম",
        "এএফপি, রয়টার্স।",
        "সব খবর সবার আগে পেতে আমাদের টেলিগ্রাম চ্যানেল ফলো করুন।",
    ],
)
@pytest.mark.parametrize("place", [1, 3])
def test_matter_around_the_story_is_not_picked(line, place):
    paragraphs = BRIDGE.split("\n\n")
    text = "\n".join([*paragraphs[:place], line, *paragraphs[place:]])
    summary = summarize(text, sentences=13)
    assert summary.title == BRIDGE_TITLE
    assert [s.text for s in summary.sentences if s.eligible] == [
        s.text for s in summarize(BRIDGE).sentences
    ]
    assert all(s.text in BRIDGE_BODY for s in summary.sentences if s.selected)


@pytest.mark.parametrize("model", ["default", "paper"])
@pytest.mark.parametrize("ratio", [0.4, 1])
def test_no_sentence_twice(model, ratio):
    chosen = [
        s.text
        for s in summarize(f"{FIRE} {FIRE}", ratio=ratio, model=model).sentences
        if s.selected
    ]
    assert len(chosen) == len(set(chosen)) >= 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ক" * (limits.MAX_TEXT_CHARACTERS + 1), Cause.TEXT_TOO_LONG),
        ("তারা এল। " * (limits.MAX_SENTENCES + 1), Cause.TOO_MANY_SENTENCES),
    ],
    ids=["characters", "sentences"],
)
def test_past_a_limit(text, cause):
    with pytest.raises(RefusedError) as refusal:
        summarize(text)
    assert refusal.value.cause == cause


@pytest.mark.parametrize("title", ["পরীক্ষা শুরু ১০ এপ্রিল", "আজকের খেলা: ১২ এপ্রিল ২০২৬"])
def test_a_headline_that_ends_on_a_date_is_no_dateline(title):
    assert summarize(f"{title}\n\n{FIRE}").title == title


@pytest.mark.parametrize("dateline", ["ঢাকা, ৫ মার্চ ২০২৫ (বাসস):", "ঢাকা (৫ মার্চ):"])
def test_a_dateline_is_no_part_of_the_lead(dateline):
    assert summarize(f"{dateline} {FIRE}", sentences=2).text == summarize(FIRE, sentences=2).text
