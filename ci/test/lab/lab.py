#!/usr/bin/python3 -B
"""Asks a real Kubernetes control plane, on loopback.

  lab.py record CASE|DIR...   plays each case twice and, where both runs agree, writes its
                              `source` and `expect`; one that differs or cannot run is named
  lab.py run COMMAND...       runs COMMAND with KUBECONFIG set to a fresh control plane
  lab.py run-all COMMAND...   the same, with the scheduler and all of Kubernetes' controllers

play.py does the like with the controller of another system, such as Kyverno.

Needs Debian's python3-yaml, and etcd, kube-apiserver, kube-controller-manager and kubectl on PATH.
A case keeps to the namespace `shop` and has no `live`. The cluster has 3 nodes.
With `--server-side` among its `args`, it is applied that way.
Cases with cluster-scoped objects run one at a time, unless those are only classes (priority,
runtime, storage) that are no default and have the word `shop` in their name.
"""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import casefile
from casefile import Json
from plane import EVERY_CONTROLLER, NODES, Plane
from recorder import Recording, Unusable, apply_flags, needs_whole_cluster

MUTATING_POLICY_FLAGS = ("--feature-gates=MutatingAdmissionPolicy=true",
                         "--runtime-config=admissionregistration.k8s.io/v1beta1=true")


def compared(expect: Json) -> Json:
    return {**expect, "changes": {key: {**change, "said": None}
                                  for key, change in expect["changes"].items()}}


def record(plane: Plane, path: Path, alone: bool) -> bool:
    """Records `path` if it belongs to this round; false where that failed."""
    case = casefile.read(path)
    try:
        if needs_whole_cluster(case) != alone:
            return True
        first, second = (Recording(plane, case).run() for _ in range(2))
        if compared(first) != compared(second):
            raise Unusable("two runs differ")
    except (Unusable, OSError, subprocess.TimeoutExpired) as reason:
        print(f"{path}: not recorded: {reason}", flush=True)
        return False
    case |= {"source": f"recorded from Kubernetes {plane.version}", "expect": first}
    nodes = ["--nodes", str(NODES)] if "DaemonSet" in case["after"] else []
    case["args"] = ["--complete", *apply_flags(case), *nodes]
    casefile.write(path, case)
    return True


def main(verb: str = "", *args: str) -> int:
    if verb not in ("record", "run", "run-all") or not args:
        sys.exit(__doc__)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    paths = casefile.find(list(args)) if verb == "record" else []
    mutates = any("MutatingAdmissionPolicy" in path.read_text() for path in paths)
    with (Plane(EVERY_CONTROLLER, scheduler=True) if verb == "run-all"
          else Plane(flags=MUTATING_POLICY_FLAGS if mutates else ())) as plane:
        if verb != "record":
            return subprocess.call(args, env={**os.environ, "KUBECONFIG": str(plane.kubeconfig)})
        with ThreadPoolExecutor(8) as pool:
            fine = list(pool.map(lambda path: record(plane, path, alone=False), paths))
        fine = [ok and record(plane, path, alone=True) for ok, path in zip(fine, paths)]
    print(f"{sum(fine)} recorded, {fine.count(False)} not")
    return 0 if all(fine) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
