"""Texts written for these tests. The events are invented."""

import json
import random
from pathlib import Path

BRIDGE = (Path(__file__).parents[2] / "examples" / "bridge.txt").read_text("utf-8")
BRIDGE_TITLE, BRIDGE_BODY = BRIDGE.strip().split("\n\n", maxsplit=1)

FIRE = (
    "চট্টগ্রামের একটি তুলার গুদামে গতকাল রাতে আগুন লেগে দুই শ্রমিক দগ্ধ হয়েছেন। "
    "ফায়ার সার্ভিসের ছয়টি ইউনিট তিন ঘণ্টার চেষ্টায় আগুন নিয়ন্ত্রণে আনে। "
    "এতে গুদামের প্রায় সব তুলা পুড়ে যায়। "
    "দগ্ধ দুই শ্রমিককে চট্টগ্রাম মেডিকেল কলেজ হাসপাতালের বার্ন ইউনিটে ভর্তি করা হয়েছে। "
    "তাঁদের একজনের অবস্থা আশঙ্কাজনক। "
    "ফায়ার সার্ভিসের উপপরিচালক বলেন, ‘বৈদ্যুতিক গোলযোগ থেকে আগুন লেগে থাকতে পারে। "
    "গুদামে আগুন নেভানোর কোনো সরঞ্জাম ছিল না। মালিককে আগেও দুবার সতর্ক করা হয়েছিল।’ "
    "তিনি জানান, ক্ষতির পরিমাণ তদন্ত শেষে জানা যাবে। "
    "তবে মালিকপক্ষের হিসাবে ক্ষতি অন্তত দুই কোটি টাকা। "
    "জেলা প্রশাসন পাঁচ সদস্যের তদন্ত কমিটি গঠন করেছে। "
    "কমিটিকে সাত দিনের মধ্যে প্রতিবেদন দিতে বলা হয়েছে।"
)
CRICKET = (
    "সিরিজের শেষ ওয়ানডেতে শ্রীলঙ্কাকে পাঁচ উইকেটে হারিয়েছে বাংলাদেশ। "
    "টসে জিতে ব্যাট করতে নেমে সফরকারীরা ২৩০ রানে অলআউট হয়। "
    "জবাবে দুই ওভার হাতে রেখেই লক্ষ্যে পৌঁছে যায় স্বাগতিকেরা। "
    "সেঞ্চুরি করে ম্যাচসেরা হয়েছেন দলের অধিনায়ক।"
)

TOPIC_WORDS = {
    "accident": "বাস ট্রাক সড়ক সংঘর্ষ চালক যাত্রী",
    "education": "স্কুল শিক্ষক পরীক্ষা ক্লাস ছাত্র বই",
    "crime": "পুলিশ চোর মামলা থানা আসামি অস্ত্র",
    "economics": "ব্যাংক ঋণ বাজার রপ্তানি সুদ ডলার",
    "entertainment": "সিনেমা গান নাটক শিল্পী নায়ক মঞ্চ",
    "international": "জাতিসংঘ যুদ্ধ সীমান্ত চুক্তি দূত জোট",
    "politics": "ভোট দল নেতা সমাবেশ সংসদ প্রার্থী",
    "sports": "ম্যাচ গোল উইকেট কোচ রান মাঠ",
}
PLACES = ["ঢাকা", "খুলনা", "সিলেট", "রংপুর"]
VERBS = ["হয়েছে", "বেড়েছে", "কমেছে", "চলছে"]
ADJECTIVES = ["বড়", "নতুন", "পুরোনো", "ছোট"]


def write_jsonl(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in records), "utf-8")
    return path


def toy_sentence(generator, topic):
    """(word, part of speech, entity tag) triples."""
    nouns = generator.sample(TOPIC_WORDS[topic].split(), generator.randint(2, 5))
    return [
        (generator.choice(PLACES), "NP", "B-LOC"),
        (generator.choice(ADJECTIVES), "JJ", "O"),
        *((noun + generator.choice(["", "", "টি"]), "NC", "O") for noun in nouns),
        (generator.choice(VERBS), "VM", "O"),
        ("।", "PU", "O"),
    ]


def toy_article(generator, topic):
    sentences = (toy_sentence(generator, topic) for _ in range(10))
    # Each has a figure of its own, so that none merely repeats the others.
    return [
        f"{generator.randrange(10**6)} {' '.join(word for word, _, _ in sentence[:-1])}।"
        for sentence in sentences
    ]


def toy_extracts(count, seed=0):
    """Articles whose human extracts are always their last three sentences."""
    generator = random.Random(seed)
    for number in range(count):
        sentences = toy_article(generator, generator.choice(list(TOPIC_WORDS)))
        yield {"id": number, "text": " ".join(sentences), "summaries": [" ".join(sentences[-3:])]}


def write_toy_corpus(folder):
    generator = random.Random(0)
    news = [
        {"text": " ".join(toy_article(generator, topic)), "category": topic}
        for topic in list(TOPIC_WORDS) * 12
    ]
    write_jsonl(folder / "news" / "toy.jsonl", news)
    write_jsonl(folder / "extracts" / "toy.jsonl", toy_extracts(120))
    for kind, column in (("pos", 1), ("ner", 2)):
        (folder / kind).mkdir()
        for part in ("train", "test"):
            sentences = [toy_sentence(generator, topic) for topic in list(TOPIC_WORDS) * 8]
            blocks = ("".join(f"{row[0]}\t{row[column]}\n" for row in each) for each in sentences)
            (folder / kind / f"toy.{part}.conll").write_text("\n".join(blocks), "utf-8")
    return folder
