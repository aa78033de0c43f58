"""Weights as a JSON file: {"model_version": "...", "weights": {"keyword": 0.2, ...}}.

The inner object will do by itself.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from summarizer.errors import SetupError
from summarizer.model import Model
from summarizer.records import read_text


def write_weights(path: Path, model_version: str, weights: Mapping[str, float]) -> None:
    content = {"model_version": model_version, "weights": dict(weights)}
    path.write_text(json.dumps(content, indent=1) + "\n", "utf-8")


def read_weights(path: Path, model: Model) -> dict[str, float]:
    try:
        content = json.loads(read_text(path))
        named = content.get("weights", content)
        weights = {name: float(weight) for name, weight in named.items()}
    except (ValueError, OverflowError, RecursionError, TypeError, AttributeError):
        raise SetupError(
            f'{path} is not JSON of the form {{"weights": {{"NAME": 1.0}}}}.'
        ) from None
    try:
        model.weight_vector(weights)
    except ValueError as error:
        raise SetupError(f"{path}: {error}") from None
    if (version := content.get("model_version", model.version)) != model.version:
        raise SetupError(
            f"{path} was fitted for model {version}, whose scorers differ from {model.version}. "
            "Export the weights again."
        )
    return weights
