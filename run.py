"""Set up the locked environment in this checkout, then run Sarangsho or its tests.

python3 run.py              the bot if TELEGRAM_BOT_TOKEN is set, else a summary of an example
python3 run.py test [...]   the tests
python3 run.py check        lint, format, type and layer checks
python3 run.py COMMAND ...  any `sarangsho` command
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

# This file keeps to the syntax of Python 3.6, so that an old Python gets as far as the advice.
if not (3, 11) <= sys.version_info[:2] <= (3, 14):
    sys.exit(
        f"Sarangsho needs Python 3.11 to 3.14, and this is {sys.version_info[0]}."
        f"{sys.version_info[1]}. Start run.py with one of those, as in: python3.13 run.py"
    )

ROOT = Path(__file__).resolve().parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
DEVELOPMENT_COMMANDS = {"test", "check", "train", "evaluate"}


def call(*command: str | Path, cwd: Path | None = None) -> None:
    # Ctrl-C reaches the child too. Were it to interrupt this wait, the child would be killed.
    signal.signal(signal.SIGINT, lambda *_: None)
    status = subprocess.call(command, cwd=cwd)  # noqa: S603
    if status:
        sys.exit(status)


def install(*, development: bool) -> Path:
    """Bring .venv up to the lock file and return its folder of programs."""
    tools = ROOT / ".tools" / SCRIPTS
    if not any(tools.glob("uv*")):
        print("Setting up; this happens once.", file=sys.stderr)
        venv.create(tools.parent, with_pip=True)
        call(tools / "python", "-m", "pip", "install", "--quiet", "uv")
    if not (ROOT / ".venv").exists():
        venv.create(ROOT / ".venv", with_pip=True)  # so that, once it is activated, pip is its own
    os.environ.pop("VIRTUAL_ENV", None)
    # --inexact leaves alone the extras that the user has added.
    sync = ["sync", "--quiet", "--frozen", "--inexact", "--compile-bytecode", "--system-certs"]
    groups = [] if development else ["--no-dev"]
    call(tools / "uv", *sync, *groups, "--python", ROOT / ".venv", cwd=ROOT)
    return ROOT / ".venv" / SCRIPTS


def main(arguments: list[str]) -> None:
    if not arguments and os.environ.get("TELEGRAM_BOT_TOKEN"):
        arguments = ["bot"]
    elif not arguments:
        print("TELEGRAM_BOT_TOKEN is not set, so here is a summary of an example.", file=sys.stderr)
        arguments = ["summarize", str(ROOT / "examples" / "bridge.txt")]
    programs = install(development=arguments[0] in DEVELOPMENT_COMMANDS)
    if arguments[0] == "test":
        call(programs / "pytest", *arguments[1:], cwd=ROOT)
    elif arguments[0] == "check":
        call(programs / "ruff", "check", cwd=ROOT)
        call(programs / "ruff", "format", "--check", cwd=ROOT)
        call(programs / "mypy", cwd=ROOT)
        call(programs / "lint-imports", "--no-cache", cwd=ROOT)
    elif os.name == "nt":
        call(programs / "sarangsho", *arguments)
    else:
        # Replacing this process lets Ctrl-C and SIGTERM reach the bot.
        os.execv(programs / "sarangsho", ["sarangsho", *arguments])  # noqa: S606


if __name__ == "__main__":
    main(sys.argv[1:])
