"""Outlets spell one name in several ways: ভোঁসলে and ভোসলে, ১০ and 10."""

_SAME_WORD = str.maketrans("ীূঈণঙ০১২৩৪৫৬৭৮৯", "িুইনং0123456789", "ঁ’'")
_SAME_SOUND = _SAME_WORD | str.maketrans("ষশয", "সসজ", "়্ো")


def spelling_of(word: str) -> str:
    """Equal for the usual spellings of a normalised word, and for few other words."""
    return word.translate(_SAME_WORD)


def sound_of(word: str) -> str:
    """Equal for still more of its spellings, and so for some other words too."""
    return word.translate(_SAME_SOUND)
