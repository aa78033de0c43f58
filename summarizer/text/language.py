"""Refuses text that is not Bangla, naming what it probably is."""

import re

from summarizer.errors import Cause, RefusedError
from summarizer.text.words import word_list

_BANGLA = re.compile("[\u0985-\u09e3]+")
_DEVANAGARI = re.compile("[\u0904-\u0963]+")
_LATIN = re.compile("[a-z]+")
_FOREIGN = re.compile("[^\\W\\d_\u0980-\u09ff]+")
_ADDRESS = re.compile(r"(?:https?://|www\.|[@#])\S+")
# Bijoy fonts draw Bangla over Latin codes: "evsjv‡`k" shows as বাংলাদেশ.
_BIJOY = re.compile("[‡†©¨¯ÖÎ×ø‰ˆŠ¤œš¶]|[a-z`][A-Z]|`[a-z]|[b-df-hj-np-tw-z]v")
# Letters that Assamese has and Bangla lacks.
_ASSAMESE = re.compile("[\u09f0\u09f1]")
_LEAST_BANGLA_SHARE = 0.3  # of the words

_MESSAGES = {
    Cause.EMPTY: "There are no words to summarize.",
    Cause.ENGLISH: "This looks like English. Only Bangla text can be summarized.",
    Cause.ROMANISED: "This looks like Bangla in Latin letters. Send it in Bangla script.",
    Cause.HINDI: "This looks like Hindi. Only Bangla text can be summarized.",
    Cause.BIJOY: "This looks like Bangla in an old font that cannot be converted. Use Unicode.",
    Cause.NOT_BANGLA: "This is not Bangla. Only Bangla text can be summarized.",
}


def require_bangla(text: str) -> None:
    """Bangla mixed with English passes."""
    # র, া and ে make up a fifth of Bangla prose, so most texts pass without a closer look.
    if (text.count("র") + text.count("া") + text.count("ে")) * 8 > len(text) and "ৰ" not in text:
        return
    text = _ADDRESS.sub(" ", text)
    bangla_words, foreign_words = _BANGLA.findall(text), _FOREIGN.findall(text)
    bangla, foreign = len(bangla_words), len(foreign_words)
    is_assamese = len(_ASSAMESE.findall(text)) > text.count("র")
    if not bangla or is_assamese or bangla < _LEAST_BANGLA_SHARE * (bangla + foreign):
        letters = sum(map(len, foreign_words))
        cause = _likely_cause(text, letters) if bangla + foreign else Cause.EMPTY
        raise RefusedError(cause, _MESSAGES[cause])


def _likely_cause(text: str, letters: int) -> Cause:
    if sum(map(len, _DEVANAGARI.findall(text))) * 2 > letters:
        return Cause.HINDI
    words = _LATIN.findall(text.lower())
    if sum(map(len, words)) * 2 <= letters:
        return Cause.NOT_BANGLA
    english = sum(word in word_list("english") for word in words)
    romanised = sum(word in word_list("romanised") for word in words)
    if len(_BIJOY.findall(text)) > max(len(text.split()) / 2, english):
        return Cause.BIJOY
    if romanised > english and romanised * 20 >= len(words):
        return Cause.ROMANISED
    return Cause.ENGLISH if english * 12 >= len(words) or text.isascii() else Cause.NOT_BANGLA
