"""Loads a model, once for each set of settings."""

from functools import lru_cache

from summarizer.analysis.categories import Classifier
from summarizer.analysis.idf import Idf
from summarizer.analysis.judging.reader import Network, Reader
from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.style import Style
from summarizer.analysis.tagging.crf import Crfs
from summarizer.analysis.tagging.usual import UsualTags
from summarizer.analysis.toolkit import BuiltInVectors, Toolkit
from summarizer.environment import Environment
from summarizer.errors import SetupError
from summarizer.model.backends import choices
from summarizer.model.models import DefaultModel, Model
from summarizer.model_files import ModelFiles
from summarizer.scorers import READ_BY_READER
from summarizer.scorers.cue import Cue
from summarizer.scorers.salience import Salience


def load_model(name: str | None = None) -> Model:
    """The model of that name, or the one that SARANGSHO_MODEL names. Loaded once."""
    environment = Environment.read()
    return _cached_model(name or environment.model or "default", environment)


def load_model_in(files: ModelFiles, name: str) -> Model:
    """From that folder as it is now, with the built-in back ends."""
    return _load(name, Environment(models_dir=str(files.folder)))


def load_toolkit(environment: Environment, taggers: type[Crfs | UsualTags]) -> Toolkit:
    files = ModelFiles.in_use(environment)
    lexicon, built_in = Lexicon(files), taggers(files)
    return Toolkit(
        lexicon=lexicon,
        classifier=Classifier(files),
        idf=Idf.load(files),
        pos_tagger=choices.pos_tagger(environment) or built_in.pos,
        entity_tagger=choices.entity_tagger(environment) or built_in.entities,
        vectors=choices.vectors(environment) or BuiltInVectors(lexicon),
        stemmer=choices.stemmer(environment),
        variant=choices.variant(environment),
        reads_forms=taggers is UsualTags,  # as the default model does, and the paper's does not
    )


def _load(name: str, environment: Environment) -> Model:
    if name not in ("default", "paper"):
        raise SetupError(f'There is no model "{name}". Choose "default" or "paper".')
    toolkit = load_toolkit(environment, Crfs if name == "paper" else UsualTags)
    files = ModelFiles.in_use(environment)
    fitted = files.json("model")
    version = "-".join(filter(None, (name, fitted["build"], toolkit.variant)))
    if name == "paper":
        return Model.paper(toolkit, version)
    style = Style(files.array("style_by_word"), files.array("style_by_shape"))
    salience = Salience(Reader.load(files, READ_BY_READER), style, Network.load(files, "salience"))
    return DefaultModel.of(version, toolkit, fitted["weights"], Cue(files.array("cue")), salience)


_cached_model = lru_cache(maxsize=4)(_load)
