"""From Bijoy's glyphs, which stand in the order they are drawn, to Unicode's spoken order."""

import re
from pathlib import Path

from summarizer.text.normalise import normalise

_REPH = "©"  # the র্ that is drawn over the end of its cluster
_SHOWN_HASANTA = "&"
_LOWER_LA = "¬"
# What other programs make of some codes: PDF writers, and readers that take ANSI for Latin-1.
ALIASES = str.maketrans(
    {"\u00ad": _LOWER_LA, "−": _LOWER_LA, "μ": "µ", "∙": "·", "․": "Š", "‣": "‰", "‥": "‹"}
    | {"‟": "’", "‛": "”"}
    | {"\ufffe": "-"}
    | {chr(code): bytes([code]).decode("cp1252", "ignore") or " " for code in range(0x80, 0xA0)}
)


def _read_glyphs() -> dict[str, str]:
    lines = Path(__file__).with_name("glyphs.txt").read_text("utf-8").splitlines()
    fields = " ".join(line for line in lines if not line.startswith("#")).split()
    return dict(zip(fields[::2], map(normalise, fields[1::2]), strict=True))


_GLYPHS = _read_glyphs()
CODES = frozenset("".join(_GLYPHS) + _REPH + _SHOWN_HASANTA)
_GLYPH = re.compile("|".join(map(re.escape, sorted(_GLYPHS, key=len, reverse=True))))
_CONSONANT = "[ক-হ]়?"
_SYLLABLE = re.compile(
    f"(?P<before>[িেৈ]?)[িেৈ]*+(?P<first>{_CONSONANT})(?P<rest>(?>(?:্{_CONSONANT}|[াীুূৃৗঁ{_REPH}])*))"
)
_JOINED = re.compile(f"্{_CONSONANT}")
_VOWEL_SIGN = re.compile("[াীুূৃৗ]")
_HASANTAS = re.compile("্্+")
_HASANTA_BEFORE_A_LETTER = re.compile(f"{_SHOWN_HASANTA}(?=[ক-হ])")


def spell(glyphs: str) -> str:
    """Takes every code for Bijoy, English letters too."""
    drawn = _HASANTAS.sub("্", _GLYPH.sub(lambda found: _GLYPHS[found[0]], glyphs))
    spoken = _HASANTA_BEFORE_A_LETTER.sub("্\u200c", _SYLLABLE.sub(_reordered, drawn))
    return spoken.replace(_SHOWN_HASANTA, "্").replace(_REPH, "")


def _reordered(syllable: re.Match[str]) -> str:
    """Marks above and below a letter take no room, so people type them in any order, or twice."""
    before, first, rest = syllable.groups()
    joined = "".join(dict.fromkeys(_JOINED.findall(rest)))
    if first == "র" and joined == "্য":
        first += "\u200d"  # as in র‍্যাব, which would otherwise be drawn with a reph
    vowel = before + "".join(dict.fromkeys(_VOWEL_SIGN.findall(rest)))
    vowel = normalise(vowel).replace("ৗ", "ৌ")  # ো and ৌ are drawn in two halves
    return "র্" * (_REPH in rest) + first + joined + vowel + "ঁ" * ("ঁ" in rest)
