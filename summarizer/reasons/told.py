"""What a sentence tells, by its own wording. A rule that is unsure gives no reason."""

from collections.abc import Iterator

from summarizer.analysis.denials import denies
from summarizer.reasons.reason import Reason
from summarizer.reasons.shown import ShownSentence, phrase
from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import normalise
from summarizer.text.words import word_list

_MOST_OF_HEADLINE = 0.7
_FEWEST_WORDS, _MOST_WORDS = 2, 3

_WORD = r"(?:[^\s,;।]{1,30} )"
_DIGITS = r"(?<![\d.,/:–-])\d(?:[\d.,]{0,15}\d)?"
_SCALE = "(?:শ[’'ো]?|শত|হাজার|লাখ|লক্ষ|কোটি|মিলিয়ন|বিলিয়ন|ট্রিলিয়ন|দশমিক)"
_SMALL = "(?:এক|দুই|দু|তিন|চার|পাঁচ|ছয়|সাত|আট|নয়|দশ|দেড়|আড়াই)"
_NUMBER = (
    r"(?<!\dটা )(?<!\dটা বেজে )"  # the minutes of a time of day
    f"(?:সাড়ে )?(?:{_DIGITS}|{_SMALL})(?:(?: ?[-–] ?| থেকে ){_DIGITS})?"
    f"(?: ?{_SCALE}(?: ?{_DIGITS}| {_SMALL})?){{0,5}}"
)
_PEOPLE = "(?:জন|জনের|জনই|ব্যক্তি~|মানুষ~|নারী~|শিশু~|যাত্রী~|শ্রমিক~|সেনা~|সদস্য~|শিক্ষার্থী~)"
_HARMED = "(?:নিহত|আহত|হতাহত|দগ্ধ|গুলিবিদ্ধ|মৃত্যু|মারা (?:গে|যা)~|প্রাণ হারি~|প্রাণহানি)"
# After these a number is a name or a date, and counts nothing.
_LABELS = frozenset(normalise("তম শে নম্বর নং থেকে বা ও টা দলীয় সাল তারিখ শ্রেণি ধারা অনুচ্ছেদ ওয়ার্ড").split())
_COUNTED = f"(?:{'|'.join(sorted(word_list('counted_words') - _LABELS))})"
_ENDING = "(?:ের|র|কে|ে|তে|য়)?[ইও]?"
# Verbs that say that a thing has happened: not that it will, might or did not.
_NOT_DENIED = r"(?! না(?:\s|[।,]|$))"
_DID = f"(?:করে(?:ছে|ছেন|ছিল|ছিলেন|ন)?|করা হয়(?:েছে|েছিল)?){_NOT_DENIED}"
_WAS = f"(?:হন|হয়(?:েছে|েছেন|েছিল|েছিলেন)?){_NOT_DENIED}"
_GAVE = f"(?:দেন|দেয়|দিয়ে(?:ছে|ছেন|ছিল|ছিলেন)|(?:দেওয়া|দেয়া) {_WAS}){_NOT_DENIED}"
_TOOK = f"(?:নেন|নেয়|নিয়ে(?:ছে|ছেন)|(?:নেওয়া|নেয়া) {_WAS}){_NOT_DENIED}"
_WILL = r"(?!\S{0,20}ভাবে|হিসেবে|হিসাবে|কবে|তবে|আরবে|উৎসবে)\S{1,12}বেন?"
_ENDS_CLAUSE = r"(?= ?[।’”'\"]| বলেও? |$)"
_TOLD = "(?:জানান|জানায়|জানিয়েছেন?|জানানো হয়(?:েছে)?)"
_SAID = f"(?:বলেন|বললেন|বলেছেন?|বলছেন?|বলেছিলেন|লেখেন|লিখেছেন|বলা হয়(?:েছে)?|{_TOLD})"

