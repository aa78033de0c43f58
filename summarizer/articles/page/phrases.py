"""Where on a page the stock phrases of `text.boilerplate` mark what is not the story."""

import re
from collections.abc import Iterator

from summarizer.articles.page.appeals import SENTENCE, SPEECH_VERB, ends_on_verb, without_notices
from summarizer.articles.page.layout import Line, ends_sentence
from summarizer.articles.page.patterns import pattern
from summarizer.text.boilerplate import ANOTHER_STORY, COLON, any_of

_PICTURE = f"(?:{any_of('pictures')}|গ্রাফিক্স)"
_STOCK_CAPTION = f"(?:{any_of('stock_captions')}|(?:ফাইল|প্রতীকী|সংগৃহীত|নিজস্ব) চিত্র)"
_SOURCE = f"{any_of('sources')}{COLON}"
_INITIALS = r"(?:[^\s/।]{1,20}(?: [^\s/।]{1,20}){0,2} ?)?(?:/[^/।]{1,25}){1,4}/?"

_READ_MORE_LABEL = pattern(rf"\W*{ANOTHER_STORY}[\s:ঃ>»|.…–—-]*$")
_READ_MORE_START = pattern(rf"\W*{ANOTHER_STORY} ")
_COMMENTS_LABEL = pattern(
    r"(?:[\d(): ]+টি )?(?:পাঠকের |আপনার |সকল |সব )?(?:মন্তব্য|মতামত (?:দিন|লিখুন|জানান)|comments?)"
    r"(?:সমূহ| করুন| লিখুন)?[\d():\s]*$|পাঠকের মতামত|leave a (?:reply|comment)"
)
_POINTER = pattern(rf"(?:[(\[]\s?)?{ANOTHER_STORY}\s*[:ঃ>»–—-]+\s*")
_SHOW_MORE = pattern(
    rf"\W*(?:(?:{any_of('show_more')}\S{{0,4}}|অংশ\S*|খবর\S*|দেখুন|show|read(?:ing)?|story)\W*){{1,4}}$"
)
_LABEL = pattern(
    rf"^\W*{ANOTHER_STORY}(?:{COLON}|\s*(?:[-–—>»|.…]|$))"
    rf"|^\W*(?:{any_of('lone_labels')}\W*$|{any_of('credits')}{COLON}|{_SOURCE}.{{0,80}}$)"
    rf"|^.{{0,30}}{any_of('reporters')}(?:\s*[,|][^।]{{0,30}}|\s*(?:[:ঃ॥]|।।)?)$"
    r"|^[(\[][^‘“]* করুন[ ।].*[)\]]$"  # an aside to the reader
)
_UPDATE = pattern(rf"(?:\S+ )?(?:আপডেট|হালনাগাদ|update){COLON}")
_PHOTO_CREDIT = pattern(
    rf"(?:^|(?<=[।|.(–— -])){_PICTURE}{COLON}[^।‘“]{{1,40}}।?$"
    rf"|(?:^|(?<=[।|(–—-]))\s*{_STOCK_CAPTION}[।)]*$"
)
_LEAD_IN_END = re.compile(r"(?:[:ঃ—–]|[:ঃ\s\u0980-\u09ff]-)$")
_LEADING_BYLINE = pattern(
    rf"^(?:[^\s।:,]+,? ){{0,4}}{any_of('reporters')}(?:, [^\s।:]+)?\s*(?:[:ঃ॥]-?|।।|\|\|)\s*(?=\S)"
)
_TRAILER = pattern(
    rf"(?<=[।?!’”])\s*(?:\(?{_SOURCE}[^।]{{1,60}}।?"
    rf"|[(\[]?{ANOTHER_STORY}(?:{COLON}|\s*[-–—>»])[^।]{{0,150}})$"
    rf"|(?<=।)\s*{_INITIALS}(?<![’”?!.)])$"
)
_SIGN_OFF = pattern(rf"\(?{_INITIALS}\)?$")
# Anything longer is a paragraph that happens to use these words.
_LONGEST_LABELLED = 400
_LONGEST_TRAILER = 200
_LONGEST_BYLINE = 100
_LONGEST_LABEL = 40
_LAST_INITIALS = 3  # characters; a figure among them makes the line a date or a score


