"""The oracle's sweep of every task, with evidence, and the report on it. Linux only."""

import argparse
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import phone_gym
from phone_gym.records.store import RunFolder

FULL_SIZE = 10_000
MOST_SECONDS, MOST_REPORT_SECONDS = 300, 15
# From the peak of the sweep's second quarter, when the caches have filled, to that of its last.
MOST_GROWTH = 1.1
COMMAND = [sys.executable, "-m", "phone_gym.cli"]


def resident_megabytes(pid):
    """Of a process and all beneath it, such as Ray's."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0.0
    own = pages * os.sysconf("SC_PAGE_SIZE") / 1e6
    return own + sum(map(resident_megabytes, " ".join(lists).split()))


def sweep(words, folder, episodes):
    """Gives its seconds, and its peak memory in each quarter of the episodes."""
    start, rows, read, peaks = time.perf_counter(), 0, 0, [0.0] * 4
    log = folder / "episodes.jsonl"
    log.touch()
    process = subprocess.Popen(
        [*COMMAND, "eval", *words, "--out", folder], stdout=subprocess.DEVNULL
    )
    while process.poll() is None:
        time.sleep(0.5)
        with log.open("rb") as file:
            file.seek(read)
            rows += file.read().count(b"\n")
            read = file.tell()
        if 0 < rows < episodes:  # what follows is the report's memory, not the sweep's
            quarter = 4 * rows // episodes
            peaks[quarter] = max(peaks[quarter], resident_megabytes(process.pid))
    if process.returncode:
        sys.exit("The sweep failed.")
    return time.perf_counter() - start, peaks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=FULL_SIZE, help="at least this many")
    parser.add_argument("--workers", type=int, default=0, help="on Ray; by default in one process")
    options = parser.parse_args()
    tasks = len(phone_gym.task_ids())
    seeds = math.ceil(options.episodes / tasks)
    episodes = tasks * seeds
    words = ["--seeds", str(seeds), *["--workers", str(options.workers)] * (options.workers > 0)]

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seconds, peaks = sweep(words, folder, episodes)
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        start = time.perf_counter()
        subprocess.run([*COMMAND, "report", folder], stdout=subprocess.DEVNULL, check=True)
        report_seconds = time.perf_counter() - start
        outcomes = Counter(
            record.outcome
            for record in RunFolder(folder).records()
            if record.final and (folder / record.final.screenshot).is_file()
        )
        stored = sum(path.stat().st_size for path in folder.rglob("*")) / 1e6
        page = (folder / "report.html").stat().st_size / 1e6

    growth = peaks[3] / peaks[1] if peaks[1] else math.nan
    print(f"{episodes:,} episodes of {tasks} tasks; with evidence: {dict(outcomes)}")
    print(f"Sweep, with its own report: {seconds:.0f} s (target {MOST_SECONDS}); {stored:.0f} MB")
    if not options.workers:
        print(f"CPU time: {used.ru_utime + used.ru_stime:.1f} s")
    print("Peak MB in each quarter:", *(f"{each:.0f}" for each in peaks))
    print(f"Growth from the second to the last: {growth:.2f}x (target {MOST_GROWTH})")
    print(f"Report: {report_seconds:.1f} s (target {MOST_REPORT_SECONDS}); a page of {page:.1f} MB")
    if outcomes != {"success": episodes}:
        sys.exit("The oracle did not win every episode.")
    if episodes < FULL_SIZE:
        print(f"The targets are for {FULL_SIZE:,} episodes, and were not checked.")
    elif seconds > MOST_SECONDS or report_seconds > MOST_REPORT_SECONDS or growth > MOST_GROWTH:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
