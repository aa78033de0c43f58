"""Tells a mark that ends a sentence from one that does not, in normalised text."""

import re
from functools import cached_property
from itertools import filterfalse

from summarizer.text.abbreviations import is_abbreviation
from summarizer.text.marks import STOPS_PER_DANDA
from summarizer.text.normalise import normalise
from summarizer.text.ornaments import past_ornaments
from summarizer.text.quotes import Quote, quote_at
from summarizer.text.words import (
    HAS_WORD,
    LETTER,
    can_end_sentence,
    word_after,
    word_before,
    word_list,
)

# A run of closing marks. The first group matches for a lone danda between two Bangla sentences.
_REST_OF_STOP = (
    r"(?:((?<=[\u0985-\u09df]{2}।)|(?<=[\u0985-\u09ef]\)।)),?(?=\s*[\u0985-\u09ef]|\Z)"
    r"|(?>(?: ?[।?!]|\.|(?<=।),|(?<=[?!]),(?!\s))*))"
)
_STOP = re.compile(f"[।?!.]{_REST_OF_STOP}")
_DANDA_STOP = re.compile(f"।{_REST_OF_STOP}")  # one character is found faster than any of four
# Brackets, which may hold a pair of their own, around a stop. A smiley opens none.
_ASIDE = re.compile(
    r"\((?<![:;]\()(?>(?:[^()।?!.]{1,300}+|\([^()]{0,60}+\)){0,5})[।?!.]"
    r"(?:[^()]{1,300}+\([^()]{0,60}+\)){0,2}[^()]{0,300}+\)"
)
_SQUARE_ASIDE = re.compile(r"\[[^\[\]।?!.]{0,300}+[।?!.][^\[\]]{0,300}+\]")
_CURLY_ASIDE = re.compile(r"\{[^{}।?!.]{0,300}+[।?!.][^{}]{0,300}+\}")
_CLOSERS = re.compile(rf"[)\]}}’”»]*+(?:[\"'](?![{LETTER}]))*।?")
_GAP = re.compile(r"\s*+")
_ITEM_NUMBER = re.compile(r"(?:^|[:ঃ—])\s*\(?(?:\d{1,2}|[ক-ঞa-h])$")
# আসামিরা হলেন ১। রহিম, ২। করিম: the first number of such a list, or a later one.
_ITEM = r"।[^।]{3,150}(?:[,;]|\sও|\sএবং)\s+"
_FIRST_IN_LIST = re.compile(rf"(?<=\s)[১1]{_ITEM}[২2]।")
_NEXT_IN_LIST = re.compile(rf"\d{_ITEM}\d\d?$")
# ভোট কবে?—এমন প্রশ্নে তিনি বলেন, ...
_REPORTED_QUESTION = re.compile(
    normalise(
        r" *(?:[,;]\s|[—–-]? ?\r?\n?(?:এমন\s+(?:এক\s+)?প্রশ্নে|এ\s+প্রশ্নের\s+জবাবে|জানতে\s+চাইলে)"
        r"|[—–-]\s*এই?\s)"
    )
)
_NUMBERED = re.compile(r"(?<![\d.])(\d\d?)\. ")
_NUMBERED_WORD = re.compile(r"\D\d|\d(?!ট[িা]|জন|তম)\D")  # lost line breaks in a list: ফটোকপি৪.
_OPEN_LIST = re.compile(",(?!.* (?:ও|এবং) )")
_LISTS_ON = re.compile(r"\. [^\s,]+,")
_CLAUSE = re.compile(r"[^।?!]{1,200}")
_VERBS = "|".join(sorted(filter(can_end_sentence, word_list("speech_verbs"))))
_NOUNS = (
    "|".join(sorted(filterfalse(can_end_sentence, word_list("speech_verbs")))) + "|আক্ষেপ|ক্ষোভ|অভিমত"
)
_SAID = re.compile(
    rf"(?<!\S)(?:{_VERBS}|(?:{_NOUNS}|যোগ|উল্লেখ|প্রকাশ) (?:কর|ঝাড\u09bc)(?:েন|লেন|েছেন|ছিলেন)"
    rf"|(?:{_NOUNS})(?:(?: \S+){{1,3}}র)?$)(?![ঀ-ৱ])"
)
_REPORTS = re.compile(r"^\s*[,:—–-]|[‘“\"]")
_URL_SO_FAR = re.compile(r"(?:://|www\.|\.[a-z]{2,}/)[!-~]*$")

