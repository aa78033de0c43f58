"""No part of a story is lost for its box, its name, its links or its wording."""

import pytest

from summarizer.articles.page.extraction import read_page
from summarizer.errors import Cause, RefusedError
from tests.summarizer.articles.sample import (
    BODY,
    H1,
    OTHER,
    PARAGRAPHS,
    TEXT,
    TITLE,
    json_ld,
    site,
    tagged,
    teasers,
)

LEAD, REST = PARAGRAPHS[0], tagged(PARAGRAPHS[1:])
FIRST, SECOND = tagged(PARAGRAPHS[:2]), tagged(PARAGRAPHS[2:])


def lines(main, head=""):
    return read_page(site(f"<article>{H1}{main}</article>", head)).text.split("\n\n")


def cause_of(page):
    with pytest.raises(RefusedError) as refused:
        read_page(page)
    return refused.value.cause


LINKED_LEADS = [
    f'<div><p><a href="/7">{LEAD[:-1]}</a>।</p>{REST}</div>',
    f'<div><p>{LEAD[:7]}<a href="https://a.example/">{LEAD[7:]}</a></p>{REST}</div>',
    f'<div><a href="/7"><p>{LEAD}</p></a>{REST}</div>',
    f'<div class="top"><p><b><a href="/7">{LEAD}</a></b></p></div><div>{REST}</div>',
    f'<div><p><a href="/7">{LEAD}{REST}</div>',
    f'<a href="/7"><div>{BODY}</div></a>',
]
STYLED_LEADS = [
    f'<p class="standfirst">{LEAD}</p><div>{REST}</div>',
    f'<header><div class="summary">{LEAD}</div><span>ঢাকা</span></header><div>{REST}</div>',
    f"<h3>{LEAD}</h3><figure><img><figcaption>{OTHER}</figcaption></figure><div>{REST}</div>",
    f'<div><div class="highlight"><strong>{LEAD}</strong></div>{REST}</div>',
    f"<div><div><div><div><p>{LEAD}</p></div></div></div></div><b>ঢাকা</b><main>{REST}</main>",
    f'<div class="post-body">{FIRST}<div><div><div><div>{SECOND}</div></div></div></div></div>',
]


@pytest.mark.parametrize("main", LINKED_LEADS + STYLED_LEADS, ids=range(12))
def test_lead(main):
    assert lines(main) == PARAGRAPHS


@pytest.mark.parametrize("standfirst", [LEAD, "নতুন সেতুটি গতকাল খুলে দেওয়া হয়েছে।", OTHER])
def test_standfirst_above_a_story_with_its_own_lead(standfirst):
    assert lines(f'<h2 class="standfirst">{standfirst}</h2><div>{BODY}</div>') == PARAGRAPHS


@pytest.mark.parametrize(
    "name",
    [
        'id="comments-from-farmers"',
        'id="social"',
        'id="related-costs"',
        'id="share_market"',
        'class="cookie-exports"',
        'id="c2f1ad59-ad12-4e0b-91ad-59ee0c1d2b3a"',
    ],
)
def test_section_with_a_name_like_furniture(name):
    section = f"<section {name}><h2>খরচ</h2>{tagged(PARAGRAPHS[1:3])}</section>"
    found = lines(f"<div><p>{LEAD}</p>{section}<p>{PARAGRAPHS[3]}</p></div>")
    assert found == [LEAD, "খরচ", *PARAGRAPHS[1:]]


@pytest.mark.parametrize("name", ["id=p91ad59ee", "class=css-1ad4x", "id=credit-rating-falls"])
def test_paragraph_with_a_name_like_furniture(name):
    assert lines(f"<div>{tagged(PARAGRAPHS[:3])}<p {name}>{PARAGRAPHS[3]}</p></div>") == PARAGRAPHS


@pytest.mark.parametrize(
    "sentence",
    [
        "আমরা পাহাড়ে কুকি-চিনের কোনো তৎপরতা দেখিনি।",
        "আমরা ঈদে চকলেট কুকি বানাতে দেশি মাখন ব্যবহার করি।",
        "গবেষক বলেন, এই ওয়েবসাইটগুলো কুকি ব্যবহার করে আপনার তথ্য নেয়।",
        "অনুমতি ছাড়া সেতুতে ড্রোন ব্যবহার করা বেআইনি।",
        "পরিবারের একজন সদস্যের ফোন নম্বর সংরক্ষণ করুন।",
        "বইটির সর্বস্বত্ব লেখকের পরিবার কিনে নিয়েছে।",
        "আপডেট: সেতুটি আজ সকালে আবার খুলে দেওয়া হয়েছে।",
        "কমিটির সদস্যরা পুরো প্রতিবেদন পড়ার সময় পাননি।",
    ],
)
def test_sentence_with_the_words_of_a_notice(sentence):
    assert lines(f"<div>{BODY}<p>{sentence}</p></div>") == [*PARAGRAPHS, sentence]


