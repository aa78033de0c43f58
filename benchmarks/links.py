"""Measure the CPU time of links and files, small and large: `python benchmarks/links.py`.

The pages are made here and served on loopback, each under a new address so that none is reused.
"""

import asyncio
import statistics
import time
from ipaddress import ip_network

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from summarizer.articles.fetcher import Fetcher
from summarizer.articles.files import read_file

TITLE = "নদীর ওপর নতুন সেতু চালু, কমবে যাতায়াতের সময়"
PARAGRAPH = "নদীর ওপর নির্মিত নতুন সেতুটি গতকাল যান চলাচলের জন্য খুলে দেওয়া হয়েছে। " * 2
REPEATS = 5


def page_of(paragraphs: list[str]) -> bytes:
    body = "".join(f"<p>{text}</p>" for text in paragraphs)
    return f"<title>{TITLE}</title><h1>{TITLE}</h1><div>{body}</div>".encode()


async def main() -> None:
    page = b""

    async def serve(_: web.BaseRequest) -> web.Response:
        return web.Response(body=page, content_type="text/html")

    async with RawTestServer(serve) as server, Fetcher([ip_network("127.0.0.1")]) as fetcher:
        print("paragraphs  page bytes   .txt ms  .html ms   link ms")
        for count in (12, 120, 1_200, 12_000):
            paragraphs = [f"{n} {PARAGRAPH}" for n in range(count)]
            page, text = page_of(paragraphs), "\r\n\r\n".join(paragraphs).encode()
            runs = []
            for repeat in range(REPEATS):
                start = time.process_time()
                read_file("story.txt", text)
                after_text = time.process_time()
                read_file("story.html", page)
                after_html = time.process_time()
                await fetcher.fetch(str(server.make_url(f"/{count}/{repeat}")))
                end = time.process_time()
                runs.append((after_text - start, after_html - after_text, end - after_html))
            medians = (1000 * statistics.median(column) for column in zip(*runs, strict=True))
            print(f"{count:10,}{len(page):12,}" + "".join(f"{ms:10.2f}" for ms in medians))


if __name__ == "__main__":
    asyncio.run(main())
