import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import summarize
from summarizer.articles import Article
from summarizer.articles.bijoy import to_unicode
from summarizer.articles.bijoy.conversion import convert
from summarizer.articles.bijoy.spelling import CODES, spell
from summarizer.articles.files import read_file
from summarizer.text.normalise import normalise
from tests.summarizer.articles.sample import (
    BIJOY_PARAGRAPHS,
    BIJOY_TEXT,
    BIJOY_TITLE,
    PARAGRAPHS,
    TEXT,
    TITLE,
    site,
    tagged,
)

ENGLISH = "Give me the big file, and we will mail it to him in time | Page 2 of 10."


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("w¯¿", "স্ত্রি"),
        ("†PŠayix", "চৌধুরী"),
        ("e‡l©i", "বর্ষের"),
        ("KZ©„K KZ…©K", "কর্তৃক কর্তৃক"),
        ("Puv` Pvu`", "চাঁদ চাঁদ"),
        ("b~¨bZg", "ন্যূনতম"),
        ("i¨ve", "র\u200d্যাব"),
        ("wk¶v wkÿv", "শিক্ষা শিক্ষা"),
        ("kvwšÍ kvwš— AvÍxq", "শান্তি শান্তি আত্মীয়"),
        ("iæwU i“wU wbæ", "রুটি রুটি নিম্ন"),
        ("cjøx øvb", "পল্লী স্নান"),
        ("`ªæZ", "দ্রুত"),
    ],
)
def test_glyphs_are_put_in_spoken_order(typed, meant):
    assert spell(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("GB eQi SSC I HSC cix¶v n‡e|", "এই বছর SSC ও HSC পরীক্ষা হবে।"),
        ("Av‡M Login K‡i Pay Slip wb‡Z n‡e|", "আগে Login করে Pay Slip নিতে হবে।"),
        ("dj www.mail.gov.bd/2025 †_‡K Rvbv hv‡e|", "ফল www.mail.gov.bd/2025 থেকে জানা যাবে।"),
        ("L) 4_© †kÖwYi wd t 250 UvKv", "খ) ৪র্থ শ্রেণির ফি : ২৫০ টাকা"),
        ("wZwb e‡jb, “KvR †kl” n‡q‡Q|", "তিনি বলেন, “কাজ শেষ” হয়েছে।"),
        ("cÖ‡K․kj ¯‥zj •Zwi n‡e| • bZzb feb", "প্রকৌশল স্কুল তৈরি হবে। • নতুন ভবন"),
        ("wekw¦ e`¨vj‡q cvÖ _©x bvB|", "বিশ্ববিদ্যালয়ে প্রার্থী নাই।"),
    ],
)
def test_bijoy_among_english_numbers_and_marks(typed, meant):
    assert to_unicode(typed) == meant


def test_paragraphs_in_english_or_unicode_stay_as_they_are():
    unicode = "নতুন big screen ফোনের দাম 500 টাকা | খবর"
    mixed = "\n".join([ENGLISH, TEXT, BIJOY_PARAGRAPHS[0], unicode])
    assert to_unicode(mixed) == "\n".join([ENGLISH, TEXT, PARAGRAPHS[0], unicode])


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        ENGLISH,
        "Aj shokale notun setu khule deya hoyeche. Manush khub khushi.",
        f"John Mill († 1920) gave me a big mill. {TEXT}",
        TEXT.encode().decode("cp1252", "ignore"),
    ],
    ids=range(5),
)
def test_what_is_not_bijoy_is_left_alone(text):
    assert to_unicode(text) is text


@given(st.text(sorted(CODES | set(" \n.@")), max_size=80))
def test_any_codes_can_be_converted_and_keep_their_lines(text):
    assert convert(text).count("\n") == text.count("\n")


def test_summary_is_that_of_the_unicode_text_and_its_sentences_are_slices_of_it():
    summary, expected = summarize(BIJOY_TEXT, BIJOY_TITLE), summarize(TEXT, TITLE)
    assert (summary.text, summary.title) == (expected.text, TITLE)
    assert (summary.converted, expected.converted) == (TEXT, None)
    assert all(summary.converted[s.start : s.end] == s.text for s in summary.sentences)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_text_file(encoding):
    assert read_file("story.txt", BIJOY_TEXT.encode(encoding)) == Article(TEXT)


def test_codes_that_were_taken_apart_into_letters_and_accents():
    assert to_unicode(unicodedata.normalize("NFD", BIJOY_TEXT)) == TEXT


def test_ansi_that_another_program_took_for_latin_1():
    assert to_unicode(BIJOY_TEXT.encode("cp1252").decode("latin-1")) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_page_whose_elements_end_within_words(encoding):
    cut = [text.replace("‡", "‡</span><span>") for text in BIJOY_PARAGRAPHS]
    body = tagged(cut, '<p><font face="SutonnyMJ"><span>', "</span></font></p>")
    page = site(f"<article><h1>{BIJOY_TITLE}</h1>{body}</article>", title=BIJOY_TITLE)
    article = read_file("story.html", page.encode(encoding, "xmlcharrefreplace"))
    assert (article.title, article.text) == (normalise(TITLE), normalise(TEXT))
