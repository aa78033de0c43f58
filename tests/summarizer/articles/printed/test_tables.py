from summarizer.articles.printed import Line
from summarizer.articles.printed.paragraphs import join_lines
from summarizer.articles.printed.tables import in_rows


def by_column(*columns):
    return [
        Line(text, 150 * side, 14 * row, 150 * side + 5 * len(text), 14 * row + 10)
        for side, texts in enumerate(columns)
        for row, text in enumerate(texts)
    ]


def test_cells_read_column_by_column_become_rows_and_keep_their_doubts():
    *cells, last = by_column(["জেলা", "ঢাকা", "খুলনা"], ["সেতু", "১২", "৮"], ["ব্যয়", "৩৪০", "২১০"])
    text, [span] = join_lines(in_rows([*cells, last._replace(doubtful=((0, 3),))]))
    assert text == "জেলা সেতু ব্যয়\n\nঢাকা ১২ ৩৪০\n\nখুলনা ৮ ২১০"
    assert text[slice(*span)] == "২১০"


def test_narrow_columns_of_prose_are_no_table():
    lines = by_column(*[["নতুন সেতুটি গতকাল", "চালু হয়েছে।", "এতে খুশি দুই", "পারের মানুষ।"]] * 3)
    assert in_rows(lines) == lines


def test_figures_in_one_column_do_not_run_together():
    assert join_lines(by_column(["৩৪০", "২১০"])).text == "৩৪০\n\n২১০"
