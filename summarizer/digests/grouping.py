"""Groups the reports of each event."""

from collections.abc import Sequence

import numpy as np

from summarizer.analysis.terms import Terms
from summarizer.analysis.tokens import Tokens
from summarizer.digests.clusters import Grouping
from summarizer.digests.word_index import WordIndex
from summarizer.model import Model, load_model
from summarizer.stories import Report
from summarizer.text.words import tokenize_typed


def group(
    reports: Sequence[Report], guests: Sequence[Report] = (), *, model: Model | None = None
) -> Grouping:
    toolkit, every = (model or load_model()).toolkit, [*reports, *guests]
    lexicon = toolkit.lexicon
    words = [tokenize_typed(f"{each.title or ''} {each.text[:600]}") or ["।"] for each in every]
    firsts: list[tuple[set[str], str]] = []
    groups = []
    for tokens in words:
        stems = {lexicon.stem(each) for each in tokens[:40]}
        same = (at for at, (own, _) in enumerate(firsts) if len(own & stems) > len(own | stems) / 3)
        groups.append(next(same, len(firsts)))
        if groups[-1] == len(firsts):
            terms = Terms(Tokens([tokens], lexicon), lexicon)
            firsts.append((stems, toolkit.classifier.classify(terms).name))
    outlets = np.unique([each.outlet or "" for each in every], return_inverse=True)[1]
    numbers = np.arange(len(firsts), dtype=np.int32)
    return Grouping(
        group=np.array(groups, np.int32),
        outlet=outlets.astype(np.int32),
        merit=np.zeros(len(every), np.float32),
        is_held_back=np.zeros(len(every), np.bool_),
        family=numbers,
        thread=numbers,
        categories=tuple(category for _, category in firsts),
        words=WordIndex(words, lexicon.stem),
    )
