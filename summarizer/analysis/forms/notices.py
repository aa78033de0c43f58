"""A notice gives its subject and its orders, not its letterhead, signature or copy list."""

from summarizer.analysis.forms.enumerations import is_item, is_open_ended
from summarizer.analysis.forms.form import Form
from summarizer.analysis.forms.sheet import Sheet
from summarizer.text.normalise import pattern
from summarizer.text.words import can_end_sentence

_SUBJECT = pattern(r"\W{0,3}(?:বিষয়|subject|sub) ?[:ঃ—–-]")
_COPIES = pattern(
    r"\W{0,3}(?:(?:\S+ ){0,9}অনুলিপি|(?:বিতরণ|কপি|cc|copy to) ?(?:[:ঃ(]|$)|সদয় (?:অবগতি|জ্ঞাতার্থে))"
)
_KIND = pattern(r"(?:\S+ ){0,7}\S{0,8}(?:বিজ্ঞপ্তি|নোটিশ|নোটিস|প্রজ্ঞাপন|পরিপত্র|অফিস আদেশ|সার্কুলার)\W*$")
_OPENING = pattern(r"এতদ্?দ্বারা|উপর্?যুক্ত|উপরোক্ত|(?:মহোদয়|জনাব|(?:প্রিয়|সম্মানিত) \S+),$")
_HEAD_SIGNS = (
    _SUBJECT,
    pattern(
        r"\W{0,3}(?:(?:স্মারক|সূত্র|পত্র|রেফারেন্স)\W?(?:নং|নম্বর|সংখ্যা)|স্মারক ?[:ঃ]|ref\b|নং|নম্বর ?[:ঃ])"
    ),
    pattern(r"\W{0,3}(?:তারিখ|date) ?[:ঃ—–-]"),
    _KIND,
    pattern(r"গণপ্রজাতন্ত্রী \S+ সরকার\W*$|বরাবর|প্রাপক"),
)
_ANNOUNCES = pattern(r"এতদ্?দ্বারা|(?:জানানো|অবহিত করা) যাচ্ছে")
_SIGNED = pattern(r"\W?(?:(?:\S+ ){0,3}(?:আদেশ|নির্দেশ|অনুমোদন)ক্রমে ?(?:[,:ঃ—–-]|$)|স্বাক্ষর|স্বা[:ঃ/])")
_OFFICE = pattern(
    r"অধ্যক্ষ|শিক্ষক|সচিব|পরিচালক|ব্যবস্থাপক|প্রকৌশলী|রেজিস্ট্রার|কর্তৃপক্ষ|সভাপতি|সম্পাদক|কর্মকর্তা|চেয়ারম্যান"
)
_ORDER = pattern(r"(?:বেন?(?: না)?|ুন|িল|(?:করা|দেওয়া|দেয়া|বলা) (?:হলো|হল|যাচ্ছে|হচ্ছে|হয়েছে|হইল))\W*$")
# Said of every order, and so never the one that matters.
_FORMULA = pattern(r"অবিলম্বে কার্যকর|জনস্বার্থে|অনুমোদন(?:ক্রমে| রয়েছে)|দুঃখিত|সহযোগিতা (?:কামনা|কাম্য)")
_HEAD_CHARACTERS = 400
_LONGEST_LETTERHEAD = 25  # lines
_SHORTEST_PROSE = 4  # words
_LONGEST_ADDRESS = 14
_LONGEST_NAME = 7
_SIGNATURE_LINES = 4
_FEWEST_SIGNS = 2


def read(sheet: Sheet, form: Form) -> Sheet | None:
    if sheet.outline.text.count("\n", 0, _HEAD_CHARACTERS) < _FEWEST_SIGNS:
        return None
    if sheet.is_closed(0) and len(sheet.tokens[0]) > _LONGEST_ADDRESS and not sheet.headline:
        return None
    # A headline that tells the news is no letterhead.
    if not any(map(can_end_sentence, sheet.outline.title_tokens)) or _SUBJECT.match(sheet.headline):
        sheet = sheet.with_headline_as_sentence()
    sheet = sheet.cut(_are_apart)
    start = _start_of_text(sheet)
    if start is None:
        return None
    texts = sheet.texts
    subject = _subject(sheet, start)
    told = _text_proper(sheet, start)
    form.added.update(subject, told)
    form.left_out.update(set(range(sheet.size)) - form.added)
    orders = [
        at for at in told if _ORDER.search(texts[at][-30:]) and not _FORMULA.search(texts[at])
    ]
    form.required += (subject or told[:1]) + orders[:1]
    form.sections.update({at: at for at in subject + orders[:1]})
    for order in orders:
        if order + 1 in form.added and "তবে" in sheet.words(order + 1)[:2]:
            form.tie([order], order + 1)  # an order is untrue without its exception
    return sheet


