#!/usr/bin/python3 -B
"""Holds `preadmit plan` against `kubectl diff`, after an apply, a drift by hand and an edit.

Exits 1 if under 99% of the sequences give the same changed fields, or the same refusal.
Needs the programs that lab.py needs.
"""

import argparse
import copy
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import yaml

import casefile
from casefile import Json, identity
from differential import CONTEXT, INPUTS, KUBECTLS, SETTLE_SECONDS, TARGET, UPDATES, Server
from fields import changed_fields, with_diff
from mutator import Mutator
from plane import Plane

# The first two would act on the other sequences, and a plan reads no Secret.
LEFT_OUT = ("ResourceQuota", "LimitRange", "Secret")
SERVER_FIELDS = ("/metadata/generation", "/metadata/managedFields", "/status",
                 "/metadata/annotations/deprecated.daemonset.template.generation",
                 "/metadata/annotations/kubectl.kubernetes.io/last-applied-configuration")
TRIES = 20
# What kubectl runs in place of diff(1). It gets two directories of one file each.
SHOW_BOTH = '#!/bin/sh\ncat "$1"/*; echo ---; cat "$2"/*\n'


@dataclass
class Sequence:
    manifest: Json
    story: str


def drift(server: Server, mutator: Mutator, applied: Json) -> str:
    """Edits the stored object as `kubectl edit` does, until the server takes an edit."""
    url = f"{server.url(applied)}/{applied['metadata']['name']}"
    for _ in range(TRIES):
        edited, edit = mutator.mutate(applied, keeps_name=True)
        if server.plane.call("PATCH", f"{url}?fieldManager=kubectl-edit", edited).status == 200:
            return edit
    return "none"


def edit(server: Server, mutator: Mutator, applied: Json) -> tuple[Json, str]:
    """An edit that is valid by itself, though perhaps not as an update."""
    for _ in range(TRIES):
        edited, story = mutator.mutate(applied, keeps_name=True)
        trial = copy.deepcopy(edited)
        if isinstance(trial.get("metadata"), dict):
            trial["metadata"]["name"] = "trial"
            if server.create(trial).verdict == "admitted":
                return edited, story
    return applied, "none"


def play(server: Server, mutator: Mutator, originals: list[Json], count: int,
         mode: str) -> list[Sequence]:
    sequences: list[Sequence] = []
    while len(sequences) < count:
        batch = [copy.deepcopy(each)
                 for each in mutator.random.choices(originals, k=count - len(sequences))]
        for each in batch:
            each["metadata"]["name"] = f"{mode}-{mutator.random.getrandbits(32):08x}"
        for applied, answer in zip(batch, server.apply(batch, *UPDATES[mode])):
            if answer.verdict == "admitted":
                drifted = drift(server, mutator, applied)
                manifest, edited = edit(server, mutator, applied)
                sequences.append(Sequence(manifest, f"drift: {drifted}; edit: {edited}"))
    return sequences


def plan(binary: Path, plane: Plane, sequences: list[Sequence], mode: str) -> dict[str, Json]:
    """The changes, by the object's name."""
    release = ".".join(plane.version.lstrip("v").split(".")[:2])
    done = subprocess.run(
        [str(binary), "plan", "--format=json", f"--kube-version={release}", *UPDATES[mode], "-"],
        input="\n---\n".join(json.dumps(each.manifest) for each in sequences), text=True,
        capture_output=True, env=os.environ | {"KUBECONFIG": str(plane.kubeconfig)})
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    report = json.loads(done.stdout)
    said = {each["object"]["name"]: each["message"] for each in report["findings"]
            if each["level"] == "error" and "object" in each}
    return {change["object"]["name"]: {**change, "said": said.get(change["object"]["name"])}
            for change in report["changes"]}


def difference(plane: Plane, sequence: Sequence, change: Json, mode: str) -> tuple[str, str]:
    """What kubectl says, and how the plan differs from that, or ""."""
    done = plane.kubectl("diff", *UPDATES[mode], "-f", "-", text=json.dumps(sequence.manifest))
    is_denied = change.get("verdict") == "denied"
    if done.returncode:
        return "refused", "" if is_denied else f"only kubectl refuses: {done.stderr[-300:]}"
    live, merged = yaml.load_all(done.stdout, yaml.CSafeLoader)
    theirs, ours = ({path for path in changed_fields(live, new)
                     if not path.startswith(SERVER_FIELDS)}
                    for new in (merged, with_diff(live, change.get("diff", []))))
    outcome = "changed" if theirs else "unchanged"
    if is_denied:
        return outcome, f"only preadmit refuses: {change['said']}"
    return outcome, "" if theirs == ours else (f"only kubectl: {sorted(theirs - ours)[:4]}, "
                                               f"only preadmit: {sorted(ours - theirs)[:4]}")


def compare(binary: Path, plane: Plane, sequences: list[Sequence], mode: str) -> Counter[str]:
    changes = plan(binary, plane, sequences, mode)
    outcomes = Counter[str]()
    with ThreadPoolExecutor(KUBECTLS) as pool:
        answers = pool.map(lambda each: difference(
            plane, each, changes.get(each.manifest["metadata"]["name"], {}), mode), sequences)
        for sequence, (outcome, wrong) in zip(sequences, answers):
            outcomes[f"{mode} {outcome}"] += 1
            outcomes["different"] += bool(wrong)
            if wrong:
                print(f"{identity(sequence.manifest)}: {sequence.story}\n    {wrong}", flush=True)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=400)
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    outcomes = Counter[str]()
    with Plane(controllers="serviceaccount") as plane, tempfile.TemporaryDirectory() as folder:
        viewer = Path(folder, "show-both")
        viewer.write_text(SHOW_BOTH)
        viewer.chmod(0o755)
        os.environ["KUBECTL_EXTERNAL_DIFF"] = str(viewer)
        plane.kubectl("apply", "-f", str(CONTEXT)).check_returncode()
        time.sleep(SETTLE_SECONDS)
        server = Server(plane)
        originals = [manifest for path in sorted(INPUTS.glob("*.yaml")) if path != CONTEXT
                     for manifest in casefile.read_all(path)
                     if "namespace" in manifest["metadata"] and manifest["kind"] not in LEFT_OUT
                     and server.url(manifest)]
        mutator = Mutator(options.seed, server.schemas(originals), originals)
        for mode in UPDATES:
            sequences = play(server, mutator, originals, options.count // len(UPDATES), mode)
            outcomes += compare(options.binary.resolve(), plane, sequences, mode)
    different = outcomes.pop("different", 0)
    total = outcomes.total()
    print(f"Kubernetes {plane.version}, seed {options.seed}: {dict(sorted(outcomes.items()))}\n"
          f"{total - different} of {total} sequences agree ({1 - different / total:.2%})")
    return 1 if total - different < TARGET * total else 0


if __name__ == "__main__":
    sys.exit(main())
