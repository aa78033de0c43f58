"""Splits text into sentences, each a trimmed slice of it."""

import re
from bisect import bisect_right

from summarizer.text.boilerplate import LEADING_DATELINE
from summarizer.text.lines import hard_breaks
from summarizer.text.normalise import BLANKS, INVISIBLE, SPACES, normalise
from summarizer.text.quotes import Quote, find_quotes
from summarizer.text.words import LETTER, can_end_sentence, word_after, word_before, word_list

Span = tuple[int, int]

_TERMINATOR = re.compile(rf"[।৷॥?!|.](?:[ {INVISIBLE}]?[।৷॥?!|]|\.|(?<=।),|(?<=[?!]),(?!\s))*")
_PLAIN_DANDA = re.compile("(?<=[\u0985-\u09df]{2})।[ \n]?[\u0985-\u09ef]")
_CLOSERS = re.compile(rf"[)\]}}’”»{INVISIBLE}]*+(?:[\"'](?![{LETTER}]))*[।৷]?")
_GAP = re.compile(rf"[\s{INVISIBLE}]*+")
_AFTER_DATELINE = re.compile(r"[:ঃ—]|[–-](?=\s)|\|\|?")
_HAS_WORD = re.compile(f"[{LETTER}]")
_ITEM_NUMBER = re.compile(rf"(?:^|[:ঃ—])[\s{INVISIBLE}]*\(?(?:\d{{1,2}}|[ক-ঞa-h])$")
# আসামিরা হলেন ১। রহিম, ২। করিম: the first number of such a list, or a later one.
_ITEM = r"[।৷][^।৷]{3,150}(?:[,;]|\sও|\sএবং)\s+"
_FIRST_IN_LIST = re.compile(rf"(?<=\s)[১1]{_ITEM}[২2][।৷]")
_NEXT_IN_LIST = re.compile(rf"\d{_ITEM}\d\d?$")
# ভোট কবে?—এমন প্রশ্নে তিনি বলেন, ...
_REPORTED_QUESTION = re.compile(
    r"[,;]\s|[—–-]? ?\r?\n?(?:এমন\s+(?:এক\s+)?প্রশ্নে|এ\s+প্রশ্নের\s+জবাবে|জানতে\s+চাইলে)"
    r"|[—–-]\s*এই?\s"
)
_URL_SO_FAR = re.compile(r"(?:://|www\.|\.[a-z]{2,}/)[!-~]*$")
# A quotation this short stays whole, with both its marks and its speaker.
_SHORT_QUOTE_WORDS = 12


def split_sentences(text: str) -> list[str]:
    """The sentences, headings and list items of a text, each a trimmed slice of it."""
    return [text[start:end] for start, end in sentence_spans(text, find_quotes(text))]


def sentence_spans(text: str, quotes: list[Quote]) -> list[Span]:
    finder = _EndFinder(text, quotes)
    ends: list[int] = []
    start = 0
    for block_end in [*hard_breaks(text), len(text)]:
        ends += finder.ends(start, block_end)
        start = block_end
    spans = _trimmed(text, ends)
    # A dateline may follow a headline and its caption.
    return [part for span in spans[:3] for part in _without_dateline(text, span)] + spans[3:]


def _trimmed(text: str, ends: list[int]) -> list[Span]:
    """Cut at `ends`. Stray marks and emoji stay with the sentence before them."""
    spans: list[Span] = []
    start = 0
    for end in ends:
        piece = text[start:end]
        last = start + len(piece.rstrip(SPACES))
        first = end - len(piece.lstrip(BLANKS))
        if _HAS_WORD.search(piece) or (first < last and not spans):
            if len(spans) == 1 and not _HAS_WORD.search(text, *spans[0]):
                first = spans.pop()[0]
            spans.append((first, last))
        elif first < last:
            spans[-1] = (spans[-1][0], last)
        start = end
    return spans


def _without_dateline(text: str, span: Span) -> list[Span]:
    start, end = span
    head = text[start : min(end, start + 100)]
    for mark in _AFTER_DATELINE.finditer(head):
        if LEADING_DATELINE.fullmatch(normalise(head[: mark.end()]).strip()):
            rest = text[start + mark.end() : end].lstrip(BLANKS)
            if len(rest.split(maxsplit=3)) > 3:
                return [(start, start + mark.end()), (end - len(rest), end)]
    return [span]


