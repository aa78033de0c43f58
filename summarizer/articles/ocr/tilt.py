"""Finds the direction in which a picture's lines run."""

import numpy as np
from PIL import Image

_SHORT_SIDE = 700  # pixels
_MOST_POINTS = 40_000
_STEEPEST = 20  # degrees
_NEGLIGIBLE = 0.4
_SIDEWAYS_MARGIN = 1.2
_OUT_OF_THE_QUESTION = 0.15


def likely_turns(ink: Image.Image) -> list[float]:
    """The angles, anticlockwise, that may set the lines level, the likeliest first."""
    small = np.asarray(ink.reduce(max(1, round(min(ink.size) / _SHORT_SIDE))), np.int16)
    (level, sharpness), (sideways, rival) = _tilt(small), _tilt(np.rot90(small))
    # On a card, the photo's edges may outweigh a headline that is level.
    turns = [level, 0.0] if level else [0.0]
    if rival > _SIDEWAYS_MARGIN * sharpness:
        return [sideways + 90, *turns]
    return [*turns, sideways + 90] if rival > _OUT_OF_THE_QUESTION * sharpness else turns


def _tilt(ink: np.ndarray) -> tuple[float, float]:
    """The angle at which the tops of strokes line up best, and how well they then do."""
    ys, xs = (np.diff(ink, axis=0) > 48).nonzero()
    step = len(ys) // _MOST_POINTS + 1
    ys, xs = ys[::step], xs[::step]
    if not len(ys):
        return 0, 0

    def sharpness(angle: float) -> float:
        rows = ys - xs * np.tan(np.radians(angle))
        counts = np.bincount((rows - rows.min()).astype(np.intp), minlength=12)
        usual = np.convolve(counts, np.ones(12) / 12, "same")
        return float(((counts - usual) ** 2).sum()) * step**2

    angle = float(max(np.arange(-_STEEPEST, _STEEPEST, 0.5), key=sharpness))
    return (angle if abs(angle) > _NEGLIGIBLE else 0), sharpness(angle)
