"""Where on a page the stock phrases of `text.boilerplate` mark what is not the story."""

import re
import unicodedata
from collections.abc import Iterator

from summarizer.articles.page.layout import Line, ends_sentence
from summarizer.text.boilerplate import ANOTHER_STORY, CHANNEL, COLON, JOIN, any_of
from summarizer.text.normalise import normalise
from summarizer.text.words import can_end_sentence, word_list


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
_POINTER = pattern(rf"(?:[(\[]\s?)?{ANOTHER_STORY}\s*[:ঃ>»–—-]+\s*")
_SHOW_MORE = pattern(
    rf"\W*(?:(?:{any_of('show_more')}\S{{0,4}}|অংশ\S*|খবর\S*|দেখুন|show|read(?:ing)?|story)\W*){{1,4}}$"
)
_LABEL = pattern(
    rf"^\W*{ANOTHER_STORY}(?:{COLON}|\s*(?:[-–—>»|.…]|$))"
    rf"|^\W*(?:{any_of('lone_labels')}\W*$|{any_of('credits')}{COLON}|{_SOURCE}.{{0,80}}$)"
    rf"|^.{{0,30}}{any_of('reporters')}(?:\s*[,|][^।]{{0,30}}|\s*(?:[:ঃ॥]|।।)?)$"
    r"|^[(\[][^‘“]* করুন[ ।].*[)\]]$"  # an aside to the reader
)
_UPDATE = pattern(rf"(?:\S+ )?(?:আপডেট|হালনাগাদ|update){COLON}")
_PHOTO_CREDIT = pattern(
    rf"(?:^|(?<=[।|.(–— -])){_PICTURE}{COLON}[^।‘“]{{1,40}}।?$"
    rf"|(?:^|(?<=[।|(–—-]))\s*{_STOCK_CAPTION}[।)]*$"
)
_NOTICE = pattern(
    r"মুদ্রিত (?:ও|এবং) [^।]{0,100}প্রকাশিত(?:[।.]|$)|প্রকাশিত (?:ও|এবং) [^।]{0,100}মুদ্রিত(?:[।.]|$)"
    r"|(?:সাইট|লেখা|ছবি|কনটেন্ট|সংবাদ)[^।]{0,80}অনুমতি ছাড়া[^।]{0,80}(?:ব্যবহার|প্রকাশ)[^।]{0,20}বেআইনি"
    r"|অনুমতি ছাড়া[^।]{0,40}(?:সাইট|লেখা|কনটেন্ট)[^।]{0,60}বেআইনি"
    r"|জাভাস্ক্রিপ্ট[^।]{0,20}(?:চালু|সক্রিয়) করুন"
    # Calls to follow the outlet
    r"|(?:খবর|সংবাদ|আপডেট|নিউজ)[^।‘“]{0,25} (?:পেতে|জানতে|পড়তে)[^।‘“]{0,80}"
    rf"(?:(?:{any_of('follow_verbs')}|{any_of('click_verbs')}|অনুসরণ|ডাউনলোড|চোখ)"
    rf" (?:করুন|হোন|থাকুন|রাখুন|দিন)|{JOIN})"
    rf"|^(?:আমাদের )?[^।‘“]{{0,60}}{CHANNEL}[^।‘“]{{0,20}} {any_of('follow_verbs')} করুন\W*$"
)
_SMALL_PRINT = pattern(any_of("notices"))
# For speed, a paragraph with none of these is not searched for notices.
_HINTS_AT_NOTICE = pattern(
    rf"[a-z©]|ুন|হোন|হন|িন[।!]?$|যান|দিন[।!]|কুকি|মুদ্রিত|বেআইনি|স্বত্ব|মতামত|{any_of('paid_access')}|সীমা"
)
_SENTENCE = re.compile(r"[^।?!]+[।?!]*[’”)]?\s*")
_SPEECH_VERB = pattern(
    rf"(?:^|\s)(?:{'|'.join(sorted(word_list('speech_verbs') - {'মন্তব্য'}))})(?=[\s,:ঃ।—–-]|$)"
    r"|\bsaid\b"
)
_LEAD_IN_END = re.compile(r"(?:[:ঃ—–]|[:ঃ\s\u0980-\u09ff]-)$")

SITE_DATA = pattern(any_of("site_data"))
SITE_ITSELF = pattern(r"আমরা|আমাদের|এই (?:ওয়েব)?সাইট|\b(?:we|our|this (?:web)?site)\b")
READER = pattern(r"আপন[িা]|\byour?\b")
_COOKIE_USE = pattern(r"কুকি(?:জ|স)?(?: \(\w+\))?(?: ও [^।]{1,30})? (?:ব্যবহার|সংরক্ষণ) কর")

