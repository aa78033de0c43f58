"""Many reports become a few stories: group, rank, draft and write.

What is named here needs no model. `grouping.group` and `drafting.draft` do; their results pickle.
"""

from summarizer.digests.clusters import Cluster, Grouping, rank
from summarizer.digests.subjects import category_named, concerning, on_subjects
from summarizer.digests.turns import gist, has_moved_on
from summarizer.digests.writing import MOST_DRAFTS, Draft, write

__all__ = [
    "MOST_DRAFTS",
    "Cluster",
    "Draft",
    "Grouping",
    "category_named",
    "concerning",
    "gist",
    "has_moved_on",
    "on_subjects",
    "rank",
    "write",
]
