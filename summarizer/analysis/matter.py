"""Tells the sentences of a story from its headline and from the matter around them."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import takewhile

from summarizer.text import boilerplate
from summarizer.text.chatter import (
    is_about_the_site,
    is_chatter,
    may_be_chatter,
    speaks_to_the_reader,
)
from summarizer.text.ornaments import bullet_at, without_ornaments
from summarizer.text.quotes import quote_at
from summarizer.text.sentences import SplitText
from summarizer.text.words import can_end_sentence, is_word, tokenize, word_list, words_of

_CLOSING_MARKS = frozenset("।.?!")
_FULL_STOPS = frozenset("।.")
_LONGEST_HEADLINE = 24  # tokens
_LONGEST_HEADING = 16
_LONGEST_QUESTION = 12
_LONGEST_SECTION_NAME = 2
_LONGEST_BUTTON = 4
_LONGEST_OUTLET_NAME = 6
_LONGEST_LABEL = 5  # if it ends in a danda and has no telling word
_HEADLINE_SENTENCES = 3
_LONGEST_NOTICE = 5  # sentences
_STEM = 4  # characters
_LINK = re.compile(r"(?:https?://|www\.|@|#|t\.me/)\S+")
_TWO_WORDS = re.compile(r"\W*+[\w\u0980-\u09f1]++[^\w\u0980-\u09f1]++[\w\u0980-\u09f1]")


def _is_statement(sentence: list[str]) -> bool:
    return len(sentence) > 2 and can_end_sentence(sentence[-2])


class Matter:
    def __init__(self, split: SplitText) -> None:
        self._split = split
        self._text = text = split.plain
        self._spans = spans = split.spans
        self._texts = [text[start:end] for start, end in spans]
        if split.has_ornaments:
            self._texts = [*map(without_ornaments, self._texts)]
        self.tokens = [*map(tokenize, self._texts)]
        # A credit takes with it the caption that it ends.
        self._stamps = {bisect_right(spans, (start, len(text))) - 1 for start, _ in split.stamps}

    def find_headline(self) -> tuple[int, int]:
        """The range of its sentences, as "ভোট কবে? জানাল কমিশন" has two. All before it is matter.

        Where there is no headline the range is empty, and the story starts there.
        """
        first = self.tokens[0]
        is_plain = first[-1] == "।" and len(first) > _LONGEST_LABEL and ":" not in first
        if is_plain and not (self._stamps or may_be_chatter(first)):
            return 0, 0  # a short cut, for a text that opens on its story
        start = 0
        while start + 1 < len(self._spans):
            if headline := self._headline_under_notice(start):
                start = headline
            elif self._is_notice(start):
                start = self._past_notice(start)
            elif self._is_masthead(start) or self._leads_to_notice(start):
                start += 1
            else:
                break
        return start, self._headline_end(start)

    def story_from(self, first: int) -> list[int]:
        """The sentences of the story, which starts no earlier than `first`."""
        end = len(self._spans)
        while end - 1 > first and self._is_trailer(end - 1):
            end -= 1
        left_out = set(self._stamps)
        for index in range(first, end):
            sentence = self.tokens[index]
            # For speed, a sentence with a danda is suspected only for a telling word or its size.
            if (
                not boilerplate.HINTS.isdisjoint(sentence)
                or sentence[0] == "আরও"  # পড়ুন may be joined to the teaser's first word
                or (sentence[-1] != "।" and "।" not in sentence[-2:])
                or (len(sentence) <= _LONGEST_LABEL and not _is_statement(sentence))
            ):
                left_out.update(self._matter_at(index))
        return [index for index in range(first, end) if index not in left_out] or [
            *range(first, len(self._spans))
        ]

    def _is_notice(self, index: int) -> bool:
        return is_chatter(self._texts[index], self.tokens[index], opens=True)

    def _leads_to_notice(self, index: int) -> bool:
        return self._is_about_the_site(index) and self._is_notice(index + 1)

    def _headline_under_notice(self, index: int) -> int:
        """Talk of the site above a headline that shares no word with it is a notice. Else 0."""
        if not (self._is_closed(index) and self._is_about_the_site(index)):
            return 0
        for below in range(index + 1, min(index + _LONGEST_NOTICE, len(self._spans))):
            if not self._is_closed(below) and len(self.tokens[below]) > _LONGEST_BUTTON:
                above = " ".join(self._texts[index:below])
                stems = [word[:_STEM] for word in self.tokens[below] if len(word) >= _STEM]
                is_foreign = not any(stem in above for stem in stems)
                return below if is_foreign and self._headline_end(below) > below else 0
        return 0

    def _is_about_the_site(self, index: int) -> bool:
        return is_about_the_site(self._texts[index], self.tokens[index])

    def _past_notice(self, index: int) -> int:
        """A site's notice may go on for some sentences, and end with its buttons."""
        last, index = min(index + _LONGEST_NOTICE, len(self._spans) - 1), index + 1
        while index < last and (
            self._is_about_the_site(index)
            or (speaks_to_the_reader(self.tokens[index]) and self._is_closed(index))
            or (
                len(self.tokens[index]) <= _LONGEST_BUTTON
                and self._headline_end(index + 1) > index + 1
            )
        ):
            index += 1
        return index

    def _is_masthead(self, index: int) -> bool:
        """Whether it is a stamp, a banner, or an outlet's or section's name."""
        sentence, text = self.tokens[index], self._texts[index]
        if index in self._stamps:
            return True
        if len(sentence) > _LONGEST_HEADING or boilerplate.FIELD_NAME.match(text):
            return False
        words = words_of(_LINK.sub("", text))
        if boilerplate.is_banner(words):
            return True
        if not self._ends_line(index) or sentence[-1] == "।":
            return False
        if boilerplate.is_label(text):
            return not boilerplate.READ_MORE.match(text)
        return len(words) <= _LONGEST_OUTLET_NAME and self._is_name_above_headline(index, words)

    def _is_name_above_headline(self, index: int, words: list[str]) -> bool:
        below = index + 1
        while below + 1 < len(self._spans) and (
            below in self._stamps or boilerplate.is_banner(words_of(self._texts[below]))
        ):
            below += 1
        end = self._headline_end(below)
        if can_end_sentence(words[-1]) or self.tokens[index][-1] in "?!":
            return False
        outlets = word_list("boilerplate/outlets")
        is_named = not outlets.isdisjoint((words[0].lower(), words[-1].lower()))
        story = " ".join(self._texts[end : end + _HEADLINE_SENTENCES])
        is_foreign = not any(word[:_STEM] in story for word in words)
        if end == below:
            return is_named and is_foreign and len(words) <= _LONGEST_OUTLET_NAME // 2
        if len(self.tokens[below]) <= len(words):
            return is_named and is_foreign and len(self.tokens[below]) > _LONGEST_SECTION_NAME
        return len(words) <= _LONGEST_SECTION_NAME or is_named or is_foreign

    def _is_trailer(self, index: int) -> bool:
        """Whether it can be among the sign-offs that close a post."""
        sentence = self.tokens[index]
        if index in self._stamps or self._is_chatter(index, closes=True):
            return True
        return ("।" not in sentence[-2:] or len(sentence) <= 2) and self._matter_at(index) == [
            index
        ]

    def _is_chatter(self, index: int, *, closes: bool = False) -> bool:
        is_addressed = is_chatter(self._texts[index], self.tokens[index], closes=closes)
        return is_addressed and not quote_at(self._split.quotes, self._spans[index][1] - 1)

    def _headline_end(self, start: int) -> int:
        size = 0
        for last in range(start, min(start + _HEADLINE_SENTENCES, len(self._spans) - 1)):
            size += len(self.tokens[last])
            if size > _LONGEST_HEADLINE:
                break
            if self._ends_line(last) or last + 1 in self._stamps:
                return last + 1 if self._is_headline(start, last) else start
        return start

    def _is_headline(self, start: int, last: int) -> bool:
        if boilerplate.FIELD_NAME.match(self._texts[start]):
            return True
        has_statement = any(sentence[-1] not in "?!" for sentence in self.tokens[start:last])
        if has_statement or last in self._stamps or boilerplate.is_label(self._texts[last]):
            return False
        if self.tokens[last][-1] in "?!":
            return self._is_set_off(last)
        if last + 1 in self._stamps:
            return not self._is_closed(last)
        # The first of some bulleted lines is no headline, though a headline may have a bullet.
        bullet = bullet_at(self._text, self._spans[start][0])
        if bullet and self._text.startswith(bullet, self._spans[last + 1][0]):
            return self._is_closed(last + 1) and not self._is_closed(last)
        if self._is_emphasised(last) or (self._line_breaks(last) > 1 and self._has_paragraph(last)):
            return not self._is_closed(last)
        return self._is_heading(last, _LONGEST_HEADLINE)

    def _is_emphasised(self, index: int) -> bool:
        start, end = self._spans[index]
        return self._text.startswith(("# ", "##"), start) or self._text.endswith("**", start, end)

    def _has_paragraph(self, index: int) -> bool:
        """Whether a line of several sentences follows, as under the headline of a loose post."""
        return not self._is_punctuated and not self._ends_line(index + 1)

    def _matter_at(self, index: int) -> list[int]:
        """This sentence if it is no part of the story, and the neighbour that it labels."""
        text = self._texts[index]
        if found := boilerplate.READ_MORE.match(text):
            labels_next = not any(map(is_word, text[found.end() :]))
            return [index, index + 1] if labels_next and self._is_lone_line(index + 1) else [index]
        if (found := boilerplate.find_caption(text)) and self._ends_line(index):
            goes_on = not self._starts_line(index)
            is_second = goes_on and (found.start() == 0 or self._starts_line(index - 1))
            return [index - 1, index] if is_second else [index]
        if self._is_about_the_site(index) and self._is_chatter(index):
            return [index, index + 1] if self._goes_on_with_notice(index + 1) else [index]
        is_matter = (
            not _TWO_WORDS.match(_LINK.sub("", text))
            or boilerplate.is_label(text)
            or self._is_chatter(index)
            or self._is_subheading(index)
        )
        return [index] if is_matter else []

    def _goes_on_with_notice(self, index: int) -> bool:
        return index < len(self._spans) and (
            self._is_about_the_site(index) or speaks_to_the_reader(self.tokens[index])
        )

    def _is_subheading(self, index: int) -> bool:
        if len(self.tokens[index]) > _LONGEST_HEADING or not self._starts_line(index):
            return False
        is_item = boilerplate.LIST_MARKER.match(self._text, self._spans[index][0])
        if is_item and not self._is_closed(index):
            return False
        return self._is_heading(index, _LONGEST_HEADING)

    def _is_heading(self, index: int, longest: int) -> bool:
        sentence = self.tokens[index]
        if not self._ends_line(index):
            return False
        if self._is_closed(index):
            # A question alone on its line, unless somebody is being quoted.
            asks = sentence[-1] in "?!" and "," not in sentence
            return asks and len(sentence) <= _LONGEST_QUESTION and self._is_set_off(index)
        is_last = index == len(self._spans) - 1
        if is_last or sentence[-1] in ":—-" or not self._is_punctuated:
            words = [token for token in sentence if is_word(token)]
            return bool(words) and not can_end_sentence(words[-1]) and len(words) <= longest // 2
        return True

    @cached_property
    def _is_punctuated(self) -> bool:
        """Where most lines lack a closing mark, lacking one does not make a heading."""
        return sum(map(self._is_closed, range(len(self._spans)))) * 3 >= len(self._spans)

    def _is_closed(self, index: int) -> bool:
        sentence = self.tokens[index]
        if sentence[-1] == "।":
            return True
        marks = "".join(takewhile(lambda token: not is_word(token), reversed(sentence)))
        return not _CLOSING_MARKS.isdisjoint(marks.replace("...", ""))

    def _is_set_off(self, index: int) -> bool:
        """A heading has text under it. The end of a wrapped paragraph is nearer the text above."""
        above = self._line_breaks(index - 1) if index else 0
        return index + 2 < len(self._spans) and not 0 < above < self._line_breaks(index)

    def _is_lone_line(self, index: int) -> bool:
        return (
            index < len(self._spans)
            and _FULL_STOPS.isdisjoint(self.tokens[index][-2:])
            and self._ends_line(index)
        )

    def _starts_line(self, index: int) -> bool:
        return index == 0 or self._ends_line(index - 1)

    def _ends_line(self, index: int) -> bool:
        return self._line_breaks(index) > 0

    def _line_breaks(self, index: int) -> int:
        """How many follow the sentence."""
        if index + 1 == len(self._spans):
            return 1
        gap = self._text[self._spans[index][1] : self._spans[index + 1][0]]
        return 0 if gap in ("", " ") else len(f"{gap}.".splitlines()) - 1
