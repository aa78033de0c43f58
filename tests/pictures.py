"""Draws pictures of Bangla text written for these tests. The events are invented."""

import io
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, features

from summarizer.articles.ocr.installation import what_is_missing

HEADLINE = "নতুন সেতু চালু হওয়ায় কমল যাতায়াতের সময়"
PARAGRAPHS = [
    "জেলার দুই উপজেলার মধ্যে নতুন সেতু গতকাল সকালে খুলে দেওয়া হয়েছে। সেতুটি নির্মাণে খরচ হয়েছে ৪৪ কোটি টাকা।",
    "আগে নদী পার হতে মানুষকে নৌকার জন্য দীর্ঘ সময় অপেক্ষা করতে হতো। এখন মাত্র ২৫ মিনিটে জেলা শহরে যাওয়া যাবে।",
    "স্থানীয় কৃষকেরা বলছেন, সবজি বাজারে নিতে খরচ অনেক কমে যাবে। ব্যবসায়ীরা সেতুর পাশে নতুন দোকান খুলতে শুরু করেছেন।",
    "সড়ক বিভাগ জানিয়েছে, সংযোগ সড়কের কাজ আগামী বছর শেষ হবে। প্রতিদিন প্রায় ৩৫০ গাড়ি এই পথে চলাচল করবে।",
]
STORY = "\n\n".join([HEADLINE, *PARAGRAPHS])
MENU = "সর্বশেষ  জাতীয়  রাজনীতি  খেলা  বিনোদন"
ADVERT = "সেরা দামে নতুন ফোন কিনুন। অফার চলছে।"

SCREEN_WIDTH, BAR_HEIGHT = 600, 110
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/Library/Fonts",
)
_FONT = next(
    (
        path
        for folder in _FONT_FOLDERS
        for path in sorted(Path(folder).expanduser().rglob("NotoSansBengali-Regular.*"))
    ),
    None,
)


def _why_not():
    if _FONT is None:
        return "Drawing Bangla needs Noto Sans Bengali: sudo apt-get install fonts-noto-core"
    if not features.check("raqm"):
        return "Pillow needs FriBiDi to draw Bangla: sudo apt-get install libfribidi0"
    return what_is_missing()


needs_ocr = pytest.mark.skipif(_why_not() is not None, reason=_why_not() or "")


@cache
def _font(size):
    return ImageFont.truetype(_FONT, size)


def wrapped(text, size, width):
    lines = [""]
    for word in text.split(" "):
        if _font(size).getlength(longer := f"{lines[-1]} {word}".lstrip()) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def write(image, text, left, top, size=24, width=None, colour="black"):
    """Returns where the next line would begin."""
    for line in wrapped(text, size, width or image.width - 2 * left):
        ImageDraw.Draw(image).text((left, top), line, colour, _font(size))
        top += round(1.6 * size)
    return top


def page(paragraphs=PARAGRAPHS, headline=HEADLINE, *, width=SCREEN_WIDTH, dark=False, advert=False):
    """One column, as tall as its text."""
    ground, colour = ("#121212", "#e0e0e0") if dark else ("white", "black")
    image = Image.new("RGB", (width, 400 + sum(map(len, paragraphs)) * 3), ground)
    top = write(image, headline, 24, 24, 36, colour=colour) if headline else 10
    for number, paragraph in enumerate(paragraphs):
        top = write(image, paragraph, 24, top + 20, colour=colour)
        if advert and number == 1:
            image.paste("gold", (50, top + 30, width - 50, top + 190))
            write(image, ADVERT, 100, top + 70)
            top += 200
    return image.crop((0, 0, width, top + 24))


