"""What a reader hands over to be summarized, and whose the summary will be."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from bot.turns import Claim
from summarizer.length import Length

REMARK_WORDS = 6


class Attachment(NamedTuple):
    name: str
    media_type: str | None
    size: int
    download: Callable[[], Awaitable[bytes]]
    is_picture: bool = False  # by what its sender says; its bytes choose the reader


class Credit(NamedTuple):
    """The channel that a post was forwarded from."""

    name: str | None = None
    url: str | None = None
    posted_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Submission:
    text: str = ""  # its own words, without sign-offs and bare links
    links: Sequence[str] = ()  # those that may lead to news, each once
    files: Sequence[Attachment] = ()
    pictures: Sequence[Attachment] = ()  # together they are one article
    lacks_its_album: bool = False  # a reply to an album brings only one of its pictures
    is_teaser: bool = False  # the text only points to the links
    own_story: str = ""  # a teaser's text, to read instead if the link tells another story
    has_social_link: bool = False
    has_other_media: bool = False
    author_id: int | None = None
    length: Length | None = None
    credit: Credit = Credit()  # noqa: RUF009

    @property
    def link(self) -> str | None:
        """The link to read, of a submission that is one story."""
        return self.links[0] if self.is_teaser and self.links and not self.files else None

    @property
    def is_remark(self) -> bool:
        """A few words at most, such as "please" or a photo's caption."""
        return len(self.text.split(maxsplit=REMARK_WORDS)) < REMARK_WORDS

    @property
    def is_empty(self) -> bool:
        has_media = self.files or self.pictures or self.has_other_media
        return not (self.text or self.links or self.has_social_link or has_media)

    def stories(self) -> list["Submission"]:
        """One for each file or link. A post with a story of its own has yet to be looked into."""
        bare = Submission(author_id=self.author_id, length=self.length)
        if self.files and (self.pictures or len(self.files) > 1):
            album = [replace(bare, pictures=self.pictures)] if self.pictures else []
            return [replace(bare, files=[file]) for file in self.files] + album
        is_round_up = self.link and len(self.links) > 1 and not self.own_story
        return self.each_of(self.links) if is_round_up else [self]

    def each_of(self, links: Iterable[str]) -> list["Submission"]:
        bare = Submission(author_id=self.author_id, length=self.length, is_teaser=True)
        return [replace(bare, links=[link]) for link in links]


class Owner(NamedTuple):
    chat_id: int
    person_id: int
    in_group: bool
    usual_length: Length
    is_automatic: bool = False
    sites: Sequence[str] = ()  # to which automatic summaries are limited

    @property
    def claim(self) -> Claim:
        return Claim(self.person_id, self.is_automatic)
