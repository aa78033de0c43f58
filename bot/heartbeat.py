"""A file that the running bot keeps touching, for `sarangsho health` to look at."""

import time
from pathlib import Path

from summarizer.errors import SetupError

BEAT_SECONDS = 10
STALE_SECONDS = 45


def check_heartbeat(path: Path) -> None:
    if not path.exists():
        raise SetupError("The bot is not running, or has not reached Telegram yet.")
    silence = time.time() - path.stat().st_mtime
    if silence > STALE_SECONDS:
        raise SetupError(f"The bot has shown no sign of life for {silence:.0f} s; see its log.")