def columns(paragraphs=PARAGRAPHS, headline=HEADLINE, count=3):
    """Under one headline, with narrow gutters."""
    lines = [line for paragraph in paragraphs for line in wrapped(paragraph, 22, 230)]
    rows = -(-len(lines) // count)
    image = Image.new("RGB", (60 + 255 * count, 140 + 35 * rows), "white")
    write(image, headline, 40, 25, 34)
    for number, line in enumerate(lines):
        write(image, line, 40 + 255 * (number // rows), 105 + 35 * (number % rows), 22, 240)
    return image


def screenshot(content, scrolled=0, height=None):
    """Part of a page, under a phone's status bar and a site's menu."""
    height = height or content.height
    image = Image.new("RGB", (content.width, BAR_HEIGHT + height), "#a00000")
    image.paste(content.crop((0, scrolled, content.width, scrolled + height)), (0, BAR_HEIGHT))
    ImageDraw.Draw(image).text((20, 8), "10:45      4G  87%", "white", ImageFont.load_default(22))
    write(image, MENU, 24, 55, colour="white")
    return image


def album(content=None, height=420, step=270):
    """Screenshots that overlap, and cut lines at their edges."""
    content = content or page(advert=True)
    last = content.height - height
    return [screenshot(content, top, height) for top in [*range(0, last, step), last]]


def photo(image, angle=3):
    """Tilted, bent, unevenly lit, soft and grainy."""
    pixels = np.asarray(
        image.convert("L").rotate(angle, Image.Resampling.BICUBIC, True, fillcolor=255)
    )
    across = np.linspace(0, 1, pixels.shape[1])
    rows = np.arange(len(pixels))[:, None] + np.rint(14 * across**2).astype(int)
    bent = Image.fromarray(np.take_along_axis(pixels, rows.clip(max=len(pixels) - 1), 0))
    lit = (40 + 0.7 * np.asarray(bent.filter(ImageFilter.GaussianBlur(0.7)))) * (1 - 0.45 * across)
    return Image.fromarray(
        (lit + np.random.default_rng(0).normal(0, 3, lit.shape)).astype(np.uint8)
    )


def scenery(size=(640, 640)):
    """Patches of colour, with no text."""
    patches = np.random.default_rng(1).integers(0, 256, (14, 14, 3), np.uint8)
    return Image.fromarray(patches).resize(size, Image.Resampling.BICUBIC)


def card(headline=HEADLINE, ground="#b00000", colour="white"):
    image = scenery()
    image.paste(ground, (0, 380, 640, 640))
    image.paste("white", (10, 10, 180, 60))
    write(image, "দৈনিক খবর", 24, 16, 26, colour="#b00000")
    write(image, headline, 40, 410, 44, colour=colour)
    write(image, "বিস্তারিত কমেন্টে", 240, 590, 20, 300, colour)
    return image


def boxed_card(*lines):
    """Each line is some boxes on a photo, and each box is its text, its ground and its colour."""
    image = scenery((720, 720))
    for number, boxes in enumerate(lines):
        widths = [round(_font(44).getlength(text)) + 20 for text, _, _ in boxes]
        left, top = (image.width - sum(widths)) // 2, 440 + 66 * number
        for (text, ground, colour), width in zip(boxes, widths, strict=True):
            image.paste(ground, (left, top, left + width, top + 66))
            write(image, text, left + 10, top + 3, 44, width, colour)
            left += width
    return image


def photo_card(*lines):
    """Outlined letters straight on a photo. Each line is its text, its size and its colour."""
    image, top = scenery((800, 800)), 380
    for text, size, colour in lines:
        ImageDraw.Draw(image).text(
            (400, top), text, colour, _font(size), "ma", stroke_width=4, stroke_fill="black"
        )
        top += round(1.35 * size)
    return image


def table(rows, *, is_ruled):
    """Between two paragraphs, the second of them close under it."""
    image = Image.new("RGB", (900, 260 + 46 * len(rows)), "white")
    top = write(image, PARAGRAPHS[0], 30, 20) + 10
    for row in rows:
        for number, cell in enumerate(row):
            left = 20 + 215 * number
            write(image, cell, left + 10, top + 6, width=200)
            if is_ruled:
                ImageDraw.Draw(image).rectangle((left, top, left + 215, top + 46), outline="black")
        top += 46
    write(image, PARAGRAPHS[2], 30, top + 6)
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
