"""What copying brings along and joins to the story: time stamps, credits, teasers and hashtags."""

import re
from functools import cache

from summarizer.text.boilerplate import ANOTHER_STORY, any_of, is_banner
from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import Span, normalise
from summarizer.text.words import can_end_sentence, word_before

_MONTH = r"[^\s\d,]{2,12}"  # between a day and a year, any word is a month
_WRITTEN_DATE = rf"\d\d?[^\s\d]{{0,2}} {_MONTH},? \d{{4}}"
_DATE = (
    rf"(?:(?:\S{{2,9}}বার|[a-z]{{3,6}}day),? )?(?:{_WRITTEN_DATE}|{_MONTH}\.? \d\d?,? \d{{4}}"
    r"|\d{1,4}[./-]\d\d?(?:[./-]\d{2,4})?)(?: ইং)?(?: \(\S{2,9}বার\))?"
)
_TIME = (
    r"(?:(?:ভোর|সকাল|বেলা|দুপুর|বিকাল|বিকেল|সন্ধ্যা|রাত) )?\d\d?(?: ?[:.] ?\d\d(?::\d\d)?|টা \d\d?)"
    r"(?:\s?(?:[ap]\.?m\b\.?|(?:এএম|পিএম|পূর্বাহ্ণ|অপরাহ্ণ|পূর্বাহ্ন|অপরাহ্ন|মিনিট)(?![ঀ-ৱ])))?"
)
_AGO = r"\d\d? ?(?:মিনিট|ঘণ্টা|ঘন্টা|দিন|min\w*|hours?|days?) (?:আগে|ago)"
_GAP = r"(?:[ ,|।·•–-]{1,4}| at )"
_MOMENT = rf"(?:{_DATE}{_GAP}{_TIME}|{_TIME}{_GAP}{_DATE})"
_EVENT = (
    r"(?:(?:সর্বশেষ|শেষ|প্রথম|last) )?(?:প্রকাশের সময়|প্রকাশকাল|প্রকাশিত|প্রকাশ|আপডেটেড|আপডেট"
    r"|হালনাগাদ|প্রিন্ট|published|updated?|posted)(?: সময়| হয়েছে| on| at| [^\s\d:]{2,8}(?= ?:))?"
)
_WHEN = f"(?:{_MOMENT}|{_DATE}|{_AGO})"
_VIEWS = r"[ /|,·-]{1,4}[\d,]{1,9} (?:(?:বার|জন) (?:পঠিত|\S+ হয়েছে|\S+েছেন)|views?|ভিউ)"
_ANY_LABEL = r"(?:[^\s\d:।]{2,12} )?[^\s\d:।]{2,12} ?:"
_NAME = r"[^\n।:\[\]]{1,50}"

_PUBLISHED = (
    rf"(?:^{_EVENT} ?: ?{_WHEN}|{_EVENT} ?:? ?{_MOMENT})"
    rf"(?:{_GAP}(?:{_EVENT} ?:?|{_ANY_LABEL}) ?(?:{_WHEN}|{_TIME})| [|•] \S{{2,12}} {_MOMENT})*"
    rf"(?:{_VIEWS}| [|•] \S{{2,9}} সংস্করণ)?(?: ?[|।])?"
)
_SENT = rf"\[(?:{_MOMENT}|{_TIME})\]"
_CHAT_HEADER = (
    rf"^(?:{_NAME},? {_SENT}(?::|[ \r]*$)|{_NAME}, {_SENT}|{_NAME} \({_TIME}\):(?=[ \r]*$)"
    rf"|{_SENT}(?: ?{_NAME}:(?=\s))?"
    rf"|{_MOMENT} [-–] {_NAME}:|\[?forwarded (?:from|message)(?:{_NAME})?\]?:?"
    rf"|(?:{_NAME} [—–·•|-] )?(?:(?:today|yesterday) at {_TIME}|{_MOMENT}|{_AGO})[ ·\r]*$"
    rf"|> {_NAME}:(?=[ \r]*$)|\A{_MOMENT}(?: [|।])?(?= [অ-হ])(?! (?:মিনিটে|টা|তারিখ|থেকে|পর্যন্ত|এ )))"
)
# A credit whose end can be told, though the story runs on from it.
_PHOTO_CREDIT = (
    rf"(?:ফাইল )?ছবি ?: ?(?:সংগৃহীত|{any_of('agencies')}|(?:[^\s।]+ ){{1,4}}সৌজন্যে)"
    r"(?!ে?র )(?= ?[অ-হ][^\n।]{30})"
)
_TEASER_DATE = rf"(?:\d\d {BANGLA_MONTH} \d{{4}}|{_AGO})(?! ?(?:তারিখ|সাল|থেকে|পর্যন্ত|ইং|[,)।-]))"
# A link to another story that ends in that story's date, or is one quotation.
_TEASER = rf"{ANOTHER_STORY}(?:[^\n।]{{10,150}}?{_TEASER_DATE}|‘[^\n’]{{10,150}}’(?= [অ-হ]))"
_HASHTAGS = r"#(?<!\S#)[^\s#।]++(?>(?:[ ,]*+#[^\s#।]++)*)"

