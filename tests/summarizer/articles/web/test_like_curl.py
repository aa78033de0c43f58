"""Odd answers from a raw server. Where curl is installed, it must read them too."""

import asyncio
import datetime
import gzip
import shutil
import ssl
import zlib
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_network

import brotli
import certifi
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from summarizer import limits
from summarizer.articles.fetcher import Fetcher
from summarizer.articles.web.unpacking import zstd
from summarizer.errors import Cause, RefusedError
from tests.summarizer.articles.sample import PAGE, TEXT

HTML = PAGE.encode()
PACKERS = {
    "gzip": gzip.compress,
    "deflate": zlib.compress,
    "br": brotli.compress,
    "zstd": zstd.compress,
}


def answer(*headers, body=HTML, status="200 OK", kind="text/html"):
    lines = [f"HTTP/1.1 {status}", *[f"Content-Type: {kind}"] * bool(kind), *headers]
    head = "\r\n".join([*lines, f"Content-Length: {len(body)}", "Connection: close", "", ""])
    return head.encode() + body


def until(expected, *headers, status="302 Found"):
    """Redirects until a request has the expected text."""
    moved = answer(*headers, status=status, body=b"")
    return lambda request: answer() if expected.encode() in request else moved


def cookie(value):
    return until(f"Cookie: k={value}\r\n", f"Set-Cookie: k={value}; Path=/", "Location: /next")


READABLE = {
    "lower-case escapes": until("/%e0%a6%96 ", "Location: /%e0%a6%96"),
    "escaped comma": until("/a%2Cb?c=%2F%7E ", "Location: /a%2Cb?c=%2F%7E"),
    "raw Bangla": lambda r: until("/%e0%a6%96 ", "Location: /খ")(r.lower()),
    "space": until("/a%20b ", "Location: /a b"),
    "tracking added": until("?utm_source=a ", "Location: ?utm_source=a"),
    "dots": until("GET /b/ ", "Location: /a/../b/"),
    "multiple choices": until("/b ", "Location: /b", status="300 Multiple Choices"),
    "long header": answer("Content-Security-Policy: " + "a" * 90_000),
    "many headers": answer(*(f"X-{n}: a" for n in range(1_000))),
    **{f"cookie {value}": cookie(value) for value in ("a/b==", "a,b:c", '{"a":1}', "a b")},
    "type twice": answer(kind="text/html, text/html"),
    "type in two headers": answer("Content-Type: TEXT/HTML;charset=UTF-8"),
    "charset twice": answer(kind="text/html; charset=utf-8, text/html; charset=utf-8"),
    "no type": answer(kind=""),
    "malformed type": answer(kind="html"),
    "unknown type": answer(kind="application/octet-stream"),
    "odd header": answer("X Y: z", "Ü: 1"),
    "folded header": answer("X-Folded: a", " b"),
    "length twice": answer(f"Content-Length: {len(HTML)}"),
    "bare line feeds": b"HTTP/1.1 200 OK\nContent-Type: text/html\n\n" + HTML,
    "no reason": b"HTTP/1.0 200\r\n\r\n" + HTML,
    "bytes past the length": answer() + b"\n<!-- cached -->",
    "bytes past a long body": answer(body=HTML + b" " * 900_000) + b"<!-- cached -->",
    "chunks and a length": answer(
        "Transfer-Encoding: chunked", body=b"%x\r\n%b\r\n0\r\n\r\n" % (len(HTML), HTML)
    ),
    "early hints": b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Hints\r\nLink: </a>\r\n\r\n"
    + answer(),
    "accepted": answer(status="202 Accepted"),
    "redirect with the story and no address": answer(status="302 Found"),
    "large body": answer(body=HTML + b" " * 2_000_000),
    **{
        name: answer(f"Content-Encoding: {name}", body=pack(HTML)) for name, pack in PACKERS.items()
    },
    "raw deflate": answer("Content-Encoding: deflate", body=zlib.compress(HTML, wbits=-15)),
    "packed twice": answer("Content-Encoding: gzip, gzip", body=gzip.compress(gzip.compress(HTML))),
    "not packed": answer("Content-Encoding: none"),
}
REFUSED = {
    **{
        f"cut {name}": (
            Cause.BROKEN_PAGE,
            answer(f"Content-Encoding: {name}", body=pack(HTML)[:-40]),
        )
        for name, pack in PACKERS.items()
    },
    "short of its length": (Cause.BROKEN_PAGE, answer()[:-200]),
    "cut chunks": (
        Cause.BROKEN_PAGE,
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nfff\r\na",
    ),
    "not HTTP": (Cause.BROKEN_PAGE, b"220 mail ready\r\n\r\n"),
    "empty 202": (Cause.BLOCKED, answer(status="202 Accepted", body=b"")),
    "marked challenge": (Cause.BLOCKED, answer("x-amzn-waf-action: captcha", status="405 No")),
    "307 to nowhere": (Cause.BLOCKED, answer(status="307 Wait", body=b"<script>a()</script>")),
    "301 to nowhere": (Cause.UNRESOLVED_LINK, answer(status="301 Moved", body=b"Moved")),
    "gateway time-out": (Cause.TIMEOUT, answer(status="504 Late")),
    "binary of no type": (Cause.NOT_A_PAGE, answer(kind="", body=bytes(range(8)) * 99)),
}


