"""A .docx file is a zip of XML parts."""

import io
import lzma
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from summarizer import limits
from summarizer.articles.refusals import refusal
from summarizer.errors import Cause, RefusedError

_IS_ENCRYPTED = 1  # among a zip entry's flags
_DRAWINGS = (".emf", ".wmf")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, NotImplementedError),
    *(ParseError, RecursionError, LookupError, ValueError),
)


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except RefusedError:
        raise
    except _DAMAGE:
        raise refusal(Cause.DAMAGED_FILE) from None


class _PlainNames(TreeBuilder):
    """Drops the namespaces, which differ between Word's usual and strict formats."""

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        return super().start(_local(tag), {_local(name): value for name, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        return super().end(_local(tag))

    def doctype(self, *_: object) -> None:
        raise ParseError("the format allows no entities, which could unpack without limit")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def setting(element: Element | None, path: str) -> str | None:
    """The value of a property, such as "pPr/pStyle"."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


class Package:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._names = set(self._zip.namelist())
        self._unpacked = 0
        main = next((to for _, kind, to in self._links("") if kind == "officeDocument"), None)
        main = main or "word/document.xml"
        if not main.startswith("word/") or not any(n.startswith("word/") for n in self._names):
            raise refusal(Cause.NOT_TEXT)  # a spreadsheet, slides, or any other zip
        self.document = self._xml(main)
        self._related = list(self._links(main))

    def part(self, kind: str) -> Element:
        """The document's "styles" or "numbering"; empty if it has none."""
        names = (to for _, each, to in self._related if each == kind and to in self._names)
        return next(map(self._xml, names), Element(kind))

    def pictures(self) -> list[bytes]:
        """In the order in which they stand."""
        names = {
            key: to
            for key, _, to in self._related
            if to in self._names and not to.endswith(_DRAWINGS)
        }
        keys = dict.fromkeys(blip.get("embed", "") for blip in self.document.iter("blip"))
        return [self._read(names[key]) for key in keys if key in names]

    def _links(self, source: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and name of each part that a part refers to."""
        folder, name = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        for link in self._xml(listing) if listing in self._names else ():
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
            yield link.get("Id", ""), posixpath.basename(link.get("Type", "")), target.lstrip("/")

    def _xml(self, name: str) -> Element:
        xml = self._read(name)
        if xml.count(b"<") - xml.count(b"</") > limits.MAX_WORD_ELEMENTS:
            raise refusal(Cause.UNPACKS_TOO_LARGE)
        parser = XMLParser(target=_PlainNames())  # noqa: S314
        parser.feed(xml)
        root: Element = parser.close()
        return root

    def _read(self, name: str) -> bytes:
        entry = self._zip.getinfo(name)
        if entry.flag_bits & _IS_ENCRYPTED:
            raise refusal(Cause.LOCKED_FILE)
        self._unpacked += entry.file_size
        if self._unpacked > limits.MAX_UNPACKED_BYTES:
            raise refusal(Cause.UNPACKS_TOO_LARGE)
        with self._zip.open(entry) as file:
            return file.read(entry.file_size + 1)  # with a size, since an entry may understate it