def _are_apart(above: str, line: str) -> bool:
    is_salutation = above.endswith(",") and above.count(" ") < _SHORTEST_PROSE
    opens = (*_HEAD_SIGNS, _SIGNED, _COPIES, _OPENING)
    return (
        is_salutation
        or any(sign.match(above) for sign in _HEAD_SIGNS if sign is not _SUBJECT)
        or any(sign.match(line) for sign in opens)
    )


def _subject(sheet: Sheet, start: int) -> list[int]:
    for index in range(start):
        if _SUBJECT.match(sheet.texts[index]):
            return [index + (len(sheet.words(index)) == 1)]  # the label may have a line of its own
    # Or the heading says what it is about: ঈদের ছুটির নোটিশ.
    return [at for at in range(start) if _KIND.match(sheet.texts[at]) and sheet.words(at)[2:]][:1]


def _start_of_text(sheet: Sheet) -> int | None:
    """A report that quotes a notice has prose above it, and is no notice."""
    top = range(min(sheet.size, _LONGEST_LETTERHEAD))
    start = next((index for index in top if _is_prose(sheet, index)), None)
    if not start:
        return None
    head = sheet.texts[:start]
    signs = sum(any(map(sign.match, head)) for sign in _HEAD_SIGNS)
    if signs:
        for finds in (_ANNOUNCES.search, _SIGNED.match, _COPIES.match):
            signs += any(map(finds, sheet.texts[start:]))
        last = range(max(start + 1, sheet.size - _SIGNATURE_LINES), sheet.size)
        signs += any(not _is_prose(sheet, at) and _OFFICE.search(sheet.texts[at]) for at in last)
    return start if signs >= _FEWEST_SIGNS else None


def _text_proper(sheet: Sheet, start: int) -> list[int]:
    """Its sentences, and the items or particulars that run on from them."""
    told: list[int] = []
    for index in range(start, sheet.size):
        text = sheet.texts[index]
        if told and (_heads_copy_list(sheet, index) or _follows_signature(sheet, told[-1], index)):
            break
        is_particular = is_item(text) or (":" in text and not _SIGNED.match(text))
        runs_on = bool(told) and told[-1] == index - 1
        is_in_paragraph = runs_on and not sheet.breaks[index - 1]
        if _is_prose(sheet, index) or is_in_paragraph or (runs_on and is_particular):
            told.append(index)
    return told


def _heads_copy_list(sheet: Sheet, index: int) -> bool:
    """An order may speak of copies too: সনদের অনুলিপি জমা দিতে হবে।"""
    is_order = sheet.is_closed(index) and sheet.words(index)[-1].endswith(("বে", "বেন", "ুন"))
    return _COPIES.match(sheet.texts[index]) is not None and not is_order


def _follows_signature(sheet: Sheet, last_told: int, index: int) -> bool:
    """Under the signature, a lead-in heads the copy list in whatever words."""
    between = sheet.texts[max(last_told + 1, index - _SIGNATURE_LINES) : index]
    is_signed = len(between) > 1 and any(_SIGNED.match(x) or _OFFICE.search(x) for x in between)
    return is_signed and (is_open_ended(sheet.tokens[index]) or is_item(sheet.texts[index]))


def _is_prose(sheet: Sheet, index: int) -> bool:
    words = sheet.words(index)
    shortest = _SHORTEST_PROSE - sheet.is_closed(index)
    if len(words) < shortest or _SUBJECT.match(" ".join(sheet.tokens[index][:4])):
        return False
    # An address or a name may end in a danda too, but it is short, or parted by commas.
    longest = _LONGEST_ADDRESS if "," in sheet.tokens[index] else _LONGEST_NAME
    is_long = len(words) > longest and sheet.is_closed(index)
    return is_long or sheet.ends_on_verb(index) or words[-1].endswith("ুন")
