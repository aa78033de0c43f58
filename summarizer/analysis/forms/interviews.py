"""An answer comes with its question, a question with its answer, and greetings stay out."""

from collections import Counter
from itertools import pairwise

from summarizer.analysis.forms.form import Form
from summarizer.analysis.forms.sheet import Sheet, word_set
from summarizer.text.normalise import pattern

_SPEAKER = pattern(
    r"\W{0,3}(?:\d+[.।)] ?)?(?:(প্রশ্ন|উত্তর|প্র|উ)(?:[ -]?\d+)? ?(?:[:ঃ—–]|[-.।] )"
    r"|((?:[^\s:,।?‘“\d]{1,25} ){0,4}[^\s:,।?‘“\d]{1,25}) ?(?::(?!/)|ঃ ))"
)
_ASKERS = word_set("প্রশ্ন প্র")
_YOU = word_set("আপনি আপনার আপনাকে আপনারা আপনাদের তুমি তোমার")
_REPLYING = word_set("আমি আমার আমাকে আমরা আমাদের হ্যাঁ জি অবশ্যই")
_COURTESY = pattern(
    r"ধন্যবাদ|স্বাগত(?:ম| জানাই| জানাচ্ছি|\W*$)|শুভেচ্ছা(?![অ-হ])|শুভ ?কামনা|সালাম\S* ?(?:আলাইকুম|\W*$)|নমস্কার"
    r"|শুভ (?:সকাল|সন্ধ্যা)|কেমন আছ|ভালো (?:আছি|থাকবেন|থাকুন)|কথা বলে.{0,12} ভালো লাগ|কৃতজ্ঞ"
)
_OCCASION = pattern(r"সময় দে|আমন্ত্রণ|ডাকার|কথা বল|সুযোগ|পাঠক|দর্শক|শ্রোতা|সবাইকে|সাক্ষাৎকার")
_LONGEST_COURTESY = 14  # words, in the first or last exchanges
_LONGEST_PASSING_COURTESY = 5  # elsewhere
_LONGEST_QUESTION = 4  # sentences, where no label shows its start
_LONGEST_RAPID_EXCHANGE = 5  # sentences; an explainer has more under each of its questions
_FEWEST_LABELLED = 2
_FEWEST_UNLABELLED = 3
_LONGEST_MEAN_ANSWER = 20  # sentences. Questions further apart are a writer's own.


def read(sheet: Sheet, form: Form) -> Sheet | None:
    if _opens_with_question(sheet):
        sheet = sheet.with_headline_as_sentence()
    sheet = sheet.cut(lambda _, line: _speaker(line))
    questions = _questions(sheet)
    if not questions:
        return None
    starts = [question.start for question in questions] + [sheet.size]
    for number, question in enumerate(questions):
        exchange = range(question.start, starts[number + 1])
        at_edge = number == 0 or number >= len(questions) - 2
        _tie_exchange(sheet, form, question, exchange, at_edge)
    form.left_out.update(
        index
        for index in range(starts[0])
        if _is_courtesy(sheet, index, _LONGEST_COURTESY) and not _speaks_of_others(sheet, index)
    )
    return sheet


def _opens_with_question(sheet: Sheet) -> bool:
    """Whether the headline is only the first of several questions."""
    if not sheet.headline.endswith("?"):
        return False
    speaker = _speaker(sheet.headline)
    if speaker:
        return speaker in _ASKERS or speaker in map(_speaker, sheet.texts)
    return not _YOU.isdisjoint(sheet.outline.title_tokens) and _is_reply(sheet, range(1))


def _speaker(text: str) -> str:
    label = _SPEAKER.match(text)
    return (label[1] or label[2]) if label else ""


def _questions(sheet: Sheet) -> list[range]:
    asks = [index for index, sentence in enumerate(sheet.tokens) if sentence[-1] == "?"]
    labelled = sheet.outline.text.count(":") + sheet.outline.text.count("ঃ ")
    if len(asks) < _FEWEST_LABELLED and labelled < _FEWEST_LABELLED:
        return []
    speakers = {
        index: speaker
        for index, text in enumerate(sheet.texts)
        if (speaker := _speaker(text)) and not sheet.is_label(index)
    }
    return _by_asker(sheet, speakers) or _by_question_marks(sheet, asks, speakers)


def _by_asker(sheet: Sheet, speakers: dict[int, str]) -> list[range]:
    """The turns of the speaker who mostly asks."""
    turns = [range(*bounds) for bounds in pairwise([*speakers, sheet.size])]
    spoken = Counter(speakers.values())
    asked = Counter(
        speakers[turn.start]
        for turn in turns
        if speakers[turn.start] in _ASKERS
        or any(sheet.tokens[index][-1] == "?" for index in turn[:_LONGEST_QUESTION])
    )
    regulars = [name for name, count in spoken.items() if count >= _FEWEST_UNLABELLED]
    # Of two who take turns throughout, the first asks, with question marks or without.
    says_you = _addresses(sheet, range(sheet.size))
    is_dialogue = (
        len(regulars) == 2
        and bool(asked or says_you)
        and sum(spoken[n] for n in regulars) * 4 >= len(turns) * 3
    )
    candidates = regulars if is_dialogue else [*asked]
    asker = max(candidates, key=lambda name: (name in _ASKERS, asked[name]), default="")
    if spoken[asker] < _FEWEST_LABELLED or (asked[asker] * 3 < spoken[asker] and not is_dialogue):
        return []
    own = [turn for turn in turns if speakers[turn.start] == asker]
    answered = sum(speakers.get(turn.stop, asker) != asker for turn in own)
    are_brief = sum(len(turn) <= _LONGEST_QUESTION for turn in own) * 2 >= len(own)
    is_dense = len(own) >= _FEWEST_UNLABELLED or sheet.size <= _LONGEST_MEAN_ANSWER * len(own)
    if answered * 2 >= len(own) and (asker in _ASKERS or (are_brief and is_dense)):
        return own
    # A writer's যেমন: is no speaker, though a question may follow it.
    questions = [_before_answer(sheet, turn) for turn in own]
    marked = sum(sheet.tokens[question[-1]][-1] == "?" for question in questions)
    is_sure = marked * 2 > len(own) and _is_conversation(sheet, questions)
    return questions if is_sure or asker in _ASKERS else []


