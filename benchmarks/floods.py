"""The worst that one person can send, of each kind, for `bot_load`.

A flood first sends all that the limits let through at once, and then goes on at their pace.
"""

import asyncio
import gzip
import io
import itertools
from collections.abc import Awaitable, Callable

from aiohttp import web
from PIL import Image

from bot import caps
from tests import pictures
from tests.bot.helpers import GROUP_ID, Harness
from tests.bot.messages.samples import forwarded_from
from tests.bot.standin.news import STORY, made_up_sentences, page
from tests.bot.standin.person import Person, until
from tests.bot.standin.server import Shown

REQUESTS = caps.MAX_REQUESTS_PER_PERSON_PER_MINUTE
TAPS = caps.MAX_TAPS_PER_PERSON_PER_MINUTE
LONGEST = caps.MAX_BOT_TEXT_CHARACTERS - 100

SCANNED_PAGES = 50
A4 = (1240, 1754)  # at 150 dpi

LONGEST_TEXT = " ".join(made_up_sentences(2_500))[:LONGEST]
TEXTS = [
    LONGEST_TEXT + " 😀",
    "সে বাড়ি যায়। " * 9_900,
    ("আমি ভাত খাই। " * 3_000).ljust(LONGEST, ";"),
    f"{STORY} কa" + "\u0301\u0316" * 98_000,
    f"{STORY} ক" + "\u09cd\u09bc" * 98_000,
    STORY + "!?" * 500_000,
]
PAGES = {
    "packed": gzip.compress(("<p>😀" + "a b " * 1_240_000).encode()),
    "elements": page(["সে বাড়ি যায়, ভাত খায়, ঘুমায়।"] * 64_000).encode()[:4_900_000],
    "prose": page(made_up_sentences(17_000)).encode()[:4_900_000],
    "longest": page(made_up_sentences(1_900)).replace("</h1>", "😀</h1>").encode(),
    "feed": "<rss><channel>{}</channel></rss>".format(
        "".join(
            f"<item><title>{title}</title><description>{title * 8}</description></item>"
            for title in made_up_sentences(2_000)
        )
    ).encode(),
    "bomb": gzip.compress(bytes(200_000_000), 1),
}


def long_scan() -> bytes:
    """Full pages, all different."""
    paragraphs = [" ".join(pictures.PARAGRAPHS)] * 3
    pages = [Image.new("L", A4, "white") for _ in range(SCANNED_PAGES)]
    for number, sheet in enumerate(pages, start=1):
        pictures.write(sheet, " ".join([f"অধ্যায় {number}।", *paragraphs]), 100, 120)
    pages[0].save(
        file := io.BytesIO(), "PDF", save_all=True, append_images=pages[1:], dpi=(150, 150)
    )
    return file.getvalue()


async def serve_flood(request: web.Request) -> web.StreamResponse:
    kind = request.path.split("/")[1]
    if kind in PAGES:
        packing = {"Content-Encoding": "gzip"} if PAGES[kind].startswith(b"\x1f\x8b") else {}
        return web.Response(body=PAGES[kind], content_type="text/html", headers=packing)
    if kind == "continue":
        while request.transport and not request.transport.is_closing():
            request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n" * 2_000)
            await asyncio.sleep(0.001)
    response = web.StreamResponse(headers={"Content-Type": "text/html"})
    await response.prepare(request)
    await response.write(PAGES["prose"])
    while kind == "endless":
        await response.write(PAGES["prose"])
    await asyncio.sleep(60)
    return response


