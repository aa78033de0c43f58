"""A story may say that something is going round, and then undo it with no word of denial."""

import re

from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

# How a message travels, and where.
SPREADS = word_list("spreading")
_SAID = word_list("speech_verbs") - {"দাবি"}
_MESSAGE = (
    "(?:দাবি|খবর|সংবাদ|তথ্য|কথা|বার্তা|পোস্ট|ভিডিও|অডিও|ছবি|ফটোকার্ড|বিজ্ঞপ্তি|প্রজ্ঞাপন|নোটিশ|চিঠি"
    "|ঘোষণা|মেসেজ|স্ক্রিনশট|গুঞ্জন|গুজব)"
)
_NAMES_MESSAGE = re.compile(normalise(rf"(?<!\S){_MESSAGE}"))
_THE_MESSAGE = rf"(?:(?:{_MESSAGE}|ঘটনা|বিষয়)ট[িা]\S*|এই? {_MESSAGE}\S*|এট[িা])"
_IN_TRUTH = "আসলে|আদতে|বাস্তবে|প্রকৃতপক্ষে|আদৌ"
# No such thing happened, or the message does not hold.
_NEGATES = re.compile(
    normalise(
        rf"(?<!\S)(?:এমন|তেমন|এ ধরনের|এ রকম|এরকম|কোনো|{_IN_TRUTH}|{_THE_MESSAGE})(?: \S+){{0,7}}"
        r"(?<!জানা)(?<!মন্তব্য)(?<!বক্তব্য পাওয়া) (?:নয়|নেই|নন|\S+[েয়ন]নি)(?: বলে| ।|$| ,)"
    )
)
# It was checked, or is something other than it was said to be.
_CORRECTS = re.compile(
    normalise(
        rf"(?:যাচাই\S*|অনুসন্ধানে|ফ্যাক্ট ?চেক\S*|খোঁজ নিয়ে)(?: করে)? (?:দেখা|জানা)"
        rf"|^(?:কিন্তু |তবে )?(?:{_IN_TRUTH}) |নাকচ কর|উড়িয়ে দ[িে]"
        rf"|{_THE_MESSAGE} (?:\S+ ){{0,6}}(?:{_IN_TRUTH}|পুরো?নো|ভুল|জাল|নকল|কৃত্রিম|এআই|সম্পাদনা) "
    )
)
_OPENING = 4  # sentences
_REACH = 4


def find_debunking(sentences: list[list[str]]) -> int | None:
    """The sentence that undoes a message which the story opens on."""
    for start, sentence in enumerate(sentences[:_OPENING]):
        if _tells_of_a_message(sentence):
            for index, later in enumerate(sentences[start + 1 : start + 1 + _REACH], start + 1):
                text = " ".join(later)
                if _NEGATES.search(text) or _CORRECTS.search(text):
                    return index
    return None


def _tells_of_a_message(sentence: list[str]) -> bool:
    """What somebody says in a post of their own is no rumour."""
    if SPREADS.isdisjoint(sentence) or not _SAID.isdisjoint(sentence):
        return False
    says_how_and_where = len(SPREADS.intersection(sentence)) > 1
    return says_how_and_where or _NAMES_MESSAGE.search(" ".join(sentence)) is not None