def _before_answer(sheet: Sheet, turn: range) -> range:
    """Where answers have no label, the question ends with its line or its question marks."""
    for index in turn[:-1]:
        stops_asking = sheet.tokens[index][-1] == "?" != sheet.tokens[index + 1][-1]
        if sheet.breaks[index] or stops_asking:
            return range(turn.start, index + 1)
    return turn[:1]


def _by_question_marks(sheet: Sheet, asks: list[int], speakers: dict[int, str]) -> list[range]:
    quoted = {at for first, last, _ in sheet.outline.quotations for at in range(first, last + 1)}
    last_asks = set(asks) - quoted - {index - 1 for index in asks} - {sheet.size - 1}
    questions = [
        line
        for line in sheet.lines
        if line[-1] in last_asks and len(line) <= _LONGEST_QUESTION and line.start not in speakers
    ]
    if sum(question.stop in speakers for question in questions) >= _FEWEST_LABELLED:
        return questions
    # With its line break lost, only a question put to "you" is surely the interviewer's.
    anywhere = [range(index, index + 1) for index in sorted(last_asks)]
    addressed = [question for question in anywhere if _addresses(sheet, question)]
    if len(questions) >= _FEWEST_LABELLED and _is_conversation(sheet, questions):
        found = {index for question in questions for index in question}
        return sorted(questions + [q for q in addressed if q.start not in found], key=min)
    is_sure = len(addressed) >= max(_FEWEST_UNLABELLED, len(anywhere) / 2)
    return anywhere if is_sure and _is_conversation(sheet, anywhere) else []


def _is_conversation(sheet: Sheet, questions: list[range]) -> bool:
    if sheet.size > _LONGEST_MEAN_ANSWER * len(questions):
        return False
    addressed = sum(_addresses(sheet, question) for question in questions)
    replies = sum(_is_reply(sheet, range(q.stop, min(q.stop + 2, sheet.size))) for q in questions)
    are_lone = all(
        len(question) == 1 and sheet.is_whole_line(question[0]) for question in questions
    )
    if len(questions) < _FEWEST_UNLABELLED:
        return bool(addressed and replies)
    is_rapid = sheet.size <= _LONGEST_RAPID_EXCHANGE * len(questions)
    return (are_lone and is_rapid) or bool(addressed and replies) or replies * 2 > len(questions)


def _addresses(sheet: Sheet, question: range) -> bool:
    return any(not _YOU.isdisjoint(sheet.tokens[index]) for index in question)


def _is_reply(sheet: Sheet, answer: range) -> bool:
    sentences = [sheet.tokens[index] for index in answer]
    return any(each[0] == "না" or not _REPLYING.isdisjoint(each) for each in sentences)


def _tie_exchange(sheet: Sheet, form: Form, question: range, whole: range, at_edge: bool) -> None:
    longest = _LONGEST_COURTESY if at_edge else _LONGEST_PASSING_COURTESY
    courtesies = {index for index in whole if _is_courtesy(sheet, index, longest)}
    spoken = [index for index in whole if index not in courtesies and not sheet.is_label(index)]
    asked = [index for index in spoken if index in question]
    answer = [index for index in spoken if index not in question]
    form.left_out |= courtesies
    form.add_section(whole)
    if not asked:
        # A few words in reply to a greeting are one too.
        if question.stop in answer and _length(sheet, question.stop) <= _LONGEST_PASSING_COURTESY:
            form.left_out.add(question.stop)
    elif not answer:
        form.left_out.update(asked if courtesies else ())
    else:
        # The first sentence of each names its speaker, and that of the answer says yes or no.
        last_ask = max((at for at in asked if sheet.tokens[at][-1] == "?"), default=asked[-1])
        core = {asked[0], last_ask, answer[0], *(asked if len(asked) < _LONGEST_QUESTION else ())}
        form.added |= core
        form.tie(spoken, *core)


def _is_courtesy(sheet: Sheet, index: int, longest: int) -> bool:
    """One of any length is said to the other speaker, and not of somebody else."""
    text, length = sheet.texts[index], _length(sheet, index)
    if length > longest or not _COURTESY.search(text):
        return False
    is_addressed = any(word.startswith(("আপনা", "আপনি")) for word in sheet.tokens[index])
    return length <= _LONGEST_PASSING_COURTESY or is_addressed or bool(_OCCASION.search(text))


def _speaks_of_others(sheet: Sheet, index: int) -> bool:
    """As an introduction does: সমর্থকদের ধন্যবাদ জানিয়েছেন তিনি।"""
    sentence = sheet.tokens[index]
    is_spoken = _speaker(sheet.texts[index]) or not (_YOU | _REPLYING).isdisjoint(sentence)
    return not is_spoken and _length(sheet, index) > _LONGEST_PASSING_COURTESY


def _length(sheet: Sheet, index: int) -> int:
    return len(sheet.words(index)) - len(_speaker(sheet.texts[index]).split())
