"""What a reader hands over to be summarized, and whose the summary will be."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.turns import Claim
from summarizer.length import Length

REMARK_WORDS = 6


class Attachment(NamedTuple):
    name: str
    media_type: str | None
    size: int
    download: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Submission:
    text: str = ""  # its own words, without sign-offs and bare links
    links: Sequence[str] = ()  # those that may lead to news, each once
    files: Sequence[Attachment] = ()
    is_teaser: bool = False  # the text only points to the links
    own_story: str = ""  # a teaser's text, to read instead if the link tells another story
    has_social_link: bool = False
    has_other_media: bool = False
    author_id: int | None = None
    length: Length | None = None

    @property
    def items(self) -> Sequence[str | Attachment]:
        """The files or links to read. With none, the text itself is the article."""
        return self.files or (self.links if self.is_teaser else ())

    @property
    def is_remark(self) -> bool:
        """A few words at most, such as "please" or a photo's caption."""
        return len(self.text.split()) < REMARK_WORDS

    @property
    def is_empty(self) -> bool:
        has_media = self.files or self.has_other_media
        return not (self.text or self.links or self.has_social_link or has_media)


class Owner(NamedTuple):
    chat_id: int
    person_id: int
    in_group: bool
    usual_length: Length
    is_automatic: bool = False

    @property
    def claim(self) -> Claim:
        return Claim(self.person_id, self.is_automatic)
