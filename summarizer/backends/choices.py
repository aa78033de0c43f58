"""Builds the part that each setting names. None leaves the built-in part in place."""

from pathlib import Path
from typing import TYPE_CHECKING

from summarizer.analysis.terms import Stemmer
from summarizer.errors import SetupError
from summarizer.extras import requiring
from summarizer.settings import Settings
from summarizer.tagging.tagger import Tagger

if TYPE_CHECKING:
    from summarizer.analysis.toolkit import WordVectors


def pos_tagger(settings: Settings) -> Tagger | None:
    match settings.pos_tagger:
        case "":
            _refuse_unused("POS", settings.pos_model)
            return None
        case "bnlp":
            with requiring("bnlp"):
                from summarizer.backends.bnlp_taggers import BnlpPosTagger
            return BnlpPosTagger(settings.pos_model)
        case "bnltk":
            with requiring("bnltk"):
                from summarizer.backends.bnltk_tagger import BnltkTagger
            return BnltkTagger(settings.pos_model)
    raise _unknown("SARANGSHO_POS_TAGGER", settings.pos_tagger, "bnlp or bnltk")


def entity_tagger(settings: Settings) -> Tagger | None:
    match settings.entity_tagger:
        case "":
            _refuse_unused("ENTITY", settings.entity_model)
            return None
        case "bnlp":
            with requiring("bnlp"):
                from summarizer.backends.bnlp_taggers import BnlpEntityTagger
            return BnlpEntityTagger(settings.entity_model)
        case "bert":
            with requiring("bert"):
                from summarizer.backends.bert import BertTagger
            return BertTagger(settings.entity_model)
    raise _unknown("SARANGSHO_ENTITY_TAGGER", settings.entity_tagger, "bnlp or bert")


def stemmer(settings: Settings) -> Stemmer | None:
    match settings.stemmer:
        case "":
            return None
        case "bnltk":
            with requiring("bnltk"):
                from summarizer.backends.bnltk_stemmer import BnltkStemmer
            return BnltkStemmer()
    raise _unknown("SARANGSHO_STEMMER", settings.stemmer, "bnltk")


def vectors(settings: Settings) -> "WordVectors | None":
    if not settings.vectors:
        return None
    with requiring("vectors"):
        from summarizer.backends.gensim_vectors import GensimVectors
    return GensimVectors(Path(settings.vectors).expanduser())


def variant(settings: Settings) -> str:
    """Such as "pos=bnlp,entity=bert:my-ner". Of a path, only the last name is given."""
    parts = {
        "pos": (settings.pos_tagger, settings.pos_model),
        "entity": (settings.entity_tagger, settings.entity_model),
        "stemmer": (settings.stemmer,),
        "vectors": (settings.vectors,),
    }
    return ",".join(
        f"{part}={':'.join(Path(name).name for name in names if name)}"
        for part, names in parts.items()
        if any(names)
    )


def _unknown(setting: str, value: str, options: str) -> SetupError:
    return SetupError(f"{setting} is {value!r}. Set it to {options}, or unset it for the built-in.")


def _refuse_unused(part: str, model: str) -> None:
    if model:
        raise SetupError(
            f"SARANGSHO_{part}_MODEL is set, but SARANGSHO_{part}_TAGGER does not say what runs it."
        )
