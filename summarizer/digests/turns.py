"""Whether a story that was sent has moved on."""

import re
from collections.abc import Iterable
from typing import Any

from summarizer.stories import Report

Gist = dict[str, Any]


def gist(reports: Iterable[Report]) -> Gist:
    return {"figures": sorted({int(n) for r in reports for n in re.findall(r"\d+", r.title or "")})}


def has_moved_on(gist_when_sent: Gist, reports_now: Iterable[Report]) -> bool:
    return not set(gist(reports_now)["figures"]) <= set(gist_when_sent["figures"])
