"""Bangla news written for the tests, and a site that serves it."""

import asyncio
import random
from collections import Counter

from aiohttp import web

HEADLINE = "মেঘনার চরে নতুন হাসপাতাল চালু"
SENTENCES = [
    "ভোলার মেঘনা নদীর চরে গতকাল রোববার পঞ্চাশ শয্যার একটি সরকারি হাসপাতাল চালু হয়েছে।",
    "স্বাস্থ্য অধিদপ্তর জানিয়েছে, হাসপাতালটি থেকে চরের প্রায় আশি হাজার মানুষ চিকিৎসা পাবেন।",
    "এত দিন রোগীদের নৌকায় তিন ঘণ্টার পথ পাড়ি দিয়ে জেলা সদরে যেতে হতো।",
    "বর্ষায় নদী উত্তাল থাকলে সেই পথও বন্ধ হয়ে যেত।",
    "হাসপাতাল নির্মাণে খরচ হয়েছে বত্রিশ কোটি টাকা।",
    "প্রথম ধাপে ছয়জন চিকিৎসক ও বারোজন নার্স কাজে যোগ দিয়েছেন।",
    "তাঁরা হাসপাতালের পাশের আবাসিক ভবনে থাকবেন।",
    "জরুরি রোগী আনার জন্য দুটি নৌ অ্যাম্বুলেন্স রাখা হয়েছে।",
    "বিদ্যুতের জন্য ভবনের ছাদে সৌর প্যানেল বসানো হয়েছে।",
    "উদ্বোধনের দিনই বহির্বিভাগে দুই শতাধিক রোগী চিকিৎসা নিয়েছেন।",
    "স্থানীয় জেলেরা হাসপাতাল পর্যন্ত একটি পাকা সড়কের দাবি জানিয়েছেন।",
    "আগামী জুনের মধ্যে অস্ত্রোপচার কক্ষ চালু হবে বলে জেলা প্রশাসন জানিয়েছে।",
]
STORY = " ".join(SENTENCES)
TEASER = SENTENCES[0]
_WORDS = sorted({word.strip(",") for sentence in SENTENCES for word in sentence.split()[:-1]})


def made_up_sentences(count, seed=0):
    """Distinct sentences, none of which means anything."""
    pick = random.Random(seed)
    return [" ".join(pick.sample(_WORDS, pick.randint(9, 16))) + " হয়েছে।" for _ in range(count)]


def page(sentences=SENTENCES, headline=HEADLINE, menu_items=5):
    menu = "".join(f'<li><a href="/section/{n}">বিভাগ {n}</a></li>' for n in range(menu_items))
    paragraphs = (" ".join(sentences[at : at + 2]) for at in range(0, len(sentences), 2))
    return f"""<!doctype html><html lang="bn"><head><meta charset="utf-8"><title>{headline}</title>
        <meta property="og:type" content="article"><meta property="og:title" content="{headline}">
        <meta property="og:site_name" content="চরের খবর">
        <meta property="article:published_time" content="2025-03-09T10:00:00+06:00"></head>
        <body><nav><ul>{menu}</ul></nav><article><h1>{headline}</h1>
        {"".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)}</article></body></html>"""


class NewsSite:
    """/story/… is the story, /slow/… is too once `open` is set, and /403/… is that status."""

    def __init__(self):
        self.hits = Counter()
        self.open = asyncio.Event()
        self.url = None

    async def handle(self, request):
        self.hits[request.path] += 1
        section = request.path.split("/")[1]
        if section.isdigit():
            return web.Response(status=int(section))
        if section == "brief":
            return web.Response(text=TEASER)
        if section == "slow":
            await self.open.wait()
        return web.Response(text=page(), content_type="text/html")
