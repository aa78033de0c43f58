"""What a site says to its reader: small print, offers, paywall prompts and requests for consent."""

import re

from summarizer.articles.page.patterns import pattern
from summarizer.text.boilerplate import CHANNEL, JOIN, any_of
from summarizer.text.normalise import normalise
from summarizer.text.words import can_end_sentence, word_list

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
_HINTS_AT_NOTICE = re.compile(
    r" [a-z]{2}|©|করুন|কিনুন|খুলুন|থাকুন|রাখুন|হোন| হন\b|[দন]িন(?:[।!]|$)"
    r"|কুকি|মুদ্রিত|বেআইনি|স্বত্ব|মতামত|সীমা|কোটা"
    r"|গ্রাহক|সদস্য|সাবস্ক্রা|নিবন্ধ|প্রিমি|লগ|সাইন|Rights|RIGHTS"
)
SENTENCE = re.compile(r"[^।?!]+[।?!]*[’”)]?\s*")
_NOUNS = {"মন্তব্য", "প্রশ্ন"}  # a site uses these too
SPEECH_VERB = pattern(
    rf"(?:^|\s)(?:{'|'.join(sorted(word_list('speech_verbs') - _NOUNS))})(?=[\s,:ঃ।—–-]|$)"
    r"|\bsaid\b"
)
SITE_DATA = pattern(any_of("site_data"))
SITE_ITSELF = pattern(r"আমরা|আমাদের|এই (?:ওয়েব)?সাইট|\b(?:we|our|this (?:web)?site)\b")
READER = pattern(r"আপন[িা]|\byour?\b")
_COOKIE_USE = pattern(
    r"কুকি(?:জ|স)?(?: \(\w+\))?(?: ও [^।]{1,30})?"
    r" (?:ব্যবহার|সংরক্ষণ) কর(?:ি|ছি|া হ|ে থাক|ে[।,]|ে (?:যা|আপন))"
)

_ACCESS = pattern(any_of("paid_access"))
_READING = pattern(r"চালিয়ে|পড়তে|পড়ার|পড়ুন|পড়া |দেখতে|\b(?:read|continue)")
_PIECE = "(?:অংশ|খবর|প্রতিবেদন|লেখা|সংবাদ|নিবন্ধ|কনটেন্ট|কন্টেন্ট|আর্টিকেল|স্টোরি|বিশ্লেষণ|সাক্ষাৎকার)"
_THIS_STORY = pattern(
    rf"(?:বাকি|পুরো|সম্পূর্ণ|পূর্ণাঙ্গ|অবশিষ্ট|পরের|এই|এটি)(?:টা|টুকু| (?:\S+ ){{0,2}}{_PIECE})|{_PIECE}টি"
    r"|(?:বিস্তারিত|আর[ওো]|(?:বাকি|পুরো|সম্পূর্ণ)(?: \S+){0,2}) পড়তে|চালিয়ে যেতে|^পড়তে"
    r"|(?:continue|keep) reading|to continue|(?:this|full|rest of the) (?:story|article|content)"
)
_COMMAND = r"(?:করুন|কিনুন|পড়ুন|খুলুন|হোন|নিন)"
_COMMANDS = pattern(rf"(?:^|\s){_COMMAND}(?![\u0980-\u09ff])")
_MUST = "(?:হতে|করতে|থাকতে|নিতে) হবে"
_ASKS = pattern(
    rf"(?:{_COMMAND}| হন|হয়ে যান|{_MUST})\W*$"
    r"|^\W*(?:please )?(?:subscribe|log ?in|sign (?:in|up)|register|become)|to (?:continue|read)"
)
_RESERVED = pattern(
    r"(?:শুধু|কেবল)[^।]{0,50}(?:পারবেন|পারেন|জন্য|পাবেন)(?: \S+)?\W*$|দের জন্য(?: সংরক্ষিত| উন্মুক্ত)?\W*$"
    r"|(?:দেখা|পড়া|পড়তে|দেখতে) (?:যাবে|পারবেন) না\W*$"
    r"|(?:প্রয়োজন|লাগবে|দরকার)\W*$|প্রিমিয়াম \S+$|subscribers? only|for (?:\w+ )?(?:subscribers|members)"
)
_NO_MORE_FREE = pattern(
    rf"(?:বিনা ?মূল্যে|ফ্রি)[^।]{{0,30}}(?:পড়ার|{_PIECE})[^।]{{0,30}}"
    r"(?:(?:সীমা|কোটা|সুযোগ)[^।]{0,12}(?:শেষ|ফুরি|অতিক্রম|পেরি)|পড়ে ফেলেছেন)"
    r"|^শুধু(?:মাত্র)? (?:গ্রাহক|সাবস্ক্রাইবার)দের জন্য\W*$|free article limit"
)
_SUBSCRIBE = pattern(r"(?:গ্রাহক (?:হোন|হয়ে যান)|সাবস্ক্রাইব করুন)\W*$")
_SITE_SERVICE = pattern(
    r"মন্তব্য|চ্যানেল|পরে পড়|সংরক্ষণ কর|নিউজলেটার|ই-?পেপার|সব খবর|newsletter|comment"
    rf"|সব {_PIECE} পড়তে|ধন্যবাদ"
)
_THE_REST = pattern(r"(?:^|\s)(?:বাকি|অবশিষ্ট) [^।]{0,30}(?:পড়|দেখ)তে")
_THE_WHOLE = pattern("বাকি|অবশিষ্ট|পুরো|সম্পূর্ণ|শেষ করতে")
_MUST_TO_READ = pattern(rf"(?:^|[।?!] )পড়তে (?:হলে|চাইলে)|(?:পড়|জান|দেখ)তে আমাদের [^।]{{0,40}}{_MUST}")
_PRICE = pattern(r"\d ?টাকা|৳|পরিশোধ|পেইড|সাবস্ক্রা|সদস্য(?:দের|রা)")
# It is free, or the site asks for thanks or offers other stories.
_NOT_BARRED = pattern(
    r"(?:সবার|সকলের) জন্য|(?:লাগ|হ)(?:বে|য়|ে) না|(?:ভালো|ভাল) লাগ|পছন্দ হ|পাশে |সহায়তা|সহযোগিতা|অনুদান"
    r"|(?:বিনা ?মূল্যে|ফ্রি(?:তে)?) পড়|এমন |ধরনের|বিজ্ঞাপন ?(?:ছাড়া|মুক্ত|হীন)|শেয়ার|শুনতে"
)

