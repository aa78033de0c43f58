"""Limits the say of any one reader or chat. Worth is counted in ratings."""

import numpy as np
from numpy.typing import NDArray

from summarizer.fitting.ridge import Array

Ids = NDArray[np.intp]

CORRECTION_WORTH = 50.0
CAP = 50.0


def voices_of(readers: Ids, chats: Ids, worth: Array) -> Ids:
    """Each reader speaks through the chat where they say most, so a group is one voice."""
    span = chats.max() + 1
    pairs, pair_of = np.unique(readers * span + chats, return_inverse=True)
    busiest_last = pairs[np.argsort(np.bincount(pair_of, worth), kind="stable")]
    home = dict(divmod(pair, int(span)) for pair in busiest_last.tolist())
    return np.unique([home[reader] for reader in readers.tolist()], return_inverse=True)[1]


def capped(worth: Array, readers: Ids, chats: Ids, voices: Ids) -> Array:
    """Scale down whoever is over the cap. It rises only if most voices say more than that."""
    cap = max(CAP, float(np.median(np.bincount(voices, worth))))
    for owners in (readers, chats, voices):
        worth = worth * cap / np.maximum(np.bincount(owners, worth), cap)[owners]
    return worth
