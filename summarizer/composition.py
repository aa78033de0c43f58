"""Turns the chosen sentences of a document into the `Summary` that callers get."""

from collections.abc import Collection

from summarizer.analysis.outline import wording_of
from summarizer.analysis.ties import NEEDED
from summarizer.length import Length
from summarizer.ranking import Ranking
from summarizer.summary import Sentence, Summary


def compose(ranking: Ranking, chosen: Collection[int], length: Length) -> Summary:
    document, model = ranking.document, ranking.model
    outline = document.outline
    sentences = _sentences(ranking)
    for index in chosen:
        sentences[outline.body[index]].selected = True
    if length.words is None:
        wanted = length.sentences_of(len(sentences))
        # A letterhead or a greeting is shown only to someone who asks for everything.
        if wanted == len(sentences) or not document.form.left_out:
            barred = document.doubtful | {outline.body[at] for at in ranking.candidates.barred}
            _make_up_the_count(sentences, outline.tokens, wanted - len(chosen), barred)
    quoted = {at for first, last, _ in outline.quotations for at in range(first + 1, last + 1)}
    return Summary(
        title=outline.title,
        sentences=sentences,
        passages=_passages(sentences, quoted),
        category=document.category.name,
        category_is_sure=document.category.is_sure,
        model=model.name,
        model_version=model.version,
        weights=dict(zip(model.scorers, ranking.weights.tolist(), strict=True)),
        is_already_summary=document.form.is_already_summary,
    )


def _sentences(ranking: Ranking) -> list[Sentence]:
    """Every sentence of the text, none selected yet. Those outside the story score nothing."""
    outline, names = ranking.document.outline, list(ranking.model.scorers)
    text, body = outline.text, outline.body
    words, risks = ranking.candidates.words, ranking.candidates.risks
    scores, values = ranking.scores.tolist(), ranking.values.T.tolist()
    place_in_body = {index: place for place, index in enumerate(body)}
    sentences = []
    for index, (start, end) in enumerate(outline.spans):
        sentence = Sentence(text[start:end], start, end)
        if (place := place_in_body.get(index)) is None:
            sentence.scores = dict.fromkeys(names, 0.0)
            sentence.words = len(sentence.text.split())
            sentence.eligible = False
        else:
            sentence.score = scores[place]
            sentence.scores = dict(zip(names, values[place], strict=True))
            sentence.words = words[place]
            sentence.eligible = place not in ranking.candidates.barred
            if needs := [body[at] for at, risk in risks[place].items() if risk >= NEEDED]:
                sentence.needs = tuple(sorted(needs))
        sentences.append(sentence)
    return sentences


def _make_up_the_count(
    sentences: list[Sentence], tokens: list[list[str]], missing: int, barred: Collection[int]
) -> None:
    """Asked for more than the story has, add its headings and the like, but nothing twice."""
    if missing <= 0:
        return
    wordings = list(zip(sentences, map(wording_of, tokens), strict=True))
    said = {wording for sentence, wording in wordings if sentence.selected}
    said.update(wordings[index][1] for index in barred)
    for sentence, wording in wordings:
        if missing and wording not in said:
            sentence.selected = True
            said.add(wording)
            missing -= 1


def _passages(sentences: list[Sentence], quoted: set[int]) -> list[str]:
    """A sentence each, except that a quotation runs on until something is left out of it."""
    passages: list[str] = []
    for index, sentence in enumerate(sentences):
        if sentence.selected and index in quoted and sentences[index - 1].selected:
            passages[-1] += " " + sentence.text
        elif sentence.selected:
            passages.append(sentence.text)
    return passages
