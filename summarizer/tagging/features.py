"""What the CRFs know about a word. Training and tagging both read it from here."""

OFFSETS = (0, -1, 1)
# The leading features of a word that its neighbours see too.
CONTEXT_FEATURES = 3
# The shipped table of word profiles holds bytes; the CRFs see them divided by this.
PROFILE_SCALE = 128


def word_features(word: str, stem: str, cluster: int) -> list[str]:
    shape = "digit" if word[0].isdigit() else "latin" if word < "\u0980" else min(len(word), 9)
    return [
        "any",
        f"word={word}",
        f"cluster={cluster}",
        f"stem={stem}",
        f"ending={word[len(stem) :]}",
        f"shape={shape}",
        f"last1={word[-1:]}",
        f"last2={word[-2:]}",
        f"last3={word[-3:]}",
        f"last4={word[-4:]}",
        f"first2={word[:2]}",
        f"first3={word[:3]}",
        f"first4={word[:4]}",
    ]
