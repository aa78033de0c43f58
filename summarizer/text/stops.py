"""Tells a mark that ends a sentence from one that does not, in normalised text."""

import re
from bisect import bisect_right

from summarizer.text.normalise import normalise
from summarizer.text.quotes import Quote
from summarizer.text.words import (
    HAS_WORD,
    LETTER,
    can_end_sentence,
    word_after,
    word_before,
    word_list,
)

_BANGLA_LETTER = "[\u0985-\u09df]"
# A run of closing marks. The first group matches for a lone danda between two Bangla words.
_STOP = re.compile(
    rf"[।॥?!|.](?:((?<={_BANGLA_LETTER}{{2}}।)(?=\s*[\u0985-\u09ef]))"
    r"|(?: ?[।॥?!|]|\.|(?<=।),|(?<=[?!]),(?!\s))*)"
)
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
_URL_SO_FAR = re.compile(r"(?:://|www\.|\.[a-z]{2,}/)[!-~]*$")

# How far back to look for each thing, in characters, so that no step grows with the text.
_ITEM_NUMBER_REACH = 8
_ITEM_REACH = 170
_URL_REACH = 200
_BRACKET_REACH = 300
_SHORTEST_SENTENCE = 5  # characters; anything shorter may be an item's letter
# A quotation this short stays whole, with both its marks and its speaker.
_SHORT_QUOTE_WORDS = 12
# With this many full stops and pipes to each danda, those do the danda's job.
_STOPS_PER_DANDA = 4


class StopFinder:
    def __init__(self, text: str, quotes: list[Quote]) -> None:
        self._text = text
        self._quotes = quotes
        self._quote_ends = [quote.end for quote in quotes]
        dandas = text.count("।")
        other_stops = text.count(". ") + text.count("|") if "." in text or "|" in text else 0
        self._lacks_dandas = not dandas or dandas * _STOPS_PER_DANDA < other_stops

    def ends(self, start: int, block_end: int) -> list[int]:
        """Where the sentences of a block of text end."""
        ends = []
        for mark in _STOP.finditer(self._text, start, block_end):
            position, end = mark.span()
            if position < start:
                continue
            quote = self._quote_at(position) if self._quotes else None
            is_plain_danda = mark.lastindex is not None
            if not (is_plain_danda or self._can_end(mark, start)):
                continue
            if quote or not is_plain_danda:
                end = min(self._end_of_sentence(mark, quote), block_end)
            if end:
                ends.append(end)
                start = end
        return [*ends, block_end]

    def _can_end(self, mark: re.Match[str], sentence_start: int) -> bool:
        position, sign = mark.start(), mark[0]
        if sign[0] in "?!":
            return not self._asks_in_passing(mark)
        if self._numbers_an_item(position, sentence_start):
            return False
        if sign[0] == "|":
            return self._lacks_dandas or can_end_sentence(word_before(self._text, position))
        return sign[0] != "." or "।" in sign or (sign == "." and self._is_full_stop(position))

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

    def _is_full_stop(self, position: int) -> bool:
        text = self._text
        word = word_before(text, position)
        if word.lower() in word_list("abbreviations") or (len(word) == 1 and not word.isdigit()):
            return False
        is_verb = can_end_sentence(word)
        if HAS_WORD.match(text, position + 1):
            return is_verb and len(word) > len("হবে")  # anything shorter may be part of a name
        # English goes on with a capital; before Bangla, a word such as Bros. is an abbreviation.
        following = word_after(text, position)[:1]
        is_english = (word.isascii() and word.isalpha()) and (
            following.isupper() or (word.islower() and len(word) > 2 and not following.isascii())
        )
        return is_verb or is_english or (self._lacks_dandas and bool(word))

    def _end_of_sentence(self, mark: re.Match[str], quote: Quote | None) -> int:
        """Past the closing marks, or 0 if the sentence runs on."""
        text, end = self._text, mark.end()
        if quote and not HAS_WORD.search(text, end, quote.end):
            end = quote.end
            if self._continues_after(quote, mark[0]):
                return 0
        elif quote and self._is_short(quote):
            return 0
        if closers := _CLOSERS.match(text, end):
            end = closers.end()
            if ")" in closers[0] and mark[0][0] in "?!" and not self._opened_sentence(end):
                return 0
        return end

    def _quote_at(self, position: int) -> Quote | None:
        index = bisect_right(self._quote_ends, position)
        is_inside = index < len(self._quotes) and self._quotes[index].start < position
        return self._quotes[index] if is_inside else None

    def _is_short(self, quote: Quote) -> bool:
        words = self._text[quote.start : quote.end].split(maxsplit=_SHORT_QUOTE_WORDS)
        return len(words) <= _SHORT_QUOTE_WORDS

    def _opened_sentence(self, end: int) -> bool:
        """Whether the bracket that closes at `end` holds a sentence of its own."""
        before = self._text[max(0, end - _BRACKET_REACH) : end].rpartition("(")[0].rstrip()
        return not before or before[-1] in "।?!"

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
        # ‘...।’ বলেন মন্ত্রী। Or a title that asks or exclaims, inside a sentence.
        is_title = sign[0] in "?!" and self._is_short(quote)
        return is_title or (word in word_list("speech_verbs") and can_end_sentence(word))
