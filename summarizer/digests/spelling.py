"""Outlets spell one name in several ways: ভোঁসলে and ভোসলে, ১০ and 10."""

_SAME_SOUND = str.maketrans("ীূঈণষশঙয০১২৩৪৫৬৭৮৯", "িুইনসসংজ0123456789", "ঁ়্ো’'")


def sound_of(word: str) -> str:
    """Equal for most spellings of a normalised word."""
    return word.translate(_SAME_SOUND)
