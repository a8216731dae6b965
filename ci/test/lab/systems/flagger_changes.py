"""Random changes to a Canary, to its target, to what that reads and to its quota."""

import random

from casefile import Json
from system import Choices, as_state, describe, given, manifest, random_states
from systems.delivery_changes import (ROOMY, autoscaler, ingress, pace, pod_template, quota,
                                      reference, service)

CHOICES: Choices = {
    "canary": [True] * 5 + [False],
    "provider": ["kubernetes", "kubernetes", "nginx"],
    "label": ["app", "app", "app.kubernetes.io/name"],
    "replicas": [None, None, 1, 2, 3, 4],
    "pace": [None, None, (1, 0), (0, 1), (2, 1), "Recreate"],
    "image": ["web:1", "web:2"],
    "note": ["a", "b"],
    "config": [None, "env", "volume", "secret", "untracked", "other type"],
    "data": ["on", "off"],
    "autoscaler": [None] * 4 + [(2, 5), (3, 6), (1, 4)],
    "primary minimum": [None, None, None, 3],
    "skip": [False] * 4 + [True],
    "suspend": [False, True],
    "revert": [False, True],
    "port": [80, 8080],
    "service name": [None, None, None, "front"],
    "discovery": [False, False, True],
    "own service": [False, False, False, True],
    "fault": ["no target", "no autoscaler", "no config", "no ingress", "backend", "two ways",
              "interval", "unknown field"],
}
EDITS = ["image"] * 9 + ["data"] * 4 + ["canary"] * 4 + ["replicas", "autoscaler", "fault"] * 2 + [
    "note", "skip", "suspend", "port", "pace", "primary minimum", "discovery", "config"]


def config(state: Json) -> Json:
    data = {"mode": state["data"]}
    if state["config"] in ("secret", "other type"):
        kind = "Opaque" if state["config"] == "secret" else "example.com/token"
        return manifest("v1/Secret", state["config"].replace(" ", "-"), type=kind, stringData=data)
    result = manifest("v1/ConfigMap", "settings", data=data)
    if state["config"] == "untracked":
        result["metadata"]["annotations"] = {"flagger.app/config-tracking": "disabled"}
    return result


def deployment(state: Json) -> Json:
    labels, source = {state["label"]: "web", "tier": "front"}, config(state)
    key = "secretRef" if source["kind"] == "Secret" else "configMapRef"
    named = {"name": source["metadata"]["name"]}
    template = pod_template(
        state["image"], labels,
        envFrom=None if state["config"] in (None, "volume") else [{key: named}],
        ports=[{"containerPort": 8080}, {"name": "metrics", "containerPort": 9090}])
    if state["config"] == "volume":
        template["spec"]["volumes"] = [{"name": "settings", "configMap": named}]
    strategy: Json = {"type": "Recreate"} if state["pace"] == "Recreate" else {
        "type": "RollingUpdate", "rollingUpdate": pace(state["pace"] or ("25%", "25%"))}
    result = manifest("apps/v1/Deployment", "web", spec=given(
        replicas=state["replicas"], strategy=strategy, selector={"matchLabels": labels},
        template=template))
    result["metadata"]["annotations"] = {"note": state["note"]}
    return result


def canary(state: Json) -> Json:
    fault, is_routed = state["fault"], state["provider"] == "nginx"
    lowest = state["primary minimum"]
    scaler = reference(autoscaler(deployment(state), (1, 1))) | given(
        primaryScalerReplicas=lowest and {"minReplicas": lowest})
    analysis = given(interval="1h" if fault == "interval" else "10s", threshold=2,
                     iterations=1 if not is_routed or fault == "two ways" else None,
                     stepWeights=[50] if is_routed or fault == "two ways" else None,
                     mirorr=True if fault == "unknown field" else None)
    return manifest("flagger.app/v1beta1/Canary", "web", spec=given(
        provider=state["provider"], targetRef=reference(deployment(state)),
        autoscalerRef=scaler if state["autoscaler"] else None,
        ingressRef=reference(ingress("web")) if is_routed else None,
        service=given(name=state["service name"], port=state["port"], targetPort=8080,
                      portDiscovery=state["discovery"]),
        skipAnalysis=state["skip"] or None, suspend=state["suspend"] or None,
        revertOnDeletion=state["revert"] or None, analysis=analysis))


def render(state: Json) -> list[Json]:
    fault, name = state["fault"], state["service name"] or "web"
    wanted = [
        (state["config"] and fault != "no config", config(state)),
        (state["own service"], service(name, {state["label"]: "web"})),
        (state["provider"] == "nginx" and fault != "no ingress",
         ingress("other" if fault == "backend" else name)),
        (fault != "no target", deployment(state)),
        (state["autoscaler"] and fault != "no autoscaler",
         autoscaler(deployment(state), state["autoscaler"] or (1, 1))),
        (state["canary"], canary(state))]
    return [obj for is_wanted, obj in wanted if is_wanted]


def random_case(chance: random.Random) -> Json:
    old, new = random_states(chance, CHOICES, EDITS, render, {"fault": None, "suspend": False})
    spare = chance.choice([None, None, None, None, 0, 1, 2, 3, 4])
    running = max(old["replicas"] or 1, (old["autoscaler"] or [0])[0], old["primary minimum"] or 0)
    limit = ROOMY if spare is None else running + spare
    return {"about": f"quota {limit}; {describe(old, new)}", "args": ["--complete"],
            "before": as_state([quota(ROOMY), *render(old)]),
            "after": as_state([quota(limit), *render(new)])}
