"""Turns outlets' sections into topics. These labels only train the classifier."""

from summarizer.text.normalise import normalise
from summarizer.training.news import NewsItem

_SECTIONS = {
    "accident": "accident road-accident",
    "crime": "crime",
    "economics": "economics economics-others economy business bank bank-insurance "
    "ব্যবসা_বাণিজ্য অর্থনীতি",
    "entertainment": "entertainment entertainment-others bollywood dhaliwood tollywood song drama "
    "বিনোদন বিনোদন_প্রতিদিন",
    "international": "international international-others foreign world middle-east asia europe "
    "africa india pakistan united-states united-kingdom আন্তর্জাতিক আন্তর্জাতিক_সংবাদ ইসলামী_বিশ্ব",
    "politics": "politics politics-others bnp jamaat ncp awami-league national-party রাজনীতি",
    "sports": "sports sport cricket football খেলা খেলাধুলা",
    "bangladesh": "educations education weather government",
    # Home news mixes topics, so its headlines decide.
    "home": "bangladesh national national-others country country-news whole-country capital state "
    "campus campuses law-and-crime law-justice জাতীয় জাতীয়_সংবাদ সারা_বাংলার_খবর সারাদেশ "
    "অভ্যন্তরীণ মহানগর",
}
# The beginnings of headline words. A $ marks a whole word.
_HEADLINE_WORDS = {
    "crime": "হত্যা খুন ধর্ষ গণধর্ষ গ্রেপ্তার গ্রেফতার আটক$ রিমান্ড কুপিয়ে পিটিয়ে ছুরিকাঘাত ইয়াবা মাদক "
    "ফেনসিডিল গাঁজা হেরোইন ডাকাত ছিনতাই চুরি অপহ কারাদণ্ড কারাদন্ড যাবজ্জীবন মৃত্যুদণ্ড মৃত্যুদন্ড "
    "বন্দুকযুদ্ধ আসামি আসামী জামিন প্রতারণা প্রতারক আত্মসাৎ কারাগারে অভিযোগপত্র চার্জশিট মারধর "
    "চাঁদাবাজ শ্লীলতাহানি গুলিবিদ্ধ অস্ত্রসহ মামলা লাশ$ মরদেহ$",
    "accident": "দুর্ঘটনা দূর্ঘটনা ডুবে$ নৌকাডুবি ট্রলারডুবি লঞ্চডুবি অগ্নিকা আগুনে$ আগুন$ দগ্ধ বিদ্যুৎস্প "
    "বিদ্যুতায়িত চাপায়$ ট্রাকচাপা বাসচাপা ধাক্কায়$ বজ্রপাতে বজ্রাঘাতে লাইনচ্যুত খাদে$ উল্টে$ "
    "মুখোমুখি$ বিস্ফোরণে পিষ্ট আরোহী",
    "politics": "বিএনপি আওয়ামী জামায়াত এনসিপি জাপা ফখরুল রিজভী কাদের$ খালেদা তারেক নির্বাচন "
    "উপনির্বাচন প্রার্থী মনোনয়ন ভোট ইসি$ ইসির$ সিইসি রাজনীতি রাজনৈতিক গণতন্ত্র",
    "economics": "ব্যাংক শেয়ারবাজার পুঁজিবাজার বাজেট রপ্তানি রফতানি আমদানি রেমিট্যান্স রিজার্ভ "
    "মূল্যস্ফীতি প্রবৃদ্ধি রাজস্ব এনবিআর বিনিয়োগ অর্থনীতি ভ্যাট আয়কর ঋণ দাম$ জিডিপি শুল্ক",
    "sports": "ফুটবল ক্রিকেট টুর্নামেন্ট",
}

_TOPIC_OF_SECTION = {
    normalise(section).replace("_", " "): topic
    for topic, sections in _SECTIONS.items()
    for section in sections.split()
}
_BEGINNINGS = {topic: tuple(normalise(words).split()) for topic, words in _HEADLINE_WORDS.items()}


def topic_of(item: NewsItem) -> str | None:
    """None for opinion, lifestyle and the like, and for headlines that point two ways."""
    parts = normalise(item.section).lower().split("/")
    topic = _TOPIC_OF_SECTION.get(parts[-1]) or _TOPIC_OF_SECTION.get(parts[0])
    if topic != "home":
        return topic
    words = [f"{word}$" for word in item.title]
    topics = [
        topic
        for topic, beginnings in _BEGINNINGS.items()
        if any(word.startswith(beginnings) for word in words)
    ]
    if topics:
        return topics[0] if len(topics) == 1 else None
    return None if "law" in parts[0] else "bangladesh"