POST = "সেতুটি আমাদের বহু দিনের স্বপ্ন ছিল"


@pytest.mark.parametrize(
    ("lead_in", "embed"),
    [
        ("চেয়ারম্যান লিখেছেন—", f'<blockquote class="instagram-media"><p>{POST}</p></blockquote>'),
        (
            "ফেসবুকে তিনি লেখেন,",
            f'<div class="fb-post"><blockquote class="fb-xfbml-parse-ignore"><p>{POST}</p>'
            'Posted by <a href="https://a.example">চেয়ারম্যান</a></blockquote></div>',
        ),
        (
            "তাঁর পোস্টে বলা হয়ঃ",
            f'<figure class="wp-block-embed"><div><blockquote class="twitter-tweet"><p>{POST} '
            '<a href="https://t.co/a">pic.twitter.com/a</a></p>— নাম (@name)</blockquote></div>'
            "</figure>",
        ),
        ("এক বার্তায় তিনি বলেন:", f'<div class="social-embed"><p>{POST}</p></div>'),
        ("তিনি লিখেছেন:", f'<aside class="tweet"><blockquote>{POST}</blockquote></aside>'),
    ],
    ids=range(5),
)
def test_post_that_the_story_introduces(lead_in, embed):
    found = lines(f"<div>{FIRST}<p>{lead_in}</p>{embed}{SECOND}</div>")
    assert found == [*PARAGRAPHS[:2], lead_in, POST, *PARAGRAPHS[2:]]


def test_lead_in_to_a_post_that_the_page_does_not_hold():
    embed = '<iframe src="https://a.example/plugins/post.php"></iframe>'
    assert lines(f"<div>{FIRST[:-4]} তিনি লিখেছেন:</p>{embed}{SECOND}</div>") == PARAGRAPHS


ITEMS = ["বাতি বসানো", "টোল কমানো"]


@pytest.mark.parametrize(
    "listed",
    [
        f"<ol>{tagged(ITEMS, '<li><div>', '</div></li>')}</ol>",
        f"<div class=list><ul>{tagged(ITEMS, '<li><div><p>', '</p></div>')}</ul></div>",
        f"<dl>{tagged(ITEMS, '<dd><p>', '</p></dd>')}</dl>",
        f"<ul><li><h4>{ITEMS[0]}</h4><ul><li><p>{ITEMS[1]}</p></ul></ul>",
        tagged(ITEMS),
    ],
    ids=range(5),
)
def test_closing_list(listed):
    found = lines(f"<div>{BODY}<p>দাবি দুটি—</p>{listed}</div><div>ঢাকা</div>")
    assert found == [*PARAGRAPHS, "দাবি দুটি—", *ITEMS]


STAMPS = ["১৪:০৫", "১৩:২০", "১২:৪৫", "১১:১০"]


@pytest.mark.parametrize(
    ("entry", "head"),
    [
        ('<div><p class="meta">{at}</p><h3><a href="/live/{n}">{h}</a></h3><p>{p}</p></div>', True),
        ('<li><header><time>{at}</time><h2><a href="?e={n}">{h}</a></h2></header>{p}</li>', False),
        ('<section><b>{at}</b><h3><a href="#e{n}">{h}</a></h3><div><p>{p}</div></section>', False),
        ('<div class="live-item"><a href="?e={n}">{at}</a><h4>{h}</h4><p>{p}</p></div>', False),
        ("<p><strong>{at}</strong>{p}</p>", False),
        ("<h3>{at}</h3><p>{p}</p>", False),
    ],
    ids=range(6),
)
def test_live_blog(entry, head):
    heading = "সেতু নিয়ে নতুন যা জানা গেল"
    entries = [
        {"at": STAMPS[n], "n": n, "h": f"{heading} {n}", "p": text}
        for n, text in enumerate(PARAGRAPHS)
    ]
    main = "".join(entry.format(**each) for each in entries)
    found = lines(f"<div>{main}</div>{teasers(4)}", json_ld("LiveBlogPosting") * head)
    assert found == [
        each[key] for each in entries for key in ("at", "h", "p") if f"{{{key}}}" in entry
    ]


