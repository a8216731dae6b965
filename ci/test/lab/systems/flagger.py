"""Flagger.

On PATH: `flagger`. It is written to serve on every address, which must be changed to 127.0.0.1 in
pkg/server/server.go before it is built. It acts every 10 seconds, so use many --jobs.
--crds: artifacts/flagger/crd.yaml of its repository.
"""

import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from casefile import Json, identity
from mirror import Mirror
from plane import Plane, free_port
from player import Change, Observation
from recorder import Doc, Unusable, essence
from system import System
from systems.delivery import DeliveryPlayer, owner_kind, rules_of
from systems.flagger_changes import random_case

ROUND_SECONDS = 10  # the shortest interval that Flagger accepts
COMPLAINT = "not found|must contain one of|create error|forbidden|is invalid"
LABELS = ("app", "name", "app.kubernetes.io/name")


def start(plane: Plane, _: list[Json]) -> None:
    plane.spawn("flagger", f"-kubeconfig={plane.kubeconfig}", f"-port={free_port()}",
                f"-metrics-server=http://127.0.0.1:{plane.proxy.getsockname()[1]}",
                "-mesh-provider=kubernetes", "-control-loop-interval=1s", "-log-level=info",
                "-kubeconfig-qps=500", "-kubeconfig-burst=500")
    log = plane.dir / "flagger.log"
    plane.wait_until("Flagger runs", lambda: "Started operator workers" in log.read_text())


@lru_cache(maxsize=1)
def count_complaints(log: Path, _moment: int) -> Counter[str]:
    """By namespace. The players share one reading of the log for each moment."""
    return Counter(re.findall(rf'(?:{COMPLAINT}).*"canary":"[^".]*\.([^"]*)"', log.read_text()))


def phase(canary: Json) -> str:
    return str(canary.get("status", {}).get("phase"))


class FlaggerPlayer(DeliveryPlayer):
    watched = (("flagger.app/v1beta1", "Canary"), ("v1", "Service"), ("v1", "Secret"),
               ("networking.k8s.io/v1", "Ingress"), ("autoscaling/v2", "HorizontalPodAutoscaler"))
    pause_field = "suspend"
    pause = 1.5
    patience = 5.0
    deadline = 500.0

    def __init__(self, mirror: Mirror, case: Json, alone: bool, slowness: float = 1) -> None:
        text = re.sub(r"interval: 1m", f"interval: {ROUND_SECONDS}s", json.dumps(case))
        text = re.sub(r"iterations: \d+", "iterations: 1", text)
        super().__init__(mirror, json.loads(text), alone, slowness)
        self.known_complaints, self.is_complaining = 0, False

    def check_playable(self) -> None:
        super().check_playable()
        if any(re.search(r"\b(url|address|metricsServer):", doc.text) for doc in self.docs):
            raise Unusable("it could make Flagger call out")

    def is_pod_of(self, workload: Json, pod: Json) -> bool:
        """The primary's pods count for the target while it has a Canary."""
        selector, labels = workload["spec"]["selector"]["matchLabels"], pod["metadata"]["labels"]
        has_canary = any(doc.kind == "Canary" for doc in self.after.values()) or any(
            doc.obj["spec"].get("revertOnDeletion") for doc in self.docs if doc.kind == "Canary")
        return super().is_pod_of(workload, pod) or (has_canary and any(
            labels.get(key) == f"{selector[key]}-primary" for key in LABELS if key in selector))

    def is_unfinished(self, obj: Json) -> bool:
        if obj["kind"] != "Canary":
            return super().is_unfinished(obj)
        return "deletionTimestamp" in obj["metadata"] or self.is_complaining or (
            not obj["spec"].get("suspend") and phase(obj) not in ("Initialized", "Succeeded"))

    def complaints(self) -> int:
        log = self.plane.dir / "flagger.log"
        return count_complaints(log, int(time.time() / 2))[self.namespace]

    def has_stopped(self) -> bool:
        return self.is_complaining or self.complaints() > self.known_complaints

    def await_start_of_round(self) -> None:
        """A round first takes foreign labels off the canary pods' Service, or complains."""
        known = self.complaints()
        services = [each for each in self.items("Service") if owner_kind(each) == "Canary"
                    and each["metadata"]["name"].endswith("-canary")]
        for service in services:
            self.patch(service, {"metadata": {"labels": {"lab": "round"}}})
        self.wait_for(lambda: not self.items("Canary") or self.complaints() > known or any(
            "lab" not in self.plane.get(self.plane.url(each)).get("metadata", {}).get("labels", {})
            for each in services))

    def await_round(self) -> None:
        known = self.complaints()
        if not all(each["spec"].get("suspend") for each in self.items("Canary")):
            self.await_start_of_round()
            self.await_start_of_round()
        self.known_complaints = self.complaints()
        self.is_complaining = self.known_complaints > known

    def apply_last_wave(self, docs: list[Doc], removed: list[Doc]) -> dict[str, Change]:
        """Canaries are suspended meanwhile, so that no round sees half the change."""
        for canary in self.items("Canary"):
            self.patch(canary, {"spec": {"suspend": True}})
        docs = sorted(docs, key=lambda doc: doc.kind == "Canary")
        changes = super().apply_last_wave(docs, removed)
        self.wait_for(lambda: all(self.has_seen(key, change) for key, change in changes.items()))
        self.advance()
        for doc in self.after.values():
            if doc.kind == "Canary":
                self.patch(doc.obj, {"spec": {"suspend": doc.obj["spec"].get("suspend")}})
        return changes

    def peak(self, old: Json, workload: Json | None = None) -> Json:
        """Without an analysis, the primary's new pods race with the end of the target's."""
        skips = any(each["spec"].get("skipAnalysis") for each in self.items("Canary"))
        return {} if skips else super().peak(old, workload)

    def is_effect(self, obj: Json) -> bool:
        return obj["kind"] in ("Deployment", "Service") or owner_kind(obj) == "Canary"

    def content(self, obj: Json) -> Json:
        return essence(obj) | {"metadata": None}

    def observe(self) -> Observation:
        seen = super().observe()
        self.held = {identity(each) for each in self.events("Canary")
                     if phase(each) == "Progressing"}
        return seen

    def count_pods(self, change: Change, workload: Json, old: Json, marks: dict[str, int]) -> None:
        super().count_pods(change, workload, old, marks)
        change.new_pod = {}  # it may be the primary's
        is_new = change.old and change.old["spec"]["template"] != workload["spec"]["template"]
        for canary in self.items("Canary"):
            spec = canary["spec"]
            if "deletionTimestamp" in canary["metadata"]:
                continue
            is_analysed = any(phase(each) == "Progressing" for each in self.events("Canary"))
            if (is_analysed and not spec.get("skipAnalysis")) or (is_new and spec.get("suspend")):
                change.pods["outcome"] = "held"
            elif self.is_unfinished(canary) and (is_new or not self.is_complaining):
                change.pods["outcome"] = "blocked"

    def differences(self, seen: Observation, report: Json) -> Iterator[str]:
        yield from super().differences(seen, report)
        starts = bool(rules_of(report) & {"rollout/gated", "rollout/bypassed-disabled"})
        if bool(self.held) != starts and not seen.stalled:
            yield f"{'a' if self.held else 'no'} release starts"


SYSTEM = System("Flagger v1.44.0", start, FlaggerPlayer, random_case)
