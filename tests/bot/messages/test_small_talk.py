import pytest

from bot.messages.small_talk import meaning_of

MEANINGS = {
    "greeting": ["হাই", "শুভ সকাল!", "Hello there", "হ্যালো ভাই, কেমন আছেন?"],
    "thanks": ["ধন্যবাদ।", "thank you so much", "👍", "আপনাকে অসংখ্য ধন্যবাদ ❤️"],
    "news": ["আজকের খবর", "হ্যালো, আজকের খবর দাও", "today’s news"],
    "shorter": ["আরও ছোট করো", "আরেকটু ছোট করে দিন প্লিজ", "Shorter please"],
    "longer": ["আরো ব\u09dc করুন", "বিস্তারিত বলো"],
    None: ["ছোট করো না", "খুব ছোট হয়ে গেছে", "শুভ জন্মদিন বললেন মন্ত্রী", "ভাই", "", "৩ বাক্যে"],
}


@pytest.mark.parametrize(("meaning", "texts"), MEANINGS.items())
def test_meaning(meaning, texts):
    assert {text: meaning_of(text) for text in texts} == dict.fromkeys(texts, meaning)
