"""`sarangsho update-idf`: the paper's dynamic TF-IDF."""

import shlex
from pathlib import Path

from summarizer.analysis.idf import Idf
from summarizer.analysis.lexicon import Lexicon
from summarizer.cli.folders import fill_from_installed, output_folder
from summarizer.cli.progress import progress_bars
from summarizer.errors import SetupError
from summarizer.model.loading import load_model_in
from summarizer.model_files import ModelFiles
from summarizer.text.plurals import counted
from summarizer.training.classifier import count_articles
from summarizer.training.news import news_files, read_news


def fold_in(folder: Path, output: Path | None) -> None:
    paths = news_files(folder)
    files = output_folder(output)
    fill_from_installed(files)
    idf = Idf.load(files)
    before = idf.articles
    with progress_bars() as progress:
        news = (
            item
            for path in progress.track(paths, description="Counting")
            for item in read_news(path)
        )
        count_articles(files, Lexicon(files), idf, news)
    idf.save(files)
    print(
        f"Added {counted(idf.articles - before, 'new article')}; "
        f"{files.folder} now counts {idf.articles}. {_advice(files, folder)}"
    )


def _advice(files: ModelFiles, articles: Path) -> str:
    setting = f"SARANGSHO_MODELS_DIR={files.folder.resolve()}"
    try:
        load_model_in(files, "default")
    except SetupError:
        return (
            "Like a folder from 0.1.0, it lacks files that the default model needs, so it serves "
            f"only the paper's: SARANGSHO_MODEL=paper {setting}\n"
            "For the default model, unset SARANGSHO_MODELS_DIR and make a new folder: "
            f"sarangsho update-idf {shlex.quote(str(articles))} --output NEW"
        )
    return f"Restart the bot with {setting}"
