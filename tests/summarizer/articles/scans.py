"""Pages as a scanner would give them."""

from PIL import Image

from tests.pictures import write


def scanned(paragraphs):
    page = Image.new("L", (1240, 1754), "white")
    write(page, " ".join(paragraphs), 100, 300, 30)
    return page
