"""Measures the digest's grouping on labelled days, and its time and memory.

    python benchmarks/digest.py CORPUS

Each day of CORPUS/days is grouped by a model fitted on the other days, beside TF-IDF with a
threshold chosen on those days too. NAME.traps.jsonl lists look-alikes, by id, that must stay apart.
The project's labels add CORPUS/feeds, and the stories, sentences and developments of CORPUS/news.
"""

import dataclasses
import hashlib
import random
import sys
import time
import tracemalloc
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.feature_extraction.text import TfidfVectorizer
from threadpoolctl import threadpool_limits

from summarizer import Report, digest, load_model, split_sentences
from summarizer.digests import gist, has_moved_on, write
from summarizer.digests.drafting import draft
from summarizer.digests.grouping import group
from summarizer.digests.inputs import as_reports
from summarizer.digests.pair_model import PairModel
from summarizer.evaluation.labels import PROJECT_LABELS, read_labelled
from summarizer.evaluation.reader_measures import breaks_a_link, strips_a_claim
from summarizer.feeds.parsing import read_feed
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.records import read_records
from summarizer.text.normalise import normalise
from summarizer.training.days import Day, day_files, fit_pair_model, read_day
from summarizer.training.news import news_files

THRESHOLDS = np.arange(0.15, 0.6, 0.025)
SAMPLE_SIZES, SAMPLES = (2, 10, 50), 100
RUNS = 3
ID_DIGITS = 12
LEAD = 200  # characters

Grouper = Callable[[list[Report]], Sequence[int]]


def read_labels(name: str) -> list[Mapping[str, Any]]:
    return [each.fields for each in read_records(PROJECT_LABELS / f"{name}.jsonl")]


def read_news(corpus: Path) -> dict[object, Report]:
    records = (each.fields for path in news_files(corpus / "news") for each in read_records(path))
    return {each.id: each for each in as_reports(records)}


def pairs_in(labels: Iterable[Hashable]) -> int:
    return sum(size * (size - 1) // 2 for size in Counter(labels).values())


def counts(day: Day, groups: Sequence[int], traps: Sequence[tuple[str, str]] = ()) -> np.ndarray:
    """Pairs right, found and true; look-alikes merged and listed."""
    by_id = {report.id: own for report, own in zip(day.reports, groups, strict=True)}
    merged = sum(by_id[one] == by_id[other] for one, other in traps)
    right = pairs_in(zip(groups, day.stories, strict=True))
    return np.array([right, pairs_in(groups), pairs_in(day.stories), merged, len(traps)])


def traps_of(day: Path) -> list[tuple[str, str]]:
    path = day.with_name(day.name.partition(".")[0] + ".traps.jsonl")
    return (
        [(each.text("a"), each.text("b")) for each in read_records(path)] if path.exists() else []
    )


def f1(counted: np.ndarray) -> float:
    return 2 * counted[0] / max(counted[1] + counted[2], 1)


def show(name: str, counted: np.ndarray) -> None:
    right, found, _, merged, listed = counted
    traps = f"  look-alikes merged {merged} of {listed}" if listed else ""
    print(f"{name:42} precision {right / max(found, 1):.2f}  F1 {f1(counted):.2f}{traps}")


def tf_idf_tree(reports: list[Report]) -> np.ndarray:
    texts = [normalise(f"{each.title or ''} {each.text[:600]}") for each in reports]
    vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True)
    table = vectors.fit_transform(texts)
    distances = 1 - (table @ table.T).toarray()
    return linkage(distances[np.triu_indices(len(texts), 1)].clip(0), "average")


def tf_idf(days: list[Day]) -> Grouper:
    trees = [(day, tf_idf_tree(day.reports)) for day in days]
    best = max(
        THRESHOLDS,
        key=lambda at: f1(
            sum(counts(day, fcluster(tree, 1 - at, "distance")) for day, tree in trees)
        ),
    )
    return lambda reports: fcluster(tf_idf_tree(reports), 1 - best, "distance")


def ours(model: PairModel | None) -> Grouper:
    return lambda reports: group(reports, pair_model=model, indexed=False).group


def sample(day: Day, size: int, chance: random.Random) -> Day:
    """Whole stories, as someone who follows a few subjects might gather them."""
    stories = sorted(set(day.stories))
    place = dict(zip(chance.sample(stories, len(stories)), range(len(stories)), strict=True))
    kept = sorted(range(len(day.reports)), key=lambda at: place[day.stories[at]])[:size]
    return Day([day.reports[at] for at in kept], [day.stories[at] for at in kept])


def measure_grouping(paths: list[Path], days: list[Day]) -> None:
    totals: dict[str, np.ndarray] = {}
    toolkit, files = load_model().toolkit, ModelFiles(shipped_folder())
    for path, day in zip(paths, days, strict=True):
        name, others = path.name.partition(".")[0], [each for each in days if each is not day]
        traps = traps_of(path)
        held_out = ours(fit_pair_model(others, toolkit, files, seed=0))
        titles = [dataclasses.replace(each, text="") for each in day.reports]
        bare = [Report(title=each.title, text=each.text) for each in day.reports]
        rows = {
            "TF-IDF": counts(day, tf_idf(others)(day.reports), traps),
            "Ours": counts(day, held_out(day.reports), traps),
            "Ours, no outlet or time": counts(day, held_out(bare), traps),
            "Ours, titles alone": counts(day, held_out(titles), traps),
            "Shipped model, which saw it": counts(day, ours(None)(day.reports), traps),
        }
        chance = random.Random(0)
        for size in SAMPLE_SIZES:
            few = [sample(day, size, chance) for _ in range(SAMPLES)]
            rows[f"Ours, {size} at a time"] = sum(counts(e, held_out(e.reports)) for e in few)
        by_id = {each.id: each for each in day.reports}
        merged = sum(len(set(held_out([by_id[one], by_id[other]]))) == 1 for one, other in traps)
        print(f"{name}: given by themselves, {merged} of {len(traps)} look-alike pairs are merged")
        for row, counted in rows.items():
            show(f"{name}: {row}", counted)
            totals[row] = totals.get(row, 0) + counted
    for row, counted in totals.items():
        show(f"All days: {row}", counted)


