"""Wording that news sites put around a story, and that is no part of it."""

import re
import unicodedata

from summarizer.articles.page.layout import Line
from summarizer.text.boilerplate import REPORTER


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that takes য়, ড় and ো in either of their Unicode forms."""
    source = unicodedata.normalize("NFC", source)
    for letter in "\u09dc\u09dd\u09df\u09cb\u09cc":
        forms = {letter, unicodedata.normalize("NFD", letter)}
        source = source.replace(
            unicodedata.normalize("NFC", letter), f"(?:{'|'.join(sorted(forms))})"
        )
    return re.compile(source, re.IGNORECASE)


_COLON = r"\s*[:ঃ：]"
_READ_MORE = r"(?:(?:আরও|আরো|এছাড়াও?|আগে) ?(?:পড়ুন|পড়তে পারেন|দেখুন|জানুন)|also read|read (?:more|also))"
_REPORTER = f"(?:{REPORTER}|ডেস্ক রিপোর্ট)"
_SOURCE = rf"(?:তথ্য ?)?(?:সূত্র|সুত্র|source){_COLON}"
_INITIALS = r"(?:[^\s/।]{1,20}(?: [^\s/।]{1,20}){0,2} ?)?(?:/[^/।]{1,25}){1,4}/?"

_READ_MORE_LINE = pattern(rf"\W*(?:{_READ_MORE}(?:{_COLON}|\s*(?:[-–—>»|.…]|$))|পড়ুন{_COLON})")
_READ_MORE_LABEL = pattern(rf"\W*{_READ_MORE}[\s:ঃ>»|.…–—-]*$")
_READ_MORE_START = pattern(rf"\W*{_READ_MORE} ")
_COMMENTS_LABEL = pattern(
    r"(?:[\d(): ]+টি )?(?:পাঠকের |আপনার |সকল |সব )?(?:মন্তব্য|মতামত (?:দিন|লিখুন|জানান)|comments?)"
    r"(?:সমূহ| করুন| লিখুন)?[\d():\s]*$|পাঠকের মতামত|leave a (?:reply|comment)"
)
PAYWALL_PROMPT = pattern(
    r"(?:পড়তে|পড়ার জন্য)[^।]{0,60}(?:সাবস্ক্রাইব|লগ ?ইন|সাইন ?ইন|নিবন্ধন|গ্রাহক|সাবস্ক্রিপশন)"
    r"[^।]{0,30}(?:করুন|হোন|নিন|কিনুন)|শুধু(?:মাত্র)? (?:গ্রাহক|সাবস্ক্রাইবার)দের জন্য[।!]?$"
    r"|(?:subscribe|log ?in|sign in)[^.]{0,20} to (?:continue|keep|read)"
)
_NOT_STORY = pattern(
    # Labels, dates and credits
    r"^\W*(?:বিজ্ঞাপন|advertisement|sponsored|শেয়ার(?: করুন)?|প্রিন্ট(?: সংস্করণ)?)\W*$"
    rf"|^\W*(?:প্রকাশ(?:িত|ের সময়)?|আপডেট|সর্বশেষ আপডেট|ট্যাগ|published|updated|tags){_COLON}"
    rf"|^\W*(?:লেখক|লেখিকা|লেখকদ্বয়|অনুবাদ|অনুলিখন|সম্পাদনা|(?:ভারপ্রাপ্ত )?সম্পাদক(?: ও প্রকাশক)?){_COLON}"
    rf"|^\W*{_SOURCE}.{{0,80}}$|^.{{0,30}}{_REPORTER}(?:\s*[,|][^।]{{0,30}}|\s*(?:[:ঃ॥]|।।)?)$"
    # Captions
    rf"|(?:^|[।|.(–—-]\s*| )(?:ছবি|ফটো|গ্রাফিক্স|অলংকরণ|photo){_COLON}[^।‘“]{{1,40}}।?$"
    r"|(?:^|[।|(–—-]\s*)(?:(?:ফাইল|প্রতীকী|সংগৃহীত) (?:ছবি|ফটো|চিত্র)|ছবি সংগৃহীত|নিজস্ব চিত্র)[।)]*$"
    # Notices
    r"|মুদ্রিত (?:ও|এবং) [^।]{0,100}প্রকাশিত(?:[।.]|$)|প্রকাশিত (?:ও|এবং) [^।]{0,100}মুদ্রিত(?:[।.]|$)"
    r"|^[(\[][^‘“]* করুন[ ।].*[)\]]$"  # an aside to the reader
    r"|©|সর্বস্বত্ব|all rights reserved|মতামতের জন্য সম্পাদক দায়ী|মতামত লেখকের নিজস্ব"
    r"|অনুমতি ছাড়া[^।]{0,80}(?:ব্যবহার|প্রকাশ)[^।]{0,20}বেআইনি"
    r"|^(?:[^।‘“]{0,80} )?(?:আমরা|এই (?:ওয়েব)?সাইট\S*|আমাদের (?:ওয়েব)?সাইট\S*) [^।]{0,80}কুকি"
    r"|(?:we|site) uses? cookies|(?:enable|requires?) javascript|browser does not support"
    r"|জাভাস্ক্রিপ্ট[^।]{0,20}(?:চালু|সক্রিয়) করুন"
    # Calls to follow the outlet
    r"|(?:খবর|সংবাদ|আপডেট|নিউজ)[^।‘“]{0,25} (?:পেতে|জানতে|পড়তে)[^।‘“]{0,80}"
    r"(?:ফলো|সাবস্ক্রাইব|অনুসরণ|ডাউনলোড|ক্লিক|জয়েন|ভিজিট|লাইক|যুক্ত|চোখ) (?:করুন|হোন|থাকুন|রাখুন|দিন)"
    r"|^(?:আমাদের )?[^।‘“]{0,60}(?:চ্যানেল|পেজ)[^।‘“]{0,20} (?:ফলো|সাবস্ক্রাইব|জয়েন) করুন\W*$"
)
_LEADING_BYLINE = pattern(
    rf"^(?:[^\s।:,]+,? ){{0,4}}{_REPORTER}(?:, [^\s।:]+)?\s*(?:[:ঃ॥]-?|।।|\|\|)\s*(?=\S)"
)
_TRAILER = pattern(
    rf"(?<=[।?!’”])\s*(?:\(?{_SOURCE}[^।]{{1,60}}।?"
    rf"|[(\[]?{_READ_MORE}(?:{_COLON}|\s*[-–—>»])[^।]{{0,150}})$"
    rf"|(?<=।)\s*{_INITIALS}(?<![’”?!.)])$"
)
_SIGN_OFF = pattern(rf"\(?{_INITIALS}\)?$")
# Anything longer is a paragraph that happens to use these words.
_LONGEST_NOTICE = 400
_LONGEST_TRAILER = 200


def is_boilerplate(line: Line, previous: Line | None) -> bool:
    if len(line.text) > _LONGEST_NOTICE:
        return False
    if not line.is_prose and previous and _READ_MORE_LABEL.match(previous.text):
        return True
    if not line.ends_sentence and _READ_MORE_START.match(line.text):
        return True
    text = line.text
    return bool(
        _READ_MORE_LINE.match(text) or _NOT_STORY.search(text) or PAYWALL_PROMPT.search(text)
    )


def is_sign_off(line: Line) -> bool:
    """Initials of the reporter and the desk, such as এমএইচ/জেআইএম."""
    return bool(_SIGN_OFF.match(line.text)) and not any(map(str.isdigit, line.text[-3:]))


def is_comments_label(line: Line) -> bool:
    return len(line.text) < 40 and bool(_COMMENTS_LABEL.match(line.text))


def without_byline(paragraph: str) -> str:
    return _LEADING_BYLINE.sub("", paragraph[:100], count=1) + paragraph[100:]


def without_trailer(paragraph: str) -> str:
    """A paragraph without the source, initials or "read more" that follow its last sentence."""
    trailer = _TRAILER.search(paragraph, max(0, len(paragraph) - _LONGEST_TRAILER))
    return paragraph[: trailer.start()] if trailer else paragraph
