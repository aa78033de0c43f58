"""Sentences that speak to the reader about the post or the site, and tell nothing of the story."""

import re

from summarizer.text.boilerplate import OUR_PAGES, PROMOTION, any_of
from summarizer.text.normalise import normalise, pattern
from summarizer.text.words import word_list

_YOU_OR_WE = pattern(
    r"আপন[িা]|আম(?:রা|াদের)|এই? (?:(?:ওয়েব)?সাইট|পোর্টাল)|ব্রাউজিং অভিজ্ঞতা"
    r"|(?:করুন|চাপুন|দেখুন|পড়ুন|চান)(?![ঀ-ৱ])|\b(?:we|our|you)\b"
)
_SITE_WORD = re.compile(any_of("site_words"), re.IGNORECASE)
# কুকি is also a people and a biscuit.
_USES_COOKIES = re.compile(
    r"কুকি[জস]?(?:ে?র)? (?:ব্যবহ|সংরক্ষ|মাধ্যমে|নীতি|সেটিং)|cookies", re.IGNORECASE
)
_REQUEST = re.compile(
    normalise(
        rf"(?:{any_of('follow_verbs')}|লাইক|শেয়ার|কমেন্ট|ফরো?ও?য়ার্ড|ছড়িয়ে)(?: \S+){{0,5}}?"
        r" (?:করুন|করবেন|দিন|দিবেন|দেবেন|রাখুন|থাকুন|জানান|ভুলবেন না|করো|দাও|প্লিজ)"
        r"(?: প্লিজ| সবাই)?\W{0,9}$"
    )
)
_POST = re.compile("পোস্ট|খবরটি|খবরটা|ভিডিওটি|সবাই|বন্ধু|প্লিজ|ভালো লাগলে|লাইক|সাবস্ক্রাইব")
_SIGN_OFF = re.compile(rf"{any_of('sign_offs')}(?: \S+){{0,2}}\W{{0,9}}$|^©")
_YOU = frozenset({"আপনি", "আপনার", "আপনাকে"})
_LONGEST_SIGN_OFF = 18  # tokens
_LONGEST_NOTICE = 60
# For speed, a sentence is looked at only if it has one of these tokens.
_CUES = frozenset(
    normalise(
        "আপনি আপনার আপনাকে আমরা আমাদের করুন থাকুন রাখুন জানান দিন দিবেন দেবেন করবেন ভুলবেন করো দাও প্লিজ"
        " হোন হন চান চাপুন পড়ুন কুকি কুকিজ কুকির ওয়েবসাইট ব্রাউজারে সাইট সাইটে ওয়েবসাইটে we We our you cookies"
    ).split()
) | {phrase.split()[-1] for phrase in word_list("boilerplate/sign_offs")}


def may_be_chatter(tokens: list[str]) -> bool:
    return not _CUES.isdisjoint(tokens)


def is_about_the_site(text: str, tokens: list[str]) -> bool:
    """Weak evidence alone, but enough for the neighbour of a notice."""
    if not may_be_chatter(tokens):
        return False
    return _SITE_WORD.search(text) is not None and _YOU_OR_WE.search(text) is not None


def speaks_to_the_reader(tokens: list[str]) -> bool:
    return not (_YOU.isdisjoint(tokens) or _is_reported(tokens))


def is_chatter(text: str, tokens: list[str], *, opens: bool = False, closes: bool = False) -> bool:
    """Of a normalised sentence. Less evidence will do where it opens or closes the text."""
    if not may_be_chatter(tokens):
        return False
    if PROMOTION.search(text) and OUR_PAGES.search(text):
        return True
    if len(tokens) > _LONGEST_NOTICE or _is_reported(tokens):
        return False
    if is_about_the_site(text, tokens):
        topics = {topic.lower() for topic in _SITE_WORD.findall(text)}
        is_telling = opens or closes or "কুকি" in topics
        if _USES_COOKIES.search(text) or (len(topics) > 1 and is_telling):
            return True
    if len(tokens) > _LONGEST_SIGN_OFF:
        return False
    if _REQUEST.search(text) and (closes or _POST.search(text) or OUR_PAGES.search(text)):
        return True
    return closes and _SIGN_OFF.search(text) is not None


def _is_reported(tokens: list[str]) -> bool:
    return not word_list("speech_verbs").isdisjoint(tokens[:-2]) or tokens[-1] in "’”"