SPEECH = phrase(f"{_SAID}(?= ?[,:—–‘“-])|বলেও? {_WORD}?(?:{_TOLD}|মন্তব্য {_DID})")
SOURCE = phrase(
    f"(?:এ|এই|এসব|এ সব) (?:কথা|তথ্য|খবর|মন্তব্য) (?:{_SAID}|(?:নিশ্চিত )?{_DID})"
    f"|বিষয়টি {_WORD}?নিশ্চিত {_DID}|(?:এমনটাই|কথাগুলো) {_SAID}"
)
_CITES = phrase("সূত্রে? (?:জানা~|বল~)|বরাতে?|(?:তথ্য|প্রতিবেদন|হিসাব) (?:অনুযায়ী|অনুসারে|মতে)|তথ্যমতে")
_HE = phrase("তিনি|তাঁরা|তারা")
_OF_A_CLAIM = phrase(f"{_SAID}|(?:দাবি|অভিযোগ|খবর|তথ্য|ছবি|ভিডিও|অস্বীকার|গুজব|বক্তব্য)~")
_OPINION = phrase(f"(?<=র )(?:মতে|দাবি|ভাষ্য|আশঙ্কা|ধারণা)(?=,)|মনে কর(?:েন|ছেন)|দাবি {_DID}")

# A kind of reason, then all that a sentence must match. The first may mark words to quote.
_RULES = [
    (kind, [*map(phrase, patterns)])
    for kind, *patterns in (
        ("subject", "^বিষয়(?: ?[:ঃ])[\\s-]*\\S+"),
        ("toll", f"(?P<words>{_NUMBER} ?{_PEOPLE} (?:গুরুতর )?{_HARMED})"),
        ("toll", f"(?P<words>{_NUMBER} ?জন {_WORD}{{1,2}}(?:নিহত|আহত)) {_WAS}"),
        ("toll", f"(?P<words>{_HARMED} (?:{_WAS} )?(?:অন্তত |আরও |কমপক্ষে )*{_NUMBER} ?জন(?:ের)?)"),
        ("toll", rf"(?:নিহত|মৃত|মৃত্যু|আহত)~ সংখ্যা {_WORD}{{0,3}}\d~"),
        ("ruling",
            "(?:কারাদণ্ড|মৃত্যুদণ্ড|জামিন|রিমান্ড|খালাস|আদেশ|নির্দেশ|রায়|রুল)~ "
            f"(?:{_GAVE}|বহাল রা~|(?:মঞ্জুর|নামঞ্জুর|জারি|ঘোষণা|খারিজ) {_DID})",
            "রায়ে|আদালত|হাইকোর্ট|বিচারক|ট্রাইব্যুনাল|আপিল বিভাগ|বেঞ্চ|ম্যাজিস্ট্রেট",
        ),
        ("death",
            f"মারা (?:গেছেন?|যান|যায়|গেলেন){_NOT_DENIED}|(?:নিহত|মৃত্যু|খুন) {_WAS}"
            f"|(?:মৃত ঘোষণা|ইন্তেকাল|মৃত্যুবরণ|হত্যা|(?:লাশ|মরদেহ) উদ্ধার) {_DID}",
        ),
        ("injury", f"(?:আহত|দগ্ধ|গুলিবিদ্ধ|জখম) {_WAS}"),
        ("arrest", f"(?:গ্রেপ্তার|গ্রেফতার) (?:{_DID}|{_WAS})"),
        ("arrest", f"আটক (?:{_DID}|{_WAS})", r"\S{1,30}কে|পুলিশ~"),
        ("lawsuit", f"মামলা(?:টি)? (?:দায়ের )?(?:{_DID}|{_WAS})"),
        ("amount", f"(?P<words>{_NUMBER} ?(?:মার্কিন )?(?:টাকা|ডলার|রুপি|ইউরো|রিয়াল)(?:র|য়|ের|ে)?)"),
        ("score", rf"(?P<words>\d{{1,2}}[-–]\d{{1,2}} (?:গোল|ব্যবধান)~|{_NUMBER} রান(?:ে|ের)?)"),
        ("decision", f"সিদ্ধান্ত (?:{_TOOK}|{_WAS})|(?:অনুমোদন|ঘোষণা) {_GAVE}"),
        ("allegation",
            f"অভিযোগ (?:{_DID}|ওঠে|উঠেছে|তুলেছেন?|তোলেন|পাওয়া গেছে|রয়েছে)|অভিযোগ(?=,)|অভিযোগে",
        ),
        ("cause",
            r"(?<!\bএ )(?<!এই )(?<!সে )(?<!সেই )(?<!যে )(?<!যার )(?<!কী )(?<!কি )(?<!কোনো )(?<!কোন )"
            r"(?<!এসব )(?<!নানা )(?<!বিভিন্ন )(?<!এর )কারণেই?"
            "|^(?:কারণ|কেননা)(?! ছাড়া| জান| দর্শ)|(?<=, )(?:কারণ|কেননা)|জেরে|জের ধরে"
            "|হওয়ায়|থাকায়|যাওয়ায়|পাওয়ায়|করায়|পড়ায়|আসায়|দেওয়ায়",
        ),
        ("result", "^(?:এর ?|যার )?ফলে|^(?:এ|এই|সে|যে|যার) ?কারণেই?"),
        ("demand",
            rf"(?<!\bএ )(?<!এই )(?:দাবি|আহ্বান|আহবান|অনুরোধ) {_TOLD}"
            f"|(?:নির্দেশ|নির্দেশনা|পরামর্শ|তাগিদ) {_GAVE}"
            f"|(?:\\S{{1,20}}তে হবে|উচিত){_ENDS_CLAUSE}",
        ),
        ("next", f"(?<!তে ){_WILL}{_ENDS_CLAUSE}", "^(?!.*যদি).*"),
        ("figure", rf"(?P<words>(?=(?:সাড়ে )?\d){_NUMBER} ?(?:{_COUNTED}{_ENDING}|%))"),
        ("figure", f"(?P<words>(?!এক){_SMALL} ?(?:জন|টি){_ENDING})"),
        ("time",
            rf"(?P<words>\d{{1,2}} {BANGLA_MONTH}~|\d{{4}} সালে(?:র)?"
            "|(?:শনি|রবি|রোব|সোম|মঙ্গল|বুধ|বৃহস্পতি|শুক্র)বার|গতকাল|আগামীকাল"
            r"|(?:আজ|গত) (?:সকাল|দুপুর|বিকেল|বিকাল|সন্ধ্যা|রাত|ভোর|সপ্তাহ|মাস|বছর)~"
            r"|(?:সকাল|দুপুর|বেলা|বিকেল|বিকাল|সন্ধ্যা|রাত|ভোর) (?:সাড়ে |পৌনে )?\d{1,2}টা~)",
        ),
    )
]  # fmt: skip


