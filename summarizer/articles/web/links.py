"""From a link as people send it to the address to ask for. Nothing here uses the network."""

import re
from urllib.parse import quote, unquote, urljoin, urlsplit

from yarl import URL

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause

_GOOGLE = r"(www\.|news\.)?google(\.com?)?(\.[a-z]{2})?"
# Host and path of the pages that only pass a visitor on to the link in their query.
_WRAPPER = re.compile(
    rf"{_GOOGLE}/url"
    r"|(\w+\.)?(facebook|messenger)\.com/(l\.php|flx/warn/?)"
    r"|l\.instagram\.com/"
    r"|(\w+\.)?youtube\.com/redirect"
    r"|t\.me/iv"
    r"|news\.google\.com/(rss/)?(articles|read)/.*"  # as a rule, only its script is given the link
)
_WRAPPED_KEYS = ("url", "u", "q")
_AMP_CACHE = re.compile(
    rf"(?:{_GOOGLE}/amp|(?:[\w-]+\.)?cdn\.ampproject\.org/[cv])/(?P<secure>s/)?(?P<target>.+)"
)
_TRACKING = re.compile(r"(utm_\w+|fbclid|gclid|igshid|mibextid|amp_js_v|amp_gsa|usqp)=")
# A colon that digits follow starts a port, as in example.com:8080/story.
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", re.IGNORECASE)
_LONE_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")
_SENT_AS_TYPED = "%/?:@!$&'()*+,;=[]|^"
_UNFIT_TO_SHOW = re.compile(r'[\s"<>\\`\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]')
# Direction marks and zero-width spaces come along when a link is copied from a chat.
_PADDING = " \t\r\n<>\u00a0\u200b\u200e\u200f\u2060\ufeff"


def has_scheme(link: str) -> bool:
    return bool(_SCHEME.match(link.strip(_PADDING)))


def web_link(link: str | None, base: str | None = None) -> str | None:
    """Someone else's link, fit to show and to click, or None unless it is http or https."""
    try:
        whole = urljoin(base or "", link.strip(_PADDING)) if link else ""
        if not (has_scheme(whole) and _parse(whole)) or "@" in urlsplit(whole).netloc:
            return None
        return _UNFIT_TO_SHOW.sub(lambda found: quote(found[0]), whole)
    except ValueError:
        return None


def story_url(link: str) -> URL:
    """The link unwrapped, with a scheme, and without credentials, fragment or tracking."""
    return without_tracking(_unwrapped(link))


def redirect_url(current: URL, location: str) -> URL:
    """Where a redirect or a page's own reference, which may be relative, leads.

    Tracking stays, since a site that adds it would only redirect again.
    """
    try:
        return _unwrapped(urljoin(str(current), location.strip()))
    except ValueError:  # also a refusal: the link that the reader sent was not the bad one
        raise refusal(Cause.UNRESOLVED_LINK) from None


def without_tracking(url: URL) -> URL:
    kept = [pair for pair in url.raw_query_string.split("&") if not _TRACKING.match(pair)]
    return _assembled(url, url.raw_path, "&".join(kept))


def _unwrapped(link: str) -> URL:
    url = _parse(link)
    for _ in range(limits.MAX_REDIRECTS):
        wrapped = _wrapped_link(url)
        if wrapped is None:
            return url
        url = _parse(wrapped)
    raise refusal(Cause.UNRESOLVED_LINK)


def _parse(link: str) -> URL:
    link = link.strip(_PADDING)
    try:
        whole = link if has_scheme(link) else f"https://{link.removeprefix('//')}"
        url, typed = URL(whole), urlsplit(whole)
        path, query = _escaped(typed.path), _escaped(typed.query)
        host = url.host  # decodes the name, which fails on a malformed one
    except ValueError:
        raise refusal(Cause.BAD_LINK) from None
    if not has_scheme(link) and url.port != 443:  # example.com:8080 is seldom https
        url = url.with_scheme("http")
    is_web_link = url.scheme in ("http", "https") and host and " " not in host
    if not is_web_link or len(link) > limits.MAX_LINK_CHARACTERS:
        raise refusal(Cause.BAD_LINK)
    return _assembled(url, url.raw_path if "/." in path else path, query)  # "/../" is resolved


def _escaped(part: str) -> str:
    """Escapes only what has to be. To some servers, %e0 is not %E0, and %2C is not a comma."""
    return quote(_LONE_PERCENT.sub("%25", part), safe=_SENT_AS_TYPED, errors="surrogateescape")


def _assembled(site: URL, path: str, query: str) -> URL:
    return URL(f"{site.scheme}://{site.host_port_subcomponent}{path or '/'}?{query}", encoded=True)


def _wrapped_link(url: URL) -> str | None:
    place = f"{url.host}{url.raw_path}"
    if cached := _AMP_CACHE.fullmatch(place):
        scheme = "https" if cached["secure"] else "http"
        # Google escapes the story's own query into the path; a CDN link leaves it as the query.
        path, has_query, query = cached["target"].replace("%3f", "%3F").partition("%3F")
        return f"{scheme}://{path}?{unquote(query) if has_query else url.raw_query_string}"
    if _WRAPPER.fullmatch(place):
        for key in _WRAPPED_KEYS:
            if "." in url.query.get(key, ""):
                return url.query[key]
        raise refusal(Cause.UNRESOLVED_LINK)
    return None