# How far back to look for each thing, in characters, so that no step grows with the text.
_ITEM_NUMBER_REACH = 8
_ITEM_REACH = 170
_URL_REACH = 200
_SEQUENCE_REACH = 300
_COMMA_REACH = 20
_SHORTEST_SENTENCE = 5  # characters; anything shorter may be an item's letter
# A quotation this short stays whole, with both its marks and its speaker.
_SHORT_QUOTE_WORDS = 12
_LONGEST_ATTRIBUTION = 16  # words
_JOINING = ("বলে", "এবং", "ও", "যা")


class StopFinder:
    def __init__(self, text: str, quotes: list[Quote], unusual: str) -> None:
        """`unusual` holds the characters of the text that plain Bangla prose lacks."""
        self._text = text
        self._quotes = quotes
        self._stop = _STOP if "." in unusual or "?" in unusual or "!" in unusual else _DANDA_STOP
        # Like a short quotation, an aside is never cut.
        self._asides = [
            Quote(*found.span(), is_speech=False)
            for opener, pattern in (("(", _ASIDE), ("[", _SQUARE_ASIDE), ("{", _CURLY_ASIDE))
            if opener in unusual
            for found in pattern.finditer(text)
        ]
        self._asides.sort()

    @cached_property
    def _lacks_dandas(self) -> bool:
        return self._text.count("।") * STOPS_PER_DANDA <= self._text.count(". ")

    def ends(self, start: int, block_end: int) -> list[int]:
        """Where the sentences of a block of text end."""
        ends = []
        quotes, asides = self._quotes, self._asides
        for mark in self._stop.finditer(self._text, start, block_end):
            position, end = mark.span()
            if position < start:
                continue
            is_plain_danda = mark.lastindex
            if is_plain_danda and not (quotes or asides):  # a short cut
                ends.append(start := end)
                continue
            if not (is_plain_danda or self._can_end(mark, start)):
                continue
            quote = quote_at(quotes, position) if quotes else None
            aside = quote_at(asides, position) if asides else None
            if aside and not self._closes_sentence(aside, mark, start):
                continue
            if quote or not is_plain_danda:
                end = self._end_of_sentence(mark, quote)
                end = end and min(past_ornaments(self._text, end, start), block_end)
            if end:
                ends.append(end)
                start = end
        return [*ends, block_end]

    def _can_end(self, mark: re.Match[str], sentence_start: int) -> bool:
        position, sign = mark.start(), mark[0]
        if sign[0] in "?!":
            return not self._asks_in_passing(mark)
        if sign == ".":
            return self._is_full_stop(position, sentence_start)
        return "।" in sign and not self._numbers_an_item(position, sentence_start)

    def _closes_sentence(self, aside: Quote, mark: re.Match[str], sentence_start: int) -> bool:
        """Whether a stop in brackets is their last, and nothing of the sentence is to come."""
        text = self._text
        if HAS_WORD.search(text, mark.end(), aside.end) or text.startswith("।", aside.end):
            return False
        if not HAS_WORD.search(text, sentence_start, aside.start):
            return True
        is_complete = mark[0][0] == "।" and can_end_sentence(word_before(text, aside.start))
        return is_complete and word_after(text, aside.end) not in _JOINING

    def _asks_in_passing(self, mark: re.Match[str]) -> bool:
        """A ? or ! in a link, in brackets, or closing a question that the sentence reports."""
        text, (start, end) = self._text, mark.span()
        before = text[max(0, start - _URL_REACH) : start]
        in_link = text[end : end + 1].isalnum() and _URL_SO_FAR.search(before)
        return bool(in_link or before.endswith(("(", "[")) or _REPORTED_QUESTION.match(text, end))

    def _numbers_an_item(self, position: int, sentence_start: int) -> bool:
        text, so_far = self._text, position - sentence_start
        if "\u0985" <= text[position - 1] <= "\u09df" and so_far >= _SHORTEST_SENTENCE:
            return False
        head = text[position - min(so_far, _ITEM_NUMBER_REACH) : position]
        number = _ITEM_NUMBER.search(head)
        if number and (so_far <= _ITEM_NUMBER_REACH or number[0][0] in ":ঃ—"):
            is_time = head[: number.start()][-1:].isdigit()  # ১:১৫। is not item fifteen
            return not is_time
        return text[position - 1].isdigit() and bool(
            _FIRST_IN_LIST.match(text, position - 1)
            or _NEXT_IN_LIST.search(text, position - min(so_far, _ITEM_REACH), position)
        )

    def _is_full_stop(self, position: int, sentence_start: int) -> bool:
        text = self._text
        word = word_before(text, position)
        if is_abbreviation(word) or self._numbers_an_item(position, sentence_start):
            return False
        is_verb = can_end_sentence(word)
        if HAS_WORD.match(text, position + 1):
            return is_verb and len(word) > len("হবে")  # anything shorter may be part of a name
        following = word_after(text, position)[:1]
        if word.isascii() and word.isalpha():
            # English goes on with a capital; before Bangla, a word such as Bros. is clipped.
            is_plain = word.islower() and len(word) > 2 and not following.isascii()
            return following.isupper() or is_plain or self._lacks_dandas
        if not word:  # (৩২). ends a sentence, and (সা.). does not
            return text[position - 1] in ")’”%" and text[position - 2] > "z"
        return is_verb or self._ends_without_verb(word, position, sentence_start)

    def _ends_without_verb(self, word: str, position: int, sentence_start: int) -> bool:
        text, start = self._text, position - len(word)
        if word.isdigit() and word_after(text, position)[:1].isdigit() and not self._lacks_dandas:
            return False  # ১৯. ৯৮ শতাংশ
        if word.isdigit() and len(word) <= 2:  # one of ১. ২. ৩. in a line numbers an item
            nearby = text[max(0, start - _SEQUENCE_REACH) : position + _SEQUENCE_REACH]
            numbers = {int(number) for number in _NUMBERED.findall(nearby)}
            if word.isdecimal() and not numbers.isdisjoint((int(word) - 1, int(word) + 1)):
                return False
        if self._lacks_dandas:
            return HAS_WORD.search(text, sentence_start, start) is not None or len(word) > 3
        # Among dandas, a dot near a comma is a slip for one, and one after a lone word clips it.
        clause = text[max(sentence_start, position - _COMMA_REACH) : position]
        has_open_list = _OPEN_LIST.search(_SAID.split(clause)[-1].lstrip(","))
        in_list = has_open_list or _LISTS_ON.match(text, position)
        follows_word = start > sentence_start and bool(word_before(text, start))
        return follows_word and not (in_list or _NUMBERED_WORD.search(word))

    def _end_of_sentence(self, mark: re.Match[str], quote: Quote | None) -> int:
        """Past the closing marks, or 0 if the sentence runs on."""
        text, end = self._text, mark.end()
        if quote and not HAS_WORD.search(text, end, quote.end):
            end = quote.end
            if self._continues_after(quote, mark[0]):
                return 0
        elif quote and self._is_short(quote):
            return 0
        closers = _CLOSERS.match(text, end)
        return closers.end() if closers else end

    def _is_short(self, quote: Quote) -> bool:
        words = self._text[quote.start : quote.end].split(maxsplit=_SHORT_QUOTE_WORDS)
        return len(words) <= _SHORT_QUOTE_WORDS

    def _continues_after(self, quote: Quote, sign: str) -> bool:
        text = self._text
        gap = _GAP.match(text, quote.end)
        resumes = gap.end() if gap else quote.end
        if text.count("\n", quote.end, resumes) > 1:
            return False
        word = word_after(text, resumes)
        if text.startswith(tuple(",;—–-।"), resumes) or word in word_list("quotatives"):
            # After speech, এমন or এভাবেই opens a new sentence unless a dash or comma joins it.
            return not (quote.is_speech and word.startswith("এ") and text[resumes] not in "—–-,")
        if quote.is_speech:
            return False
        # A title that asks or exclaims is inside a sentence.
        return (sign[0] in "?!" and self._is_short(quote)) or self._is_attributed(quote, resumes)

    def _is_attributed(self, quote: Quote, resumes: int) -> bool:
        """Whether a clause follows that only names the speaker: আক্ষেপ করে বলেন কৃষক।"""
        clause = _CLAUSE.match(self._text, resumes)
        said = _SAID.search(clause[0]) if clause else None
        if not (clause and said) or not said.start():
            return bool(said)
        # A comma, a quotation or another verb after it shows that new words are being reported.
        rest = clause[0][said.end() :]
        reports = _REPORTS.search(rest) or any(map(can_end_sentence, rest.split()[-1:]))
        is_near = "\n" not in self._text[quote.end : resumes]
        return is_near and len(clause[0].split()) <= _LONGEST_ATTRIBUTION and not reports
