"""Draws docs/quality.svg.

sarangsho evaluate FILES --json | python benchmarks/quality_chart.py > docs/quality.svg
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

PANELS = (("rouge1", "ROUGE-1 F", 0.40), ("rouge2", "ROUGE-2 F", 0.32))
SPAN = 0.24  # of each panel's axis
LEFT, PANEL, GAP, TOP, ROW = 150, 260, 40, 44, 26


def panel(systems: dict[str, Any], place: int) -> Iterator[str]:
    metric, title, lowest = PANELS[place]
    left, bottom = LEFT + place * (PANEL + GAP), TOP + ROW * len(systems) - 10

    def x(value: float) -> int:
        return round(left + (value - lowest) / SPAN * PANEL)

    yield f'<text x="{left}" y="18" font-weight="bold">{title}, with 95% interval</text>'
    for tick in (lowest + step * SPAN / 3 for step in range(4)):
        yield f'<path d="M{x(tick)} {TOP - 14}V{bottom}" stroke="#ddd"/>'
        yield f'<text x="{x(tick)}" y="{bottom + 16}" text-anchor="middle">{tick:.2f}</text>'
    for row, (name, result) in enumerate(systems.items()):
        figures, y = result["mean"][metric], TOP + row * ROW
        low, high = map(x, figures["f_interval"])
        colour = "#0b7a55" if name == "default" else "#666"
        yield f'<path d="M{low} {y}H{high}" stroke="{colour}" stroke-width="2"/>'
        yield f'<circle cx="{x(figures["f"])}" cy="{y}" r="4" fill="{colour}"/>'
        yield f'<text x="{high + 6}" y="{y + 4}" fill="{colour}">{figures["f"]:.3f}</text>'


def main() -> None:
    report = json.load(sys.stdin)
    ranked = (report["models"] | report["baselines"]).items()
    systems = dict(sorted(ranked, key=lambda system: -system[1]["mean"]["rouge1"]["f"]))
    size = f'width="{LEFT + 2 * (PANEL + GAP)}" height="{TOP + ROW * len(systems) + 16}"'
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    print('<rect width="100%" height="100%" fill="white"/>')
    for row, name in enumerate(systems):
        print(f'<text x="10" y="{TOP + row * ROW + 4}">{name}</text>')
    for place in range(len(PANELS)):
        print(*panel(systems, place), sep="\n")
    print("</svg>")


if __name__ == "__main__":
    main()