@asynccontextmanager
async def serving(reply, tls=None, repeat=b""):
    async def handle(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            request = await reader.readuntil(b"\r\n\r\n")
            writer.write(reply(request) if callable(reply) else reply)
            while repeat:
                writer.write(repeat)
                await writer.drain()
                await asyncio.sleep(0)
        writer.close()

    async with await asyncio.start_server(handle, "127.0.0.1", 0, ssl=tls) as server:
        yield f"{'https' if tls else 'http'}://news.test:{server.sockets[0].getsockname()[1]}/a"


async def curl_reads(url, *options):
    """None where curl is not installed."""
    if not shutil.which("curl"):
        return None
    own = ["-q", "-sL", "--noproxy", "*", "--connect-to", "news.test::127.0.0.1:", "-b", ""]
    curl = await asyncio.create_subprocess_exec(
        "curl", *own, "--max-time", "20", *options, url, stdout=asyncio.subprocess.PIPE
    )
    page, _ = await curl.communicate()
    return HTML in page


async def refusal_of(fetcher, url):
    with pytest.raises(RefusedError) as refused:
        await fetcher.fetch(url)
    return refused.value


@pytest.mark.parametrize("name", READABLE)
async def test_readable_answer(fetcher, name):
    async with serving(READABLE[name]) as url:
        if name not in ("br", "zstd"):  # not in every build of curl
            assert await curl_reads(url, "--compressed") is not False
        assert (await fetcher.fetch(url)).text == TEXT


@pytest.mark.parametrize("name", REFUSED)
async def test_refused_answer(fetcher, name):
    cause, reply = REFUSED[name]
    async with serving(reply) as url:
        assert (await refusal_of(fetcher, url)).cause == cause


@pytest.mark.parametrize("name", PACKERS)
async def test_size_is_counted_unpacked(fetcher, name):
    packed = PACKERS[name](bytes(2 * limits.MAX_PAGE_BYTES))
    async with serving(answer(f"Content-Encoding: {name}", body=packed)) as url:
        assert (await refusal_of(fetcher, url)).cause == Cause.PAGE_TOO_LARGE


@pytest.mark.parametrize(
    ("start", "repeat"),
    [
        (b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 999),
        (b"HTTP/1.1 200 OK\r\n", b"A: %b\r\n" % (b"a" * 60_000)),
    ],
    ids=["continue", "headers"],
)
async def test_endless_head_is_cut_off_before_the_deadline(fetcher, start, repeat):
    async with serving(start, repeat=repeat) as url:
        assert (await refusal_of(fetcher, url)).cause == Cause.BROKEN_PAGE


def certificate(name, issuer=None, days=1):
    """A key and its certificate. A name with no dot is an authority's."""
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    now = datetime.datetime.now(datetime.UTC)
    builder = x509.CertificateBuilder(
        issuer[1].subject if issuer else subject,
        subject,
        key.public_key(),
        x509.random_serial_number(),
        now - datetime.timedelta(days=9),
        now + datetime.timedelta(days=days),
    ).add_extension(x509.BasicConstraints("." not in name, None), critical=True)
    if "." in name:
        builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False)
    return key, builder.sign(issuer[0] if issuer else key, hashes.SHA256())


def tls_site(folder, name="news.test", days=1, sends_chain=True):
    """The server's context, and the file with the authority behind it."""
    root = certificate("root")
    middle = certificate("middle", root)
    key, leaf = certificate(name, middle, days)
    pem = serialization.Encoding.PEM
    chain = leaf.public_bytes(pem) + middle[1].public_bytes(pem) * sends_chain
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "site.pem").write_bytes(secret + chain)
    (folder / "root.pem").write_bytes(root[1].public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "site.pem")
    return context, str(folder / "root.pem")


@pytest.mark.parametrize("system_store_is_empty", [False, True])
async def test_good_certificate(tmp_path, monkeypatch, system_store_is_empty):
    context, root = tls_site(tmp_path)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", root + ".absent" * system_store_is_empty)
    if system_store_is_empty:
        monkeypatch.setattr(certifi, "where", lambda: root)
    async with (
        serving(READABLE["large body"], context) as url,
        Fetcher([ip_network("127.0.0.1")]) as fetcher,
    ):
        assert await curl_reads(url, "--cacert", root) is not False
        assert (await fetcher.fetch(url)).text == TEXT


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"days": -1}, "expired"),
        ({"name": "other.test"}, "mismatch"),
        ({"sends_chain": False}, "issuer"),
    ],
)
async def test_bad_certificate(tmp_path, monkeypatch, fault, reason):
    context, root = tls_site(tmp_path, **fault)
    monkeypatch.setenv("SSL_CERT_FILE", root)
    async with serving(answer(), context) as url, Fetcher([ip_network("127.0.0.1")]) as fetcher:
        assert not await curl_reads(url, "--cacert", root)
        error = await refusal_of(fetcher, url)
    assert error.cause == Cause.BAD_CERTIFICATE
    assert reason in str(error)
    assert "news.test" not in str(error)