@pytest.mark.parametrize(
    "turn",
    [
        "<h3>{q}</h3><p>{a}</p>",
        "<p><strong>{q}</strong> {a}</p>",
        "<p><b>{q}</b><br>{a}</p>",
        "<dl><dt>{q}</dt><dd>{a}</dd></dl>",
        '<div class="qa"><div class="q">{q}</div><div class="a"><p>{a}</p></div></div>',
    ],
)
def test_interview(turn):
    questions = ["কী হলো?", "খরচ কত?", "মানুষ এই সেতু নিয়ে কী বলছেন?", "কী বাকি?"]
    turns = list(zip(questions, PARAGRAPHS, strict=True))
    main = "".join(turn.format(q=question, a=answer) for question, answer in turns)
    assert lines(f"<div>{main}</div>") == [line for pair in turns for line in pair]


@pytest.mark.parametrize(
    "wall",
    [
        "<p>সম্পূর্ণ লেখাটি পড়ার জন্য সদস্য হোন।</p>",
        "<div><h3>এটি প্রিমিয়াম কনটেন্ট</h3><a href=/plans>প্যাকেজ দেখুন</a></div>",
        "<p>এ মাসে আপনার বিনা মূল্যে পড়ার সীমা শেষ হয়েছে।</p>",
        f"<button>বাকিটা পড়তে লগ ইন করুন</button><div hidden>{tagged([OTHER] * 9)}</div>",
        '<div class="paywall-box"></div>',
        "<h3>আরও পড়তে চান?</h3><p>মাসে ৫০ টাকায় গ্রাহক হোন।</p>",
        "<p>গ্রাহক না হলে এর পরের অংশ দেখা যাবে না।</p>",
        f"{tagged([OTHER] * 6)}<div>Subscribe to continue reading</div>",
    ],
    ids=range(8),
)
def test_teaser_before_a_paywall(wall):
    assert cause_of(site(f"{H1}<div>{FIRST}{wall}</div>")) == Cause.PAYWALL


@pytest.mark.parametrize(
    "offer",
    [
        "<p>প্রতিদিনের বাছাই খবর পড়তে নিউজলেটার সাবস্ক্রাইব করুন।</p>",
        "<p>খবরটি পরে পড়ার জন্য সংরক্ষণ করতে লগইন করুন।</p>",
        "<p>মন্তব্য করতে লগইন করুন।</p>",
        "<div>বিজ্ঞাপন ছাড়া পড়তে আজই গ্রাহক হোন</div>",
        "<p>Sign in to read your saved stories.</p>",
        "<p>ই-পেপার পড়ার জন্য নিবন্ধন করুন।</p>",
        "<div hidden>পুরো খবরটি পড়তে সাবস্ক্রাইব করুন।</div>",
    ],
)
def test_free_story_with_an_offer(offer):
    assert lines(f"<div>{FIRST}{offer}</div>") == PARAGRAPHS[:2]


@pytest.mark.parametrize(
    "wall",
    [
        "<h1>আপনার গোপনীয়তা আমাদের কাছে গুরুত্বপূর্ণ</h1><p>সেবা উন্নত করতে আমরা কিছু তথ্য সংগ্রহ "
        "করি। এসব তথ্য তৃতীয় পক্ষের কাছে যেতে পারে।</p><p>সেটিংস থেকে পছন্দ বদলানো যায়।</p>"
        "<button>আমি রাজি</button>",
        "<h2>এগিয়ে যাওয়ার আগে</h2><p>এই সাইট চালাতে কুকি দরকার হয়। কিছু কুকি পাঠকের সংখ্যা মাপে।</p>"
        '<p>বাকিগুলো পছন্দমতো বিজ্ঞাপন দেখায়।</p><a href="/ok">সম্মতি দিচ্ছি</a>',
        "<h1>Before you continue</h1><p>We and our partners store data on your device. "
        'You can change your privacy choices at any time.</p><input type=submit value="Accept">',
        f"{H1}<p>খবরটি দেখানোর আগে আপনার অনুমতি প্রয়োজন। ব্যক্তিগত তথ্য আমাদের ৮০টি সহযোগী "
        "প্রতিষ্ঠান প্রক্রিয়া করবে।</p><form><button>অনুমতি দিন</button></form>",
        "<h1>তথ্য ব্যবহারের শর্ত</h1><p>আমরা আপনার ব্রাউজারে কুকি রাখি। আপনার সম্মতি ছাড়া তা "
        "বিজ্ঞাপনে কাজে লাগানো হয় না।</p><p>আপনি চাইলে আমাদের গোপনীয়তা নীতি পড়ে নিতে পারেন।</p>",
        "<h1>স্বাগতম</h1><p>সাইটে ঢোকার আগে শর্তাবলি মেনে নিতে হবে।</p>"
        "<p>আপনার পড়ার অভ্যাস দেখে খবর সাজানো হয়।</p><button>মেনে নিলাম</button>",
    ],
    ids=range(6),
)
def test_consent_wall(wall):
    assert cause_of(f"<title>নমুনা বার্তা</title><div>{wall}</div>") == Cause.CONSENT_WALL