def gives_denial(sentence: ShownSentence) -> bool:
    """A word of denial is not enough: it may only describe something, as in "fake apps"."""
    return denies(sentence.tokens) and sentence.find(_OF_A_CLAIM) is not None


def own_reasons(sentence: ShownSentence) -> Iterator[Reason]:
    told = {}
    # A question tells nothing.
    for kind, patterns in () if sentence.tokens[-1] == "?" else _RULES:
        if (match := sentence.find(patterns[0])) and all(map(sentence.find, patterns[1:])):
            told[kind] = Reason(kind, words=sentence.quote(match))
    for kind in ("death", "injury", "figure") if "toll" in told else ():
        told.pop(kind, None)
    yield from told.values()

    holds = {
        "denial": gives_denial(sentence),
        "headline": sentence.headline_share >= _MOST_OF_HEADLINE,
        "opening": sentence.opens_story,
        "source": (sentence.find(SOURCE) and not sentence.find(_HE)) or sentence.find(_CITES),
        "statement": sentence.find(SPEECH),
        "view": sentence.find(_OPINION),
    }
    yield from (Reason(kind) for kind, held in holds.items() if held)
    # One word alone is too often a common noun that is also a name.
    if name := next((name for name in sentence.new_people if len(name) > 1), None):
        yield Reason("name", words=sentence.as_typed([" ".join(name)]))
    for kind, words in (
        ("headline_words", sentence.of_headline),
        ("key_words", sentence.key_words),
    ):
        if len(words) >= _FEWEST_WORDS:
            yield Reason(kind, words=sentence.as_typed(words[:_MOST_WORDS]))
