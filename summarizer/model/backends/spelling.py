"""The spelling that most Bangla corpora, and so most published models, use."""


def precomposed(word: str) -> str:
    """ড়, ঢ় and য় as one character each. Our normal form, like NFC, writes them as two."""
    return (
        word.replace("\u09a1\u09bc", "\u09dc")
        .replace("\u09a2\u09bc", "\u09dd")
        .replace("\u09af\u09bc", "\u09df")
    )
