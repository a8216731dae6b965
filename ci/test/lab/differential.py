#!/usr/bin/python3 -B
"""Holds preadmit's verdicts on mutated manifests against a real API server's dry run.

Exits 1 if preadmit denies what the server admits, or if under 99% of the verdicts agree.
Needs the programs that lab.py needs.
"""

import argparse
import copy
import json
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import casefile
from casefile import Json, identity
from mutator import Mutator
from plane import Plane

INPUTS = Path(__file__).parents[3] / "testdata" / "differential"
CONTEXT = INPUTS / "context.yaml"
UPDATES: dict[str, list[str]] = {"apply": [], "server-side": ["--server-side"]}
SHARES = {"create": 0.75, "apply": 0.2, "server-side": 0.05}
SERVER_WARNINGS = ("api/deprecated-field", "api/ignored-field", "api/shadowed-entry",
                   "api/suspicious-value")
KUBECTLS = 4  # at once, as each spends most of its time waiting
TARGET = 0.99
SETTLE_SECONDS = 5  # for ServiceAccounts to appear, and the CRD to be published


@dataclass
class Answer:
    verdict: str
    said: str


@dataclass
class Trial:
    mode: str
    before: Json | None
    after: Json
    edit: str
    server: Answer


def api_root(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


class Server:
    def __init__(self, plane: Plane) -> None:
        self.plane = plane
        self.resources: dict[str, list[Json]] = {}

    def schemas(self, manifests: list[Json]) -> Json:
        return {name: schema for version in sorted({m["apiVersion"] for m in manifests})
                for name, schema in self.plane.get(f"/openapi/v3{api_root(version)}")
                .get("components", {}).get("schemas", {}).items()}

    def url(self, manifest: Json) -> str | None:
        """None where this release does not serve the kind."""
        root, namespace = api_root(manifest["apiVersion"]), manifest["metadata"].get("namespace")
        if root not in self.resources:
            self.resources[root] = self.plane.get(root).get("resources", [])
        within = f"{root}/namespaces/{namespace}" if namespace else root
        return next((f"{within}/{resource['name']}" for resource in self.resources[root]
                     if resource["kind"] == manifest["kind"] and "/" not in resource["name"]), None)

    def create(self, manifest: Json) -> Answer:
        url = f"{self.url(manifest)}?dryRun=All&fieldValidation=Strict"
        try:
            reply = self.plane.call("POST", url, without_nulls(manifest))
        except ConnectionResetError:
            self.plane.call("GET", "/readyz")  # raises where the server itself is gone
            return Answer("denied", "the server hung up, as it does after a panic")
        if reply.status == 201:
            return Answer("admitted", reply.warnings)
        return Answer("denied", json.loads(reply.body)["message"])

    def apply(self, manifests: list[Json], *flags: str) -> list[Answer]:
        """Through one kubectl, since the merge is its work. No two may have the same name."""
        with tempfile.TemporaryDirectory() as folder:
            for number, manifest in enumerate(manifests):
                Path(folder, f"{number}.json").write_text(json.dumps(manifest))
            done = self.plane.kubectl("apply", *flags, "-o=name", "-f", folder)
        admitted = {line.split("/", 1)[1] for line in done.stdout.splitlines()}
        errors = done.stderr.splitlines()
        answers = []
        for number, manifest in enumerate(manifests):
            name = manifest["metadata"]["name"]
            said = [line for line in errors if f'"{name}"' in line or f"/{number}.json" in line]
            if name in admitted:
                answers.append(Answer("admitted", ""))
            elif said or len(manifests) == 1:
                answers.append(Answer("denied", (said or [done.stderr[:300]])[-1]))
            else:  # kubectl may have given up before it came to this one
                answers += self.apply([manifest], *flags)
        return answers


def without_nulls(value: Any) -> Any:
    """What kubectl apply sends for a new object."""
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def creates(server: Server, mutator: Mutator, originals: list[Json], count: int) -> Iterator[Trial]:
    """Large manifests have more ways to go wrong, and are picked more often."""
    weights = [len(mutator.spots_of(original)) for original in originals]
    for original in mutator.random.choices(originals, weights, k=count):
        mutant, edit = mutator.mutate(original, keeps_name=False)
        yield Trial("create", None, mutant, edit, server.create(mutant))


def updates(server: Server, mutator: Mutator, originals: list[Json], count: int,
            mode: str) -> Iterator[Trial]:
    olds = copy.deepcopy(originals)
    for number, old in enumerate(olds):
        old["metadata"]["name"] = f"{mode}-{number}"
    # One that needs its name, or a node port that the other mode took, is left out.
    olds = [old for old, answer in zip(olds, server.apply(olds, *UPDATES[mode]))
            if answer.verdict == "admitted"]
    batches = [[(old, *mutator.mutate(old, keeps_name=True))
                for old in mutator.random.sample(olds, min(len(olds), count - done))]
               for done in range(0, count, len(olds))]

    def ask(batch: list[tuple[Json, Json, str]]) -> list[Answer]:
        return server.apply([new for _, new, _ in batch], "--dry-run=server", *UPDATES[mode])

    with ThreadPoolExecutor(KUBECTLS) as pool:
        for batch, answers in zip(batches, pool.map(ask, batches)):
            yield from (Trial(mode, *row, answer) for row, answer in zip(batch, answers))


def predict(binary: Path, release: str, trial: Trial) -> Answer:
    """One run for each trial: in one cluster, a mutated quota or policy would act on the rest."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as old:
        json.dump(trial.before, old)
        old.flush()
        done = subprocess.run(
            [str(binary), "check", "--format=json", "--complete", f"--kube-version={release}",
             f"--context={CONTEXT}", *UPDATES.get(trial.mode, []),
             *([f"--old={old.name}"] if trial.before else []), "-"],
            input=json.dumps(trial.after), capture_output=True, text=True, timeout=20)
    if done.returncode not in (0, 1):
        return Answer("crashed", done.stderr)
    report = json.loads(done.stdout)
    findings = [finding for finding in report["findings"] if finding["level"] != "note"]
    verdict = report["changes"][0]["verdict"] if report["changes"] else "denied"
    return Answer(verdict, "; ".join(f"[{f['rule']}] {f['message']}" for f in findings))


def outcome_of(trial: Trial, ours: Answer) -> str:
    server = trial.server
    if server.verdict == ours.verdict:
        if trial.mode == "create" and server.verdict == "admitted":
            if server.said and not ours.said:
                return "warning missed"
            if not server.said and any(f"[{rule}]" in ours.said for rule in SERVER_WARNINGS):
                return "warning added"
        return "agreed"
    return {"denied": "falsely denied", "admitted": "missed"}.get(ours.verdict, ours.verdict)


def show(number: int, outcome: str, trial: Trial, ours: Answer, keep: Path | None) -> None:
    print(f"{number} {outcome}: {trial.mode} {identity(trial.after)[:60]}: {trial.edit}\n"
          f"    server:   {trial.server.said[-300:]}\n    preadmit: {ours.said[:300]}", flush=True)
    if keep:
        states = {"before": trial.before, "after": trial.after}
        casefile.write(keep / f"{number}.yaml", {
            "about": trial.edit, "args": UPDATES.get(trial.mode, []),
            **{key: casefile.dump(state) for key, state in states.items() if state}})


def trials(server: Server, options: argparse.Namespace) -> Iterator[Trial]:
    originals = [manifest for path in sorted(INPUTS.glob("*.yaml")) if path != CONTEXT
                 for manifest in casefile.read_all(path)
                 if manifest["kind"] in (options.kind or [manifest["kind"]])]
    server.plane.kubectl("apply", "-f", str(CONTEXT)).check_returncode()
    time.sleep(SETTLE_SECONDS)
    originals = [original for original in originals if server.url(original)]
    mutator = Mutator(options.seed, server.schemas(originals), originals)
    for original in originals:
        if (answer := server.create(original)).verdict == "denied":
            print(f"note: {identity(original)} is refused as it stands: {answer.said[:200]}")
    counts = {mode: round(options.count * share) for mode, share in SHARES.items()}
    yield from creates(server, mutator, originals, counts["create"])
    for mode in UPDATES:
        yield from updates(server, mutator, originals, counts[mode], mode)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--kind", action="append", help="only this kind; repeatable")
    parser.add_argument("--keep", type=Path, help="write each difference there, for lab.py record")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    outcomes, verdicts = Counter[str](), Counter[str]()
    with Plane(controllers="serviceaccount") as plane:
        release = ".".join(plane.version.lstrip("v").split(".")[:2])
        for number, trial in enumerate(trials(Server(plane), options)):
            ours = predict(options.binary.resolve(), release, trial)
            outcomes[outcome := outcome_of(trial, ours)] += 1
            verdicts[f"{trial.mode} {trial.server.verdict}"] += 1
            if outcome != "agreed":
                show(number, outcome, trial, ours, options.keep)
    agreed = outcomes.pop("agreed", 0) + outcomes["warning missed"] + outcomes["warning added"]
    print(f"Kubernetes {plane.version}, seed {options.seed}: {dict(sorted(verdicts.items()))}\n"
          f"{agreed} of {verdicts.total()} verdicts agree ({agreed / verdicts.total():.2%}); "
          f"{dict(outcomes)}")
    return 1 if outcomes["falsely denied"] or agreed < TARGET * verdicts.total() else 0


if __name__ == "__main__":
    sys.exit(main())
