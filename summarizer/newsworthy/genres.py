"""The kinds of journalism that say "we" and "you" as freely as an advert does."""

from itertools import pairwise

from summarizer.newsworthy.voices import Voice

_FEWEST_EXCHANGES = 2
_FEWEST_ARGUMENTS = 2
_ARGUING_SHARE = 0.15  # of a column's sentences; an advert has a "but" or two


def is_interview(voices: list[Voice]) -> bool:
    """Its guest tells their own story. A firm answers its own questions, and turns to "you"."""
    questions = [
        question
        for question, answer in pairwise(voices)
        if question.asks and not (question.says_i or question.says_we)
        if (answer.says_i or answer.says_we) and not answer.says_you
    ]
    if len(questions) < _FEWEST_EXCHANGES or any(voice.gives_number for voice in voices):
        return False
    if any(voice.says_i and not voice.asks for voice in voices):
        return True
    has_guest = any(each.says_you for each in questions) or any(each.recalls for each in voices)
    return has_guest and not any(voice.calls_to_act for voice in voices)


def is_column(voices: list[Voice]) -> bool:
    """It argues throughout, and wants nothing of the reader."""
    arguments = sum(voice.argues for voice in voices)
    is_argued = arguments >= max(_FEWEST_ARGUMENTS, _ARGUING_SHARE * len(voices))
    return is_argued and not any(voice.calls_to_act for voice in voices)
