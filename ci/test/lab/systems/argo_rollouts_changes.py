"""Random changes to an Argo Rollout, to what it names and to its quota."""

import random

from casefile import Json
from system import Choices, as_state, describe, given, manifest, random_states
from systems.delivery_changes import (ROOMY, autoscaler, ingress, pace, pod_template, quota,
                                      reference, service)

APP = {"app": "web"}
# A number is a weight. Only a router allows the pairs, which are a setCanaryScale.
STEPS = [[], [20, "pause"], [25, "pause", 50, "pause"], [10, "wait", 60], [50, "analysis"],
         [33, "pause", 67, "pause", 100], ["pause"], [5, "pause", 95, "pause"], [40, "wait", 80],
         [60, "pause", 20, "pause"], [("replicas", 1), "pause", ("matchTrafficWeight", True), 50],
         [("replicas", 7), 10, "pause"], [("weight", 50), 20, "pause"]]
FAULTS = ["pause in days", "weight", "empty step", "two in a step", "no pace", "delay", "deadline",
          "both strategies", "one service", "service missing", "service selector", "mount",
          "labels", "backend", "argument", "endless", "template missing", "route", "header route",
          "anti-affinity", "unknown field", "wrong type", "selector", "privileged"]
CHOICES: Choices = {
    "style": ["canary"] * 5 + ["nginx", "nginx", "istio"] + ["blue-green"] * 3,
    "rollout": [True] * 9 + [False],
    "reference": [None] * 9 + ["never", "onsuccess", "progressively"],
    "own pods": [0, 0, 1, 3],
    "steps": STEPS,
    "pace": [None, None, (1, 0), (0, 1), (2, 1), ("50%", "25%"), (3, 0), ("10%", "10%")],
    "dynamic": [False, True],
    "fewest": [None, None, None, 2],
    "preview": [None, None, 1, 2],
    "promotion": ["at once", "at once", "by hand", "later", "analysis", "analysis after"],
    "background": [False] * 4 + [True],
    "replicas": [1, 2, 3, 3, 4, 4, 5, 6, 7, 0, None],
    "autoscaler": [None] * 6 + [(2, 5), (3, 4)],
    "paused": [False, False, True],
    "image": ["web:1", "web:2"],
    "pull policy": [None, "IfNotPresent", "Always"],
    "memory": ["1Gi", "1024Mi", "64Mi"],
    "fault": FAULTS,
}
EDITS = ["image"] * 14 + ["fault"] * 4 + ["replicas"] * 3 + [
    "steps", "pace", "pull policy", "memory", "paused", "rollout", "rollout", "autoscaler"]


def analysis(state: Json, template: str) -> Json:
    arguments = None if state["fault"] == "argument" else [{"name": "service", "value": "web"}]
    return given(templates=[{"templateName": template}], args=arguments)


def analysis_templates(state: Json) -> list[Json]:
    provider = {"web": {"url": "http://127.0.0.1:1/{{args.service}}"}}
    counts = {"counted": None if state["fault"] == "endless" else 2, "endless": None}
    return [manifest("argoproj.io/v1alpha1/AnalysisTemplate", name, spec={
        "args": [{"name": "service"}],
        "metrics": [given(name="up", interval="1m", count=count, provider=provider)]})
        for name, count in counts.items() if state["fault"] != "template missing"]


def steps(state: Json) -> list[Json]:
    named: Json = {"pause": {"pause": {}}, "wait": {"pause": {"duration": "1h"}},
                   "analysis": {"analysis": analysis(state, "counted")}}
    faulty: Json = {"pause in days": {"pause": {"duration": "1d"}}, "weight": {"setWeight": 120},
                    "empty step": {}, "two in a step": {"setWeight": 90, "pause": {}},
                    "header route": {"setHeaderRoute": {"name": "beta"}},
                    "unknown field": {"setWieght": 90}, "wrong type": {"setWeight": "90%"}}
    return [{"setWeight": step} if isinstance(step, int) else named[step] if isinstance(step, str)
            else {"setCanaryScale": dict([step])} for step in state["steps"]
            if state["style"] != "canary" or not isinstance(step, tuple)
            ] + [step for fault, step in faulty.items() if fault == state["fault"]]


