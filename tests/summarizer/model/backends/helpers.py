"""A few tagged sentences written for these tests, and ways to run a back end on them."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from summarizer.analysis.lexicon import Lexicon
from summarizer.analysis.tokens import Tokens
from summarizer.model_files import ModelFiles, shipped_folder
from summarizer.text.words import tokenize_typed

ROOT = Path(__file__).parents[4]
STORY = (ROOT / "examples" / "bridge.txt").read_text("utf-8")

# word/part of speech/entity
TAGGED = [
    "রহিম/NP/B-PER উদ্দিন/NP/I-PER ঢাকায়/NP/B-LOC বড়/JJ/O বাড়ি/NC/O কিনলেন/VM/O ।/PU/O",
    "তিনি/PPR/O ,/PU/O সালমা/NP/B-PER ও/CCD/O করিম/NP/B-PER খুলনা/NP/B-LOC যান/VM/O ।/PU/O",
    "সোনালী/NP/B-ORG ব্যাংক/NC/I-ORG লিমিটেড/NC/I-ORG নতুন/JJ/O শাখা/NC/O খুলেছে/VM/O ।/PU/O",
    "তারা/PPR/O খুলনা/NP/B-LOC থেকে/PP/O ভালো/JJ/O খবর/NC/O পায়/VM/O ।/PU/O",
]
SENTENCES = [" ".join(entry.split("/")[0] for entry in line.split()) for line in TAGGED]

# Stops the process at its first look-up or connection, which a library cannot catch and hide.
_OFFLINE = """
import os, sys
def stop(event, _):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"):
        os._exit(99)
sys.addaudithook(stop)
"""


def write_tagged(path, column, repeats=10):
    blocks = [
        "".join(
            f"{fields[0]} {fields[column]}\n" for fields in (e.split("/") for e in line.split())
        )
        for line in TAGGED * repeats
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(blocks), "utf-8")
    return path


def tokens_of(*sentences):
    return Tokens(
        [tokenize_typed(text) for text in sentences], Lexicon(ModelFiles(shipped_folder()))
    )


def tags_of(tagger, names, *sentences):
    return " ".join(names[number] for number in tagger.tag(tokens_of(*sentences)))


def agrees_across_threads(tagger):
    texts = [tokens_of(*SENTENCES[start:]) for start in range(len(SENTENCES))] * 8
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda tokens: tagger.tag(tokens).tolist(), texts))
    return together == [tagger.tag(tokens).tolist() for tokens in texts]


def run_offline(code, **environment):
    """Standard output of a fresh interpreter, which must succeed without touching the network."""
    result = subprocess.run(
        [sys.executable, "-c", _OFFLINE + code],
        cwd=ROOT,
        env={**os.environ, **{name: str(value) for name, value in environment.items()}},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    return result.stdout
