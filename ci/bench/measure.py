"""Times commands and prints their ratios."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

FEWEST_RUNS, MOST_RUNS = 5, 25
SECONDS_EACH = 10


@dataclass
class Cost:
    cpu: float
    wall: float
    megabytes: float


def run_once(command: list[str], folder: Path,
             env: dict[str, str] | None = None) -> tuple[float, float]:
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"in {folder}, exit status {child.returncode}: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - start


def peak_megabytes(command: list[str], folder: Path, env: dict[str, str] | None) -> float:
    """Through time(1): a child of this process would count the interpreter's memory as its own."""
    done = subprocess.run(["time", "-f", "%M", *command], cwd=folder, env=env,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return int(done.stderr.split()[-1]) / 1024


class Command:
    def __init__(self, folder: Path, *words: object, cache: Path | None = None) -> None:
        self.folder, self.words = folder, [str(word) for word in words]
        self.env = {**os.environ, "PREADMIT_CACHE": str(cache)} if cache else None


def measure_in_turns(*commands: Command, most_runs: int = MOST_RUNS) -> list[Cost]:
    """The median of several runs of each. They take turns, since a shared machine's speed changes
    from one second to the next. The least run would favour the shortest command."""
    for each in commands:
        run_once(each.words, each.folder, each.env)  # warms the caches
    rounds: list[list[tuple[float, float]]] = []
    start = time.perf_counter()
    while len(rounds) < FEWEST_RUNS or (
            len(rounds) < most_runs and time.perf_counter() - start < SECONDS_EACH * len(commands)):
        rounds.append([run_once(each.words, each.folder, each.env) for each in commands])
    return [Cost(median(cpu for cpu, _ in runs), median(wall for _, wall in runs),
                 peak_megabytes(each.words, each.folder, each.env))
            for each, runs in zip(commands, zip(*rounds))]


def show(work: str, cost: Cost, **against: Cost | None) -> Cost:
    ratios = "; ".join(f"{cost.cpu / other.cpu:.3g} / {cost.wall / other.wall:.3g} / "
                       f"{cost.megabytes / other.megabytes:.3g} of {name.replace('_', ' ')}"
                       for name, other in against.items() if other)
    print(f"| {work} | {cost.cpu * 1000:.0f} | {cost.wall * 1000:.0f} | {cost.megabytes:.0f} "
          f"| {ratios} |", flush=True)
    return cost


def show_heading() -> None:
    print("| work | CPU ms | wall ms | MB | CPU / wall / memory |\n|" + " --- |" * 5)
