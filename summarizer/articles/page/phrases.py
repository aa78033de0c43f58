"""Where on a page the stock phrases of `text.boilerplate` mark what is not the story."""

import re
import unicodedata

from summarizer.articles.page.layout import Line
from summarizer.text.boilerplate import ANOTHER_STORY, CHANNEL, COLON, JOIN, any_of
from summarizer.text.normalise import normalise


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that takes য়, ড় and ো in either of their Unicode forms."""
    source = normalise(source)
    for letter in "\u09dc\u09dd\u09df\u09cb\u09cc":
        decomposed = unicodedata.normalize("NFD", letter)
        source = source.replace(normalise(letter), f"(?:{letter}|{decomposed})")
    return re.compile(source, re.IGNORECASE)


_PICTURE = f"(?:{any_of('pictures')}|গ্রাফিক্স)"
_STOCK_CAPTION = f"(?:{any_of('stock_captions')}|(?:ফাইল|প্রতীকী|সংগৃহীত|নিজস্ব) চিত্র)"
_SOURCE = f"{any_of('sources')}{COLON}"
_INITIALS = r"(?:[^\s/।]{1,20}(?: [^\s/।]{1,20}){0,2} ?)?(?:/[^/।]{1,25}){1,4}/?"

_READ_MORE_LABEL = pattern(rf"\W*{ANOTHER_STORY}[\s:ঃ>»|.…–—-]*$")
_READ_MORE_START = pattern(rf"\W*{ANOTHER_STORY} ")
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
    # Pointers, labels, dates and credits
    rf"^\W*{ANOTHER_STORY}(?:{COLON}|\s*(?:[-–—>»|.…]|$))"
    rf"|^\W*(?:{any_of('lone_labels')}\W*$|{any_of('credits')}{COLON}|{_SOURCE}.{{0,80}}$)"
    rf"|^.{{0,30}}{any_of('reporters')}(?:\s*[,|][^।]{{0,30}}|\s*(?:[:ঃ॥]|।।)?)$"
    # Captions
    rf"|(?:^|[।|.(–—-]\s*| ){_PICTURE}{COLON}[^।‘“]{{1,40}}।?$"
    rf"|(?:^|[।|(–—-]\s*){_STOCK_CAPTION}[।)]*$"
    # Notices
    r"|মুদ্রিত (?:ও|এবং) [^।]{0,100}প্রকাশিত(?:[।.]|$)|প্রকাশিত (?:ও|এবং) [^।]{0,100}মুদ্রিত(?:[।.]|$)"
    r"|^[(\[][^‘“]* করুন[ ।].*[)\]]$"  # an aside to the reader
    f"|{any_of('notices')}"
    r"|অনুমতি ছাড়া[^।]{0,80}(?:ব্যবহার|প্রকাশ)[^।]{0,20}বেআইনি"
    r"|^(?:[^।‘“]{0,80} )?(?:আমরা|এই (?:ওয়েব)?সাইট\S*|আমাদের (?:ওয়েব)?সাইট\S*) [^।]{0,80}কুকি"
    r"|জাভাস্ক্রিপ্ট[^।]{0,20}(?:চালু|সক্রিয়) করুন"
    # Calls to follow the outlet
    r"|(?:খবর|সংবাদ|আপডেট|নিউজ)[^।‘“]{0,25} (?:পেতে|জানতে|পড়তে)[^।‘“]{0,80}"
    rf"(?:(?:{any_of('follow_verbs')}|{any_of('click_verbs')}|অনুসরণ|ডাউনলোড|চোখ)"
    rf" (?:করুন|হোন|থাকুন|রাখুন|দিন)|{JOIN})"
    rf"|^(?:আমাদের )?[^।‘“]{{0,60}}{CHANNEL}[^।‘“]{{0,20}} {any_of('follow_verbs')} করুন\W*$"
)
_LEADING_BYLINE = pattern(
    rf"^(?:[^\s।:,]+,? ){{0,4}}{any_of('reporters')}(?:, [^\s।:]+)?\s*(?:[:ঃ॥]-?|।।|\|\|)\s*(?=\S)"
)
_TRAILER = pattern(
    rf"(?<=[।?!’”])\s*(?:\(?{_SOURCE}[^।]{{1,60}}।?"
    rf"|[(\[]?{ANOTHER_STORY}(?:{COLON}|\s*[-–—>»])[^।]{{0,150}})$"
    rf"|(?<=।)\s*{_INITIALS}(?<![’”?!.)])$"
)
_SIGN_OFF = pattern(rf"\(?{_INITIALS}\)?$")
# Anything longer is a paragraph that happens to use these words.
_LONGEST_NOTICE = 400
_LONGEST_TRAILER = 200
_LONGEST_BYLINE = 100
_LONGEST_LABEL = 40


def is_boilerplate(line: Line, previous: Line | None) -> bool:
    return len(line.text) <= _LONGEST_NOTICE and bool(
        (previous and not line.is_prose and _READ_MORE_LABEL.match(previous.text))
        or (not line.ends_sentence and _READ_MORE_START.match(line.text))
        or _NOT_STORY.search(line.text)
        or PAYWALL_PROMPT.search(line.text)
    )


def is_sign_off(line: Line) -> bool:
    """Initials of the reporter and the desk, such as এমএইচ/জেআইএম."""
    return bool(_SIGN_OFF.match(line.text)) and not any(map(str.isdigit, line.text[-3:]))


def is_comments_label(line: Line) -> bool:
    return len(line.text) < _LONGEST_LABEL and bool(_COMMENTS_LABEL.match(line.text))


def without_byline(paragraph: str) -> str:
    byline = _LEADING_BYLINE.match(paragraph[:_LONGEST_BYLINE])
    return paragraph[byline.end() :] if byline else paragraph


def without_trailer(paragraph: str) -> str:
    """A paragraph without the source, initials or "read more" that follow its last sentence."""
    trailer = _TRAILER.search(paragraph, max(0, len(paragraph) - _LONGEST_TRAILER))
    return paragraph[: trailer.start()] if trailer else paragraph