_TIME_CUE = re.compile(r":(?<=\d:)\d\d")
_LABEL_CUE = re.compile(r": ?(?:\d|[A-Z][a-z]{2}|\S{2,9} ?(?:\d|বার))")
_PUBLISHED_CUE = re.compile(
    r"(?:প্র(?:কাশ|িন্ট)|আপডেট|হালনাগাদ|[Pp](?i:ublished|osted)|[Uu](?i:pdate))[^:।]{0,45}:"
)
_READ = normalise("পড়ুন")
_LONGEST_MASTHEAD = 300  # characters


def find_stamps(text: str, unusual: str) -> list[Span]:
    """Their spans in a normalised text, in order. Ordinary prose has none of the cues."""
    stamps: list[Span] = []
    if ":" in unusual or "ঃ" in unusual or "[" in unusual or "orward" in unusual:
        stamps += _dates(text)
        if "ছবি" in text:
            stamps += [found.span() for found in _compiled(_PHOTO_CREDIT).finditer(text)]
    if _READ in text:
        stamps += [found.span() for found in _compiled(_TEASER).finditer(text)]
    if "#" in unusual:
        tags = _compiled(_HASHTAGS).finditer(text)
        stamps += [found.span() for found in tags if _stand_apart(found)]
    return sorted(stamps)


@cache
def _compiled(source: str) -> re.Pattern[str]:
    """On first use: these are slow to compile, and most texts need none of them."""
    return re.compile(normalise(source), re.IGNORECASE | re.MULTILINE)


def _dates(text: str) -> list[Span]:
    stamps = []
    if _TIME_CUE.search(text) or "[" in text or ">" in text or ("w" in text and "orwarded" in text):
        stamps = [found.span() for found in _compiled(_CHAT_HEADER).finditer(text)]
    if not (_LABEL_CUE.search(text) and _PUBLISHED_CUE.search(text)):
        return stamps
    for found in _compiled(_PUBLISHED).finditer(text):
        start, end = found.span()
        # On a page copied as one line, the caption and the byline come before the stamp.
        if start < min(_LONGEST_MASTHEAD, len(text) - end) and "।" in text[:start]:
            start = text.rfind("\n", 0, start) + 1
        stamps.append((start, end))
    return stamps


def _stand_apart(tags: re.Match[str]) -> bool:
    """Whether hashtags are beside a sentence, and not words of it."""
    text, (start, end) = tags.string, tags.span()
    before, after = text[max(0, start - 2) : start].strip(" "), text[end : end + 2].strip(" ")
    if after[:1] in ("", "\r", "\n"):
        return True
    if before[-1:] in ("", "\n") or can_end_sentence(word_before(text, start)):
        return tags[0].count("#") > 1 or is_banner(tags[0][1:].split("_"))
    return False
