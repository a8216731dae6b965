"""Random changes to a workload under a Kruise Rollout, to its steps and to its quota."""

import random

from casefile import Json
from system import Choices, given, manifest, random_change

KINDS = {"Deployment": "apps/v1/Deployment", "StatefulSet": "apps/v1/StatefulSet",
         "CloneSet": "apps.kruise.io/v1alpha1/CloneSet",
         "Advanced StatefulSet": "apps.kruise.io/v1beta1/StatefulSet",
         "Advanced DaemonSet": "apps.kruise.io/v1alpha1/DaemonSet"}
VALID_STEPS = [[1], ["50%"], ["100%"], [1, 2], [1, "50%"], ["20%", "60%"], ["34%", "100%"], [2, 9]]
CHOICES: Choices = {
    "kind": ["Deployment"] * 5 + ["CloneSet"] * 3 + [*KINDS],
    "style": ["partition"] * 3 + ["canary"] * 2 + ["blue-green", None],
    "steps": [*VALID_STEPS, ["60%", "20%"], [0]],
    "disabled": [False] * 9 + [True],
    "replicas": [1, 2, 3, 3, 4, 5, 6, 0],
    "pace": [None, None, (1, 0), (0, 1), (2, 1), ("50%", "25%"), (3, 0)],
    "in place": [False, False, True],
    "image": ["web:1", "web:2"],
    "mode": ["on", "off"],
    "note": ["a", "b"],
    "rollout id": [None] * 6 + ["1", "2"],
    "spare pods": [None, None, 0, 1, 2, 3, 6],
}
EDITS = ["image"] * 8 + ["mode"] * 4 + ["replicas"] * 2 + ["steps", "note", "rollout id", "pace"]


def update_strategy(state: Json) -> Json:
    pace = dict(zip(("maxSurge", "maxUnavailable"), state["pace"] or ()))
    method = "InPlaceIfPossible" if state["in place"] else "ReCreate"
    if state["kind"] == "Deployment":
        return {"strategy": {"rollingUpdate": pace}} if pace else {}
    if state["kind"] == "CloneSet":
        return {"updateStrategy": pace | {"type": method}}
    if state["kind"] == "Advanced StatefulSet":
        return {"podManagementPolicy": "Parallel", "updateStrategy": {"rollingUpdate": {
            "podUpdatePolicy": method, "maxUnavailable": pace.get("maxUnavailable") or 1}}}
    return {}


def workload(state: Json) -> Json:
    gates = [{"conditionType": "InPlaceUpdateReady"}]
    template = {"metadata": {"labels": {"app": "web"}}, "spec": given(
        readinessGates=gates if state["kind"] == "Advanced StatefulSet" else None,
        containers=[{"name": "web", "image": f"example.com/{state['image']}",
                     "env": [{"name": "MODE", "value": state["mode"]}]}])}
    result = manifest(KINDS[state["kind"]], "web", spec=update_strategy(state) | given(
        replicas=None if state["kind"] == "Advanced DaemonSet" else state["replicas"],
        selector={"matchLabels": {"app": "web"}}, template=template))
    result["metadata"]["annotations"] = given(
        note=state["note"], **{"rollouts.kruise.io/rollout-id": state["rollout id"]})
    return result


def rollout(state: Json) -> Json:
    api_version, _, kind = KINDS[state["kind"]].rpartition("/")
    steps = {"steps": [{"replicas": size, "pause": {}} for size in state["steps"]]}
    is_blue_green = state["style"] == "blue-green" and kind in ("Deployment", "CloneSet")
    return manifest("rollouts.kruise.io/v1beta1/Rollout", "web", spec={
        "disabled": state["disabled"],
        "workloadRef": {"apiVersion": api_version, "kind": kind, "name": "web"},
        "strategy": {"blueGreen": steps} if is_blue_green else {"canary": steps | {
            "enableExtraWorkloadForCanary": state["style"] == "canary"}}})


def random_case(chance: random.Random) -> Json:
    start = {key: chance.choice(CHOICES[key]) for key in ("kind", "replicas")}
    start["steps"] = chance.choice(VALID_STEPS)
    running = 3 if start["kind"] == "Advanced DaemonSet" else start["replicas"]

    def render(state: Json) -> list[Json]:
        objects = [workload(state), *([rollout(state)] if state["style"] else [])]
        if state["spare pods"] is not None:
            objects.append(manifest("v1/ResourceQuota", "pods", spec={
                "hard": {"pods": str(running + state["spare pods"])}}))
        return objects

    case = random_change(chance, CHOICES, EDITS, render, start)
    return case | {"args": [*case["args"], "--nodes", "3"]}
