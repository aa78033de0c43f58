"""Finding Bijoy in a text, and converting it while English and Unicode stay as they are."""

import re
import unicodedata

from summarizer.articles.bijoy.spelling import ALIASES, spell
from summarizer.articles.bijoy.words import WORD, weigh, which_are_bijoy

_ADDRESS = (
    r"(?:https?://|www\.)[!-{}~]+|[\w.+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+"
    r"|[a-z0-9.-]{2,64}\.(?:com|org|net|gov|edu|info|bd)\b[!-{}~]*"
)
_ROMAN_ITEM = r"(?<![^\s(])(?:i{1,3}|iv|vi{0,3}|ix|x)(?=\))"
_COLOUR_CODE = r"\x1b\[[0-9;]*m"
_LETTERED_ITEM = r"(?<![^\s(])[K-T](?=[)|])"  # ক) to ঞ)
_COLON = r"(?<!\S)t(?![^\s-])"  # a visarga by itself
_TOKEN = re.compile(
    rf"(?P<kept>{_ADDRESS}|{_ROMAN_ITEM}|{_COLOUR_CODE})|(?P<unicode>[\u0980-\u09ff][\u0980-\u09ff\u00ad]*)"
    rf"|(?P<mark>[|\\$ÐÑÒÓÔÕ]|{_LETTERED_ITEM}|{_COLON})|(?P<word>{WORD})",
    re.ASCII,
)
# A PDF viewer copies a mark that takes no room after the next glyph, and adds a space.
_LATE_MARK = re.compile("(?<=[A-Za-z`_])([w†‡])([¦^Öª©]) ?|(?<=[cMk])(v)([Öø¦]) (?=[A-Za-z_`ß])")
_STRAY_MARK = re.compile(r"(?<=\S) [Í©ª«Ö¨¦](?!\S)")
_DECOMPOSED = re.compile("[A-Za-z][\u0300-\u036f]")  # as macOS may save Ö
_UNICODE_ODDS = -20.0
_WINDOW = 8  # longer words running, of which over half must be known
_LEAST_BIJOY_SHARE = 0.25  # of a line's words; with less, it is an English line
_LIKELY_ODDS = 4.0
_CERTAIN_ODDS = 8.0


def is_bijoy(text: str) -> bool:
    """Whether some stretch of the text turns into words that we know."""
    words = [weigh(token[0]) for token in _TOKEN.finditer(_tidied(text)) if token["word"]]
    longer = [word.bangla if word.is_known else None for word in words if word.is_long]
    if len(longer) < _WINDOW:
        is_likely = sum(word.odds for word in words) > _LIKELY_ODDS
        return is_likely and 0 < len(longer) >= 2 * longer.count(None)
    windows = (longer[start : start + _WINDOW] for start in range(len(longer)))
    return any(len(set(window) - {None}) > _WINDOW / 2 for window in windows)


def convert(text: str, leaning: float = 0) -> str:
    """`leaning` is added to each word's odds of being Bijoy, where its font is known."""
    return "\n".join(_convert_line(line, leaning) for line in text.split("\n"))


def _tidied(typed: str) -> str:
    typed = _DECOMPOSED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), typed)
    return _STRAY_MARK.sub("", _LATE_MARK.sub(r"\2\1\4\3", typed.translate(ALIASES)))


def _convert_line(typed: str, leaning: float) -> str:
    line = _tidied(typed)
    tokens = list(_TOKEN.finditer(line))
    odds = [_odds(token, leaning) for token in tokens]
    chosen = which_are_bijoy(odds)
    telling = [is_chosen for is_chosen, each in zip(chosen, odds, strict=True) if each]
    if sum(telling) < _LEAST_BIJOY_SHARE * len(telling) and max(odds) < _CERTAIN_ODDS:
        return typed
    pieces, end = [], 0
    for token, is_chosen in zip(tokens, chosen, strict=True):
        pieces += [line[end : token.start()], _in_unicode(token, is_chosen)]
        end = token.end()
    return "".join(pieces) + line[end:]


def _odds(token: re.Match[str], leaning: float) -> float:
    if token["word"]:
        return weigh(token["word"]).odds + leaning
    return _UNICODE_ODDS if token["unicode"] else 0


def _in_unicode(token: re.Match[str], is_chosen: bool) -> str:
    if token["mark"]:
        return spell(token[0]).replace("ঃ", ":")
    return weigh(token[0]).bangla if token["word"] and is_chosen else token[0]
