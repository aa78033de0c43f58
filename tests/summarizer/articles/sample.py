"""A story written for these tests, and the parts of a news site to put around it."""

import json

TITLE = "নদীর ওপর নতুন সেতু চালু, কমবে যাতায়াতের সময়"
PARAGRAPHS = [
    "মধুপুর উপজেলার বংশী নদীর ওপর নির্মিত নতুন সেতুটি গতকাল রোববার যান চলাচলের জন্য খুলে দেওয়া "
    "হয়েছে। এতে দুই পারের ২০টি গ্রামের মানুষের দীর্ঘদিনের ভোগান্তি শেষ হলো।",
    "উপজেলা প্রকৌশলীর কার্যালয় জানায়, ২৪০ মিটার দীর্ঘ সেতুটি নির্মাণে ব্যয় হয়েছে ৩২ কোটি টাকা। "
    "কাজ শুরু হয়েছিল তিন বছর আগে।",
    "স্থানীয় এক কৃষক বলেন, ‘আগে নৌকায় ফসল পার করতে দুই ঘণ্টা লাগত। এখন বিশ মিনিটেই হাটে যেতে পারব।’",
    "সেতুর দুই পাশের সংযোগ সড়কে এখনো বাতি বসানো হয়নি। আগামী মাসের মধ্যে সেই কাজ শেষ হবে বলে "
    "কর্মকর্তারা জানিয়েছেন।",
]
TEXT = "\n\n".join(PARAGRAPHS)
OTHER = (
    "জেলা শহরের বাজারে এক সপ্তাহে সবজির দাম কেজিতে দশ টাকা কমেছে। ব্যবসায়ীরা বলছেন, সরবরাহ "
    "বাড়ায় দাম আরও কমতে পারে। তবে চালের দাম আগের মতোই আছে।"
)
OTHER_TITLE = "বাজারে সবজির দাম কমেছে, স্বস্তিতে ক্রেতারা"
H1 = f"<h1>{TITLE}</h1>"
PLAYER = '<iframe src="https://video.example/embed/1"></iframe>'
MENU = "".join(f'<a href="/{name}">{name}</a> ' for name in ("জাতীয়", "খেলা", "বিনোদন"))
FOOTER = f"<footer><p>সম্পাদক: নমুনা নাম</p><p>{OTHER}</p></footer>"


def tagged(texts, opening="<p>", closing="</p>"):
    return "".join(f"{opening}{text}{closing}" for text in texts)


def json_ld(kind="NewsArticle", **fields):
    data = json.dumps({"@type": kind, "headline": TITLE, **fields}).replace("</", "<\\/")
    return f'<script type="application/ld+json">{data}</script>'


def meta(name, content):
    return f'<meta property="{name}" content="{content}">'


def site(main, head="", title=f"{TITLE} | নমুনা বার্তা"):
    return (
        f"<!doctype html><html><head><title>{title}</title>{head}</head><body>"
        f'<header><h1><a href="/">নমুনা বার্তা</a></h1><nav>{MENU}</nav></header>'
        f"{main}{FOOTER}</body></html>"
    )


def teasers(count, card='<div><h3><a href="/{n}">{title}</a></h3><p>{text}</p></div>'):
    return "".join(
        card.format(n=n, title=f"{OTHER_TITLE} {n}", text=f"{n} {OTHER}") for n in range(count)
    )


BODY = tagged(PARAGRAPHS)
PAGE = site(f"<article>{H1}<div>{BODY}</div></article>")

# The story as it is typed in Bijoy.
BIJOY_TITLE = "b`xi Ici bZzb †mZz Pvjy, Kg‡e hvZvqv‡Zi mgq"
BIJOY_PARAGRAPHS = [
    "gaycyi Dc‡Rjvi eskx b`xi Ici wbwg©Z bZzb †mZzwU MZKvj †iveevi hvb PjvP‡ji Rb¨ Ly‡j †`Iqv "
    "n‡q‡Q| G‡Z `yB cv‡ii 20wU MÖv‡gi gvby‡li `xN©w`‡bi †fvMvwšÍ †kl n‡jv|",
    "Dc‡Rjv cÖ‡KŠkjxi Kvh©vjq Rvbvq, 240 wgUvi `xN© †mZzwU wbg©v‡Y e¨q n‡q‡Q 32 †KvwU UvKv| "
    "KvR ïiæ n‡qwQj wZb eQi Av‡M|",
    "¯’vbxq GK K…lK e‡jb, ÔAv‡M †bŠKvq dmj cvi Ki‡Z `yB NÈv jvMZ| GLb wek wgwb‡UB nv‡U †h‡Z cvie|Õ",
    "†mZzi `yB cv‡ki ms‡hvM mo‡K GL‡bv evwZ emv‡bv nqwb| AvMvgx gv‡mi g‡a¨ †mB KvR †kl n‡e e‡j "
    "Kg©KZ©viv Rvwb‡q‡Qb|",
]
BIJOY_TEXT = "\n\n".join(BIJOY_PARAGRAPHS)
