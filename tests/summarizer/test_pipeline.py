import contextlib
import math
import subprocess
import sys
import textwrap
import unicodedata

import pytest
from hypothesis import given

from summarizer import RefusedError, SetupError, load_model, split_sentences, summarize
from summarizer.length import Length
from summarizer.pipeline import analyse, compose, rank, select
from tests.summarizer.stories import BRIDGE, CRICKET, FIRE
from tests.summarizer.text.test_sentences import messy_text

RESPELLINGS = {
    "nfd": lambda text: unicodedata.normalize("NFD", text),
    "precomposed": lambda text: text.replace("য\u09bc", "\u09df").replace("ড\u09bc", "\u09dc"),
    "joiners": lambda text: text.replace("্", "্\u200c").replace("। ", "।\u200d "),
    "no_break_spaces": lambda text: text.replace(" ", "\u00a0"),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "other_danda": lambda text: text.replace("।", "৷"),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 60) for line in text.splitlines()),
}


def picks(summary):
    return [sentence.selected for sentence in summary.sentences]


@pytest.mark.parametrize("model", ["default", "paper"])
@pytest.mark.parametrize(("ratio", "count"), [(0.4, 5), (0.01, 1), (0.125, 2), (1, 12)])
def test_keeps_the_ratio_verbatim_and_in_order(model, ratio, count):
    summary = summarize(FIRE, ratio=ratio, model=model)
    assert all(FIRE[s.start : s.end] == s.text for s in summary.sentences)
    chosen = [s.text for s in summary.sentences if s.selected]
    assert len(chosen) == count
    assert summary.text.split() == " ".join(chosen).split()


def test_word_budget():
    assert 25 < len(summarize(FIRE, words=40).text.split()) <= 40


def test_one_sentence():
    assert summarize("বৃষ্টি হচ্ছে").text == "বৃষ্টি হচ্ছে"


def test_the_paper_model_is_the_papers_sum():
    summary = summarize(FIRE, model="paper")
    weights = {"keyword": 2, "entity": 1, "pos": 6, "similarity": 1, "position": 7}
    for place, sentence in enumerate(summary.sentences, start=1):
        assert sentence.scores.keys() == weights.keys()
        assert sentence.scores["position"] == pytest.approx(math.sqrt(12) / place**2)
        assert sentence.score == pytest.approx(
            sum(w * sentence.scores[n] for n, w in weights.items())
        )
    ranked = sorted(summary.sentences, key=lambda sentence: -sentence.score)
    assert [sentence.selected for sentence in ranked] == [True] * 5 + [False] * 7


def test_what_the_paper_scorers_count():
    text = "শেখ হাসিনা ও নরেন্দ্র মোদি ঢাকায় বৈঠক করেন। ঢাকায় বৈঠক সফল হয়েছে। আম পেকেছে। এবং কিন্তু অথবা।"
    names, related, unrelated, empty = (s.scores for s in summarize(text, model="paper").sentences)
    assert (names["entity"], unrelated["entity"]) == (3, 0)
    assert (names["pos"], empty["pos"]) == (7, 0)
    assert related["similarity"] > unrelated["similarity"]
    assert names["keyword"] > unrelated["keyword"] > empty["keyword"] == 0


def test_the_title_informs_the_scores():
    sentences = summarize(FIRE, title="তদন্ত কমিটি গঠন করল জেলা প্রশাসন").sentences
    assert max(sentences, key=lambda s: s.scores["title"]).text.startswith("জেলা প্রশাসন")


def test_default_score_is_the_sum_of_named_contributions():
    summary = summarize(BRIDGE)
    for sentence in summary.sentences:
        assert sentence.score == pytest.approx(sum(summary.contributions(sentence).values()))


def test_only_the_proportions_of_weights_matter():
    summary = summarize(BRIDGE)
    scaled = {name: 50 * weight for name, weight in summary.weights.items()}
    assert picks(summarize(BRIDGE, weights=scaled)) == picks(summary)
    assert picks(summarize(BRIDGE, weights={"salience": -1})) != picks(summary)


