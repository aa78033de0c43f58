import pytest

from summarizer import load_model
from summarizer.text.normalise import normalise


@pytest.mark.parametrize("word", ["সরকার", "ভারত", "মা", "ছেলে", "সময়", "কমিটি", "নাসির", "মাগুরা"])
def test_names_and_short_words_stay_whole(word):
    assert load_model().toolkit.lexicon.stem(normalise(word)) == normalise(word)


@pytest.mark.parametrize(
    ("word", "stem"),
    [
        ("দেশে", "দেশ"),
        ("সরকারের", "সরকার"),
        ("ঢাকায়", "ঢাকা"),
        ("শিক্ষার্থীদের", "শিক্ষার্থী"),
        ("পুলিশকে", "পুলিশ"),
        ("ঝিঙেফুলপুরের", "ঝিঙেফুলপুর"),
    ],
)
def test_endings_come_off(word, stem):
    assert load_model().toolkit.lexicon.stem(normalise(word)) == stem
