"""Whether a text is news, or a page on which its owner sells, recruits or describes itself.

News tells of others: what they did, when, and who says so. An owner's page speaks as "we" to
"you" about a deal. Each sentence in the writer's own voice counts for one side or the other.
"""

from collections.abc import Iterator

from summarizer.articles import Article
from summarizer.newsworthy.declared import declares_other_kind
from summarizer.newsworthy.genres import is_column, is_interview
from summarizer.newsworthy.speech import own_voices
from summarizer.newsworthy.voices import Voice, voice_of
from summarizer.text.words import tokenize_typed

# Points for a sentence.
_SOURCED = 2.0
_TOLD = 1.0
_STATED = 0.3
_PERSONAL = -0.5
_OFFERED = -1.0
_PITCHED = -2.0
_SOLICITED = -8.0


def is_news(article: Article) -> bool:
    """True for reports, interviews and opinion. False for shops, offers, terms and the like."""
    if declares_other_kind(article):
        return False
    voices = own_voices(article.text)
    # One word of trade, in a text that speaks to nobody, is chance.
    is_plain = not any(voice.is_personal or voice.pitches for voice in voices)
    if is_plain and len({word for voice in voices for word in voice.trade_words}) <= 1:
        return any(voice.states or voice.narrates for voice in voices)
    if is_interview(voices) or is_column(voices):
        return True
    return sum(_points(voices)) + _headline_points(article.title) > 0


def _headline_points(title: str | None) -> float:
    """A headline may be anybody's words, an order too, so it says little."""
    voice = voice_of(tokenize_typed(title or ""))
    if voice.is_personal and not voice.states:  # "About us"
        return _OFFERED
    return _STATED if voice.narrates and not voice.is_personal else 0


def _points(voices: list[Voice]) -> Iterator[float]:
    # To a reporter or a columnist, trade is only a subject, and "we" and "you" are the public.
    reports = any(map(_reports, voices)) and not any(voice.solicits for voice in voices)
    argues = any(voice.argues for voice in voices) and not any(voice.pitches for voice in voices)
    # A story on prices repeats a word or two. A shop runs through them all.
    used: set[str] = set()
    for voice in voices:
        yield _points_of(
            voice, is_journalism=reports or argues, offers=bool(voice.trade_words - used)
        )
        used |= voice.trade_words


def _reports(voice: Voice) -> bool:
    return (voice.cites or (voice.names_day and voice.narrates)) and not voice.is_personal


def _points_of(voice: Voice, *, is_journalism: bool, offers: bool) -> float:
    if voice.cites:
        return _SOURCED
    if voice.solicits:
        return _SOLICITED
    if voice.pitches:
        return _PITCHED
    if voice.argues or (voice.says_i and not voice.asks):
        return _TOLD
    if voice.is_personal:
        return 0 if is_journalism else _PERSONAL
    if voice.narrates:
        return _SOURCED if voice.names_day else _TOLD
    if offers and not is_journalism:
        return _OFFERED
    return _STATED if voice.states else 0
