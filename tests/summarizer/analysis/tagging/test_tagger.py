import pytest

from summarizer.analysis.tagging.tagger import ENTITY_TAGS, entity_numbers


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("B-PER I-PER I-PER O B-LOC B-LOC", "B-PER I-PER E-PER O S-LOC S-LOC"),
        ("B-ORG E-ORG S-PER S-OBJ", "B-ORG E-ORG S-PER O"),
        ("B-PERSON L-PERSON U-GPE", "B-PER E-PER S-LOC"),
        ("PER PER O ORG LOC", "B-PER E-PER O S-ORG S-LOC"),
        ("b_location i_location B-MISC I-MISC", "B-LOC E-LOC O O"),
        ("B-Politician I-Politician B-Food", "B-PER E-PER O"),
        ("O I-PER I-ORG E-ORG E-ORG B-LOC", "O S-PER B-ORG E-ORG S-ORG S-LOC"),
    ],
)
def test_other_label_sets_become_ours(labels, expected):
    assert [ENTITY_TAGS[number] for number in entity_numbers([labels.split()])] == expected.split()


def test_an_entity_ends_with_its_sentence():
    assert [ENTITY_TAGS[n] for n in entity_numbers([["B-PER"], ["I-PER"]])] == ["S-PER", "S-PER"]
