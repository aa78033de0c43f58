import pytest

from summarizer import Cause, RefusedError, summarize


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", Cause.EMPTY),
        ("🙂 ১২৩ ...", Cause.EMPTY),
        ("The bridge was opened on Saturday and the toll has not been set.", Cause.ENGLISH),
        ("The word সেতু means a bridge, and it is in the name of the ministry.", Cause.ENGLISH),
        ("Aj shokale notun setu khule deya hoyeche. Manush khub khushi.", Cause.ROMANISED),
        ("नया पुल शनिवार को खोल दिया गया। लोग बहुत खुश हैं।", Cause.HINDI),
        ("qZpb †oZpwU rZKvj Lp‡o †`Tqv o‡p‡Q| ovpyl Lpwk|", Cause.BIJOY),
        ("Новый мост открыли в субботу.", Cause.NOT_BANGLA),
        ("শনিবাৰে নতুন দলংখন মুকলি কৰা হৈছে। ৰাইজ বৰ সুখী।", Cause.NOT_BANGLA),
    ],
)
def test_refusal_names_the_likely_cause(text, cause):
    with pytest.raises(RefusedError) as refusal:
        summarize(text)
    assert refusal.value.cause == cause


def test_bangla_full_of_long_english_names():
    assert summarize("নতুন Northwind Professional smartphone এসেছে। এতে আছে wireless charging।").text


def test_bangla_mixed_with_english_and_links():
    text = "নতুন software update এসেছে। Battery life বাড়বে, বলছে https://example.com/a/very/long/address/of/a/page।"
    assert len(summarize(text).sentences) == 2