class Flooder:
    def __init__(self, bot: Harness, flood_site: str, news_site: str) -> None:
        self.person = bot.person()
        self._flood_site, self._news_site = flood_site, news_site

    def member(self, chat_id: int = GROUP_ID) -> Person:
        return Person(self.person.telegram, self.person.id, chat_id, "supergroup")

    def links(self, number: int, *kinds: str) -> str:
        kinds_in_turn = zip(range(caps.MAX_STORIES_AT_ONCE), itertools.cycle(kinds))
        return " ".join(f"{self._flood_site}/{kind}/{number}/{n}" for n, kind in kinds_in_turn)

    async def send_links(self, *kinds: str) -> None:
        await at_the_limit(REQUESTS, lambda n: self.person.post(self.links(n, *kinds)))

    async def texts(self) -> None:
        await at_the_limit(REQUESTS, lambda n: self.person.post(f"{n} {STORY} {STORY}"))

    async def files(self) -> None:
        files = [self.person.document("a.txt", text.encode()) for text in TEXTS]
        files += [self.person.document("a.html", PAGES[kind]) for kind in ("elements", "prose")]
        await at_the_limit(REQUESTS, lambda n: self.person.post(document=files[n % len(files)]))

    async def scans(self, scan: bytes) -> None:
        file = self.person.document("a.pdf", scan)
        await at_the_limit(REQUESTS, lambda _: self.person.post(document=file))

    async def albums(self) -> None:
        file = self.person.document("a.txt", TEXTS[0].encode())

        def album(number: int) -> None:
            for _ in range(10):
                self.person.post(document=file, media_group_id=str(number))

        await at_the_limit(REQUESTS, album)

    async def pastes(self) -> None:
        def paste(_: int) -> None:
            for start in range(0, LONGEST, 4_096):
                self.person.post(LONGEST_TEXT[start : start + 4_096])

        await at_the_limit(REQUESTS, paste, burst=20)

    async def rich_messages(self) -> None:
        def block(number: int, sentence: str) -> dict:
            link = {"type": "url", "text": "সূত্র", "url": f"{self._news_site}/story/{number}"}
            words = [{"type": "bold", "text": f"{word} "} for word in sentence.split()[-8:]]
            return {"type": "paragraph", "text": [link, " ", *words]}

        rich = {"blocks": [block(*pair) for pair in enumerate(made_up_sentences(500))]}
        await at_the_limit(REQUESTS, lambda _: self.person.post(rich_message=rich), burst=20)

    async def marked_messages(self) -> None:
        lines = [f"আরও পড়ুন: ক {self._news_site}/story/{n}" for n in range(75)]
        marks = [{"type": "bold", "offset": n, "length": 4_000 - n} for n in range(100)]
        texts = ["\n".join(lines)[:4_096], "ক।\n" * 1_365, "“ক. " * 1_024]

        def paste(number: int) -> None:
            for _ in range(10):
                self.person.post(texts[number % len(texts)], entities=marks)

        await at_the_limit(REQUESTS, paste, burst=20)

    async def resizes(self) -> None:
        file = self.person.document("a.txt", TEXTS[1].encode())
        self.person.post(caption="/summarize 5", document=file)
        await self._tap_on(self.person, await offering(self.person, "বড়"), "বড়", "কেন", "ছোট")

    async def many_groups(self) -> None:
        file = self.person.document("a.txt", TEXTS[0].encode())

        def ask(number: int) -> None:
            member = self.member(GROUP_ID - number)
            if number % 3:
                member.post(f"/summarize {STORY}")
            else:
                member.post(caption="/summarize 100%", document=file)

        await at_the_limit(REQUESTS, ask)

    async def why(self) -> None:
        self.member().post(f"/summarize {STORY}")
        await self._tap_on(self.member(), await offering(self.member(), "কেন"), "কেন")

    async def forwards(self) -> None:
        def burst(number: int) -> None:
            for count in range(caps.MAX_PIECES_PER_PASTE):
                self.person.post(f"{number} {count} {STORY}", **forwarded_from())

        await at_the_limit(REQUESTS, burst, burst=20)

    async def follows(self) -> None:
        def ask(number: int) -> None:
            feed = f"{self._flood_site}/feed/{number % caps.MAX_FEEDS_PER_CHAT}"
            self.person.post([f"/follow {feed}", "/digest", f"/unfollow {feed}"][number % 3])

        await at_the_limit(REQUESTS, ask)

    async def automatic(self, admin: Person) -> None:
        await admin.ask("/settings auto on")
        await at_the_limit(REQUESTS, lambda n: self.member().post(f"{self._news_site}/story/{n}"))

    async def _tap_on(self, person: Person, shown: Shown, *labels: str) -> None:
        data = [shown.data(label) for label in labels]
        await at_the_limit(TAPS, lambda n: person.press(shown, data[n % len(data)]), burst=140)


async def offering(person: Person, label: str) -> Shown:
    await until(lambda: any(shown.data(label) for shown in person.screen))
    return next(shown for shown in reversed(person.screen) if shown.data(label))


async def at_the_limit(per_minute: int, send: Callable[[int], object], burst: int = 0) -> None:
    for number in itertools.count(1):
        send(number)
        if number >= (burst or per_minute):
            await asyncio.sleep(60 / per_minute)


FLOODS: dict[str, Callable[[Flooder, Harness], Awaitable[None]]] = {
    "Nothing": lambda *_: asyncio.sleep(0),
    "Texts": lambda one, _: one.texts(),
    "Pastes of 49 pieces": lambda one, _: one.pastes(),
    "Rich messages of 500 blocks": lambda one, _: one.rich_messages(),
    "Pastes of tiny lines, links and 100 entities": lambda one, _: one.marked_messages(),
    "Files: longest texts, runs of marks, 4.9 MB pages": lambda one, _: one.files(),
    "Albums of ten longest texts": lambda one, _: one.albums(),
    "Scanned PDFs of 50 pages": lambda one, _: one.scans(long_scan()),
    "Links to 5 kB that unpack to 5 MB": lambda one, _: one.send_links("packed"),
    "Links to 4.9 MB pages": lambda one, _: one.send_links("elements", "prose"),
    "Links to the longest stories": lambda one, _: one.send_links("longest"),
    "Links that never end, or stall": lambda one, _: one.send_links(
        "continue", "endless", "bomb", "continue", "stall"
    ),
    "Bursts of 100 forwards": lambda one, _: one.forwards(),
    "/follow and /digest on feeds of 2,000 items": lambda one, _: one.follows(),
    "Resizes and Why on 9,900 sentences": lambda one, _: one.resizes(),
    "Requests in many groups": lambda one, _: one.many_groups(),
    "Why in the others' group": lambda one, _: one.why(),
    "Automatic links in the others' group": lambda one, bot: one.automatic(bot.admin()),
}
