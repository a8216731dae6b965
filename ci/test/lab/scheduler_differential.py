"""Compares the outcome that `preadmit plan` gives a rollout with what a real scheduler does.

Each trial has a namespace and a few Nodes of its own, so all are played at once.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter

from casefile import Json
from plane import Plane

QUIET_SECONDS = 20


def make_nodes(dice: random.Random, pool: str) -> list[Json]:
    nodes = []
    for number in range(dice.randint(2, 4)):
        size = {"cpu": str(dice.choice((2, 4))), "memory": "8Gi", "pods": "110"}
        taints = [{"key": "batch", "effect": "NoSchedule"}] if dice.random() < 0.2 else []
        labels = {"pool": pool, "kubernetes.io/hostname": f"{pool}-{number}",
                  "zone": dice.choice("ab"), "disk": dice.choice(("ssd", "hdd"))}
        nodes.append({"apiVersion": "v1", "kind": "Node", "spec": {"taints": taints},
                      "metadata": {"name": f"{pool}-{number}", "labels": labels},
                      "status": {"capacity": size, "allocatable": size}})
    return nodes


def make_neighbour(dice: random.Random, pool: str, node: Json) -> Json:
    name = node["metadata"]["name"]
    requests = {"cpu": dice.choice(("500m", "1", "1500m"))}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "namespace": pool},
            "spec": {"nodeName": name, "containers": [
                {"name": "other", "image": "other:1", "resources": {"requests": requests}}]}}


def make_deployment(pool: str, shape: Json) -> Json:
    container = {"name": "web", "image": f"web:{shape['tag']}",
                 "resources": {"requests": {"cpu": shape["cpu"]}},
                 "ports": [{"containerPort": 80, "hostPort": 80}] if shape["port"] else []}
    pod = {"containers": [container], "nodeSelector": {"pool": pool} | shape["selector"],
           "tolerations": [{"key": "batch", "operator": "Exists"}] if shape["tolerates"] else []}
    labels = {"app": "web"}
    if shape["apart"]:
        term = {"topologyKey": shape["apart"], "labelSelector": {"matchLabels": labels}}
        pod["affinity"] = {
            "podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    return {"apiVersion": "apps/v1", "kind": "Deployment",
            "metadata": {"name": "web", "namespace": pool},
            "spec": {"replicas": shape["replicas"], "selector": {"matchLabels": labels},
                     "strategy": {"rollingUpdate": {"maxUnavailable": shape["unavailable"]}},
                     "template": {"metadata": {"labels": labels}, "spec": pod}}}


def make_shapes(dice: random.Random) -> tuple[Json, Json]:
    choices: dict[str, list[object]] = {
        "tag": [1, 2], "cpu": ["100m", "500m", "1", "2", "3"], "replicas": [1, 2, 2, 3, 4],
        "port": [False, False, False, True], "tolerates": [False, True],
        "selector": [{}, {}, {}, {"disk": "ssd"}], "unavailable": [0, 0, 1],
        "apart": ["", "", "kubernetes.io/hostname", "zone"]}
    old: Json = {key: dice.choice(values) for key, values in choices.items()}
    new = dict(old)
    while new | {"unavailable": 0} == old | {"unavailable": 0}:
        key = dice.choice(["tag", *choices])
        new[key] = dice.choice(choices[key])
    return old, new


def settle(plane: Plane) -> None:
    """Plays the kubelet, until nothing has happened for a while."""
    last, versions = time.time(), set[str]()
    while time.time() - last < QUIET_SECONDS:
        for pod in plane.get("/api/v1/pods")["items"]:
            meta = pod["metadata"]
            url = f"/api/v1/namespaces/{meta['namespace']}/pods/{meta['name']}"
            if "deletionTimestamp" in meta:
                plane.call("DELETE", f"{url}?gracePeriodSeconds=0")
            elif "nodeName" in pod["spec"] and pod["status"]["phase"] == "Pending":
                plane.call("PATCH", f"{url}/status", {"status": {
                    "phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}})
            if meta["resourceVersion"] not in versions:
                versions.add(meta["resourceVersion"])
                last = time.time()
        time.sleep(2)


def finished(plane: Plane) -> set[str]:
    counts = ("replicas", "updatedReplicas", "readyReplicas")
    return {each["metadata"]["namespace"]
            for each in plane.get("/apis/apps/v1/deployments")["items"]
            if all(each["status"].get(count) == each["spec"]["replicas"] for count in counts)}


def apply(plane: Plane, objects: list[Json]) -> None:
    text = "\n---\n".join(map(json.dumps, objects))
    plane.kubectl("apply", "-f", "-", text=text).check_returncode()


def predict(plane: Plane, binary: str, objects: list[Json]) -> dict[str, str]:
    done = subprocess.run([binary, "plan", "--format", "json", "-"], capture_output=True, text=True,
                          input="\n---\n".join(map(json.dumps, objects)), cwd=plane.dir,
                          env=os.environ | {"KUBECONFIG": str(plane.kubeconfig)})
    return {change["object"]["namespace"]: change["pods"]["outcome"]
            for change in json.loads(done.stdout)["changes"]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=120)
    options = parser.parse_args()
    dice = random.Random(options.seed)
    shapes = {f"trial-{number}": make_shapes(dice) for number in range(options.count)}
    with Plane(scheduler=True) as plane:
        for pool in shapes:
            plane.call("POST", "/api/v1/namespaces", {"metadata": {"name": pool}})
            plane.call("POST", f"/api/v1/namespaces/{pool}/serviceaccounts",
                       {"metadata": {"name": "default"}})
            for node in make_nodes(dice, pool):
                plane.create(node)
                if dice.random() < 0.5:
                    plane.create(make_neighbour(dice, pool, node))
        apply(plane, [make_deployment(pool, old) for pool, (old, _) in shapes.items()])
        settle(plane)
        edited = [make_deployment(pool, shapes[pool][1]) for pool in sorted(finished(plane))]
        predicted = predict(plane, os.path.abspath(options.binary), edited)
        apply(plane, edited)
        settle(plane)
        done = finished(plane)
    tally = Counter[tuple[str, str]]()
    for pool, outcome in predicted.items():
        real = "complete" if pool in done else "blocked"
        tally[real, outcome] += 1
        if real != outcome:
            print(f"{pool}: {real}, predicted {outcome}: {shapes[pool]}")
    for (real, outcome), number in sorted(tally.items()):
        print(f"{number:4} {real}, predicted {outcome}")
    return 1 if tally["complete", "blocked"] else 0


if __name__ == "__main__":
    sys.exit(main())
