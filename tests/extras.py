"""Skips what needs an extra that this Python cannot have."""

import pytest

from summarizer.extras import why_held_back


def skip_if_held_back(extra):
    if reason := why_held_back(extra):
        pytest.skip(reason, allow_module_level=True)
