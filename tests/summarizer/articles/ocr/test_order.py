from summarizer.articles.ocr.order import in_blocks
from summarizer.articles.printed import Line


def test_a_notice_is_read_from_its_number_to_its_copy_list():
    places = {
        "number": (0, 0, 200),
        "date": (600, -2, 800),
        "body": (0, 100, 800),
        "signature": (600, 200, 800),
        "copies": (0, 300, 300),
    }
    lines = [Line(name, left, top, right, top + 20) for name, (left, top, right) in places.items()]
    lines.reverse()
    assert [lines[index].text for block in in_blocks(lines) for index in block] == list(places)
