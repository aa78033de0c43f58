"""From what was read to an article. These need no engine."""

import pytest

from summarizer.articles.formats.picture import join_parts
from summarizer.articles.ocr import Block, Scan
from summarizer.articles.printed import Line
from summarizer.errors import Cause, RefusedError
from summarizer.text.normalise import normalise
from tests.pictures import ADVERT, HEADLINE, MENU, PARAGRAPHS

STORY = list(map(normalise, PARAGRAPHS))


def block(text, top, left=20, size=20, width=500, on_a_screen=True):
    words = normalise(text).split()
    texts = [" ".join(words[start : start + 7]) for start in range(0, len(words), 7)]
    lines = (
        Line(line, left, y, left + min(width, 13 * len(line)), y + size, size=size)
        for y, line in zip(range(top, 9999, size * 3 // 2), texts, strict=False)
    )
    return Block(tuple(lines), (255, 255, 255), on_a_screen)


def scan(*blocks, fault=None):
    return Scan(blocks, 900, 1200, fault)


def paragraphs(*scans):
    return join_parts(scans).text.split("\n\n")


def test_a_side_column_a_caption_and_a_labelled_advert_are_dropped():
    screen = scan(
        block(MENU, 10),
        block(HEADLINE, 60, size=32),
        block(STORY[0], 130),
        block("বিজ্ঞাপন", 250, left=240, size=12),
        block(ADVERT, 280, left=90, width=360),
        block(STORY[1], 360),
        block("গতকাল সকালে তোলা সেতুর দৃশ্য।", 480, size=14),
        block(STORY[2], 530),
        block("বাজারে আবার বেড়েছে চালের দাম", 130, left=620, width=200),
    )
    assert paragraphs(screen) == [normalise(HEADLINE), *STORY[:3]]


def test_paper_keeps_its_small_print():
    note = "আবেদন ডাকযোগে পাঠাতে হবে।"
    blocks = block(STORY[0], 100, on_a_screen=False), block(note, 300, size=14, on_a_screen=False)
    assert paragraphs(scan(*blocks, block(STORY[1], 400, on_a_screen=False)))[1] == note


def test_pictures_that_do_not_overlap_stay_in_the_order_given():
    first, second = (
        scan(block(one, 400), block(other, 520)) for one, other in (STORY[:2], STORY[2:])
    )
    assert paragraphs(second, scan(fault=Cause.EMPTY), first) == STORY[2:] + STORY[:2]


def test_a_sentence_cut_by_the_screen_s_edge_is_doubtful():
    cut = " ".join(STORY[1].split()[:14])
    article = join_parts([scan(block(STORY[0], 100), block(cut, 220))])
    assert [end for _, end in article.doubtful_numbers] == [len(article.text)]


def test_several_cards_give_a_headline_each():
    other = normalise("বাজারে আবার বেড়েছে চালের দাম")
    article = join_parts([scan(block(text, 700, size=50)) for text in (HEADLINE, other)])
    assert article.text.split("\n\n") == [normalise(HEADLINE), other]
    assert article.is_headline_only


def test_one_poor_picture_refuses_the_album():
    with pytest.raises(RefusedError) as refused:
        join_parts([scan(block(STORY[0], 100)), scan(fault=Cause.POOR_READ)])
    assert refused.value.cause is Cause.POOR_READ


@pytest.mark.parametrize("last_line", ["নির্বাচন", "১৬ ডিসেম্বর ২০২৫", "২৫০"])
def test_a_card_keeps_a_line_of_its_headline_that_looks_like_a_trimming(last_line):
    card = scan(block(HEADLINE, 400, size=40), block(last_line, 455, size=40))
    assert paragraphs(card) == [normalise(f"{HEADLINE} {last_line}")]


def test_a_card_s_logo_and_promotion_are_not_given_for_a_headline_that_was_not_found():
    with pytest.raises(RefusedError) as refused:
        paragraphs(scan(block("দৈনিক খবর", 10), block("১২ মার্চ বিস্তারিত কমেন্টে দেখুন", 900)))
    assert refused.value.cause is Cause.POOR_READ


def test_a_story_that_begins_with_its_date_is_no_card():
    body = block(" ".join(["প্রকাশ: ১২ মার্চ ২০২৬", *STORY]), 130)
    assert STORY[-1] in " ".join(paragraphs(scan(block(HEADLINE, 60, size=32), body)))
