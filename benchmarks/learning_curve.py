"""Draws the learning curves of the feedback simulation as SVG."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

Curve = Mapping[int, Sequence[float]]  # amount of feedback: share of the gap closed, by seed

PANEL, WIDTH, LEFT, TOP, BOTTOM = 350, 270, 55, 50, 240
INK, LINE, GRID = "#333", "#1f6fb2", "#ddd"


def draw(title: str, curves: Mapping[str, Curve]) -> str:
    shares = [share for curve in curves.values() for seeds in curve.values() for share in seeds]
    quarters = range(min(math.floor(4 * min(shares)), 0), max(math.ceil(4 * max(shares)), 4) + 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {PANEL * len(curves)} 290" '
        f'font-family="sans-serif" font-size="12" fill="{INK}" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="50%" y="24" font-size="14">{title}</text>',
    ]
    for place, (label, curve) in enumerate(curves.items()):
        parts += _panel(PANEL * place + LEFT, label, curve, quarters)
    return "\n".join([*parts, "</svg>\n"])


def _panel(left: int, label: str, curve: Curve, quarters: range) -> Iterator[str]:
    def x(amount: int) -> int:
        return round(left + WIDTH * math.log(amount / min(curve), max(curve) / min(curve)))

    def y(share: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (4 * share - quarters[0]) / (len(quarters) - 1))

    for share in (quarter / 4 for quarter in quarters):
        yield f'<path d="M{left} {y(share)}h{WIDTH}" stroke="{INK if share == 1 else GRID}"/>'
        yield f'<text x="{left - 8}" y="{y(share) + 4}" text-anchor="end">{share:.0%}</text>'
    for amount, seeds in curve.items():
        yield f'<text x="{x(amount)}" y="{BOTTOM + 18}">{amount:,}</text>'
        for share in seeds:
            yield f'<circle cx="{x(amount)}" cy="{y(share)}" r="3" fill="{LINE}" opacity="0.4"/>'
    points = " ".join(f"{x(amount)},{y(mean(seeds))}" for amount, seeds in curve.items())
    yield f'<polyline points="{points}" fill="none" stroke="{LINE}" stroke-width="2"/>'
    yield f'<text x="{left + WIDTH // 2}" y="{BOTTOM + 38}">{label}</text>'
