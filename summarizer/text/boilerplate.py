"""The stock phrases with which news pages mark what is not the story."""

import re

from summarizer.text.normalise import normalise

_MONTH = "(?:জানুয়ার[িী]|ফেব্রুয়ার[িী]|মার্চ|এপ্রিল|মে|জুন|জুলাই|আগ[সষ]্ট|সেপ্টেম্বর|অক্টোবর|নভেম্বর|ডিসেম্বর)"
REPORTER = "(?:প্রতিবেদক|প্রতিনিধি|সংবাদদাতা|রিপোর্টার|করেসপন্ডেন্ট|ডেস্ক|ব্যুরো)"
_AGENCY = "(?:এএফপি|রয়টার্স|বিবিসি|এপি|পিটিআই|বাসস|ইউএনবি|সিএনএন|এনডিটিভি|আল[ -]?জাজিরা|সিনহুয়া)"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(normalise(source), re.IGNORECASE)


# All of these read normalised text.
READ_MORE = _pattern(
    r"\W{0,4}(?:আর[ওো]|এছাড়াও|বিস্তারিত|এ সংক্রান্ত)\s+(?:পড়ুন|পড়তে পারেন|দেখুন|জানুন|খবর\s*(?:[:ঃ]|$))"
    r"|\W{0,4}(?:read more|also read|পড়ুন\s*[:ঃ])"
)
_PICTURE = re.compile("ছবি|ফটো|[Pp]hoto")
_CAPTION = _pattern(
    # Copying a page can join the credit to the caption's last word. প্রতিচ্ছবি is no credit.
    r"(?:^|[\s|(—–-]|(?<=[^্])(?=(?:ফাইল )?ছবি:))"
    r"(?:(?:ফাইল|প্রতীকী|সংগৃহীত) (?:ছবি|ফটো)(?:\W{0,3}$|\s*[:ঃ])"
    r"|(?:ছবি|ফটো|photo)\s*[:ঃ—–-]\s*\S+(?:\s+\S+){0,4}$|ছবি সংগৃহীত\W{0,3}$)"
)
CREDIT = _pattern(
    r"\W{0,4}(?:(?:ছবি|ছবির ক্যাপশন|ছবির উৎস|ক্যাপশন|ফটো|ভিডিও|সূত্র|তথ্যসূত্র"
    r"|প্রকাশ|প্রকাশিত|আপডেট|হালনাগাদ|লেখক|অনুবাদ|ট্যাগ|source|photo|published|updated?)\s*[:ঃ]"
    r"|text\s*:$|ছবির (?:ক্যাপশন|উৎস)|বিজ্ঞাপন\W{0,3}$|খবর\s+\S+(?:\s+\S+){0,2}র\s*।?$"
    rf"|(?:সংবাদ |প্রেস )?বিজ্ঞপ্তি\W{{0,3}}$|(?:{_AGENCY}(?:,| ও)?\s*)+।?$)"
)
PROMOTION = _pattern(
    r"(?:ফলো|সাবস্ক্রাইব|ক্লিক|জয়েন|ভিজিট|লাইক|শেয়ার) করুন"
    r"|(?:চ্যানেলে?|গ্রুপে|পেজে) (?:যুক্ত|যোগ) (?:হোন|হন|দিন|থাকুন)"
)
OUR_PAGES = _pattern("চ্যানেল|পেজ|গ্রুপ|ফেসবুক|ইউটিউব|টেলিগ্রাম|হোয়াটসঅ্যাপ|গুগল নিউজ|লিংক|লিঙ্ক|এখানে|https?:")
_DATELINE = (
    rf"(?:[^\s।]+\s+){{0,4}}{REPORTER}(?:\s*,\s*[^\s।:]+(?: [^\s।:]+)?)?"
    rf"|(?:[^\s।]+\s+){{0,3}}\d\d?\s+{_MONTH},?(?:\s+\d{{4}})?(?:\s*\([^()]{{2,20}}\))?"
)
_SOURCE = re.compile(normalise(f"{REPORTER}|{_MONTH}"))
_WHOLE_DATELINE = _pattern(rf"(?:{_DATELINE})[^\w।]{{0,3}}$|\S+ {REPORTER}\s?।+$")
# নিজস্ব প্রতিবেদক, ঢাকা: ... at the head of a story's first sentence.
LEADING_DATELINE = _pattern(rf"(?:{_DATELINE}|text)\s*(?:[:ঃ—–-]|\|\|?)")
FIELD_NAME = _pattern(r"\s*(?:title|headline|শিরোনাম)\s*[:ঃ]\s*")
LIST_MARKER = _pattern(r"[•●▪■◆►▶➤✓✔*·🔹🔸✅👉]|[-–]\s|\(?(?:\d{1,2}|[ক-ঞ]|[a-h])[.।৷)]\s")
# A sentence of some length that ends in a danda is none of the above without one of these.
HINTS = frozenset(normalise("পড়ুন পড়তে দেখুন জানুন করুন চ্যানেলে গ্রুপে পেজে ছবি ছবিঃ ফটো সূত্রঃ :").split())


def is_label(text: str) -> bool:
    """Whether a normalised line or sentence is a link, caption, credit or dateline."""
    return bool(
        READ_MORE.match(text) or CREDIT.match(text) or find_caption(text) or is_dateline(text)
    )


def find_caption(text: str) -> re.Match[str] | None:
    """The photo credit that ends a normalised caption."""
    return _CAPTION.search(text, max(0, len(text) - 100)) if _PICTURE.search(text) else None


def is_dateline(text: str) -> bool:
    return _SOURCE.search(text) is not None and _WHOLE_DATELINE.match(text) is not None
