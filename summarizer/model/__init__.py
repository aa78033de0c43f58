"""Scorers with their weights, loaded from trained files and whichever back ends are set."""

from summarizer.model.loading import load_model
from summarizer.model.models import Model

__all__ = ["Model", "load_model"]
