import pytest

from tests.summarizer.articles.made import docx, paragraphs, pdf, prose
from tests.summarizer.articles.sample import BIJOY_PARAGRAPHS, BIJOY_TEXT, PARAGRAPHS

LEAD = PARAGRAPHS[0].partition("।")[0]


async def test_pasted_bijoy(reader):
    [reply] = await reader.ask(BIJOY_TEXT)
    assert LEAD in reply.text


@pytest.mark.parametrize(
    "data",
    [
        pdf(prose(PARAGRAPHS)),
        docx(paragraphs(BIJOY_PARAGRAPHS, "SutonnyMJ")),
        BIJOY_TEXT.encode("cp1252"),
    ],
    ids=["pdf", "word", "ansi"],
)
async def test_file_whose_name_says_nothing(reader, data):
    await reader.ask(document=reader.document("download", data), replies=None)
    assert LEAD in reader.screen[-1].text
