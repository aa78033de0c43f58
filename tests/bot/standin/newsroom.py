"""Outlets with feeds on loopback, and a day of stories written for the tests."""

import asyncio
import hashlib
from collections import Counter, defaultdict
from email.utils import formatdate
from html import escape
from typing import NamedTuple

from aiohttp import web

from tests.bot.standin.news import page


class Piece(NamedTuple):
    headline: str
    sentences: list[str]

    @property
    def post(self):
        return f"{self.headline}\n\n{' '.join(self.sentences)}"


def piece(headline, text):
    return Piece(headline, [f"{each.strip()}।" for each in text.split("।")[:-1]])


def crash(dead):
    return piece(
        f"ফরিদপুরে বাস ও ট্রাকের সংঘর্ষে নিহত {dead}",
        f"ফরিদপুরের ভাঙ্গায় যাত্রীবাহী বাস ও বালুবাহী ট্রাকের মুখোমুখি সংঘর্ষে {dead} জন নিহত হয়েছেন।"
        " দুর্ঘটনায় আহত ১৮ জনকে ফরিদপুর মেডিকেল কলেজ হাসপাতালে ভর্তি করা হয়েছে।"
        " হাইওয়ে পুলিশ জানিয়েছে, ঘন কুয়াশায় ট্রাকটি উল্টো লেনে ঢুকে পড়ে।"
        " ঢাকা-বরিশাল মহাসড়কে দুই ঘণ্টা যান চলাচল বন্ধ ছিল।",
    )


CRICKET = piece(
    "শেষ ওভারের রোমাঞ্চে সিরিজ জিতল বাংলাদেশ",
    "মিরপুরে তৃতীয় ওয়ানডে ম্যাচে শ্রীলঙ্কাকে ৩ উইকেটে হারিয়ে সিরিজ জিতেছে বাংলাদেশ ক্রিকেট দল।"
    " আগে ব্যাট করে শ্রীলঙ্কা ৫০ ওভারে ২৬৪ রান তোলে। জবাবে দুই বল হাতে রেখে লক্ষ্যে পৌঁছায় স্বাগতিকেরা।"
    " অধিনায়কের ব্যাট থেকে আসে ৯২ রান।",
)
METRO = piece(
    "শুক্রবারও সকাল থেকে চলবে মেট্রোরেল",
    "আগামী মাস থেকে শুক্রবারও সকাল সাতটায় মেট্রোরেলের চলাচল শুরু হবে।"
    " উত্তরা থেকে মতিঝিল পর্যন্ত প্রতি দশ মিনিটে একটি ট্রেন ছাড়বে। নতুন সূচিতে ভাড়া বাড়ছে না।"
    " দিনে প্রায় চার লাখ যাত্রী এই পথে যাতায়াত করেন।",
)
DAY = [
    crash("৫"),
    CRICKET,
    METRO,
    piece(
        "পেঁয়াজের দাম কেজিতে ২০ টাকা কমল",
        "আমদানি বাড়ায় খাতুনগঞ্জের পাইকারি বাজারে পেঁয়াজের দাম কমেছে।"
        " হিলি স্থলবন্দর দিয়ে এক দিনে ৯০০ টন পেঁয়াজ এসেছে।"
        " খুচরা দোকানে কেজি বিক্রি হচ্ছে ৬০ টাকায়।",
    ),
    piece(
        "সুন্দরবনে বাঘ বেড়ে ১৩০",
        "ক্যামেরা ফাঁদের জরিপে সুন্দরবনে ১৩০টি বাঘের সন্ধান মিলেছে।"
        " বন বিভাগ ছয় শ জায়গায় ক্যামেরা বসিয়েছিল।"
        " জরিপে ২১টি শাবকের ছবিও পাওয়া গেছে।",
    ),
    piece(
        "এসএসসি পরীক্ষার রুটিন প্রকাশ",
        "শিক্ষা বোর্ড এসএসসি পরীক্ষার সময়সূচি প্রকাশ করেছে।"
        " এবার পরীক্ষার্থীর সংখ্যা প্রায় ১৯ লাখ।"
        " ব্যবহারিক পরীক্ষা শেষ হবে মে মাসে।",
    ),
    piece(
        "পঞ্চগড়ে তাপমাত্রা নামল ৭ ডিগ্রিতে",
        "তেঁতুলিয়ায় মৌসুমের সর্বনিম্ন তাপমাত্রা রেকর্ড করা হয়েছে।"
        " আবহাওয়া অধিদপ্তর বলছে, শৈত্যপ্রবাহ আরও তিন দিন থাকবে।"
        " শীতার্তদের মধ্যে ৩০ হাজার কম্বল বিতরণ করা হয়েছে।",
    ),
    piece(
        "রেমিট্যান্স এল ২৬০ কোটি ডলার",
        "ডিসেম্বরে প্রবাসীরা ব্যাংকের মাধ্যমে ২৬০ কোটি ডলার পাঠিয়েছেন।"
        " আগের বছরের তুলনায় আয় বেড়েছে ১৮ শতাংশ।"
        " সবচেয়ে বেশি অর্থ এসেছে সৌদি আরব থেকে।",
    ),
    piece(
        "জাপানে শক্তিশালী ভূমিকম্প",
        "জাপানের উত্তর উপকূলে ৬ দশমিক ৮ মাত্রার ভূমিকম্প অনুভূত হয়েছে।"
        " দেশটির সরকার সুনামি সতর্কতা জারি করেছে।"
        " হোক্কাইডো দ্বীপের ৪০ হাজার বাড়ি বিদ্যুৎহীন হয়ে পড়েছে।",
    ),
    piece(
        "বইমেলায় স্টল পাচ্ছে ৭০০ প্রকাশনী",
        "বাংলা একাডেমি অমর একুশে বইমেলার স্টল বরাদ্দ চূড়ান্ত করেছে।"
        " সোহরাওয়ার্দী উদ্যানে শিশুদের জন্য আলাদা চত্বর থাকবে।"
        " মেলায় পলিথিন নিষিদ্ধ করা হয়েছে।",
    ),
    piece(
        "টেকনাফে দুই লাখ ইয়াবা জব্দ",
        "নাফ নদীতে অভিযান চালিয়ে কোস্টগার্ড দুই লাখ ইয়াবা বড়ি জব্দ করেছে।"
        " অভিযানে তিন পাচারকারীকে আটক করা হয়েছে।"
        " টেকনাফ থানায় মাদক আইনে মামলা হয়েছে।",
    ),
    piece(
        "রাজশাহীর আম যাচ্ছে ইউরোপে",
        "বাঘা উপজেলার চাষিরা ইউরোপের চার দেশে আম রপ্তানির চুক্তি করেছেন।"
        " প্রথম চালানে যাবে ৩০ টন হিমসাগর।"
        " বাগানে কীটনাশকের ব্যবহার পরীক্ষা করবে কৃষি বিভাগ।",
    ),
]