class _EndFinder:
    def __init__(self, text: str, quotes: list[Quote]) -> None:
        self._text = text
        self._quotes = quotes
        self._quote_ends = [quote.end for quote in quotes]
        # Where a text has hardly any dandas, its full stops and pipes do that job.
        dandas = text.count("।") + text.count("৷")
        self._lacks_dandas = dandas * 4 < text.count(". ") + text.count("|") or not dandas

    def ends(self, start: int, block_end: int) -> list[int]:
        ends = []
        for mark in _TERMINATOR.finditer(self._text, start, block_end):
            if mark.start() < start:
                continue
            end: int | None = mark.end()
            # Most are a danda between two words, outside any quotation.
            if not _PLAIN_DANDA.match(self._text, mark.start()) or self._quote_at(mark):
                end = self._end_of_sentence(mark, block_end) if self._can_end(mark, start) else None
            if end is not None:
                ends.append(end)
                start = end
        return [*ends, block_end]

    def _can_end(self, mark: re.Match[str], sentence_start: int) -> bool:
        text, position, sign = self._text, mark.start(), mark[0]
        if sign[0] in "?!":
            before = text[max(0, position - 200) : position]
            in_link = text[mark.end() : mark.end() + 1].isalnum() and _URL_SO_FAR.search(before)
            after = normalise(text[mark.end() : mark.end() + 30]).lstrip(" ")
            is_reported = _REPORTED_QUESTION.match(after)
            return not (in_link or is_reported or before.endswith(("(", "[")))
        if not "\u0985" <= text[position - 1] <= "\u09df" or position - sentence_start < 5:
            head = text[max(sentence_start, position - 8) : position]
            number = _ITEM_NUMBER.search(head)
            if number and (position - sentence_start <= 8 or number[0][0] in ":ঃ—"):
                # ১:১৫। is a time, not item fifteen.
                return number.start() > 0 and head[number.start() - 1].isdigit()
            if text[position - 1].isdigit() and self._numbers_an_item(position, sentence_start):
                return False
        if sign[0] == "|":
            return self._lacks_dandas or can_end_sentence(word_before(text, position))
        return sign[0] != "." or (sign == "." and self._is_full_stop(position)) or "।" in sign

    def _numbers_an_item(self, position: int, sentence_start: int) -> bool:
        return bool(
            _FIRST_IN_LIST.match(self._text, position - 1)
            or _NEXT_IN_LIST.search(self._text, max(sentence_start, position - 170), position)
        )

    def _is_full_stop(self, position: int) -> bool:
        text = self._text
        word = word_before(text, position)
        if word.lower() in word_list("abbreviations") or (len(word) == 1 and not word.isdigit()):
            return False
        is_verb = can_end_sentence(word)
        if _HAS_WORD.match(text, position + 1):
            return is_verb and len(word) > 3
        # English goes on with a capital; before Bangla, a word such as Bros. is an abbreviation.
        following = word_after(text, position)[:1]
        is_english = (word.isascii() and word.isalpha()) and (
            following.isupper() or (word.islower() and len(word) > 2 and not following.isascii())
        )
        return is_verb or is_english or (self._lacks_dandas and bool(word))

    def _end_of_sentence(self, mark: re.Match[str], block_end: int) -> int | None:
        """Past the closing marks, or None if the sentence runs on."""
        text, end = self._text, mark.end()
        quote = self._quote_at(mark)
        if quote and not _HAS_WORD.search(text, end, quote.end):
            end = quote.end
            if self._continues_after(quote, mark[0]):
                return None
        elif quote and self._is_short(quote):
            return None
        closers = _CLOSERS.match(text, end)
        if closers:
            end = closers.end()
            if ")" in closers[0] and mark[0][0] in "?!" and not self._opened_sentence(end):
                return None
        return min(end, block_end)

    def _quote_at(self, mark: re.Match[str]) -> Quote | None:
        index = bisect_right(self._quote_ends, mark.start())
        is_inside = index < len(self._quotes) and self._quotes[index].start < mark.start()
        return self._quotes[index] if is_inside else None

    def _is_short(self, quote: Quote) -> bool:
        words = self._text[quote.start : quote.end].split(maxsplit=_SHORT_QUOTE_WORDS)
        return len(words) <= _SHORT_QUOTE_WORDS

    def _opened_sentence(self, end: int) -> bool:
        """Whether the bracket that closes at `end` holds a sentence of its own."""
        before = self._text[max(0, end - 300) : end].rpartition("(")[0].rstrip()
        return not before or before[-1] in "।৷?!"

    def _continues_after(self, quote: Quote, sign: str) -> bool:
        text = self._text
        gap = _GAP.match(text, quote.end)
        resumes = gap.end() if gap else quote.end
        if text.count("\n", quote.end, resumes) > 1:
            return False
        word = word_after(text, resumes)
        if text[resumes : resumes + 1] in tuple(",;—–-।৷") or word in word_list("quotatives"):
            return not (quote.is_speech and word.startswith("এ") and text[resumes] not in "—–-,")
        if quote.is_speech:
            return False
        # ‘...।’ বলেন মন্ত্রী। Or a title that asks or exclaims, inside a sentence.
        is_title = sign[0] in "?!" and self._is_short(quote)
        return is_title or (word in word_list("speech_verbs") and can_end_sentence(word))
