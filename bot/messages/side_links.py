"""Links that lead from a post to other stories, and the story that the post tells by itself."""

import re
from collections.abc import Mapping

from bot.caps import FEWEST_SENTENCES
from bot.messages.linked_text import Link
from summarizer import split_sentences
from summarizer.text.boilerplate import ANOTHER_STORY, FULL_STORY, any_of
from summarizer.text.normalise import normalise
from summarizer.text.words import HAS_WORD, TYPED_DANDA, tokenize_typed

Places = Mapping[Link, int | None]  # the line that shows each link

OPENING_CHARACTERS = 3_000  # enough to count a story's first sentences in
FEWEST_STORY_WORDS = 20
SHORTEST_HEADLINE = 3  # words
LONGEST_HEADLINE = 24
LONGEST_FIRST_LINE = 300  # characters
SENTENCES_PER_CITATION = 2  # with more links than that, a post is a round-up

_NEWS = "(?:খবর|সংবাদ|প্রতিবেদন|নিউজ|পোস্ট|লেখা|news|stor(?:y|ies))"
_RELATED = rf"(?:\S{{1,9}} )?{any_of('related')}(?: আর[ওো])?(?: {_NEWS}\S{{0,4}}?)?|আর[ওো] {_NEWS}"
# A colon, a dash, an arrow or an emoji follows a label, where a sentence would go on.
_LABEL = re.compile(
    normalise(rf"\W{{0,6}}(?:{ANOTHER_STORY}|(?P<related>{_RELATED}))")
    + r"\s*(?:[^\w\s\u0980-\u09ff,;।‘“(]|ঃ|$)",
    re.IGNORECASE,
)
# Outside quotation marks, these show that a reader is writing, and not a reporter.
_FIRST_PERSON = frozenset({"আমি", "আমিও", "আমার", "আমাকে", "আমরা", "আমাদের"})
_POINTS_HERE = re.compile(f"{FULL_STORY.pattern}|{any_of('read_verbs')}|{any_of('click_verbs')}")


def lines_on_other_stories(lines: list[str], places: Places) -> set[int]:
    """A label such as "আরও পড়ুন:", with the headlines and links after it.

    With no headline, those words may as well lead to the rest of this story.
    """
    linked, found = set(places.values()), set[int]()
    label: re.Match[str] | None = None
    waiting: list[int] = []
    headline_words, own_headline = 0, normalise(lines[0][:LONGEST_FIRST_LINE])
    for at, line in enumerate(lines[1:], 1):
        words = normalise(" ".join(word for word in line.split() if "://" not in word))
        if opening := _LABEL.match(words):
            label, waiting, headline_words, words = opening, [], 0, words[opening.end() :]
        is_prose = TYPED_DANDA.search(words.rstrip("। ") if opening else words)
        if is_prose or FULL_STORY.search(words) or len(words.split()) > LONGEST_HEADLINE:
            label = None
        if label:
            waiting.append(at)
            if words.strip() not in own_headline:
                headline_words += sum(bool(HAS_WORD.search(word)) for word in words.split())
            if at in linked and (label["related"] or headline_words >= SHORTEST_HEADLINE):
                found.update(waiting)
                waiting = []
    return found


def citations(lines: list[str], places: Places, sentences: int) -> set[Link]:
    """Links on a few words in the middle of the story's sentences."""
    found = set()
    for link, at in places.items():
        if at is None or link.label == link.url or TYPED_DANDA.search(link.label):
            continue
        before, _, after = lines[at].rpartition(link.label)
        rest, *later = TYPED_DANDA.split(after, maxsplit=1)
        sentence = normalise(TYPED_DANDA.split(before)[-1] + link.label + rest)
        if later and HAS_WORD.search(rest) and not _POINTS_HERE.search(sentence):
            found.add(link)
    return found if len(found) * SENTENCES_PER_CITATION <= sentences else set()


def sentences_of_story(text: str) -> int:
    """How many whole sentences open the text; 0 if they are too few to be a story."""
    opening = text[:OPENING_CHARACTERS]
    count = sum(not s.endswith(("...", "…")) and _is_closed(s) for s in split_sentences(opening))
    return count if count >= FEWEST_SENTENCES and len(opening.split()) >= FEWEST_STORY_WORDS else 0


def story_above_links(lines: list[str], places: Places) -> str:
    """The report that a post makes before its links, if it is whole and not a reader's remarks."""
    end = max((at for at, line in enumerate(lines) if TYPED_DANDA.search(line)), default=-1)
    is_round_up = len({at for at in places.values() if at is not None and at <= end}) > 1
    last, danda, _ = lines[end].replace("৷", "।").rpartition("।")
    story = "\n".join([*lines[:end], lines[end][: len(last + danda)]]).strip()
    if is_round_up or not sentences_of_story(story):
        return ""
    words = tokenize_typed(story[:OPENING_CHARACTERS])
    is_personal = not _FIRST_PERSON.isdisjoint(words) and {*"‘“\"'"}.isdisjoint(words)
    return "" if is_personal else story


def _is_closed(sentence: str) -> bool:
    return not {*"।৷|.?!"}.isdisjoint(sentence[-3:])
