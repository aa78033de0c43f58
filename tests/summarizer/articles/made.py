"""Small PDFs and Word files, written object by object so that a test controls every part."""

import io
import random
import textwrap
import zipfile
import zlib
from xml.sax.saxutils import escape

import pytest

from summarizer import RefusedError
from summarizer.articles.files import read_file

HEIGHT = 842
SIZE = 10
LETTER = SIZE / 2  # every glyph's width
PITCH = 14


def line(text, x=50, y=100, font="Body", size=SIZE, before="", spelt=None):
    """`y` counts from the top. `before` is raw operators, and `spelt` is the /ActualText."""
    return {
        "text": text,
        "x": x,
        "y": y,
        "font": font,
        "size": size,
        "before": before,
        "spelt": spelt,
    }


def wrapped(texts, letters):
    """The printed lines, with an empty one after each paragraph."""
    return [each for text in texts for each in (*textwrap.wrap(text, letters), "")]


def column(texts, x=50, y=150, **style):
    return [line(text, x, y + PITCH * row, **style) for row, text in enumerate(texts) if text]


def prose(texts, letters=70, **place):
    return column(wrapped(texts, letters), **place)


def pdf(*pages, padding=0, trailer="", page_entries="", picture=None, is_covered=False):
    """A page is a list of lines, or its stream's packed bytes. `picture` fills every page, over
    its text if that `is_covered`.
    """
    lines = [each for page in pages if isinstance(page, list) for each in page]
    letters = sorted({letter for each in lines for letter in each["text"]})
    codes = {letter: code for code, letter in enumerate(letters, start=33)}
    mapping = "".join(f"<{code:02x}> <{ord(letter):04x}> " for letter, code in codes.items())
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b""]

    def add(entries, stream=None):
        body = f"<<{entries}>>".encode()
        if stream is not None:
            body = f"<<{entries}/Length {len(stream)}>>stream\n".encode() + stream + b"\nendstream"
        objects.append(body)
        return f"{len(objects)} 0 R"

    to_unicode = add("", f"begincmap {len(codes)} beginbfchar {mapping}endbfchar endcmap".encode())
    widths = f"/FirstChar 0/LastChar 255/Widths[{'500 ' * 256}]/ToUnicode {to_unicode}"
    fonts = "".join(
        f"/{name} {add(f'/Type/Font/Subtype/TrueType/BaseFont/{name}{widths}')}"
        for name in sorted({each["font"] for each in lines})
    )
    resources, backdrop = f"/Font<<{fonts}>>", ""
    if picture:
        size = f"/Width {picture.width}/Height {picture.height}/BitsPerComponent 8"
        space = "RGB" if picture.mode == "RGB" else "Gray"
        kind = f"/Subtype/Image/ColorSpace/Device{space}/Filter/FlateDecode"
        resources += f"/XObject<</Scan {add(kind + size, zlib.compress(picture.tobytes()))}>>"
        backdrop = f"q 595 0 0 {HEIGHT} 0 0 cm /Scan Do Q "
    if padding:
        resources += (
            f"/Properties<</Shared {add('/Subtype/Image/Width 1/Height 1', _noise(padding))}>>"
        )
    kids = []
    for page in pages:
        if isinstance(page, list):
            shown = "".join(_shown(each, codes) for each in page)
            page = zlib.compress((shown + backdrop if is_covered else backdrop + shown).encode())
        entries = f"/MediaBox[0 0 595 {HEIGHT}]/Resources<<{resources}>>{page_entries}"
        contents = add("/Filter/FlateDecode", page)
        kids.append(add(f"/Type/Page/Parent 2 0 R/Contents {contents}{entries}"))
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode()
    data, table = b"%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    end = (
        f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    )
    return data + (table + end).encode()


def _noise(size):
    return random.Random(0).randbytes(size)


def _shown(each, codes):
    glyphs = bytes(codes[letter] for letter in each["text"]).hex()
    place = f"/{each['font']} {each['size']} Tf {each['x']} {HEIGHT - each['y']} Td"
    text = f"BT {place} <{glyphs}> Tj ET"
    if each["spelt"] is not None:
        text = f"/Span<</ActualText<feff{each['spelt'].encode('utf-16-be').hex()}>>>BDC {text} EMC"
    return f"q {each['before']} {text} Q "


def run(text, font=None, properties=""):
    fonts = f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>' if font else ""
    return f"<w:r><w:rPr>{fonts}{properties}</w:rPr><w:t>{escape(text)}</w:t></w:r>"


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def paragraphs(texts, font=None, properties=""):
    return "".join(paragraph(run(text, font), properties=properties) for text in texts)


def docx(body, prologue="", **parts):
    """`parts` are such as styles and numbering."""
    spaces = (
        'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
        'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    )
    files = {
        "_rels/.rels": _relationships({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": _relationships({kind: f"{kind}.xml" for kind in parts}),
        "word/document.xml": f"{prologue}<w:document {spaces}><w:body>{body}</w:body></w:document>",
    }
    for kind, content in parts.items():
        files[f"word/{kind}.xml"] = f"<w:{kind} {spaces}>{content}</w:{kind}>"
    return zipped(files)


def _relationships(targets):
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    links = "".join(
        f'<Relationship Id="{kind}" Type="{kinds}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f"<Relationships>{links}</Relationships>"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def old_office(stream):
    """The signature of Office's old container, and the name of a stream in its directory."""
    return bytes.fromhex("d0cf11e0a1b11ae1").ljust(512, b"\0") + stream.encode("utf-16-le")


def cause_of(data):
    with pytest.raises(RefusedError) as refused:
        read_file("-", data)
    return refused.value.cause
