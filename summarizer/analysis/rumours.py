"""A story may say that something is going round, and then undo it with no word of denial."""

import re

from summarizer.text.normalise import normalise

SPREADS = frozenset(
    normalise(
        "ছড়িয়ে ছড়িয়েছে ছড়ায় ছড়াল ছড়াচ্ছে ছড়ানো ভাইরাল রটে রটেছে রটনা গুঞ্জন গুজব ঘুরছে চাউর প্রচারিত"
        " ফটোকার্ড ফটোকার্ডে ক্যাপশনে"
    ).split()
)
_MESSAGE = "(?:দাবি|খবর|তথ্য|কথা|বার্তা|পোস্ট|ভিডিও|ছবি|ফটোকার্ড|বিজ্ঞপ্তি|নোটিশ|স্ক্রিনশট|গুঞ্জন|গুজব)"
_NAMES_MESSAGE = re.compile(normalise(rf"(?<!\S){_MESSAGE}"))
_THE_MESSAGE = rf"{_MESSAGE}ট[িা]\S*"
_IN_TRUTH = "আসলে|আদতে|বাস্তবে|প্রকৃতপক্ষে|আদৌ"
# No such thing happened, or the message does not hold.
_NEGATES = re.compile(
    normalise(
        rf"(?<!\S)(?:এমন|এ ধরনের|এ রকম|এরকম|{_IN_TRUTH}|{_THE_MESSAGE}) .{{0,70}}"
        r"(?<!জানা যায়)(?<!মন্তব্য করেন)(?: নয়| নেই| নন|[েয়ন়]নি)(?: বলে| ।|$| ,| ’)"
    )
)
# It was checked, or is something other than it was said to be.
_CORRECTS = re.compile(
    normalise(
        rf"(?:যাচাই\S*|অনুসন্ধানে|ফ্যাক্ট ?চেক\S*|খোঁজ নিয়ে)(?: করে)? (?:দেখা|জানা)"
        rf"|^(?:কিন্তু |তবে )?(?:{_IN_TRUTH}) |(?:নাকচ কর|উড়িয়ে দি|উড়িয়ে দে)"
        rf"|{_THE_MESSAGE} (?:\S+ ){{0,6}}(?:{_IN_TRUTH}|পুরো?নো|ভুল|জাল|নকল|কৃত্রিম|এআই|সম্পাদনা) "
    )
)
_OPENING = 4  # sentences
_REACH = 4


def find_debunking(sentences: list[list[str]]) -> int | None:
    """The sentence that undoes a message which the story opens on."""
    for start, sentence in enumerate(sentences[:_OPENING]):
        if not SPREADS.isdisjoint(sentence) and _NAMES_MESSAGE.search(" ".join(sentence)):
            for index, later in enumerate(sentences[start + 1 : start + 1 + _REACH], start + 1):
                text = " ".join(later)
                if _NEGATES.search(text) or _CORRECTS.search(text):
                    return index
    return None
