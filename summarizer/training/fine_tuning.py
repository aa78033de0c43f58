"""Fine-tunes a BERT-like model to tag entities, as the paper's BANNER did."""

import random
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import torch
from transformers import get_linear_schedule_with_warmup

from summarizer.analysis.tagging.tagger import ENTITY_TAGS
from summarizer.errors import SetupError
from summarizer.extras import loading
from summarizer.model.backends.bert import Bert, Window, batches, fast_arithmetic
from summarizer.training.tagged import TaggedSentence, read_tagged

# BIO, which other Hugging Face tools expect.
LABELS = [tag for tag in ENTITY_TAGS if tag[0] in "OBI"]
_AS_BIO = {"S": "B", "E": "I"}
_EPOCHS = 2
_LEARNING_RATE = 1e-4
_UNLABELLED = -100  # cross_entropy skips it

Track = Callable[[list[list[Window]]], Iterable[list[Window]]]


def fine_tune(corpus: Path, base: str, output: Path, seed: int, track: Track = iter) -> None:
    """Train on the corpus's ner/*.train.conll. `track` may show progress over the batches."""
    paths = sorted((corpus / "ner").glob("*.train.conll"))
    sentences = [sentence for path in paths for sentence in read_tagged(path)]
    if not sentences:
        raise SetupError(f"There is no tagged text in {corpus / 'ner' / '*.train.conll'}.")
    output.mkdir(parents=True, exist_ok=True)  # fails now rather than after the training

    torch.manual_seed(seed)
    with loading(f"the model {base}", "Give --bert a Hugging Face model's folder or name."):
        bert = Bert(
            base,
            id2label=dict(enumerate(LABELS)),
            label2id={label: number for number, label in enumerate(LABELS)},
            ignore_mismatched_sizes=True,  # a base that already tags gets a new last layer
        )
    _freeze_lower_half(bert)
    windows = bert.windows([sentence.tokens for sentence in sentences])
    steps = _steps([window for window in windows if window.first_pieces], seed)
    labels = [_label_numbers(sentence) for sentence in sentences]

    trained = [parameter for parameter in bert.model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, _LEARNING_RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(steps) // 10, len(steps))
    bert.model.train()
    for batch in track(steps):
        _backpropagate(bert, batch, labels)
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    bert.model.save_pretrained(output)
    bert.tokenizer.save_pretrained(output)


def _freeze_lower_half(bert: Bert) -> None:
    """With the embeddings, that is three quarters of multilingual BERT's weights."""
    for name, parameter in bert.model.base_model.named_parameters():
        layer = re.search(r"\.(\d+)\.", name)
        is_lower = layer is not None and int(layer[1]) < bert.model.config.num_hidden_layers // 2
        parameter.requires_grad = not (is_lower or name.startswith("embeddings"))


def _steps(windows: list[Window], seed: int) -> list[list[Window]]:
    chance = random.Random(seed)  # noqa: S311
    steps = []
    for _ in range(_EPOCHS):
        epoch = list(batches(chance.sample(windows, len(windows))))
        steps += chance.sample(epoch, len(epoch))
    return steps


def _label_numbers(sentence: TaggedSentence) -> list[int]:
    return [LABELS.index(_AS_BIO.get(tag[0], tag[0]) + tag[1:]) for tag in sentence.entity_tags()]


def _backpropagate(bert: Bert, batch: list[Window], labels: list[list[int]]) -> None:
    with fast_arithmetic():
        logits = bert.logits(batch)
    targets = torch.full(logits.shape[:2], _UNLABELLED)
    for row, window in enumerate(batch):
        for word, place in window.first_pieces.items():
            targets[row, place] = labels[window.sentence][word]
    torch.nn.functional.cross_entropy(logits.float().flatten(0, 1), targets.flatten()).backward()
