"""The stock phrases that mark what is not the story, in a text, on a page or in a post.

The phrases are in lists/boilerplate/. Every pattern here reads normalised text.
"""

import re

from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import pattern
from summarizer.text.ornaments import BULLET
from summarizer.text.words import word_list


def any_of(name: str) -> str:
    """A pattern for any phrase in a list, the longest first, with or without its spaces."""
    phrases = sorted(word_list(f"boilerplate/{name}"), key=lambda phrase: (-len(phrase), phrase))
    return "(?:" + "|".join(map(re.escape, phrases)).replace(r"\ ", r"\s*") + ")"


COLON = r"\s*[:ঃ：]"
CHANNEL = "(?:চ্যানেল|গ্রুপ|পেজ)"
JOIN = "(?:যুক্ত|যোগ) (?:হোন|হন|দিন|থাকুন)"
_MARKS = r"\W{0,4}"  # a bullet or a bracket before a label
_END = r"\W{0,3}$"
_LONGEST_PHOTO_CREDIT = 100

ANOTHER_STORY = (
    rf"(?:(?:আরও|আরো|এছাড়াও)\s*{any_of('read_verbs')}|read more|read also|also read|পড়ুন(?={COLON})"
    rf"|(?:আগে|এছাড়া)\s*{any_of('read_verbs')}(?=\s*(?:[:ঃ–—>»|-]|$)))"  # these also open sentences
)
READ_MORE = pattern(
    rf"{_MARKS}(?:{ANOTHER_STORY}|(?:বিস্তারিত|এ সংক্রান্ত)\s+{any_of('read_verbs')}"
    rf"|(?:আর[ওো]|এছাড়াও|বিস্তারিত|এ সংক্রান্ত)\s+খবর(?:{COLON}|\s*$))"
)
_MENTIONS_PICTURE = re.compile(any_of("pictures"))
_CAPTION = pattern(
    # Copying a page can join the credit to the caption's last word. প্রতিচ্ছবি is no credit.
    r"(?:^|[\s|(—–-]|(?<=[^্])(?=(?:ফাইল )?ছবি:))"
    rf"(?:{any_of('stock_captions')}(?:{_END}|{COLON})"
    rf"|{any_of('pictures')}\s*[:ঃ—–-]\s*\S+(?:\s+\S+){{0,4}}$)"  # ছবি: and up to five words
)
_CREDIT = pattern(
    rf"{_MARKS}(?:(?:{any_of('credits')}|{any_of('sources')}){COLON}"
    rf"|(?:{any_of('pictures')}|ক্যাপশন|ভিডিও){COLON}"
    rf"|{any_of('lone_labels')}{_END}|text\s*:$|ছবির (?:ক্যাপশন|উৎস)"
    rf"|(?:স্মারক\s*(?:নং|নম্বর)|তারিখ{COLON}\s*\d)[^।]*$"  # a notice's reference and date
    rf"|খবর\s+\S+(?:\s+\S+){{0,2}}র\s*।?$|(?:{any_of('agencies')}(?:,| ও)?\s*)+।?$)"  # খবর বাসসের।
)
PROMOTION = pattern(f"(?:{any_of('follow_verbs')}|{any_of('click_verbs')}) করুন|{CHANNEL}ে? {JOIN}")
OUR_PAGES = pattern(f"{CHANNEL}|{any_of('platforms')}")
INVITATION = pattern(
    rf"{JOIN}|{any_of('follow_verbs')} কর|আমাদের (?:\S+ )?{CHANNEL}"
    r"|\b(?:join|subscribe|follow us)\b"
)
FULL_STORY = pattern(any_of("full_story"))
_DAY = rf"\d\d?\s+{BANGLA_MONTH},?(?:\s+\d{{4}})?"
_AGENCY = r"\s*\([^()]{2,20}\)"
# "নিজস্ব প্রতিবেদক, ঢাকা", "ঢাকা, ৫ মার্চ ২০২৫ (বাসস)" or "ঢাকা (৫ মার্চ)". A mark parts the place from
# its date, as none does in a headline such as "পরীক্ষা শুরু ১০ এপ্রিল".
_DATELINE = (
    rf"(?:[^\s।]+\s+){{0,4}}{any_of('reporters')}(?:\s*,\s*[^\s।:]+(?: [^\s।:]+)?)?"
    rf"|(?:(?:[^\s।]+\s+){{0,2}}[^\s।]*(?:[,|]|বার)\s+)?{_DAY}(?:{_AGENCY})?"
    rf"|(?:[^\s।]+\s+){{1,3}}{_DAY}{_AGENCY}|[^\s।(]+\s?\({_DAY}\)"
)
_HINTS_AT_DATELINE = re.compile(f"{any_of('reporters')}|{BANGLA_MONTH}")
_LONGEST_DATELINE = 150
_WHOLE_DATELINE = pattern(rf"(?:{_DATELINE})[^\w।]{{0,3}}$|\S+ {any_of('reporters')}\s?।+$")
LEADING_DATELINE = pattern(rf"(?:{_DATELINE}|text)\s*(?:[:ঃ—–-]|\|\|?)")
FIELD_NAME = pattern(r"\s*(?:title|headline|শিরোনাম)\s*[:ঃ]\s*")
LIST_MARKER = pattern(rf"{BULLET}|[-–]\s|\(?(?:\d{{1,2}}|[ক-ঞ]|[a-h])[.।)]\s")
HINTS = word_list("boilerplate/hints")


def is_label(text: str) -> bool:
    """Whether a normalised line or sentence is a link, caption, credit or dateline."""
    return bool(
        READ_MORE.match(text) or _CREDIT.match(text) or find_caption(text) or is_dateline(text)
    )


def is_banner(words: list[str]) -> bool:
    """Whether the words only announce news or greet the reader, as ব্রেকিং নিউজ does."""
    return word_list("boilerplate/banners").issuperset(map(str.lower, words))


def find_caption(text: str) -> re.Match[str] | None:
    """The photo credit that ends a normalised caption."""
    start = max(0, len(text) - _LONGEST_PHOTO_CREDIT)
    return _CAPTION.search(text, start) if _MENTIONS_PICTURE.search(text, start) else None


def is_dateline(text: str) -> bool:
    is_short = len(text) <= _LONGEST_DATELINE
    return bool(is_short and _HINTS_AT_DATELINE.search(text) and _WHOLE_DATELINE.match(text))
