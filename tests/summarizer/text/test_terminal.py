import json

from summarizer.text.terminal import printable, printable_json

HOSTILE = "খবর\x1b]0;title\x07\x9b2J\u202eশেষ\rনতুন\r\n\tর\u200d্যাব"


def test_controls_are_shown_and_not_obeyed():
    assert printable(HOSTILE) == "খবর\ufffd]0;title\ufffd\ufffd2J\ufffdশেষ নতুন\n\tর\u200d্যাব"


def test_json_is_safe_to_print_and_loses_nothing():
    line = printable_json({"text": HOSTILE})
    assert printable(line) == line
    assert json.loads(line) == {"text": HOSTILE}
    assert "খবর" in line
