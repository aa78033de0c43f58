"""The outlets that are known by name, from outlets.toml or an operator's own file."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from summarizer.errors import SetupError

SHIPPED = Path(__file__).with_name("outlets.toml")
_KEY = re.compile(r"[a-z0-9_-]{1,24}")  # short enough for a button's data
_ADDRESS = re.compile(r"https?://[^\s/]\S*")
_PLACE = re.compile(r"(?:[a-z]+://)?(?:(?:www|m)\.)?([^/?#]*)([^?#]*)")
_FIELDS = {"name": str, "english_name": str, "site": str, "feeds": list, "pages_blocked": bool}
_KINDS = {str: "a text in quotes", list: "a list of addresses", bool: "true or false"}


@dataclass(frozen=True)
class Outlet:
    key: str
    name: str  # in Bangla
    english_name: str
    site: str  # a host, and a path if the Bangla edition has only a part of it
    feeds: tuple[str, ...]
    pages_blocked: bool = False  # its pages are known to refuse automated readers


def load_catalogue(path: Path | None = None) -> tuple[Outlet, ...]:
    """The entries in their order, or a SetupError that names the one at fault."""
    return _read(path) if path else _shipped()


def find_outlet(link: str, outlets: Iterable[Outlet]) -> Outlet | None:
    """The outlet whose site has the link. Of several, the one with the most exact address."""
    host, path = place_of(link)

    def has_link(outlet: Outlet) -> bool:
        own_host, own_path = place_of(outlet.site)
        return f".{host}".endswith(f".{own_host}") and f"{path}/".startswith(f"{own_path}/")

    return max(filter(has_link, outlets), key=lambda outlet: len(outlet.site), default=None)


def outlet_name(link: str, outlets: Iterable[Outlet] | None = None) -> str:
    """The Bangla name of a link's outlet, or else its host."""
    outlet = find_outlet(link, _shipped() if outlets is None else outlets)
    return outlet.name if outlet else place_of(link)[0]


def place_of(link: str) -> tuple[str, str]:
    """The host without "www.", and the path without its last slash."""
    host, path = _PLACE.findall(link.strip().lower())[0]
    return host, path.rstrip("/")


@cache
def _shipped() -> tuple[Outlet, ...]:
    return _read(SHIPPED)


def _read(path: Path) -> tuple[Outlet, ...]:
    from summarizer.records import read_text  # late, as it loads the readers of files

    try:
        entries = tomllib.loads(read_text(path))
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SetupError(f"{path}: this catalogue is not TOML: {error}.") from None
    return tuple(_outlet(f"{path}: [{key}]", key, entry) for key, entry in entries.items())


def _outlet(place: str, key: str, entry: object) -> Outlet:
    if not isinstance(entry, dict):
        raise SetupError(f"{place} must be a table, with a name and feeds under it.")
    if not _KEY.fullmatch(key):
        raise SetupError(f"{place} needs a key of up to 24 small letters, digits, - or _.")
    for field, value in entry.items():
        if field not in _FIELDS:
            raise SetupError(f'{place} has "{field}", which is none of {", ".join(_FIELDS)}.')
        if not isinstance(value, _FIELDS[field]):
            raise SetupError(f'{place} needs {_KINDS[_FIELDS[field]]} for "{field}".')
    name, feeds = entry.get("name", "").strip(), tuple(entry.get("feeds", ()))
    if not name:
        raise SetupError(f'{place} needs a "name".')
    if not feeds or not all(isinstance(feed, str) and _ADDRESS.fullmatch(feed) for feed in feeds):
        raise SetupError(f'{place} needs "feeds": a list of http or https addresses.')
    site = entry.get("site") or place_of(feeds[0])[0]
    english_name = entry.get("english_name") or name
    return Outlet(key, name, english_name, site, feeds, entry.get("pages_blocked", False))
