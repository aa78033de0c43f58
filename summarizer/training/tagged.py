"""Reads tagged text (a token and its tag a line), and scores a tagger against it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tagging.tagger import (
    ENTITY_TAGS,
    POS_TAGS,
    Entity,
    Tagger,
    bioes,
    coarse_pos,
    find_entities,
)
from summarizer.analysis.tokens import Tokens
from summarizer.errors import SetupError
from summarizer.records import read_text
from summarizer.text.words import is_word, tokenize_typed


class TaggedSentence(NamedTuple):
    """A corpus sentence cut by our tokenizer, which may cut one corpus token into several."""

    tokens: list[str]
    sources: list[int]  # for each of our tokens, the corpus token that it came from
    corpus_tags: list[str]

    def fine_tags(self) -> list[str]:
        """The corpus's own tags. The hyphen that we cut out of a noun is no noun."""
        return [
            self.corpus_tags[source] if is_word(token) else "PU"
            for token, source in zip(self.tokens, self.sources, strict=True)
        ]

    def entities(self) -> set[Entity]:
        """Over corpus tokens."""
        return set(find_entities(self.corpus_tags))

    def entity_tags(self) -> list[str]:
        """BIOES, one for each of our tokens."""
        tags = ["O"] * len(self.tokens)
        for first, last, kind in self.entities():
            inside = [index for index, source in enumerate(self.sources) if first <= source <= last]
            if inside:
                tags[inside[0] : inside[-1] + 1] = bioes(kind, len(inside))
        return tags


def read_tagged(path: Path) -> list[TaggedSentence]:
    sentences = [TaggedSentence([], [], [])]
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        fields, sentence = line.split(), sentences[-1]
        if len(fields) == 1:
            raise SetupError(f"{path}:{number}: expected a token and its tag.")
        if fields:
            pieces = tokenize_typed(fields[0])
            sentence.tokens.extend(pieces)
            sentence.sources.extend([len(sentence.corpus_tags)] * len(pieces))
            sentence.corpus_tags.append(fields[-1])
        else:
            sentences.append(TaggedSentence([], [], []))
    if not any(sentence.tokens for sentence in sentences):
        raise SetupError(f"{path}: this file is empty; it needs a token and its tag a line.")
    return [sentence for sentence in sentences if sentence.tokens]


def entity_f1(tagger: Tagger, lexicon: Lexicon, sentences: list[TaggedSentence]) -> float:
    """Span F1 over persons, locations and organisations: both ends and the kind must match."""
    correct = total = 0
    for sentence, tags in _tagged(tagger, lexicon, sentences, ENTITY_TAGS):
        sources = sentence.sources
        found = {(sources[first], sources[last], kind) for first, last, kind in find_entities(tags)}
        correct += len(found & sentence.entities())
        total += len(found) + len(sentence.entities())
    return 2 * correct / max(total, 1)


def pos_accuracy(tagger: Tagger, lexicon: Lexicon, sentences: list[TaggedSentence]) -> float:
    """Over corpus tokens, each judged by the last word that our tokenizer cuts it into."""
    correct = 0
    for sentence, tags in _tagged(tagger, lexicon, sentences, POS_TAGS):
        pieces = zip(sentence.tokens, sentence.sources, tags, strict=True)
        found = {source: tag for _, source, tag in sorted(pieces, key=lambda p: is_word(p[0]))}
        correct += sum(tag == coarse_pos(sentence.corpus_tags[at]) for at, tag in found.items())
    return correct / sum(len(sentence.corpus_tags) for sentence in sentences)


def _tagged(
    tagger: Tagger, lexicon: Lexicon, sentences: list[TaggedSentence], names: tuple[str, ...]
) -> Iterator[tuple[TaggedSentence, list[str]]]:
    tokens = Tokens([sentence.tokens for sentence in sentences], lexicon)
    tags = [names[tag] for tag in tagger.tag(tokens)]
    for sentence, start in zip(sentences, tokens.starts, strict=True):
        yield sentence, tags[start : start + len(sentence.tokens)]
