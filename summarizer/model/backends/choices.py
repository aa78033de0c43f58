"""Builds the part that each setting names. None leaves the built-in part in place."""

from pathlib import Path

from summarizer.analysis.tagging.tagger import Tagger
from summarizer.analysis.terms import Stemmer
from summarizer.analysis.toolkit import WordVectors
from summarizer.environment import Environment
from summarizer.errors import SetupError
from summarizer.extras import requiring


def pos_tagger(environment: Environment) -> Tagger | None:
    match environment.pos_tagger:
        case "":
            _refuse_unused("POS", environment.pos_model)
            return None
        case "bnlp":
            with requiring("bnlp"):
                from summarizer.model.backends.bnlp_taggers import BnlpPosTagger
            return BnlpPosTagger(environment.pos_model)
        case "bnltk":
            with requiring("bnltk"):
                from summarizer.model.backends.bnltk_tagger import BnltkTagger
            return BnltkTagger(environment.pos_model)
    raise _unknown("SARANGSHO_POS_TAGGER", environment.pos_tagger, "bnlp or bnltk")


def entity_tagger(environment: Environment) -> Tagger | None:
    match environment.entity_tagger:
        case "":
            _refuse_unused("ENTITY", environment.entity_model)
            return None
        case "bnlp":
            with requiring("bnlp"):
                from summarizer.model.backends.bnlp_taggers import BnlpEntityTagger
            return BnlpEntityTagger(environment.entity_model)
        case "bert":
            with requiring("bert"):
                from summarizer.model.backends.bert import BertTagger
            return BertTagger(environment.entity_model)
    raise _unknown("SARANGSHO_ENTITY_TAGGER", environment.entity_tagger, "bnlp or bert")


def stemmer(environment: Environment) -> Stemmer | None:
    match environment.stemmer:
        case "":
            return None
        case "bnltk":
            with requiring("bnltk"):
                from summarizer.model.backends.bnltk_stemmer import BnltkStemmer
            return BnltkStemmer()
    raise _unknown("SARANGSHO_STEMMER", environment.stemmer, "bnltk")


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


def _unknown(setting: str, value: str, options: str) -> SetupError:
    return SetupError(f"{setting} is {value!r}. Set it to {options}, or unset it for the built-in.")


def _refuse_unused(part: str, model: str) -> None:
    if model:
        raise SetupError(
            f"SARANGSHO_{part}_MODEL is set, but SARANGSHO_{part}_TAGGER does not say what runs it."
        )