def measure_feeds(corpus: Path, days: list[Day]) -> None:
    """Nothing was fitted or chosen on these."""
    labels = read_labels("feed-stories")
    reports = {
        hashlib.sha256(str(report.id).encode()).hexdigest()[:ID_DIGITS]: report
        for name in {each["file"] for each in labels}
        for report in read_feed((corpus / "feeds" / f"{name}.xml.gz").read_bytes()).reports
    }
    week = Day([reports[each["id"]] for each in labels], [each["story"] for each in labels])
    by_date = defaultdict(lambda: Day([], []))
    for report, story in zip(week.reports, week.stories, strict=True):
        by_date[report.published.date()].reports.append(report)
        by_date[report.published.date()].stories.append(story)
    for name, grouper in (("TF-IDF", tf_idf(days)), ("Ours", ours(None))):
        show(f"Feeds: {name}", counts(week, grouper(week.reports)))
        daily = sum(counts(day, grouper(day.reports)) for day in by_date.values())
        show(f"Feeds: {name}, a day at a time", daily)


def labelled_pools(news: dict[object, Report]) -> dict[str, Day]:
    pools = defaultdict(lambda: Day([], []))
    for label in read_labels("news-stories"):
        pools[label["pool"]].reports.append(news[label["id"]])
        pools[label["pool"]].stories.append(label["story"])
    return pools


def measure_pools(news: dict[object, Report], days: list[Day]) -> None:
    """The pair model was not fitted on these. Its features were chosen on all but the last."""
    baseline = tf_idf(days)
    for name, pool in labelled_pools(news).items():
        leads = [dataclasses.replace(each, text=each.text[:LEAD]) for each in pool.reports]
        show(f"{name}: TF-IDF", counts(pool, baseline(pool.reports)))
        show(f"{name}: Ours", counts(pool, ours(None)(pool.reports)))
        show(f"{name}: Ours, cut to leads", counts(pool, ours(None)(leads)))


def measure_developments(news: dict[object, Report], days: list[Day]) -> None:
    reports = news | {each.id: each for day in days for each in day.reports}
    outcomes = Counter(
        (each["moved_on"], has_moved_on(gist([reports[each["earlier"]]]), [reports[each["later"]]]))
        for each in read_labels("developments")
        if each["part"] == "test"
    )
    for has_moved, name in ((True, "developments"), (False, "retellings")):
        sent = outcomes[has_moved, True]
        print(f"Sent again: {sent} of {sent + outcomes[has_moved, False]} {name}")


def measure_sentences(corpus: Path) -> None:
    """On the project's test labels, which say what each sentence must not be shown without."""
    faults: Counter[str] = Counter()
    articles = [*read_labelled(PROJECT_LABELS / "test.jsonl", news_files(corpus / "news"))]
    for text, title, labels in articles:
        story = write([draft(Report(title=title, text=text))])
        # With no title, one of its sentences is the headline.
        printed = " ".join(f"{'' if title else story.title} {story.summary}".split())
        sentences = (" ".join(text[start:end].split()) for start, end in labels.spans)
        shown = {at for at, each in enumerate(sentences) if each in printed}
        faults["have no summary"] += not story.summary
        faults["have two sentences"] += len(split_sentences(story.summary)) > 1
        faults["key facts told"] += sum(not fact.isdisjoint(shown) for fact in labels.facts)
        faults["lose who claimed it"] += strips_a_claim(labels, shown)
        faults["lose a denial"] += breaks_a_link(labels.answers, shown)
        faults["refer to what is left out"] += breaks_a_link(labels.references, shown)
    print(
        f"Of {len(articles)} labelled articles:", ", ".join(f"{n} {k}" for k, n in faults.items())
    )


def cost(reports: list[Report]) -> tuple[float, float]:
    """CPU seconds, the best of a few runs, and the peak of what is allocated in MB."""
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        digest(reports)
        times.append(time.process_time() - start)
    tracemalloc.start()
    digest(reports)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 1e6


def main(corpus: Path) -> None:
    paths = day_files(corpus / "days")
    days = [*map(read_day, paths)]
    if len(days) < 2:
        sys.exit(f"{corpus / 'days'} needs at least two labelled days.")
    measure_grouping(paths, days)
    measure_feeds(corpus, days)
    news = read_news(corpus)
    measure_pools(news, days)
    measure_sentences(corpus)
    measure_developments(news, days)
    for path, day in zip(paths, days, strict=True):
        seconds, megabytes = cost(day.reports)
        each = seconds * 1000 / len(day.reports)
        print(f"{path.name}: {each:.2f} CPU s for 1,000 items, {megabytes:.0f} MB in all")
    # Copies of the days would merge, and leave fewer stories to write.
    reports = random.Random(0).sample([*news.values()], min(10_000, len(news)))
    small, large = cost(reports[:1000]), cost(reports)
    print(f"1,000 articles and leads from news/: {small[0]:.2f} s, {small[1]:.0f} MB")
    seconds, memory = large[0] / small[0], large[1] / small[1]
    print(f"{len(reports):,} of them: {seconds:.1f} times the time, {memory:.1f} times the memory")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with threadpool_limits(1):
        main(Path(sys.argv[1]))
