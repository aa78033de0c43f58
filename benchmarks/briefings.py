"""Time `sarangsho digest`, start-up included: `python benchmarks/briefings.py SOURCE...`.

Each source is digested by itself and offline, into each format. It needs a Unix.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

COMMAND = [Path(sys.executable).with_name("sarangsho"), "digest", "--offline"]
REPEATS = 3


def least_cpu_seconds(*arguments: str | Path) -> float:
    spent = []
    for _ in range(REPEATS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        spent.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(spent)


def main() -> None:
    print("| Source | Reports | Stories | Top ten | All, as HTML | All, as Word |")
    print("|---|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        forms = [("--stories", "10"), *(("-o", Path(folder, n)) for n in ("a.html", "a.docx"))]
        for source in sys.argv[1:]:
            stories = json.loads(subprocess.check_output([*COMMAND, source, "--json"]))["stories"]
            reports = sum(len(story["sources"]) for story in stories)
            times = " | ".join(f"{least_cpu_seconds(source, *form):.2f} s" for form in forms)
            print(f"| {Path(source).name} | {reports:,} | {len(stories):,} | {times} |", flush=True)


if __name__ == "__main__":
    main()
