import pytest

from bot.messages.lengths import length_in_comment, take_length
from summarizer.length import Length
from tests.bot.messages.samples import FIRE_STORY


@pytest.mark.parametrize(
    "opening",
    [
        "৭ কলেজের শিক্ষার্থীরা সড়ক অবরোধ করেছেন।",
        "৩ পার্বত্য জেলায় অবরোধ চলছে।",
        "২ ভাইকে কুপিয়ে জখম করা হয়েছে।",
        "৫ ব্যাংক একীভূত হচ্ছে।",
        "৪০% মানুষ নিরাপদ পানি পান না।",
        "১২ মামলার আসামি ধরা পড়েছে।",
        "২৭ বিসিএসের ফল আবার প্রকাশ হবে।",
        "৪ হাতির মৃত্যুতে তদন্ত শুরু হয়েছে।",
        "৬ দিনব্যাপী মেলা শুরু হয়েছে।",
        "৩ BNP নেতা জামিন পেয়েছেন।",
        "5 জেলায় 3 দিন বৃষ্টি হবে।",
        "১ বৈশাখে মেলা বসবে।",
        "৪ সংবাদকর্মী আহত হয়েছেন।",
        "২ পাচারকারীকে আটক করা হয়েছে।",
        "৩ কূপে গ্যাস মিলেছে। তিনটি কূপই ভোলায়।",
    ],
    ids=range(15),
)
def test_number_that_opens_the_story_stays(opening):
    story = f"{opening} {FIRE_STORY}"
    assert take_length(story) == (None, story)


@pytest.mark.parametrize(
    ("asked", "opening", "length"),
    [
        ("২", "", Length(sentences=2)),
        ("৩", "রাজধানীতে বৃষ্টি হয়েছে। ", Length(sentences=3)),
        ("৫০%", "গতকাল বৃষ্টি হয়েছে। ", Length(0.5)),
        ("3", "পুলিশ তদন্ত করছে। ", Length(sentences=3)),
        ("২ বাক্যে", "পুলিশ তদন্ত করছে। ", Length(sentences=2)),
        ("৮", "সরকার তদন্ত করছে। ", Length(sentences=8)),
    ],
    ids=range(6),
)
def test_number_that_cannot_open_the_story_is_its_length(asked, opening, length):
    assert take_length(f"{asked} {opening}{FIRE_STORY}") == (length, opening + FIRE_STORY)


def test_only_a_request_in_a_comment_is_a_length():
    assert length_in_comment("এটা ২ লাইনে বলো।") == Length(sentences=2)
    assert length_in_comment("২৫%") == Length(0.25)
    assert [*map(length_in_comment, ["৩ জন দগ্ধ!", "দাম ২৫% বেড়েছে", "০"])] == [None] * 3