def canary(state: Json) -> Json:
    routers: Json = {"nginx": {"stableIngress": "web"},
                     "istio": {"virtualService": {"name": "web", "routes": ["main"]}}}
    result = pace((0, "0%") if state["fault"] == "no pace" else state["pace"]) | given(
        steps=steps(state), analysis=analysis(state, "endless") if state["background"] else None,
        scaleDownDelaySeconds=5 if state["fault"] == "delay" else None)
    if state["style"] in routers:
        result |= given(trafficRouting={state["style"]: routers[state["style"]]},
                        stableService="web", dynamicStableScale=state["dynamic"],
                        canaryService="web" if state["fault"] == "one service" else "web-next",
                        minPodsPerReplicaSet=state["fewest"])
    return result


def blue_green(state: Json) -> Json:
    promotions: Json = {"by hand": {"autoPromotionEnabled": False},
                        "later": {"autoPromotionSeconds": 3600},
                        "analysis": {"prePromotionAnalysis": analysis(state, "counted")},
                        "analysis after": {"postPromotionAnalysis": analysis(state, "counted")}}
    return given(activeService="web", previewReplicaCount=state["preview"],
                 previewService="web" if state["fault"] == "one service" else "web-next",
                 **promotions.get(state["promotion"], {}))


def template(state: Json) -> Json:
    fault = state["fault"]
    return pod_template(
        state["image"], {"app": "other"} if fault == "labels" else APP | {"tier": "front"},
        imagePullPolicy=state["pull policy"], resources={"requests": {"memory": state["memory"]}},
        volumeMounts=[{"name": "cache", "mountPath": "/cache"}] if fault == "mount" else None,
        securityContext={"privileged": True} if fault == "privileged" else None)


def deployment(state: Json) -> Json:
    return manifest("apps/v1/Deployment", "web", spec={
        "replicas": state["own pods"], "selector": {"matchLabels": APP},
        "template": template(state)})


def rollout(state: Json) -> Json:
    fault = state["fault"]
    is_blue_green, has_both = state["style"] == "blue-green", fault == "both strategies"
    strategy = given(blueGreen=blue_green(state) if is_blue_green or has_both else None,
                     canary=canary(state) if not is_blue_green or has_both else None)
    if fault == "anti-affinity":
        strategy = {name: each | {"antiAffinity": {}} for name, each in strategy.items()}
    source = ({"workloadRef": reference(deployment(state)) | {"scaleDown": state["reference"]}}
              if state["reference"] else {"template": template(state)})
    return manifest("argoproj.io/v1alpha1/Rollout", "web", spec=source | given(
        replicas=state["replicas"], paused=state["paused"] or None, strategy=strategy,
        selector={"matchLabels": APP | ({"tier": "front"} if fault == "selector" else {})},
        minReadySeconds=600 if fault == "deadline" else None))


def virtual_service(state: Json) -> Json:
    hosts = ["web", "other" if state["fault"] == "backend" else "web-next.shop.svc.cluster.local"]
    route = [{"destination": {"host": host}, "weight": weight}
             for host, weight in zip(hosts, (100, 0))]
    return manifest("networking.istio.io/v1alpha3/VirtualService", "web", spec={
        "hosts": ["web"],
        "http": [{"name": "other" if state["fault"] == "route" else "main", "route": route}]})


def render(state: Json) -> list[Json]:
    fault = state["fault"]
    wanted = [
        (True, service("web", APP | ({"track": "stable"} if fault == "service selector" else {}))),
        (fault != "service missing", service("web-next", APP)),
        (state["style"] == "nginx", ingress("other" if fault == "backend" else "web")),
        (state["style"] == "istio", virtual_service(state)),
        (state["reference"], deployment(state)),
        (state["rollout"], rollout(state)),
        (state["rollout"] and state["autoscaler"],
         autoscaler(rollout(state), state["autoscaler"] or (1, 1)))]
    return analysis_templates(state) + [obj for is_wanted, obj in wanted if is_wanted]


def random_case(chance: random.Random) -> Json:
    old, new = random_states(chance, CHOICES, EDITS, render, {"fault": None, "paused": False})
    spare = chance.choice([None, None, None, None, 0, 1, 2, 3, 5])
    running = max(old["replicas"] or 1, (old["autoscaler"] or [0])[0], old["fewest"] or 0)
    limit = ROOMY if spare is None else running + old["own pods"] * bool(old["reference"]) + spare
    # Complete inputs would have to hold Istio's CRD.
    return {"about": f"{old['style']}, quota {limit}; {describe(old, new)}",
            "args": [] if old["style"] == "istio" else ["--complete"],
            "before": as_state([quota(ROOMY), *render(old)]),
            "after": as_state([quota(limit), *render(new)])}
