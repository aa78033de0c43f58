"""A small day of news, written for these tests."""

import datetime

from summarizer import Report
from summarizer.stories import DHAKA


def report(name, outlet, hour, title, text=""):
    return Report(
        id=name,
        outlet=outlet,
        url=f"https://example.org/news/{name}",
        published=datetime.datetime(2026, 3, 15, hour, 30, tzinfo=DHAKA),
        title=title,
        text=text,
    )


FERRY_EARLY = report(
    "ferry-early",
    "ক",
    9,
    "চাঁদপুরে মেঘনায় ট্রলার ডুবে নিহত ৩",
    "চাঁদপুরের হাইমচরে মেঘনা নদীতে বালুবাহী জাহাজের ধাক্কায় যাত্রীবাহী ট্রলার ডুবে তিনজন নিহত হয়েছেন। "
    "রোববার সকালে এ দুর্ঘটনা ঘটে। ফায়ার সার্ভিসের ডুবুরিরা ১৮ যাত্রীকে তীরে তুলে এনেছেন।",
)
FERRY_LATER = report(
    "ferry-later",
    "খ",
    13,
    "চাঁদপুরে মেঘনায় ট্রলার ডুবে নিহত বেড়ে ৬",
    "চাঁদপুরের হাইমচরে মেঘনায় বালুবাহী জাহাজের ধাক্কায় যাত্রীবাহী ট্রলার ডুবে ছয়জন নিহত হয়েছেন। "
    "রোববার সকালে এ দুর্ঘটনা ঘটে। ফায়ার সার্ভিসের ডুবুরিরা ১৮ যাত্রীকে তীরে তুলে এনেছেন।",
)
FERRY_AGAIN = report(
    "ferry-again",
    "গ",
    14,
    "মেঘনায় ট্রলার ডুবে ৬ জনের মৃত্যু",
    "বালুবাহী জাহাজের ধাক্কায় চাঁদপুরের হাইমচরে মেঘনা নদীতে যাত্রীবাহী ট্রলার ডুবে ছয়জনের মৃত্যু হয়েছে। "
    "ডুবুরিরা ১৮ যাত্রীকে তীরে তুলে এনেছেন।",
)
OTHER_FERRY = report(
    "other-ferry",
    "গ",
    11,
    "ভোলায় মেঘনায় ট্রলার ডুবে নিহত ৩",
    "ভোলার মনপুরায় মেঘনা নদীতে বালুবাহী জাহাজের ধাক্কায় যাত্রীবাহী ট্রলার ডুবে তিনজন নিহত হয়েছেন। "
    "রোববার সকালে এ দুর্ঘটনা ঘটে।",
)
MATCH = report(
    "match",
    "ক",
    18,
    "জিম্বাবুয়েকে ৫ উইকেটে হারাল বাংলাদেশ",
    "সিরিজের প্রথম ওয়ানডেতে মিরপুরে জিম্বাবুয়েকে ৫ উইকেটে হারিয়েছে বাংলাদেশ ক্রিকেট দল। "
    "আগে ব্যাট করে ২১২ রানে অলআউট হয় জিম্বাবুয়ে।",
)
MATCH_AGAIN = report(
    "match-again",
    "খ",
    19,
    "প্রথম ওয়ানডেতে জিম্বাবুয়ের বিপক্ষে বাংলাদেশের জয়",
    "মিরপুরে সিরিজের প্রথম ওয়ানডেতে জিম্বাবুয়েকে ৫ উইকেটে হারিয়েছে বাংলাদেশ। "
    "জিম্বাবুয়ের ২১২ রান ৪৩ ওভারেই পেরিয়ে যায় স্বাগতিকেরা।",
)
POLL = report(
    "poll",
    "ক",
    16,
    "পৌরসভা নির্বাচনের তফসিল ঘোষণা",
    "দেশের ৪০টি পৌরসভায় আগামী ২০ মে ভোটের দিন রেখে তফসিল দিয়েছে কমিশন। "
    "প্রার্থীরা ২২ এপ্রিল পর্যন্ত মনোনয়নপত্র জমা দিতে পারবেন। সব কেন্দ্রে EVM বাদ দিয়ে ব্যালটে ভোট হবে।",
)
DAY = [POLL, FERRY_EARLY, MATCH, OTHER_FERRY, FERRY_LATER, MATCH_AGAIN, FERRY_AGAIN]
STORIES = {
    frozenset({"ferry-early", "ferry-later", "ferry-again"}),
    frozenset({"match", "match-again"}),
    frozenset({"other-ferry"}),
    frozenset({"poll"}),
}


def ids(stories):
    return {frozenset(source.id for source in story.sources) for story in stories}