_LONGEST_NOTICE = 400  # anything longer is a paragraph that happens to use these words


def ends_on_verb(text: str) -> bool:
    return can_end_sentence(normalise(text.rstrip("।’” ").rpartition(" ")[2]))


def without_notices(text: str) -> str:
    if not _HINTS_AT_NOTICE.search(text) or "‘" in text or "“" in text:
        return text
    sentences = SENTENCE.findall(text)
    notices = [_is_notice(sentence.strip()) for sentence in sentences]
    if not any(notices):
        return text
    is_story = is_reported(text)
    return "".join(
        sentence
        for sentence, is_notice in zip(sentences, notices, strict=True)
        if not is_notice or (is_story and not _ASKS.search(sentence))
        # Beside a notice, what speaks to the reader or is no sentence is more of the same.
        if is_story or (ends_on_verb(sentence) and not _is_to_reader(sentence))
    ).strip()


def _is_to_reader(sentence: str) -> bool:
    return bool(READER.search(sentence) or SITE_ITSELF.search(sentence))


def _is_notice(sentence: str) -> bool:
    if len(sentence) > _LONGEST_NOTICE or not _HINTS_AT_NOTICE.search(sentence):
        return False
    if is_reported(sentence):
        return False
    is_small_print = _SMALL_PRINT.search(sentence) and not (
        "স্বত্ব" in sentence and "©" not in sentence and ends_on_verb(sentence)
    )
    uses_cookies = _COOKIE_USE.search(sentence) and SITE_ITSELF.search(sentence)
    is_prompt = is_offer(sentence) or is_paywall_prompt(sentence)
    return bool(is_small_print or uses_cookies or is_prompt or _NOTICE.search(sentence))


def is_reported(text: str) -> bool:
    """Whether somebody is quoted, so that "we" and "you" are not the site and its reader."""
    return "‘" in text or "“" in text or has_speech_verb(text)


def has_speech_verb(text: str) -> bool:
    return bool(SPEECH_VERB.search(text))


def is_consent_request(text: str) -> bool:
    return bool(SITE_DATA.search(text) and SITE_ITSELF.search(text) and READER.search(text))


def is_offer(text: str) -> bool:
    """Whether a sentence asks the reader to sign up, for whatever gain."""
    if len(text) > _LONGEST_NOTICE or not _ACCESS.search(text):
        return False
    is_for_reading = _READING.search(text) or _SITE_SERVICE.search(text)
    return bool(_SUBSCRIBE.search(text) or (is_for_reading and _ASKS.search(text)))


def bars_the_rest(lines: list[str]) -> bool:
    """Whether the site's own lines under a story, in any wording, tie reading it to an account."""
    said = [line for line in lines if not _SITE_SERVICE.search(line)]
    text = " ".join(said)
    if len(text) > _LONGEST_NOTICE or is_reported(text) or _NOT_BARRED.search(text):
        return False
    is_condition = _MUST_TO_READ.search(text) or _THE_REST.search(text)
    # An account may also be for saving or printing the story, and a report may name a price.
    is_for_reading = _READING.search(text) or "দের জন্য" in text
    offers_all = _THE_WHOLE.search(text) and any(map(is_addressed, said))
    is_about_this = is_condition or ((is_for_reading or offers_all) and _THIS_STORY.search(text))
    return bool(is_about_this and (_ACCESS.search(text) or _PRICE.search(text)))


def is_addressed(text: str) -> bool:
    """Whether it speaks to the reader, in words that a report would not use."""
    return bool(READER.search(text) or _COMMANDS.search(text))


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
        for sentence in SENTENCE.findall(text)
        if _ACCESS.search(sentence) and not _SITE_SERVICE.search(sentence)
    )