@pytest.mark.parametrize("weights", [{"nothing": 1}, {"pos": math.nan}, {"pos": 0}])
def test_bad_weights(weights):
    with pytest.raises(ValueError, match=r"scorer|finite"):
        summarize(FIRE, weights=weights)


def test_the_model_setting(monkeypatch):
    monkeypatch.setenv("SARANGSHO_MODEL", "paper")
    assert summarize(FIRE).model == "paper"
    monkeypatch.setenv("SARANGSHO_MODEL", "best")
    with pytest.raises(SetupError, match="best"):
        summarize(FIRE)


def test_categories():
    assert [summarize(text).category for text in (FIRE, CRICKET)] == ["accident", "sports"]
    assert summarize(CRICKET).category_is_sure
    assert not summarize("এবং কিন্তু অথবা।").category_is_sure


@pytest.mark.parametrize("respell", RESPELLINGS.values(), ids=RESPELLINGS)
@pytest.mark.parametrize("text", [BRIDGE, FIRE], ids=["bridge", "fire"])
def test_spelling_and_layout_change_nothing(text, respell):
    text = unicodedata.normalize("NFC", text)
    scores = [sentence.score for sentence in summarize(text).sentences]
    assert [s.score for s in summarize(respell(text)).sentences] == pytest.approx(scores)


@given(messy_text, messy_text)
def test_no_string_crashes_the_pipeline(text, title):
    for candidate in (text, f"{text} সরকারের খবর {text}", f"{CRICKET}{text}"):
        with contextlib.suppress(RefusedError):
            summary = summarize(candidate, title or None)
            assert summary.text
            assert all(candidate[s.start : s.end] == s.text for s in summary.sentences)
            assert all(math.isfinite(s.score) for s in summary.sentences)


def test_summarizing_imports_no_heavy_library():
    program = (
        "import sys, summarizer; summarizer.summarize('বৃষ্টি হচ্ছে');"
        "heavy = {'bot', 'gensim', 'scipy', 'sklearn', 'summarizer.training', 'telegram'};"
        "sys.exit(sorted(heavy & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_novelty_goes_to_the_sentence_that_brings_in_what_the_story_then_repeats():
    text = "আকাশ মেঘলা ছিল। নতুন সেতুর টোল বাড়ল। সেতুর টোল এখন দ্বিগুণ। টোল নিয়ে চালকেরা ক্ষুব্ধ।"
    novelty = [sentence.scores["novelty"] for sentence in summarize(text).sentences]
    assert novelty[1] > max(novelty[0], *novelty[2:])


def test_one_analysis_serves_several_lengths():
    model = load_model()
    ranking = rank(analyse(FIRE, None, model), model)
    for count in (2, 5):
        length = Length(sentences=count)
        summary = compose(ranking, select(ranking.scores, ranking.candidates, length), length)
        assert summary == summarize(FIRE, sentences=count)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [((FIRE, 3), "sentences=3"), ((FIRE.encode(),), "not bytes"), ((FIRE, None, "0.4"), "ratio")],
    ids=["length_as_title", "bytes", "ratio_as_text"],
)
def test_a_wrong_argument_is_named(arguments, reason):
    with pytest.raises(TypeError, match=reason):
        summarize(*arguments)


def test_a_data_frames_missing_title_is_no_title():
    assert summarize(FIRE, math.nan) == summarize(FIRE)


def test_a_summary_prints_as_its_extract():
    summary = summarize(BRIDGE)
    assert str(summary) == summary.text
    assert len(repr(summary)) < len(summary.text) + 200


@pytest.mark.parametrize("place", [1, 3, 7])
def test_the_lead_in_other_words_is_not_picked(place):
    sentences = split_sentences(FIRE)
    sentences.insert(place, "গতকাল রাতে চট্টগ্রামের একটি তুলার গুদামে আগুন লাগলে দুই শ্রমিক দগ্ধ হন।")
    chosen = picks(summarize(" ".join(sentences)))
    assert chosen[0]
    assert not chosen[place]