def story_part(line: Line, previous: Line | None) -> str:
    """A line without the labels, credits and notices in it, which may leave nothing."""
    text = line.text
    if not line.is_prose and previous and _is_short_match(_READ_MORE_LABEL, previous.text):
        return ""
    is_text = line.is_prose or line.is_heading or line.is_link
    if not is_text and _is_short_match(_SHOW_MORE, text):
        return ""
    if len(text) <= _LONGEST_LABELLED:
        if not line.ends_sentence and _READ_MORE_START.match(text):
            return ""
        if _LABEL.search(text) and not _is_labelled_story(line):
            return ""
    if line.is_prose and (pointer := _POINTER.match(text)):
        text = text[pointer.end() :]  # nothing marks where the other story's title ends
    if line.link and not line.ends_in_danda:
        return text  # it is never kept as a paragraph
    if credit := _PHOTO_CREDIT.search(text, max(0, len(text) - _LONGEST_BYLINE)):
        text = text[: credit.start()].rstrip(" (|–—-")
        is_caption = len(text) < _LONGEST_TRAILER and line.follows_image
        if is_caption or len(SENTENCE.findall(text)) < 2:
            return ""
    return without_notices(text)


def _is_short_match(label: re.Pattern[str], text: str) -> bool:
    return len(text) < _LONGEST_LABEL and bool(label.match(text))


def _is_labelled_story(line: Line) -> bool:
    """Whether a paragraph of the story follows a label such as আপডেট: or আরও পড়ুন:."""
    if not line.is_prose or not line.ends_in_danda or not ends_on_verb(line.text):
        return False
    return bool(
        _UPDATE.match(line.text) or (_POINTER.match(line.text) and len(line.text) > _LONGEST_BYLINE)
    )


def is_lead_in(text: str) -> bool:
    """Whether a line announces what follows it, as "the demands are:" or "she wrote," does."""
    end = text[-_LONGEST_LABEL:]
    last = end.removesuffix(",").rpartition(" ")[2]
    return bool(
        _LEAD_IN_END.search(end) or (not ends_sentence(end) and SPEECH_VERB.fullmatch(last))
    )


def without_lead_in(paragraph: str) -> str:
    """For a post that the page does not hold, whose place the next sentence would seem to take."""
    start = paragraph.rfind("।") + 1
    if len(paragraph) - start <= _LONGEST_BYLINE:
        return paragraph[:start]
    return paragraph.rstrip(":ঃ—–-, ") + "।"  # long enough to be news itself


def find_pointers(text: str) -> Iterator[re.Match[str]]:
    return _POINTER.finditer(text)


def is_sign_off(line: Line) -> bool:
    """Initials of the reporter and the desk, such as এমএইচ/জেআইএম."""
    return bool(_SIGN_OFF.match(line.text)) and not any(
        map(str.isdigit, line.text[-_LAST_INITIALS:])
    )


def is_comments_label(line: Line) -> bool:
    return len(line.text) < _LONGEST_LABEL and bool(_COMMENTS_LABEL.match(line.text))


def without_byline(paragraph: str) -> str:
    byline = _LEADING_BYLINE.match(paragraph[:_LONGEST_BYLINE])
    return paragraph[byline.end() :] if byline else paragraph


def without_trailer(paragraph: str) -> str:
    """A paragraph without the source, initials or "read more" that follow its last sentence."""
    trailer = _TRAILER.search(paragraph, max(0, len(paragraph) - _LONGEST_TRAILER))
    return paragraph[: trailer.start()] if trailer else paragraph
