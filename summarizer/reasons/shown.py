"""The sentences of an extract, as the rules for reasons read them."""

import re
from dataclasses import dataclass

import numpy as np

from summarizer.analysis.document import Document
from summarizer.analysis.tagging.tagger import ENTITY_TAGS, find_entities
from summarizer.summary import Summary
from summarizer.text.normalise import Respelling, normalise
from summarizer.text.quotes import Quotation
from summarizer.text.words import BANGLA, LETTER

_LONGEST_QUOTED = 40  # characters
_OFTEN = 3  # uses of a term in the story
_TELLING_IDF = 2.0  # in at most about one article of seven


def phrase(pattern: str) -> re.Pattern[str]:
    """Matches whole words. A space stands for any spacing, and `~` for the rest of a word."""
    spelt = normalise(pattern).replace(" ", r"\s").replace("~", f"[{BANGLA}]{{0,12}}+")
    return re.compile(f"(?<![{LETTER}])(?:{spelt})(?![{LETTER}])")


@dataclass(frozen=True)
class ShownSentence:
    spelling: Respelling
    tokens: list[str]
    needs: tuple[int, ...]
    opens_story: bool
    headline_share: float  # of the headline's terms, rare ones counting most
    of_headline: list[str]
    key_words: list[str]
    people: list[list[str]]  # the tokens of each person's name
    new_people: list[list[str]]  # those that no earlier sentence has
    quotation: Quotation | None  # one that runs over several sentences

    def find(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.search(self.spelling.plain)

    def quote(self, match: re.Match[str]) -> str:
        """The group called `words` as it was typed, if there is one and it is short."""
        if not match.groupdict().get("words"):
            return ""
        [(start, end)] = self.spelling.as_typed([match.span("words")])
        return self.spelling.typed[start:end] if end - start <= _LONGEST_QUOTED else ""

    def as_typed(self, words: list[str]) -> str:
        patterns = (f"(?<![{LETTER}])(?P<words>{re.escape(word)})(?![{LETTER}])" for word in words)
        matches = (re.search(pattern, self.spelling.plain, re.IGNORECASE) for pattern in patterns)
        return ", ".join(filter(None, (self.quote(match) for match in matches if match)))


def read_shown(summary: Summary, document: Document) -> dict[int, ShownSentence]:
    """Those that tell the story, by their index."""
    outline = document.outline
    in_headline = document.is_in_title * document.idf
    # Words of the news at large, such as "is done", say nothing of this story.
    is_telling = document.idf >= _TELLING_IDF
    is_headline_word = is_telling & document.is_in_title
    is_key = is_telling & (document.terms.counts >= _OFTEN)
    quotations = {
        index: quotation
        for quotation in outline.quotations
        if quotation.first < quotation.last
        for index in range(quotation.first, quotation.last + 1)
    }
    shown, seen = {}, set[str]()
    for index, people, terms in zip(
        outline.body, _people(document), _terms(document), strict=False
    ):
        if (sentence := summary.sentences[index]).selected:
            shown[index] = ShownSentence(
                spelling=Respelling(" ".join(sentence.text.split())),
                tokens=outline.tokens[index],
                needs=sentence.needs,
                opens_story=index == outline.body[0],
                headline_share=float(in_headline[[*terms]].sum() / (in_headline.sum() or 1)),
                of_headline=[word for term, word in terms.items() if is_headline_word[term]],
                key_words=[word for term, word in terms.items() if is_key[term]],
                people=people,
                new_people=[name for name in people if seen.isdisjoint(name)],
                quotation=quotations.get(index),
            )
        seen.update(outline.tokens[index])
    return shown


def _people(document: Document) -> list[list[list[str]]]:
    tags, people = [ENTITY_TAGS[tag] for tag in document.entity_tags.tolist()], []
    for start, tokens in zip(document.tokens.starts.tolist(), document.sentences, strict=False):
        entities = find_entities(tags[start : start + len(tokens)])
        people.append([tokens[first : last + 1] for first, last, kind in entities if kind == "PER"])
    return people


def _terms(document: Document) -> list[dict[int, str]]:
    """For each sentence, a word of its own for each of its terms, the weightiest first."""
    tokens, terms = document.tokens, document.terms
    order = np.argsort(-(terms.counts * document.idf).take(terms.uses), kind="stable")
    uses = np.column_stack([document.sentence_of_use, terms.uses, terms.places])
    found: list[dict[int, str]] = [{} for _ in tokens.sentences]
    for sentence, term, place in uses[order].tolist():
        if len(word := tokens.texts[place]) > 1 or word.isdigit():  # not an initial
            found[sentence].setdefault(term, word)
    return found
