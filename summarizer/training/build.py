"""Builds a folder of trained files from a corpus, a stage at a time."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from rich.progress import Progress

from summarizer.analysis.document import Document
from summarizer.analysis.idf import Idf
from summarizer.analysis.judging.reader import Reader
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.mentions import Mentions
from summarizer.analysis.tagging.crf import Crfs
from summarizer.analysis.tagging.usual import UsualTags
from summarizer.analysis.toolkit import Toolkit
from summarizer.digests.pair_model import PairModel
from summarizer.digests.term_vectors import TermVectors
from summarizer.environment import Environment
from summarizer.errors import SetupError
from summarizer.evaluation.examples import read_examples
from summarizer.evaluation.labels import PROJECT_LABELS, LabelledArticle, read_labelled
from summarizer.evaluation.sets import sets_in
from summarizer.model.loading import load_toolkit
from summarizer.model_files import ModelFiles
from summarizer.scorers import READ_BY_READER
from summarizer.text.words import tokenize_typed
from summarizer.training import crfsuite, vectors
from summarizer.training.classifier import count_articles, train_classifier
from summarizer.training.days import Day, day_files, fit_pair_model, read_day
from summarizer.training.events import train_term_vectors
from summarizer.training.extracts import Fit, save_fit
from summarizer.training.lessons import LEAST_LESSONS, Lesson, shipped_reader_for, teach_reader
from summarizer.training.news import NewsItem, news_files, read_news
from summarizer.training.paper_weights import fit_paper_weights
from summarizer.training.profiles import write_profiles
from summarizer.training.tag_counts import write_usual_tags
from summarizer.training.tagged import TaggedSentence, entity_f1, pos_accuracy, read_tagged
from summarizer.training.vocabulary import write_lexicon

Report = dict[str, object]


class Build:
    """Each stage reads the files of those before it, and returns what it measured."""

    def __init__(self, corpus: Path, files: ModelFiles, seed: int, progress: Progress) -> None:
        self._corpus = corpus
        self._files = files
        self._seed = seed
        self._progress = progress

    @property
    def stages(self) -> dict[str, Callable[[], Report]]:
        return {
            "words": self._words,
            "taggers": self._taggers,
            "categories": self._categories,
            "readers": self._readers,
            "events": self._events,
            "weights": self._weights,
            "pairs": self._pairs,
        }

    def check_corpus(self, stages: list[str]) -> None:
        """So that a missing folder is found before the training, not after."""
        if not {"weights", "pairs"}.issuperset(stages):
            news_files(self._corpus / "news")
        if "taggers" in stages:
            self._tagged_files()
        if "weights" in stages:
            sets_in(self._corpus / "extracts")
        if not self._days and stages == ["pairs"]:
            raise SetupError(f"{self._corpus / 'days'} holds no .jsonl or .jsonl.gz file.")

    def _words(self) -> Report:
        sentences = self._sentences
        task = self._progress.add_task("Training word2vec", total=vectors.EPOCHS)
        words, table = vectors.train_vectors(
            sentences, self._seed, lambda: self._progress.advance(task)
        )
        with self._step("Learning clusters and stems"):
            write_lexicon(self._files, sentences, words, table, vectors.cluster(table, self._seed))
        return {"words": len(words)}

    def _taggers(self) -> Report:
        files, lexicon, sentences = self._files, Lexicon(self._files), self._sentences
        pos, entities, others, pos_test, entity_test = map(_read_all, self._tagged_files())
        with self._step("Profiling words"):
            write_profiles(files, lexicon, sentences, pos, entities, others, self._seed)
        source = crfsuite.CrfsuiteInput(files, lexicon)
        with self._step("Training the part-of-speech CRF"):
            states = [(each.tokens, [*map(crfsuite.pos_state, each.fine_tags())]) for each in pos]
            pos_crf = crfsuite.train_crf(source, crfsuite.POS, states)
        with self._step("Training the entity CRF"):
            states = [(each.tokens, each.entity_tags()) for each in entities]
            entity_crf = crfsuite.train_crf(source, crfsuite.ENTITY, states)
            crfsuite.export_crfs(files, lexicon, source, [pos_crf, entity_crf])
        crfs = Crfs(files)
        report: Report = {}
        if pos_test:
            report["pos accuracy"] = round(pos_accuracy(crfs.pos, lexicon, pos_test), 4)
        if entity_test:
            report["entity span F1"] = round(entity_f1(crfs.entities, lexicon, entity_test), 4)
        return report

    def _categories(self) -> Report:
        lexicon, news = Lexicon(self._files), self._news
        with self._step("Training the category classifier"):
            train_classifier(self._files, lexicon, news, self._seed)
        idf = Idf.empty(lexicon)
        count_articles(
            self._files, lexicon, idf, self._progress.track(news, description="Counting IDF")
        )
        idf.drop_lone_stems()
        idf.save(self._files)
        return {"articles in the IDF": idf.articles}

    def _readers(self) -> Report:
        lexicon, sentences = Lexicon(self._files), self._sentences
        with self._step("Finding each word's usual tags"):
            write_usual_tags(self._files, lexicon, sentences)
        toolkit = self._toolkit(UsualTags)
        with self._step("Learning facts, voices and references"):
            lessons = [
                Lesson(Document.of(text, title, toolkit), labels)
                for text, title, labels in self._labelled_articles()
            ]
            if len(lessons) >= LEAST_LESSONS:
                teach_reader(
                    lessons, toolkit.lexicon, Mentions(self._files.array("usual_role")), self._seed
                ).save(self._files)
                return {"labelled articles": len(lessons)}
            shipped_reader_for(toolkit.lexicon).save(self._files)
        return {"labelled articles": f"{len(lessons)}, too few, so the shipped reader is kept"}

    def _labelled_articles(self) -> Iterable[LabelledArticle]:
        places = (self._corpus / "labels" / "train.jsonl", PROJECT_LABELS / "train.jsonl")
        labels = next(filter(Path.is_file, places), None)
        return read_labelled(labels, news_files(self._corpus / "news")) if labels else ()

    def _toolkit(self, taggers: type[Crfs | UsualTags]) -> Toolkit:
        environment = Environment.read()._replace(models_dir=str(self._files.folder))
        return load_toolkit(environment, taggers)

    def _events(self) -> Report:
        # The pair model would trust the vectors too far if they had seen its days.
        known = {tuple(tokenize_typed(r.title or "")) for day in self._days for r in day.reports}
        news = (item for item in self._news if tuple(item.title) not in known)
        with self._step("Learning how one event is worded"):
            learned = train_term_vectors(news, self._toolkit(UsualTags), self._files, self._seed)
        (learned or TermVectors.load(self._files)).save(self._files)
        kept = "too few headlines, so the vectors are kept"
        return {"terms with an event vector": len(learned.rows) if learned else kept}

    def _weights(self) -> Report:
        toolkit, reader = self._toolkit(UsualTags), Reader.load(self._files, READ_BY_READER)
        extracts = sets_in(self._corpus / "extracts")
        with self._step("Fitting the default model"):
            examples = list(read_examples(extracts, toolkit))
            fit = Fit(examples, toolkit, reader, self._seed)
            save_fit(self._files, fit, examples)
        with self._step("Searching the paper's weights"):
            toolkit = self._toolkit(Crfs)
            return {
                "default model": dict(fit.model.weights),
                **fit_paper_weights(list(read_examples(extracts, toolkit)), toolkit),
            }

    def _pairs(self) -> Report:
        with self._step("Learning which reports tell one event"):
            toolkit = self._toolkit(UsualTags)
            fitted = fit_pair_model(self._days, toolkit, self._files, self._seed)
        (fitted or PairModel.load(self._files)).save(self._files)
        reports = sum(len(day.reports) for day in self._days)
        kept = "" if fitted else ", too few, so the pair model is kept"
        return {"reports labelled with their story": f"{reports}{kept}"}

    @cached_property
    def _days(self) -> list[Day]:
        return [*map(read_day, day_files(self._corpus / "days"))]

    @cached_property
    def _news(self) -> list[NewsItem]:
        paths = self._progress.track(news_files(self._corpus / "news"), description="Reading news")
        return [item for path in paths for item in read_news(path)]

    @cached_property
    def _sentences(self) -> list[list[str]]:
        """Each once, since outlets reprint one another, and in no outlet's order."""
        every = (sentence for item in self._news for sentence in (item.title, *item.sentences))
        sentences = list({tuple(sentence): sentence for sentence in every if sentence}.values())
        random.Random(self._seed).shuffle(sentences)  # noqa: S311
        return sentences

    def _tagged_files(self) -> list[list[Path]]:
        """Entity corpora disagree on names, so the CRF follows those that have a test."""
        pos, entities = self._find("pos", "*.train.conll"), self._find("ner", "*.train.conll")
        main = [path for path in entities if _tests_of([path])] or entities
        others = [path for path in entities if path not in main]
        return [pos, main, others, _tests_of(pos), _tests_of(main)]

    def _find(self, folder: str, pattern: str) -> list[Path]:
        if paths := sorted((self._corpus / folder).glob(pattern)):
            return paths
        raise SetupError(f"{self._corpus / folder} holds no {pattern} file.")

    @contextmanager
    def _step(self, description: str) -> Iterator[None]:
        task = self._progress.add_task(description, total=None)
        yield
        self._progress.update(task, total=1, completed=1)


def _tests_of(paths: list[Path]) -> list[Path]:
    tests = (path.with_name(path.name.replace(".train.", ".test.")) for path in paths)
    return [test for test in tests if test.is_file()]


def _read_all(paths: list[Path]) -> list[TaggedSentence]:
    return [sentence for path in paths for sentence in read_tagged(path)]
