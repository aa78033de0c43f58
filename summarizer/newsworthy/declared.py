"""What a page's markup and address say that it is."""

import re

from summarizer.analysis.forms.sheet import word_set
from summarizer.articles import Article

# Blog engines call every page an article, so only a claim to be something else is believed.
_OTHER_KINDS = word_set(
    "product productgroup offer aggregateoffer course jobposting realestatelisting"
    " aboutpage contactpage checkoutpage"
)
_OTHER_SECTION = re.compile(
    r"\w+://[^/?#]+(?:/[a-z]{2}|/pages?|/p)?/"
    r"(?:products?|shop|cart|checkout|pricing|courses?|(?:about|contact)(?:-us)?"
    r"|terms(?:-of-use|-of-service|(?:-and)?-conditions)?|(?:privacy|refund|return)-policy)"
    r"(?:[/?#.]|$)",
    re.IGNORECASE,
)


def declares_other_kind(article: Article) -> bool:
    # A review names its product, and a paper its subscription, beside the story.
    if any(kind.endswith("newsarticle") for kind in article.page_kinds):
        return False
    is_in_other_section = _OTHER_SECTION.match(article.url or "") is not None
    return is_in_other_section or not _OTHER_KINDS.isdisjoint(article.page_kinds)
