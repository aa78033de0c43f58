"""No step of reading a page may grow faster than the page. Work is counted, and not timed."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from summarizer.articles.page.extraction import read_page
from summarizer.articles.page.main_text import MainText
from summarizer.errors import RefusedError
from tests.steps import steps
from tests.summarizer.articles.sample import H1, OTHER, OTHER_TITLE, json_ld

PIECES = [
    f"<p>{OTHER}</p>",
    f"<div><div><div><p>{OTHER}</p></div></div></div>",
    f"{OTHER[:50]}<br>",
    f'{OTHER[:50]}<div class="ad"></div>',
    f'<h2><a href="?a">{OTHER_TITLE}</a></h2>',
    f'<a href="/a">{OTHER}</a>',
    f"<div hidden>{OTHER}</div>",
    f'<section id="share-x"><h2>ক</h2><p>{OTHER}</section>',
    f'<div class="live"><time>১০:৩০</time><p>{OTHER}</div>',
    f'<p>তিনি লিখেছেন:</p><blockquote class="tweet">{OTHER}</blockquote>',
    f'আরও পড়ুন: <a href="/a">{OTHER_TITLE}</a>।',
    "<p>দাবি দুটি:</p><ul><li><p>ক খ</ul>",
    "<button>আরও</button>",
    "<div>ক</div>",
    "১<sup>২</sup>",
    "<img><em>ছবি</em>",
    "<p>গ্রাহক হোন।</p>",
    "<style>.ad p.a{display:none}</style>",
    f"<article>{H1}</article>",
]


def read(page):
    with suppress(RefusedError):
        read_page(page)


@settings(max_examples=30)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=3), st.booleans())
@example(PIECES, True)
def test_work_grows_no_faster_than_the_page(pieces, is_mixed):
    def page(times):
        body = "".join(pieces) * times if is_mixed else "".join(each * times for each in pieces)
        return f"{json_ld()}{H1}<div>{body}</div>"

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(MainText, "_extract", lambda _: "")  # bounded by sizes of its own
        assert steps(lambda: read(page(80))) < 5 * steps(lambda: read(page(20)))


# What the count cannot see: the parser, the selectors and the patterns. Any of these would take
# minutes or gigabytes if its cost were squared.
HOSTILE = {
    "self-closed boxes": "'<div/>' * 500_000",
    "attributes": "'<p ' + ' '.join(f'a{n}' for n in range(400_000)) + '>'",
    "attributes of many bodies": "''.join(f'<body a{n} b{n} c{n}>' for n in range(49_000))",
    "formatting left open": "''.join(f'<p><b a={n}>a</p>' for n in range(20_000))",
    "long link left open": "'<p><a href=' + 'a' * 2_000_000 + '>' + '<p>a' * 20_000",
    "stray end tags": "'<span>' * 190 + '</a>' * 1_000_000",
    "selectors": "'<style>.z .a .a .a{display:none}</style>' + '<i class=a>' * 190"
    " + '<u class=a></u>' * 9_000",
    "style sheet": "'<style>' + '/* {' * 500_000",
    "one line": "'<p>' + 'আরও পড়ুন: <b>-</b> ' * 20_000 + '।'",
    "spaces and marks": "'<pre>a' + ' ' * 1_000_000 + '-' * 1_000_000 + 'ক' * 500_000",
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps a process with setrlimit")
@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_page_under_a_memory_and_time_cap(name):
    script = f"""
import contextlib, resource
from summarizer.articles.page.extraction import read_page
from summarizer.errors import RefusedError
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
with contextlib.suppress(RefusedError):
    read_page({HOSTILE[name]})
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
