"""The library's commands. Each imports what it needs when run, so that the others start fast."""

from pathlib import Path
from typing import Annotated

import typer

from summarizer.extras import requiring

_MODEL = typer.Option(help='"default" or "paper". SARANGSHO_MODEL sets it too.')
_WEIGHTS = typer.Option(help="A JSON file of weights by scorer, as `tune --export` writes.")
_OUTPUT = typer.Option(help="The models folder. By default SARANGSHO_MODELS_DIR, else ./models.")
_RATIO = typer.Option(help="The share of the sentences to keep. [default: 0.4]")
_SENTENCES = typer.Option(help="Keep this many sentences.")


def register(app: typer.Typer) -> None:
    for command in (summarize, digest, evaluate, train, update_idf):
        app.command()(command)


def summarize(
    sources: Annotated[
        list[str],
        typer.Argument(help="Articles, batches (CSV, JSON, links), folders, links, or -."),
    ],
    ratio: Annotated[float | None, _RATIO] = None,
    sentences: Annotated[int | None, _SENTENCES] = None,
    words: Annotated[int | None, typer.Option(help="Keep up to this many words.")] = None,
    model: Annotated[str | None, _MODEL] = None,
    weights: Annotated[Path | None, _WEIGHTS] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show the scores, and why each sentence is in.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a line.")] = False,
) -> None:
    """Summarize articles."""
    from summarizer.cli.options import chosen_length, chosen_weights
    from summarizer.cli.output import as_explanation, as_json_line, as_text
    from summarizer.cli.summarize import summarize_all
    from summarizer.model import load_model

    render = as_json_line if as_json else as_explanation if explain else as_text
    length, loaded = chosen_length(ratio, sentences, words), load_model(model)
    if not summarize_all(sources, length, loaded, chosen_weights(weights, loaded), render):
        raise typer.Exit(1)


def digest(
    sources: Annotated[
        list[str],
        typer.Argument(help="Feeds, sites, articles, batches (CSV, JSON, links), folders, or -."),
    ],
    stories: Annotated[int | None, typer.Option(min=1, help="Only the top N stories.")] = None,
    about: Annotated[
        str | None,
        typer.Option(help="Only stories with all these words, or of this category. A comma is or."),
    ] = None,
    since: Annotated[
        str | None, typer.Option(help="Leave out older reports: 12h, 2d, today or 2026-04-12.")
    ] = None,
    offline: Annotated[bool, typer.Option("--offline", help="Fetch nothing.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a .html, .docx, .md or .csv file.")
    ] = None,
    model: Annotated[str | None, _MODEL] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the stories as JSON.")] = False,
) -> None:
    """Make one digest from many articles and feeds."""
    from summarizer.cli.digest import DigestOptions, digest_all

    if not digest_all(
        sources, DigestOptions(stories, about, since, offline, output, model, as_json)
    ):
        raise typer.Exit(1)


def evaluate(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Sets of articles with extracts: files or folders.")
    ] = None,
    news: Annotated[
        Path | None,
        typer.Option(help="A folder with labelled articles, to measure facts and faults."),
    ] = None,
    labels: Annotated[
        Path | None, typer.Option(help="Their labels. By default the checkout's labels/test.jsonl.")
    ] = None,
    ratio: Annotated[float | None, _RATIO] = None,
    sentences: Annotated[int | None, _SENTENCES] = None,
    word_share: Annotated[
        float | None, typer.Option(help="Keep up to this share of each article's words.")
    ] = None,
    model: Annotated[str | None, _MODEL] = None,
    weights: Annotated[Path | None, _WEIGHTS] = None,
    folds: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="Cross-validate in this many folds; 0 tests the model as it is. "
            "By default 5 if the model was fitted on any of the articles, else 0.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure, as JSON.")] = False,
) -> None:
    """Measure extracts against human ones and against labels, beside the baselines."""
    if not (files or news) or (labels and not news):
        raise typer.BadParameter(
            "Give files of extracts, or --news, or both. --labels needs --news."
        )
    with requiring("evaluate"):
        from summarizer.cli.evaluate import measure_labelled, measure_rouge, print_report
    from summarizer.cli.options import chosen_length, chosen_weights
    from summarizer.model import load_model

    length, loaded = chosen_length(ratio, sentences, word_share=word_share), load_model(model)
    chosen = chosen_weights(weights, loaded)
    readers = measure_labelled(news, labels, loaded, chosen) if news else {}
    rouge = measure_rouge(files, length, loaded, chosen, folds) if files else {}
    print_report(rouge | readers, as_json=as_json)


def train(
    corpus: Annotated[Path, typer.Argument(help="Holds news/, pos/, ner/ and extracts/.")],
    output: Annotated[Path | None, _OUTPUT] = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from", help="Start at taggers, categories, readers, events, weights or pairs."
        ),
    ] = None,
    seed: int = 0,
    bert: Annotated[
        str | None,
        typer.Option(help="Instead, fine-tune this Hugging Face model on ner/, into --output."),
    ] = None,
) -> None:
    """Build the trained files from a corpus."""
    if bert:
        if start or not output:
            raise typer.BadParameter("--bert needs --output, and takes no --from.")
        with requiring("bert"):
            from summarizer.training.fine_tuning import fine_tune
        from summarizer.cli.progress import progress_bars

        with progress_bars(always=True) as bars:
            fine_tune(corpus, bert, output, seed, bars.track)
        print(f"To use it: SARANGSHO_ENTITY_TAGGER=bert SARANGSHO_ENTITY_MODEL={output}")
        return
    with requiring("train"):
        from summarizer.cli.train import train_and_report

    train_and_report(corpus, output, start, seed)


def update_idf(
    articles: Annotated[Path, typer.Argument(help="A folder of .jsonl or .txt articles.")],
    output: Annotated[Path | None, _OUTPUT] = None,
) -> None:
    """Count new articles into the IDF tables, retraining nothing."""
    from summarizer.cli.update_idf import fold_in

    fold_in(articles, output)
