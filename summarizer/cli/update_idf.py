"""`sarangsho update-idf`: the paper's dynamic TF-IDF."""

from pathlib import Path

from summarizer.analysis.idf import Idf
from summarizer.analysis.lexicon import Lexicon
from summarizer.cli.folders import fill_from_installed, output_folder
from summarizer.cli.progress import progress_bars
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
        f"Added {idf.articles - before} new articles; {files.folder} now counts {idf.articles}. "
        f"Restart the bot with SARANGSHO_MODELS_DIR={files.folder.resolve()}"
    )
