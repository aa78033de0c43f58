"""What one sentence does: who speaks in it, to whom, and of what."""

from dataclasses import dataclass

from summarizer.analysis.forms.sheet import word_set
from summarizer.text.endings import splits
from summarizer.text.normalise import pattern
from summarizer.text.words import can_end_sentence, is_word, word_list

_YOU = word_set("আপনি আপনিও আপনিই আপনার আপনাকে আপনারা আপনাদের তুমি তোমার তোমাকে তোমরা তোমাদের")
_WE = word_set("আমরা আমরাই আমাদের")
_I = word_set("আমি আমিও আমার আমাকে")
_DAYS = word_set("আজ গতকাল আগামীকাল শনিবার রোববার রবিবার সোমবার মঙ্গলবার বুধবার বৃহস্পতিবার শুক্রবার")
_NOUNS_OF_SPEECH = word_set("ভাষায় কথায় মন্তব্য প্রশ্ন দাবি অভিযোগ")  # a shop uses these too
_SOURCES = word_set("সূত্রে বিজ্ঞপ্তিতে বিবৃতিতে প্রতিবেদনে প্রজ্ঞাপনে মতে")
_TELL_US = pattern(r"আমাদের(?:কে)? জানান(?: [।!]|$)")  # spelt as "told" is
_PASSIVE_CITING = pattern(r"(?:বলা|জানানো) (?:হয়|হয়েছে)(?: |$)|জানা (?:গেছে|যায়|গিয়েছে)")
# The polite imperative ends in -ুন, but for a few short verbs. It closes a clause, where the
# nouns that end so (আগুন, খাতুন) seldom stand.
_COMMAND = pattern(
    r"করুন|(?:\S\Sুন|(?:^| )(?:নিন|হোন|করো|নাও|দাও|দাঁড়ান))(?<!আগুন)(?<!খাতুন)(?<!মামুন)(?<!নতুন)"
    r"(?: [।!:]| এবং |$)|(?<!\d)(?<![িক]) (?:দিন|পাঠান)(?: [।!]|$)"
)
# The past and the perfect, in the third person. রয়েছে only says what there is.
_PAST = pattern(
    r"(?:(?<! রয়)েছেন?|ছিল(?:েন|ো)?|\Sলেন|(?:য়|ে|ন)নি| (?:গেল|করেন|দেন|নেন|হন|ঘটে|ওঠে))(?= |$)"
    r"|(?<!\S)(?:বাড়|কম|কর|পড়|উঠ|আন|জিত|হার|দি|পে)লো?(?= |$)"
)
_OWN_PAST = pattern(r"(?:েছি|লাম)(?= |$)")
_SUCH = word_set("এমন এমনই এভাবে এভাবেই এরকম")
_WE_MUST = pattern(r"^(?:\S+ ){0,2}আমাদের.*তে হবে")
_PAY_FIRST = pattern(
    r"(?:টাকা|দাম|মূল্য|ফি|চার্জ) (?:আগে|আগেই|অগ্রিম) (?:\S+ ){0,3}(?:দিতে|পাঠাতে|করতে) (?:হবে|হয়)(?= |$)"
)
_MOBILE_NUMBER = pattern(r"(?<!\d)(?:৮৮|88)?[০0][১1]\d{3}(?: - | )?\d{3}(?: - | )?\d{3}(?!\d)")


@dataclass(frozen=True, slots=True)
class Voice:
    cites: bool  # gives what somebody said
    narrates: bool  # tells what somebody did
    recalls: bool  # tells what the speaker did
    points_back: bool  # "such an advert"
    states: bool  # has a verb, as a slogan or a list of features has not
    names_day: bool
    argues: bool
    asks: bool
    says_i: bool
    says_we: bool
    says_you: bool
    commands: bool
    deals: bool  # speaks of ordering, paying or an inducement
    trade_words: frozenset[str]  # those, and the rest of a business's words
    wants_advance: bool
    gives_number: bool  # of a mobile phone

    @property
    def is_to_reader(self) -> bool:
        return self.says_you or self.commands

    @property
    def is_personal(self) -> bool:
        return self.is_to_reader or self.says_we

    @property
    def pitches(self) -> bool:
        return (
            self.gives_number or self.wants_advance or bool(self.trade_words and self.is_personal)
        )

    @property
    def calls_to_act(self) -> bool:
        return self.gives_number or self.wants_advance or (self.pitches and self.commands)

    @property
    def solicits(self) -> bool:
        return self.deals and (self.commands or self.gives_number)


def voice_of(tokens: list[str]) -> Voice:
    """Of a sentence's normalised tokens."""
    words, text = set(filter(is_word, tokens)), " ".join(tokens)
    bases = words | {base for word in words for base, _ in splits(word)}
    citing = (words & word_list("speech_verbs")) - _NOUNS_OF_SPEECH or words & _SOURCES
    deal_words = word_list("newsworthy/deal") & bases
    return Voice(
        cites=bool(citing or _PASSIVE_CITING.search(text)) and not _TELL_US.search(text),
        narrates=bool(_PAST.search(text)),
        recalls=bool(_OWN_PAST.search(text)),
        points_back=bool(words & _SUCH),
        states=any(map(can_end_sentence, words)),
        names_day=bool(words & _DAYS),
        argues=bool(words & word_list("newsworthy/argument") or _WE_MUST.search(text)),
        asks=text.endswith("?"),
        says_i=bool(words & _I),
        says_we=bool(words & _WE),
        says_you=bool(words & _YOU),
        commands=bool(_COMMAND.search(text)),
        deals=bool(deal_words),
        trade_words=deal_words | (word_list("newsworthy/trade") & bases),
        wants_advance=bool(_PAY_FIRST.search(text)),
        gives_number=bool(_MOBILE_NUMBER.search(text)),
    )
