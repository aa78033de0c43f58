"""Times `summarize()` beside its peers, in one run, on one core.

    python benchmarks/speed.py ARTICLES.jsonl[.gz] ...

Every system meets each article once, and the order of the systems rotates, so that neither
warm caches nor a busy moment favours one.
"""

import argparse
import math
import random
import re
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from statistics import mean, median

import pycrfsuite
from gensim.models import KeyedVectors
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.text_rank import TextRankSummarizer
from threadpoolctl import threadpool_limits

from summarizer import RefusedError, load_model, summarize
from summarizer.analysis.tagging.features import word_features
from summarizer.analysis.tagging.tagger import ENTITY_TAGS, POS_TAGS, Tagger
from summarizer.analysis.tokens import Tokens
from summarizer.records import read_records
from summarizer.text.language import require_bangla
from summarizer.text.words import tokenize_typed

BATCH = 25
TAGGED_ARTICLES = 30  # train a peer's taggers, and are not timed


class RegexTokenizer:
    language = "bengali"
    to_sentences = staticmethod(re.compile(r"[^।?!\s][^।?!]*[।?!]?").findall)
    to_words = staticmethod(re.compile(r"[\u0980-\u09ff\w]+").findall)


def text_rank(text: str) -> object:
    document = PlaintextParser.from_string(text, RegexTokenizer()).document
    return TextRankSummarizer()(document, max(1, round(0.4 * len(document.sentences))))


class PaperStack:
    """The paper's method built the usual way: dict features for CRFsuite, pairwise gensim."""

    def __init__(self, texts: list[str]) -> None:
        toolkit = load_model().toolkit
        lexicon = toolkit.lexicon
        sentences = [sentence for text in texts for sentence in self._sentences(text)]
        self._taggers = [
            self._imitate(toolkit.pos_tagger, POS_TAGS, Tokens(sentences, lexicon)),
            self._imitate(toolkit.entity_tagger, ENTITY_TAGS, Tokens(sentences, lexicon)),
        ]
        self._vectors = KeyedVectors(lexicon.vectors.shape[1])
        self._vectors.add_vectors(lexicon.vocabulary, lexicon.vectors[:-1])

    def __call__(self, text: str) -> object:
        sentences = self._sentences(text)
        counts = Counter(word for sentence in sentences for word in sentence)
        scores = [7 * math.sqrt(len(sentences)) / (at + 1) ** 2 for at in range(len(sentences))]
        for at, sentence in enumerate(sentences):
            items = self._items(sentence)
            pos, entities = (tagger.tag(items) for tagger in self._taggers)
            scores[at] += 2 * sum(counts[word] for word in sentence) / counts.total()
            scores[at] += 6 * sum(tag != "other" for tag in pos)
            scores[at] += sum(tag[0] in "BS" for tag in entities)
        for one, other in combinations(range(len(sentences)), 2):
            cosine = self._vectors.n_similarity(sentences[one], sentences[other])
            scores[one] += cosine
            scores[other] += cosine
        return sorted(scores)

    def _imitate(self, ours: Tagger, names: tuple[str, ...], tokens: Tokens) -> pycrfsuite.Tagger:
        """A CRFsuite model trained on our tags. Only its speed matters here."""
        trainer = pycrfsuite.Trainer(params={"max_iterations": 10}, verbose=False)
        tags = (names[tag] for tag in ours.tag(tokens))
        for sentence in tokens.sentences:
            trainer.append(self._items(sentence), list(islice(tags, len(sentence))))
        tagger = pycrfsuite.Tagger()
        with tempfile.TemporaryDirectory() as folder:
            trainer.train(f"{folder}/model")
            tagger.open(f"{folder}/model")
        return tagger

    def _items(self, sentence: list[str]) -> list[dict[str, float]]:
        return [self._features(sentence, place) for place in range(len(sentence))]

    @staticmethod
    def _sentences(text: str) -> list[list[str]]:
        return [*filter(None, map(tokenize_typed, RegexTokenizer.to_sentences(text)))]

    @staticmethod
    def _features(sentence: list[str], place: int) -> dict[str, float]:
        """Fewer than our CRFs read, which only makes this peer faster."""
        own = [f"0/{name}" for name in word_features(sentence[place], sentence[place], 0)]
        near = [f"{by}/word={sentence[(place + by) % len(sentence)]}" for by in (-1, 1)]
        return dict.fromkeys(own + near, 1.0)


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def compare(texts: list[str], others: list[str]) -> None:
    systems: dict[str, Callable[[str], object]] = {
        "sarangsho": summarize,
        "sumy TextRank": text_rank,
        "the paper's stack": PaperStack(others),
    }
    times: dict[str, list[float]] = {name: [] for name in systems}
    order = list(systems)
    for system in systems.values():
        system(texts[-1])
    for start in range(0, len(texts) - 1, BATCH):
        order.append(order.pop(0))
        for name in order:
            batch = texts[start : min(start + BATCH, len(texts) - 1)]
            times[name] += [seconds(partial(systems[name], text)) for text in batch]
    words = mean(len(text.split()) for text in texts)
    print(f"{len(texts) - 1} articles of {words:.0f} words on average; CPU ms an article")
    for name, taken in times.items():
        columns = (
            f"{average.__name__} {average(taken) * 1e3:6.2f}"
            f" ({average(taken) / average(times['sarangsho']):5.2f}x)"
            for average in (mean, median)
        )
        print(f"  {name:18}", *columns, sep="  ")


def scale(texts: list[str]) -> None:
    print("Articles joined into one text")
    for count in (1, 10, 100):
        joined = ["\n\n".join(texts[at : at + count]) for at in range(0, 300, count)]
        taken = mean(seconds(partial(summarize, text)) for text in joined)
        tracemalloc.start()
        summarize(sorted(joined, key=len)[len(joined) // 2])
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"  {count:3}x  {taken * 1e3:7.1f} ms  {peak / 1e6:5.1f} MB at the peak")


def whole_process(texts: list[str]) -> None:
    print("`sarangsho summarize`, whole process, median wall time of 5")
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.txt") for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        for files in (paths[:1], paths):
            command = [Path(sys.executable).with_name("sarangsho"), "summarize", *files]
            run = partial(subprocess.run, command, capture_output=True, check=True)
            taken = median(seconds(run, time.perf_counter) for _ in range(5))
            print(f"  {len(files):4} files  {taken:.2f} s")


def is_summarizable(text: str) -> bool:
    try:
        require_bangla(text)
    except RefusedError:
        return False
    return len(RegexTokenizer.to_sentences(text)) > 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--articles", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="which articles are drawn")
    options = parser.parse_args()
    texts = [record.text("text") for path in options.files for record in read_records(path)]
    texts = list(filter(is_summarizable, texts))
    random.Random(options.seed).shuffle(texts)
    others, texts = texts[:TAGGED_ARTICLES], texts[TAGGED_ARTICLES:][: options.articles + 1]
    with threadpool_limits(1):
        compare(texts, others)
        if len(texts) >= 300:
            scale(texts)
    whole_process(texts)


if __name__ == "__main__":
    main()
