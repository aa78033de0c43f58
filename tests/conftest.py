import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    folder = os.environ.get("SARANGSHO_TEST_CORPUS")
    if not folder:
        pytest.skip("SARANGSHO_TEST_CORPUS does not name a corpus folder")
    return Path(folder)
