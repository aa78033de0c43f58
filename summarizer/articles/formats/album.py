"""Pictures, alone or several to an article, as jobs: reading one takes seconds."""

from collections.abc import Iterable
from functools import partial
from operator import itemgetter

from summarizer.articles.formats import picture
from summarizer.articles.formats.parts import Parts
from summarizer.articles.formats.payload import Payload


def read_one(payload: Payload) -> Parts:
    return Parts([partial(picture.read, payload)], itemgetter(0))


def album(pictures: Iterable[bytes]) -> Parts:
    jobs = [partial(picture.read_part, Payload(data)) for data in pictures]
    return Parts(jobs, picture.join_parts)
