"""Tells the writer's own sentences from those that only pass on somebody's words."""

from collections.abc import Iterator

from summarizer.newsworthy.voices import Voice, voice_of
from summarizer.text.normalise import Span
from summarizer.text.quotes import quote_at
from summarizer.text.sentences import SplitText, split_text
from summarizer.text.words import tokenize

_LONGEST_SAMPLE = 3  # sentences of an advert, with which a story about it may open


def own_voices(text: str) -> list[Voice]:
    """A report may quote a swindler's offer, or a minister's "we" and "you", at any length."""
    split = split_text(text)
    voices = [voice for spans in _paragraphs(split) for voice in _not_passed_on(split, spans)]
    for place, voice in enumerate(voices[: _LONGEST_SAMPLE + 1]):
        if voice.points_back and voice.narrates and not voice.is_personal:
            return [each for each in voices[:place] if not each.pitches] + voices[place:]
    return voices


def _paragraphs(split: SplitText) -> list[list[Span]]:
    paragraphs: list[list[Span]] = []
    for start, end in split.spans:
        if not paragraphs or "\n" in split.plain[paragraphs[-1][-1][1] : start]:
            paragraphs.append([])
        paragraphs[-1].append((start, end))
    return paragraphs


def _not_passed_on(split: SplitText, paragraph: list[Span]) -> Iterator[Voice]:
    goes_on = False  # Bangla papers print a speech without marks, to the end of the paragraph
    for start, end in paragraph:
        sentence = split.plain[start:end]
        voice = voice_of(tokenize(sentence))
        is_quoted = quote_at(split.quotes, (start + end) // 2) is not None
        if voice.cites:
            goes_on = "," in sentence and not is_quoted
        # An advert, too, may cite a happy customer, and then ask for the order.
        if voice.cites or not (is_quoted or (goes_on and not voice.solicits)):
            yield voice
