from summarizer.articles.printed import Line
from summarizer.articles.printed.paragraphs import join_lines
from tests.summarizer.articles.made import wrapped
from tests.summarizer.articles.sample import PARAGRAPHS, TEXT


def printed(*texts):
    """Evenly spaced, with letters half as wide as they are high."""
    return [Line(text, 0, 14 * row, 5 * len(text), 14 * row + 10) for row, text in enumerate(texts)]


def test_paragraphs_with_no_gap_between_them_end_on_their_short_lines():
    assert join_lines(printed(*filter(None, wrapped(PARAGRAPHS, 64)))).text == TEXT


def test_heading_in_the_same_type_as_the_text():
    lines = printed("নতুন সেতু", *wrapped(PARAGRAPHS[:1], 60)[:-1])
    assert join_lines(lines).text == f"নতুন সেতু\n\n{PARAGRAPHS[0]}"


def test_lines_beside_a_picture_are_not_short():
    text = PARAGRAPHS[0] + " " + PARAGRAPHS[1]
    narrow = wrapped([text], 45)[:3]
    lines = printed(*narrow, *wrapped([text[len(" ".join(narrow)) + 1 :]], 90)[:-1])
    assert join_lines(lines).text == text


def test_number_that_ends_a_sentence_opens_no_item():
    lines = printed("সেতু দিয়ে দিনে চলা গাড়ির সংখ্যা এখন", "৪০। আগে তা ছিল অনেক কম।")
    assert "\n" not in join_lines(lines).text


def test_range_broken_at_its_hyphen():
    assert join_lines(printed("অর্থবছর ২০২৪-", "২৫ শেষ হলো।")).text == "অর্থবছর ২০২৪-২৫ শেষ হলো।"


def test_doubtful_numbers_keep_their_places():
    first, second = printed("সেতুটি নির্মাণে ব্যয় হয়েছে", "প্রায় ৩২ কোটি টাকা।")
    start = second.text.index("৩২")
    text, [span] = join_lines([first, second._replace(doubtful=((start, start + 2),))])
    assert text[slice(*span)] == "৩২"


def test_headline_of_two_lines_over_closely_set_text():
    headline = [Line("নতুন সেতু চালু হওয়ায় কমল যাতায়াতের", 0, -70, 300, -50, size=20)]
    headline += [Line("সময়", 0, -42, 40, -22, size=20)]
    text = join_lines(headline + printed(*wrapped(PARAGRAPHS[:2], 60)[:-1][:3])).text
    assert text.startswith("নতুন সেতু চালু হওয়ায় কমল যাতায়াতের সময়\n\n")


def test_centred_lines_of_a_signature_stay_apart():
    texts = "উপ পরীক্ষা নিয়ন্ত্রক", "নমুনা মাধ্যমিক শিক্ষা বোর্ড, ঢাকা"
    lines = [each._replace(left=-each.width / 2, right=each.width / 2) for each in printed(*texts)]
    assert join_lines(lines).text == "\n\n".join(texts)
