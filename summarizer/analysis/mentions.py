"""Which sentences name someone, and which speak of someone without saying whom."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document


class Role:
    """What a word says of a person. Plain numbers, as NumPy compares with an enum slowly."""

    SUBJECT = 0  # a name or a plural of people, with no case ending
    HE = 1
    THEY = 2
    RESPECTFUL_VERB = 3  # করেন, যান: its subject is a person
    OBJECT = 4  # a name with a case ending
    NONE = 5
    # These take one of the roles above, by what stands near them.
    THIS = 6  # এই, ওই
    OFFICE = 7  # কর্মকর্তা
    OF_OFFICE = 8  # কর্মকর্তার


_ROLES = Role.NONE + 1
_ALONE = np.array([*range(_ROLES), Role.NONE, Role.SUBJECT, Role.NONE])
_PHRASE_WORDS = 3  # এই বাঁহাতি তরুণ ওপেনার is as loose as তিনি


@dataclass(frozen=True, eq=False)
class Mentions:
    roles: NDArray[np.uint8]  # for each row of the lexicon

    def __call__(self, document: Document) -> NDArray[np.float64]:
        """Whether each sentence names someone, has a loose "he", a loose "they", or no subject.

        A pronoun is loose if no subject stands before it.
        """
        roles, size = self._in_context(document), document.size
        # Sentence x role: where the first such word stands, or past the end of the text.
        nowhere = len(roles)
        firsts = np.full((size + 1) * _ROLES, nowhere)
        np.minimum.at(firsts, document.sentence_of_token * _ROLES + roles, np.arange(nowhere))
        subject, he, they, verb, named, _ = firsts.reshape(-1, _ROLES)[:size].T
        has_doer = np.minimum(np.minimum(subject, he), they) < nowhere
        names = np.minimum(subject, named) < nowhere
        return np.array((names, he < subject, they < subject, (verb < nowhere) > has_doer), float)

    def _in_context(self, document: Document) -> NDArray[np.intp]:
        by_word = self.roles.take(document.tokens.rows)
        roles: NDArray[np.intp] = _ALONE.take(by_word)
        for this in (by_word == Role.THIS).nonzero()[0].tolist():
            phrase = by_word[this + 1 : this + 1 + _PHRASE_WORDS].tolist()
            for at, role in enumerate(phrase, this + 1):
                if role >= Role.OFFICE:
                    roles[at] = Role.HE
        return roles
