import dataclasses
import pickle
import subprocess
import sys

from summarizer.digests import concerning, rank
from summarizer.digests.drafting import draft
from summarizer.digests.grouping import group
from tests.summarizer.digests.reports import (
    DAY,
    FERRY_AGAIN,
    FERRY_EARLY,
    MATCH,
    MATCH_AGAIN,
    OTHER_FERRY,
    POLL,
    report,
)


def test_a_subset_is_ranked_on_itself():
    among = {DAY.index(each) for each in (FERRY_EARLY, MATCH, MATCH_AGAIN)}
    clusters = rank(group(DAY), among)
    assert [{DAY[at] for at in each.members} for each in clusters] == [
        {MATCH, MATCH_AGAIN},
        {FERRY_EARLY},
    ]
    assert rank(group(DAY), among, most=1) == clusters[:1]
    assert rank(group(DAY), set()) == rank(group([])) == []


def test_an_opinion_comes_last_however_many_print_it():
    column = report("column", "ক", 8, "শহরের জলাবদ্ধতা ও নাগরিকের দায়")
    copies = [
        dataclasses.replace(column, outlet=outlet, url=f"https://example.org/opinion/{outlet}")
        for outlet in "কখগ"
    ]
    clusters = rank(group([*copies, POLL]))
    assert [(len(each.members), each.is_minor) for each in clusters] == [(1, False), (3, True)]


def test_the_second_piece_of_a_story_is_minor_only_beside_the_first():
    grouping = group(DAY)
    ferry, poll = (grouping.group[DAY.index(each)] for each in (FERRY_EARLY, POLL))
    grouping.family[poll] = grouping.family[ferry]
    assert rank(grouping)[-1] == ((DAY.index(POLL),), grouping.categories[poll], True)
    assert not rank(grouping, {DAY.index(POLL)})[0].is_minor


def test_guests_join_but_never_bridge_or_reorder():
    bridge = dataclasses.replace(
        FERRY_EARLY, title="মেঘনায় ট্রলার ডুবে নিহত ৩", text=FERRY_EARLY.text + OTHER_FERRY.text
    )
    guests = [FERRY_AGAIN, *[bridge] * 30, *[report("own", "ঘ", 9, "ডিমের দাম কমেছে")] * 2]
    hosts, both = range(len(DAY)), group(DAY, guests)
    assert rank(both, hosts) == rank(group(DAY))
    assert both.group[len(DAY)] == both.group[DAY.index(FERRY_AGAIN)]
    assert both.group[-1] == both.group[-2] not in both.group[hosts]
    assert all(each.members[0] in hosts for each in rank(both) if min(each.members) in hosts)


def test_guests_alone_are_grouped():
    assert len(rank(group([], DAY))) == 4


def test_a_name_is_found_in_any_spelling_and_inflection():
    titles = ["রূপা চন্দনীর গান", "রুপা চন্দনিকে সম্মাননা", "চন্দন কাঠ জব্দ"]
    grouping = group([report("", "ক", 9, title) for title in titles])
    assert concerning(grouping, "রূপা চন্দনী") == {0, 1}


def test_the_light_stages_load_no_model():
    code = """
import pickle, sys
from summarizer.digests import concerning, gist, rank, write
grouping, draft = pickle.load(sys.stdin.buffer)
assert rank(grouping) and concerning(grouping, "ভোলা") and write([draft]) and gist([draft.report])
assert not {"scipy", "summarizer.model"} & sys.modules.keys()
"""
    sent = pickle.dumps((group(DAY), draft(POLL)))
    result = subprocess.run([sys.executable, "-c", code], input=sent, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()


def test_a_round_up_is_held_back_but_not_a_title_that_ends_in_its_outlet():
    titles = [f"{POLL.title} | নমুনা বার্তা", "চালের দাম আবার বাড়ল | সুন্দরবনে বাঘের সংখ্যা বেড়ে দ্বিগুণ"]
    reports = [report(title, "ক", 9, title) for title in titles]
    assert group(reports).is_held_back.tolist() == [False, True]