_ACCESS = pattern(any_of("paid_access"))
_READING = pattern(r"চালিয়ে|পড়তে|পড়ার|পড়ুন|পড়া |দেখতে|\b(?:read|continue)")
_PIECE = "(?:অংশ|খবর|প্রতিবেদন|লেখা|সংবাদ|নিবন্ধ|কনটেন্ট|কন্টেন্ট|আর্টিকেল|স্টোরি|বিশ্লেষণ|সাক্ষাৎকার)"
_THIS_STORY = pattern(
    rf"(?:বাকি|পুরো|সম্পূর্ণ|পূর্ণাঙ্গ|অবশিষ্ট|পরের|এই|এটি)(?:টা|টুকু| (?:\S+ ){{0,2}}{_PIECE})|{_PIECE}টি"
    r"|(?:বিস্তারিত|আর[ওো]|বাকি|পুরো|সম্পূর্ণ) পড়তে|চালিয়ে যেতে|^পড়তে"
    r"|(?:continue|keep) reading|to continue|(?:this|full|rest of the) (?:story|article|content)"
)
_ASKS = pattern(
    r"(?:করুন|হোন| হন|নিন|কিনুন|হয়ে যান|পড়ুন|(?:হতে|করতে|থাকতে|নিতে) হবে)\W*$"
    r"|^\W*(?:please )?(?:subscribe|log ?in|sign (?:in|up)|register|become)|to (?:continue|read)"
)
_RESERVED = pattern(
    r"(?:শুধু|কেবল)[^।]{0,50}(?:পারবেন|পারেন|জন্য|পাবেন)(?: \S+)?\W*$|দের জন্য(?: সংরক্ষিত| উন্মুক্ত)?\W*$"
    r"|(?:প্রয়োজন|লাগবে|দরকার)\W*$|প্রিমিয়াম \S+$|subscribers? only|for (?:\w+ )?(?:subscribers|members)"
)
_NO_MORE_FREE = pattern(
    rf"(?:বিনা ?মূল্যে|ফ্রি)[^।]{{0,30}}(?:পড়ার|{_PIECE})[^।]{{0,30}}(?:সীমা|কোটা|সুযোগ)[^।]{{0,12}}"
    r"(?:শেষ|ফুরি|অতিক্রম|পেরি)|^শুধু(?:মাত্র)? (?:গ্রাহক|সাবস্ক্রাইবার)দের জন্য\W*$|free article limit"
)
_SUBSCRIBE = pattern(r"(?:গ্রাহক (?:হোন|হয়ে যান)|সাবস্ক্রাইব করুন)\W*$")
_SITE_SERVICE = pattern(r"মন্তব্য|চ্যানেল|পরে পড়|সংরক্ষণ কর|নিউজলেটার|ই-?পেপার|সব খবর|newsletter|comment")

