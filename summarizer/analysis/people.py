"""Which sentences name someone, and which speak of someone without saying whom."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from summarizer.analysis.document import Document


class Role:
    """What a word says of a person. Plain numbers, as NumPy compares with an enum slowly."""

    SUBJECT = 0  # a name, an office or a plural of people, with no case ending
    HE = 1
    THEY = 2
    RESPECTFUL_VERB = 3  # করেন, যান: its subject is a person
    OBJECT = 4  # a name with a case ending
    NONE = 5


_ROLES = Role.NONE + 1


@dataclass(frozen=True, eq=False)
class People:
    roles: NDArray[np.uint8]  # for each row of the lexicon

    def __call__(self, document: Document) -> NDArray[np.float64]:
        """Whether each sentence names someone, has a loose "he", a loose "they", or no subject.

        A pronoun is loose if no subject stands before it.
        """
        tokens, size = document.tokens, document.size
        roles = self.roles.take(tokens.rows_in_order)
        # Sentence x role: where the first such word stands, or past the end of the text.
        firsts = np.full((size + 1) * _ROLES, len(roles))
        np.minimum.at(firsts, document.sentence_of_token * _ROLES + roles, np.arange(len(roles)))
        subject, he, they, verb, named, _ = firsts.reshape(-1, _ROLES)[:size].T
        has_doer = np.minimum(np.minimum(subject, he), they) < len(roles)
        names = np.minimum(subject, named) < len(roles)
        return np.array(
            (names, he < subject, they < subject, (verb < len(roles)) > has_doer), float
        )
