"""Builds the part that each setting names. None leaves the built-in part in place."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from summarizer.analysis.tagging.tagger import Tagger
from summarizer.analysis.terms import Stemmer
from summarizer.analysis.toolkit import WordVectors
from summarizer.environment import Environment
from summarizer.errors import SetupError
from summarizer.extras import requiring

# For each setting, the class that each value names. A value is also the name of its extra.
_BACK_ENDS = {
    "POS_TAGGER": {"bnlp": "bnlp_taggers:BnlpPosTagger", "bnltk": "bnltk_tagger:BnltkTagger"},
    "ENTITY_TAGGER": {"bnlp": "bnlp_taggers:BnlpEntityTagger", "bert": "bert:BertTagger"},
    "STEMMER": {"bnltk": "bnltk_stemmer:BnltkStemmer"},
}


def pos_tagger(environment: Environment) -> Tagger | None:
    return _tagger("POS", environment.pos_tagger, environment.pos_model)


def entity_tagger(environment: Environment) -> Tagger | None:
    return _tagger("ENTITY", environment.entity_tagger, environment.entity_model)


def stemmer(environment: Environment) -> Stemmer | None:
    return _back_end("STEMMER", environment.stemmer)() if environment.stemmer else None


def vectors(environment: Environment) -> WordVectors | None:
    if not environment.vectors:
        return None
    with requiring("vectors"):
        from summarizer.model.backends.gensim_vectors import GensimVectors
    return GensimVectors(Path(environment.vectors).expanduser())


def variant(environment: Environment) -> str:
    """Such as "pos=bnlp,entity=bert:my-ner". Of a path, only the last name is given."""
    parts = {
        "pos": (environment.pos_tagger, environment.pos_model),
        "entity": (environment.entity_tagger, environment.entity_model),
        "stemmer": (environment.stemmer,),
        "vectors": (environment.vectors,),
    }
    return ",".join(
        f"{part}={':'.join(Path(name).name for name in names if name)}"
        for part, names in parts.items()
        if any(names)
    )


def _tagger(part: str, choice: str, model: str) -> Tagger | None:
    if model and not choice:
        raise SetupError(
            f"SARANGSHO_{part}_MODEL is set, but SARANGSHO_{part}_TAGGER does not say what runs it."
        )
    return _back_end(f"{part}_TAGGER", choice)(model) if choice else None


def _back_end(setting: str, choice: str) -> Any:  # noqa: ANN401
    classes = _BACK_ENDS[setting]
    if choice not in classes:
        remedy = f"Set it to {' or '.join(classes)}, or unset it for the built-in."
        raise SetupError(f"SARANGSHO_{setting} is {choice!r}. {remedy}")
    with requiring(choice):
        return resolve_name(f"summarizer.model.backends.{classes[choice]}")