_CLOCK = r"(?:\d\d?[:.]\d\d(?::\d\d)?|\d\d?টা(?: \d\d?(?: মিনিট)?)?)"
_AGO = r"\d\d? (?:সেকেন্ড|মিনিট|ঘণ্টা|ঘন্টা) আগে|\d\d? (?:min\w*|hours?) ago"
_STAMP = pattern(rf"(?<!\d){_CLOCK}(?!\d)|{_AGO}")
_BARE_STAMP = pattern(
    rf"(?:(?:ভোর|সকাল|বেলা|দুপুর|বিক[ো]ল|সন্ধ্যা|রাত) {_CLOCK}|\d\d?:\d\d)(?: ?(?:[ap]\.?m\.?|এএম|পিএম))?"
    rf"(?:,? \d\d? \S+(?: \d{{4}})?)?|{_AGO}"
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
_LONGEST_STAMP = 50


def story_part(line: Line, previous: Line | None) -> str:
    """A line without the labels, credits and notices in it, which may leave nothing."""
    text = line.text
    if not line.is_prose and previous and _is_short_match(_READ_MORE_LABEL, previous.text):
        return ""
    is_text = line.is_prose or line.is_heading or line.is_link
    if not is_text and _is_short_match(_SHOW_MORE, text):
        return ""
    if len(text) <= _LONGEST_NOTICE:
        if not line.ends_sentence and _READ_MORE_START.match(text):
            return ""
        if _LABEL.search(text) and not _is_labelled_story(line):
            return ""
    if line.is_prose and (pointer := _POINTER.match(text)):
        text = text[pointer.end() :]  # nothing marks where the other story's title ends
    if credit := _PHOTO_CREDIT.search(text, max(0, len(text) - _LONGEST_BYLINE)):
        text = text[: credit.start()].rstrip(" (|–—-")
        is_caption = len(text) < _LONGEST_TRAILER and line.follows_image
        if is_caption or len(_SENTENCE.findall(text)) < 2:
            return ""
    return _without_notices(text) if _HINTS_AT_NOTICE.search(text) else text


def _is_short_match(label: re.Pattern[str], text: str) -> bool:
    return len(text) < _LONGEST_LABEL and bool(label.match(text))


def _is_labelled_story(line: Line) -> bool:
    """Whether a paragraph of the story follows a label such as আপডেট: or আরও পড়ুন:."""
    if not line.is_prose or not line.ends_in_danda or not _ends_on_verb(line.text):
        return False
    return bool(
        _UPDATE.match(line.text) or (_POINTER.match(line.text) and len(line.text) > _LONGEST_BYLINE)
    )


def _ends_on_verb(text: str) -> bool:
    return can_end_sentence(normalise(text.rstrip("।’” ").rpartition(" ")[2]))


def _without_notices(text: str) -> str:
    if "‘" in text or "“" in text:
        return text
    sentences = _SENTENCE.findall(text)
    notices = [_is_notice(sentence.strip()) for sentence in sentences]
    if not any(notices):
        return text
    is_story = is_reported(text)
    return "".join(
        sentence
        for sentence, is_notice in zip(sentences, notices, strict=True)
        if not is_notice or (is_story and not _ASKS.search(sentence))
        # Beside a notice, what speaks to the reader or is no sentence is more of the same.
        if is_story or (_ends_on_verb(sentence) and not _is_to_reader(sentence))
    ).strip()


def _is_to_reader(sentence: str) -> bool:
    return bool(READER.search(sentence) or SITE_ITSELF.search(sentence))


def _is_notice(sentence: str) -> bool:
    if len(sentence) > _LONGEST_NOTICE or not _HINTS_AT_NOTICE.search(sentence):
        return False
    if is_reported(sentence):
        return False
    is_small_print = _SMALL_PRINT.search(sentence) and not (
        "স্বত্ব" in sentence and "©" not in sentence and _ends_on_verb(sentence)
    )
    uses_cookies = _COOKIE_USE.search(sentence) and SITE_ITSELF.search(sentence)
    is_prompt = is_offer(sentence) or is_paywall_prompt(sentence)
    return bool(is_small_print or uses_cookies or is_prompt or _NOTICE.search(sentence))


def is_reported(text: str) -> bool:
    """Whether somebody is quoted, so that "we" and "you" are not the site and its reader."""
    return "‘" in text or "“" in text or has_speech_verb(text)


def has_speech_verb(text: str) -> bool:
    return bool(_SPEECH_VERB.search(text))


def is_consent_request(text: str) -> bool:
    return bool(SITE_DATA.search(text) and SITE_ITSELF.search(text) and READER.search(text))


def is_offer(text: str) -> bool:
    """Whether a sentence asks the reader to sign up, for whatever gain."""
    if len(text) > _LONGEST_NOTICE or not _ACCESS.search(text):
        return False
    is_for_reading = _READING.search(text) or _SITE_SERVICE.search(text)
    return bool(_SUBSCRIBE.search(text) or (is_for_reading and _ASKS.search(text)))


def is_paywall_prompt(text: str) -> bool:
    """Whether a line says that this story, and not merely the site, needs an account."""
    if len(text) > _LONGEST_NOTICE:
        return False
    if _NO_MORE_FREE.search(text):
        return not is_reported(text)
    if not _ACCESS.search(text) or not _THIS_STORY.search(text) or is_reported(text):
        return False
    return any(
        _RESERVED.search(sentence) or (_ASKS.search(sentence) and _READING.search(text))
        for sentence in _SENTENCE.findall(text)
        if _ACCESS.search(sentence) and not _SITE_SERVICE.search(sentence)
    )


def is_lead_in(text: str) -> bool:
    """Whether a line announces what follows it, as "the demands are:" or "she wrote," does."""
    end = text[-_LONGEST_LABEL:]
    last = end.removesuffix(",").rpartition(" ")[2]
    return bool(
        _LEAD_IN_END.search(end) or (not ends_sentence(end) and _SPEECH_VERB.fullmatch(last))
    )


def without_lead_in(paragraph: str) -> str:
    """For a post that the page does not hold, whose place the next sentence would seem to take."""
    start = paragraph.rfind("।") + 1
    if len(paragraph) - start <= _LONGEST_BYLINE:
        return paragraph[:start]
    return paragraph.rstrip(":ঃ—–-, ") + "।"  # long enough to be news itself


def find_pointers(text: str) -> Iterator[re.Match[str]]:
    return _POINTER.finditer(text)


def is_stamp(text: str) -> bool:
    """Whether a short line gives a time of day, perhaps with a date or a name."""
    return len(text) <= _LONGEST_STAMP and not text.endswith("।") and bool(_STAMP.search(text))


def is_bare_stamp(text: str) -> bool:
    return len(text) <= _LONGEST_STAMP and bool(_BARE_STAMP.fullmatch(text))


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
