"""Entities from any Hugging Face token-classification model."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForTokenClassification, AutoTokenizer
from transformers.utils import logging

from summarizer.analysis.tagging.tagger import entity_numbers, require_entity_labels
from summarizer.analysis.tokens import Tokens
from summarizer.errors import SetupError
from summarizer.extras import loading

_LONGEST_WINDOW = 512
_PIECES_A_BATCH = 512  # small, so that a batch's windows are of a length and need little padding


class Window(NamedTuple):
    """As much of a sentence as the model can read at once."""

    sentence: int
    pieces: list[int]
    first_pieces: dict[int, int]  # for each word that starts here, the place of its first piece


class Bert:
    """A model and its tokenizer, for tagging and fine-tuning alike."""

    def __init__(self, name: str, **changes: object) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        folder = Path(name).expanduser()
        source = str(folder) if folder.exists() else name
        if folder.is_absolute() and not folder.is_dir():
            raise NotADirectoryError("there is no such folder")
        self.model = AutoModelForTokenClassification.from_pretrained(
            source, dtype=torch.float32, trust_remote_code=False, **changes
        )
        # RoBERTa's kind of tokenizer takes a list of words only with add_prefix_space.
        self.tokenizer = AutoTokenizer.from_pretrained(
            source, add_prefix_space=True, trust_remote_code=False
        )
        # RoBERTa also keeps two of its positions for itself.
        positions = getattr(self.model.config, "max_position_embeddings", _LONGEST_WINDOW) - 2
        self._width = min(positions, self.tokenizer.model_max_length, _LONGEST_WINDOW)

    def windows(self, sentences: list[list[str]]) -> list[Window]:
        encoded = self.tokenizer(
            sentences,
            is_split_into_words=True,
            truncation=True,
            max_length=self._width,
            stride=self._width // 4,  # the overlap gives a later window its left context
            return_overflowing_tokens=True,
        )
        windows = []
        seen: list[set[int | None]] = [{None} for _ in sentences]
        for number, sentence in enumerate(encoded["overflow_to_sample_mapping"]):
            first_pieces = {}
            for place, word in enumerate(encoded.word_ids(number)):
                if word not in seen[sentence]:
                    seen[sentence].add(word)
                    first_pieces[word] = place
            windows.append(Window(sentence, encoded["input_ids"][number], first_pieces))
        return windows

    def logits(self, batch: list[Window]) -> Any:  # noqa: ANN401
        """Window x piece x label."""
        inputs = self.tokenizer.pad(
            {"input_ids": [window.pieces for window in batch]},
            padding_side="right",
            return_tensors="pt",
        )
        return self.model(**inputs).logits


def batches(windows: list[Window]) -> Iterator[list[Window]]:
    batch: list[Window] = []
    for window in sorted(windows, key=lambda window: len(window.pieces)):
        if batch and (len(batch) + 1) * len(window.pieces) > _PIECES_A_BATCH:
            yield batch
            batch = []
        batch.append(window)
    yield batch


def fast_arithmetic() -> AbstractContextManager[object]:
    """bfloat16 is several times faster on a processor that has it, and far slower on any other."""
    is_native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    context: AbstractContextManager[object] = torch.autocast("cpu", enabled=is_native)
    return context


class BertTagger:
    def __init__(self, name: str) -> None:
        remedy = "Set SARANGSHO_ENTITY_MODEL to a token-classification model's folder or name."
        if not name:
            raise SetupError(f"The bert tagger needs a model. {remedy}")
        with loading(f"the model {name}", remedy):
            self._bert = Bert(name)
            self._labels = self._bert.model.config.id2label
            require_entity_labels(self._labels.values())
        self._lock = Lock()  # the tokenizer changes its own state on every call

    def tag(self, tokens: Tokens) -> NDArray[np.intp]:
        # A word of which the tokenizer keeps nothing stays outside any entity.
        labels = [["O"] * len(sentence) for sentence in tokens.sentences]
        with self._lock, torch.no_grad(), fast_arithmetic():
            for batch in batches(self._bert.windows(tokens.sentences)):
                best = self._bert.logits(batch).argmax(dim=-1).tolist()
                for window, numbers in zip(batch, best, strict=True):
                    for word, place in window.first_pieces.items():
                        labels[window.sentence][word] = self._labels[numbers[place]]
        return entity_numbers(labels)
