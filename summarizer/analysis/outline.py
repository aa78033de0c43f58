"""Cleaning: finds a text's headline, and tells its story from the matter around it."""

import re
from typing import NamedTuple

from summarizer import limits
from summarizer.analysis.matter import Matter
from summarizer.errors import Cause, RefusedError
from summarizer.text import boilerplate
from summarizer.text.language import require_bangla
from summarizer.text.normalise import Respelling, Span
from summarizer.text.ornaments import EMOJI, has_ornaments, without_markdown, without_ornaments
from summarizer.text.quotes import Quotation, quotations
from summarizer.text.sentences import split_text
from summarizer.text.words import tokenize

_EMOJI_AT_EDGE = re.compile(
    rf"^[{EMOJI}\s\ufe0f\u200d]+|(?<![{EMOJI}\s\ufe0f\u200d])[{EMOJI}\s\ufe0f\u200d]++$"
)
_OPENING_TOKENS = 4
_COUNTED_AT_ONCE = 50_000  # characters


class Outline(NamedTuple):
    """Its lists have an entry for every sentence but the headline."""

    text: str  # as typed
    title: str | None
    title_tokens: list[str]
    spans: list[Span]
    tokens: list[list[str]]
    body: list[int]  # the sentences that tell the story, none twice
    quotations: list[Quotation]


def outline(text: str, title: str | None) -> Outline:
    _check_size(text, title or "")
    require_bangla(text)
    split = split_text(text)
    if len(split.spans) > limits.MAX_SENTENCES:
        most = limits.MAX_SENTENCES
        raise RefusedError(Cause.TOO_MANY_SENTENCES, f"The text has over {most:,} sentences.")
    matter, spans, plain_spans = Matter(split), split.typed_spans, split.spans
    tokens = matter.tokens

    start, end = matter.find_headline()
    body = matter.story_from(end)
    title, title_tokens = _read_title(title or "")
    if start < end:
        headline, headline_tokens = _read_title(_bare(text[spans[start][0] : spans[end - 1][1]]))
        if not title:
            title, title_tokens = headline, headline_tokens
        if title_tokens == headline_tokens:  # or else it stays, as a subheading
            spans, plain_spans = (
                spans[:start] + spans[end:],
                plain_spans[:start] + plain_spans[end:],
            )
            tokens, body = tokens[:start] + tokens[end:], [index - end + start for index in body]
    return Outline(
        text=text,
        title=title or None,
        title_tokens=title_tokens,
        spans=spans,
        tokens=tokens,
        body=_without_repeats(body, tokens),
        quotations=quotations(split.quotes, plain_spans),
    )


def wording_of(sentence: list[str]) -> tuple[str, ...]:
    """Equal for a sentence and its repeat."""
    return tuple(sentence[:-1] if sentence[-1] in "।." else sentence)


def _check_size(text: str, title: str) -> None:
    size = len(text) + len(title)
    if size > limits.MAX_TEXT_CHARACTERS:
        most = limits.MAX_TEXT_CHARACTERS
        raise RefusedError(Cause.TEXT_TOO_LONG, f"The text is over {most:,} characters long.")
    if size > (most := limits.MAX_TOKENS):
        whole, tokens = f"{title} {text}", 0
        for start in range(0, len(whole), _COUNTED_AT_ONCE):
            tokens += len(tokenize(whole[start : start + _COUNTED_AT_ONCE]))
            if tokens > most:
                raise RefusedError(
                    Cause.TEXT_TOO_LONG, f"The text has over {most:,} words and marks."
                )


def _without_repeats(body: list[int], tokens: list[list[str]]) -> list[int]:
    # For speed: sentences that all open differently hold no repeat.
    openings = {"".join(tokens[index][:_OPENING_TOKENS]).rstrip("।.") for index in body}
    if len(openings) == len(body):
        return body
    firsts: dict[tuple[str, ...], int] = {}
    for index in body:
        firsts.setdefault(wording_of(tokens[index]), index)
    return list(firsts.values())


def _bare(headline: str) -> str:
    """On one line, without its Markdown marks or the emoji around it."""
    headline = " ".join(headline.split())
    if has_ornaments(headline):
        return _EMOJI_AT_EDGE.sub("", without_markdown(headline))
    return headline


def _read_title(typed: str) -> tuple[str, list[str]]:
    """A title without the "Title:" that some files put before it, and its tokens."""
    if not typed:
        return "", []
    respelling = Respelling(typed)
    name = boilerplate.FIELD_NAME.match(respelling.plain)
    plain = respelling.plain[name.end() if name else 0 :].lstrip()
    start = len(respelling.plain) - len(plain)
    [span] = respelling.as_typed([(start, start + len(plain.rstrip()))])
    return typed[slice(*span)], tokenize(without_ornaments(plain))