class Newsroom:
    """/OUTLET/feed lists what that outlet has published, and /OUTLET/N is a story's page."""

    def __init__(self, clock):
        self.url = None
        self.hits = Counter()
        self.unchanged = 0
        self.statuses = {}  # by path
        self.open = asyncio.Event()  # cleared, it keeps every request waiting
        self.open.set()
        self.robots = ""
        self.lead_characters = 45
        self._clock = clock
        self._items = defaultdict(list)

    def publish(self, outlet, *pieces, hours_ago=0, whole=True):
        """Return their links. A feed that is not whole has only a cut-off lead."""
        items = self._items[outlet]
        items += [(each, self._clock() - 3600 * hours_ago, whole) for each in pieces]
        return [f"{self.url}/{outlet}/{n}" for n in range(len(items) - len(pieces), len(items))]

    def catalogue(self, *outlets):
        return "".join(
            f'[{key}]\nname = "দৈনিক {key}"\nenglish_name = "Daily {key}"\n'
            f'site = "{self.url.removeprefix("http://")}/{key}"\n'
            f'feeds = ["{self.url}/{key}/feed"]\n'
            for key in outlets
        )

    def pages_fetched(self):
        return {path: n for path, n in self.hits.items() if path.rpartition("/")[2].isdigit()}

    async def handle(self, request):
        self.hits[request.path] += 1
        await self.open.wait()
        outlet, _, rest = request.path[1:].partition("/")
        if status := self.statuses.get(request.path):
            return web.Response(status=status)
        if outlet == "robots.txt":
            return web.Response(text=self.robots)
        if rest.isdigit():
            story = self._items[outlet][int(rest)][0]
            html = page(story.sentences, story.headline).replace("চরের খবর", f"দৈনিক {outlet}")
            return web.Response(text=html, content_type="text/html")
        if rest == "home":
            link = f'<link rel="alternate" type="application/rss+xml" href="/{outlet}/feed">'
            return web.Response(text=f"<html><head>{link}</head></html>", content_type="text/html")
        if rest != "feed":
            return web.Response(status=404)
        body = self._feed(outlet)
        tag = f'"{hashlib.sha256(body.encode()).hexdigest()}"'
        if request.headers.get("If-None-Match") == tag:
            self.unchanged += 1
            return web.Response(status=304)
        return web.Response(text=body, content_type="application/rss+xml", headers={"ETag": tag})

    def _feed(self, outlet):
        items = []
        for number, (story, at, whole) in enumerate(self._items[outlet]):
            text = escape(escape(" ".join(story.sentences)))
            tag, text = (
                ("content:encoded", text)
                if whole
                else ("description", f"{text[: self.lead_characters]}...")
            )
            items.append(
                f"<item><title>{escape(story.headline)}</title><pubDate>{formatdate(at)}</pubDate>"
                f"<link>{self.url}/{outlet}/{number}</link><{tag}>{text}</{tag}></item>"
            )
        return (
            '<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">'
            f"<channel><title>{outlet} সংবাদ</title>{''.join(items)}</channel></rss>"
        )
