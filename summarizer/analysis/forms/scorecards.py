"""A scorecard is already a summary: rows of figures with no verb, some of them scores."""

from summarizer.analysis.forms.form import Form
from summarizer.analysis.forms.sheet import Sheet
from summarizer.text.normalise import pattern

_SCORE = pattern(
    r"(?<![\d/–-])(?:\d{2,3} ?[/-] ?\d|\d/\d\d?|\d ?[–-] ?\d)(?![\d/–-])|\d\*|\d \(\d|\d ওভার"
    r"|(?<=\D )\d\d+ ?[–-] ?\d\d+ (?!মি|সাল|অর্থ|মৌসুম)"
)
SHOW_TIME = pattern(r"(?:সকাল|বেলা|দুপুর|বিক[ো]ল|সন্ধ্যা|রাত) ?\d|^\d\d?[.:-]\d\d\b")
_ROW_MARKS = frozenset(":;(/")
_RESULT = pattern(r"(?:ফল|ফলাফল|টস|গোলদাতা|সিরিজ|ম্যাচ ?সেরা|\S+ অব দ্য \S+) ?[:ঃ—–-]")
_TOP = 6  # sentences, which in a scorecard have as many figures
_FEWEST_SCORES = 2
_WORDS_PER_FIGURE = 4


def read(sheet: Sheet, form: Form) -> Sheet | None:
    tokens = [token for sentence in sheet.tokens[:_TOP] for token in sentence]
    figures = sum(token[0].isdigit() for token in tokens)
    if figures < max(_TOP, len(tokens) / (2 * _WORDS_PER_FIGURE)):
        return None
    sheet = sheet.by_lines()
    rows = [index for index in range(sheet.size) if _is_row(sheet, index)]
    scores = sum(len(_SCORE.findall(sheet.texts[index])) for index in rows)
    # A television listing writes its times as scores are written.
    times = sum(len(SHOW_TIME.findall(sheet.texts[index])) for index in rows)
    if sheet.size == 1 or scores < _FEWEST_SCORES + 2 * times or not sheet.is_mostly(rows):
        return None
    form.added.update(index for index in rows if _SCORE.search(sheet.texts[index]))
    form.is_already_summary = True
    return sheet


def _is_row(sheet: Sheet, index: int) -> bool:
    if _RESULT.match(sheet.texts[index]):
        return True
    words = sheet.words(index)
    is_tabular = sheet.is_whole_line(index) or not _ROW_MARKS.isdisjoint(sheet.tokens[index])
    has_figures = sum(word[0].isdigit() for word in words) * _WORDS_PER_FIGURE >= len(words)
    is_short_line = sheet.is_heading(index) and len(words) <= 2 * _WORDS_PER_FIGURE
    return not sheet.ends_on_verb(index) and (is_short_line or (is_tabular and has_figures))