def test_parts_under_linked_headings():
    names = [f"সেতুর কাছে দেখার মতো জায়গা {n}" for n in range(3)]
    parts = [
        f'<div><h2><a href="/{n}">{name}</a></h2>{FIRST}</div>' for n, name in enumerate(names)
    ]
    found = lines(f'<div class="post-body">{"".join(parts)}<p>{OTHER}</p></div>')
    assert found == [*(line for name in names for line in (name, *PARAGRAPHS[:2])), OTHER]


def test_advice_on_privacy_under_a_cookie_bar():
    advice = [
        "আপনার ফোনের অনেক অ্যাপ গোপনে ব্যক্তিগত তথ্য সংগ্রহ করে।",
        "ব্রাউজারের কুকি নিয়মিত মুছে ফেললে ঝুঁকি কমে বলে বিশেষজ্ঞরা জানান।",
    ]
    bar = '<div class="cookie-bar"><p>আমরা কুকি ব্যবহার করি।</p><button>গ্রহণ করুন</button></div>'
    assert lines(f"<div>{tagged(advice)}</div>{bar}") == advice


@pytest.mark.parametrize("name", ["gallery-text", "byline-wrap", "newsletter-edition"])
def test_story_that_only_the_second_opinion_finds(name):
    texts = [f"{n} {text}" for n in range(3) for text in PARAGRAPHS]
    marked = tagged(texts).replace("৩২", "<del>৮</del>৩২")
    assert lines(f'<p>{LEAD}</p><div class="{name}">{marked}</div>') == [LEAD, *texts]


def test_name_of_the_site_in_a_last_heading_is_no_headline():
    menu = tagged(["খেলা"] * 12, '<li><a href="/a">', "</a>")
    foot = "<div><h1>নমুনা বার্তা ডট কম</h1><p>কার্যালয়: ১২ নমুনা সড়ক, ঢাকা।</p></div>"
    article = read_page(f"<ul>{menu}</ul><div><h3>{TITLE}</h3>{BODY}</div>{foot}")
    assert (article.title, article.text) == (TITLE, TEXT)


def test_headline_that_only_its_place_gives_away():
    foot = '<div class="footer"><h1>নমুনা বার্তা ডট কম</h1><p>কার্যালয়: ১২ নমুনা সড়ক, ঢাকা।</p></div>'
    article = read_page(f'<title>নমুনা বার্তা</title><a href=""><h3>{TITLE}</h3>{BODY}</a>{foot}')
    assert (article.title, article.text) == (TITLE, TEXT)


@pytest.mark.parametrize(
    "ending",
    [
        "<p>৫০০ টাকা জমা দিয়ে বাকিটা জুনে পরিশোধ করতে হবে।</p>",
        "<p>ফল জানতে ওয়েবসাইটে নিবন্ধন করতে হবে।</p>",
        "<div><p>প্রতিবেদনটি অনুযায়ী গ্রাহকের খরচ বাড়বে ৫০ টাকা।</p></div>",
        "<div><p>সংবাদটি বুকমার্ক করতে লগইন করুন।</p></div>",
    ],
    ids=range(4),
)
def test_payment_or_account_for_another_purpose_is_no_paywall(ending):
    assert lines(f"<div>{FIRST}{ending}</div>")[:2] == list(PARAGRAPHS[:2])


def test_teasers_under_a_label_in_the_article_are_no_live_blog():
    assert lines(f"<div>{FIRST}</div><h2>আরও খবর</h2><div>{teasers(4)}</div>") == list(
        PARAGRAPHS[:2]
    )
