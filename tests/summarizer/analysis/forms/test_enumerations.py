from itertools import pairwise

import pytest

from summarizer import summarize
from tests.summarizer.analysis.forms.extracts import check

OPENING = "বকেয়া মজুরির দাবিতে গতকাল সিলেটে সমাবেশ করেছেন চা-শ্রমিকেরা। এতে ২৩টি বাগানের শ্রমিক যোগ দেন।"
ITEMS = [
    "রেশনের চাল বাড়াতে হবে",
    "প্রতিটি বাগানে স্কুল খুলতে হবে",
    "চা-শ্রমিকদের দৈনিক মজুরি ৫০০ টাকা করে সব বকেয়া ৩০ জুনের মধ্যে দিতে হবে",
    "মাতৃত্বকালীন ছুটি ছয় মাস করতে হবে",
]
CLOSING = "দাবি না মানলে রোববার থেকে ধর্মঘটের ঘোষণা দেওয়া হয়েছে। মালিকপক্ষ আলোচনায় বসতে রাজি হয়েছে।"
ORDINALS = ["প্রথমত, ", "দ্বিতীয়ত, ", "তৃতীয়ত, ", "চতুর্থত, "]


@pytest.mark.parametrize(
    ("lead_in", "markers", "end"),
    [
        ("শ্রমিকদের দাবিগুলো হলো:\n", ["১. ", "২. ", "৩. ", "৪. "], "।\n"),
        ("শ্রমিকদের চার দফা:\n", ["• "] * 4, "\n"),
        ("শ্রমিকদের পক্ষ থেকে চারটি দাবি তোলা হয়। ", ORDINALS, "। "),
        ("শ্রমিকদের দাবিগুলো হলো ", ["১) ", "২) ", "৩) ", "৪) "], "। "),
        ("শ্রমিকদের দাবি নিম্নরূপ—\n\n", ["(ক) ", "(খ) ", "(গ) ", "(ঘ) "], "।\n\n"),
        ("শ্রমিকদের দাবি হচ্ছে—", ["এক. ", "দুই. ", "তিন. ", "চার. "], "। "),
        ("শ্রমিকদের দাবিগুলো হলোঃ\n", [""] * 4, "\n"),
        ("শ্রমিকদের দাবিগুলো হলো ", ["১। ", "২। ", "৩। ", "৪। "], "। "),
        ("শ্রমিকদের দাবি:\n", ["✅ ", "🏫 ", "💰 ", "👶 "], "।\n"),
        ("**শ্রমিকদের চার দফা:**\n", ["* "] * 4, "।\n"),
        ("শ্রমিকদের দাবি:\n", [f"{number}\ufe0f\u20e3 " for number in "1234"], "।\n"),
        ("শ্রমিকদের দাবিগুলো হলো-\n", ["- "] * 4, ";\n"),
    ],
)
def test_items_come_from_the_top_with_their_lead_in(lead_in, markers, end):
    items = "".join(marker + item + end for marker, item in zip(markers, ITEMS, strict=True))
    chain = [*pairwise([*ITEMS[::-1], "শ্রমিকদের " + lead_in.split()[1]])]
    check(f"{OPENING}\n{lead_in}{items}{CLOSING}", if_then=[*chain, chain[-1][::-1]])


@pytest.mark.parametrize("numbers", ["১২৩৪৫", "৫৪৩২১"])
def test_a_top_five_gives_its_five_before_any_detail(numbers):
    places = ["সাজেক", "কুয়াকাটা", "শ্রীমঙ্গল", "সুন্দরবন", "বান্দরবান"]
    headings = [f"{number}. {place}" for number, place in zip(numbers, places, strict=True)]
    text = "শীতে বেড়ানোর সেরা পাঁচ জায়গা\n\nশীত এলেই দেশের পর্যটনকেন্দ্রগুলোতে ভিড় বাড়ে।\n" + "".join(
        f"{heading}\nগত শীতে {place} দেখতে {at} লাখ পর্যটক গেছেন। ঢাকা থেকে যেতে {at + 4} ঘণ্টা লাগে।\n"
        for at, (heading, place) in enumerate(zip(headings, places, strict=True), 2)
    )
    check(text, if_then=[*pairwise(headings[::-1]), ("লাখ পর্যটক", headings[-1])])
    assert all(heading in summarize(text).text for heading in headings)


def test_figures_that_end_sentences_are_no_list():
    text = "গত সোমবার জেলায় ডেঙ্গুতে মৃতের সংখ্যা ছিল ১। পরদিন জেলায় মৃতের সংখ্যা দাঁড়ায় ২। ৩ জন রোগী ঢাকায় গেছেন।"
    assert 1 not in summarize(text).sentences[0].needs


def test_ordinals_may_count_any_noun():
    text = """ডেঙ্গু ঠেকাতে নির্দেশনা

ডেঙ্গুর প্রকোপ বাড়ায় নতুন নির্দেশনা দিয়েছে স্বাস্থ্য অধিদপ্তর।
এ বছর ৩০০ জন মারা গেছেন।
নির্দেশনায় তিনটি কাজের কথা বলা হয়েছে।
প্রথম কাজ হলো জমা পানি ফেলে দেওয়া।
দ্বিতীয় কাজ মশারি ব্যবহার করা।
তৃতীয় কাজ জ্বর হলে ২৪ ঘণ্টার মধ্যে সরকারি হাসপাতালে বিনা মূল্যে ডেঙ্গু পরীক্ষা করানো।
হাসপাতালগুলোকে প্রস্তুত থাকতে বলা হয়েছে।"""
    check(text, if_then=[("তৃতীয় কাজ", "দ্বিতীয় কাজ"), ("দ্বিতীয় কাজ", "প্রথম কাজ")])


def test_a_lead_in_needs_no_colon():
    text = """ভর্তিতে যা লাগবে

একাদশ শ্রেণিতে ভর্তি শুরু হবে ১৫ জুলাই। ভর্তির সময় নিচের কাগজগুলো লাগবে।
মূল নম্বরপত্র
প্রশংসাপত্রের ফটোকপি
চার কপি রঙিন ছবি
জন্মনিবন্ধন সনদ
ভর্তি ফি সর্বোচ্চ ৫ হাজার টাকা ঠিক করা হয়েছে। ক্লাস শুরু হবে ১ আগস্ট।"""
    check(text, if_then=[("নিচের কাগজগুলো", "নম্বরপত্র"), ("রঙিন ছবি", "ফটোকপি")])
