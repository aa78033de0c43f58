"""The length that a reader asks for, as opposed to a number that opens their story."""

import re
from contextlib import suppress

from bot.services.subjects import MOST_CHARACTERS_READ, STEM_CHARACTERS
from bot.storage.units import Unit, length_of
from summarizer import split_sentences
from summarizer.length import Length
from summarizer.text.endings import splits
from summarizer.text.months import BANGLA_MONTH
from summarizer.text.normalise import normalise
from summarizer.text.words import is_word, tokenize_typed, word_list

LARGEST_COUNT = 99  # a larger number before Bangla words is a year or a sum
LARGEST_USUAL_COUNT = 10
OPENING_CHARACTERS = 80

_SENTENCES = r"(?:টি|টা)? ?(?:বাক্যে?র?|লাইনে?র?|sentences?|lines?)"
_LENGTH = re.compile(
    r"(?P<amount>-?\d{1,6}(?:\.\d{1,6})?)"
    r"(?:(?P<percent> ?[%％])|(?P<unit> ?(?:টি|টা)? ?(?:বাক্যে?|sentences?)))?(?P<gap>\s+|$)"
)
# Where there is no text that it could open, a length may be spelled out, or follow a link.
_LONE_LENGTH = re.compile(
    rf"(?P<amount>\d{{1,6}}) ?(?:(?P<percent>[%％]|শতাংশ|percent)|{_SENTENCES}|টি|টা)?"
)
_IN_A_REQUEST = re.compile(rf"(?<!\S)(?P<amount>\d{{1,2}}) ?{_SENTENCES}(?![^\s।,.?!])")
_COMPOUND = re.compile(normalise("(?<=.)(?:ব্যাপী|বিশিষ্ট)$"))
# New words for people and bodies are freely made with these, as in সংবাদকর্মী or পাচারকারী.
_COUNTED_ENDING = re.compile(
    normalise(
        "(?<=..)(?:কারী|কারবারি|জীবী|বিদ|বাজ|যোদ্ধা|কর্মী|শ্রমিক|ছাত্রী?|শিক্ষক|নেতা|চালক|যাত্রী"
        "|ব্যবসায়ী|সদস্য|প্রতিষ্ঠান)$"
    )
)
_NUMBER_WORDS = normalise("শূন্য এক দুই তিন চার পাঁচ ছয় সাত আট নয় দশ").split()
_BANGLA_DIGIT, _LATIN_DIGIT = re.compile("[০-৯]"), re.compile("[0-9]")


class BadLengthError(Exception):
    """A length such as 0 or 150%."""


def take_length(argument: str) -> tuple[Length | None, str]:
    """Split "25% …" or "৩ …" into a length and the rest."""
    words = argument.split()
    if lone := _LONE_LENGTH.fullmatch(" ".join(word for word in words if "/" not in word)):
        return _length(lone), " ".join(word for word in words if "/" in word)
    match = _LENGTH.match(argument)
    if match is None or _opens_the_text(match, argument[match.end() :]):
        return None, argument
    return _length(match), argument[match.end() :]


def length_in_comment(comment: str) -> Length | None:
    """As in "২৫%" or "৩ বাক্যে বলো". Any other number in a comment is about the news."""
    if match := _LONE_LENGTH.fullmatch(comment.strip()) or _IN_A_REQUEST.search(comment):
        with suppress(BadLengthError):
            return _length(match)
    return None


def _opens_the_text(number: re.Match[str], rest: str) -> bool:
    amount, opening = number["amount"], rest[:OPENING_CHARACTERS]
    if number["unit"] or "\n" in number["gap"] or not rest or "/" in opening.split()[0]:
        return False
    is_latin = amount.isascii()
    if is_latin and _BANGLA_DIGIT.search(rest) and not _LATIN_DIGIT.search(rest):
        return False  # the story writes its numbers otherwise
    # A name in Latin letters may stand between, as in "৩ BNP নেতা".
    words = [word for word in tokenize_typed(opening) if is_word(word) and not word.isascii()]
    if not words:
        return False
    if _is_counted(words[0]) or _is_said_again(amount, words[0], rest):
        return True
    if number["percent"]:
        return "." in amount
    if "." in amount or int(amount) > LARGEST_COUNT:
        return True
    # Nobody asks for more sentences than the story has.
    return not is_latin and int(amount) > max(LARGEST_USUAL_COUNT, len(split_sentences(rest)) - 1)


def _is_counted(word: str) -> bool:
    word = _COMPOUND.sub("", word)
    bases = {word, *(base for base, _ in splits(word))}
    bases |= {base for longer in bases for base, _ in splits(longer)}  # as in জেলাতেই
    is_month = any(re.fullmatch(BANGLA_MONTH, base) for base in bases)
    is_compound = any(map(_COUNTED_ENDING.search, bases))
    return is_month or is_compound or not word_list("counted_words").isdisjoint(bases)


def _is_said_again(amount: str, word: str, story: str) -> bool:
    """Whether the story has the same number before the same word further on."""
    if not amount.isdigit():
        return False
    spelled = _NUMBER_WORDS[int(amount) : int(amount) + 1]
    number = "|".join([amount, *spelled])
    stem = min([word, *(base for base, _ in splits(word))], key=len)[:STEM_CHARACTERS]
    again = rf"\s(?:{number})(?:টি|টা| ?জন)? {re.escape(stem)}"
    return bool(re.search(again, normalise(story[:MOST_CHARACTERS_READ])))


def _length(number: re.Match[str]) -> Length:
    unit = Unit.PERCENT if number.groupdict().get("percent") else Unit.SENTENCES
    try:
        return length_of(round(float(number["amount"])), unit)
    except ValueError:
        raise BadLengthError from None
