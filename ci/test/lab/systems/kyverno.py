"""Kyverno's admission and background controllers, set up as its chart sets them up.

On PATH: `kyverno` and `background-controller`. --crds: config/crds of its repository.
"""

import json
import re
import time

from casefile import Json, identity
from mirror import namespace_of
from plane import Plane, free_port
from player import Change, Player
from recorder import Doc, Unusable
from system import System, manifest
from systems.kyverno_changes import random_case

NAMESPACE = "kyverno"
BACKGROUND = "kyverno-background-controller"
WEBHOOKS = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations"
UNSEEN_NAMESPACES = ("kube-system", "kube-public", "kube-node-lease", NAMESPACE)
UNSEEN_KINDS = ("Event", "Node", "Node/?*", "APIService", "APIService/?*", "TokenReview",
                "SubjectAccessReview", "SelfSubjectAccessReview", "Binding", "Pod/binding",
                "ReplicaSet", "ReplicaSet/?*", "EphemeralReport", "ClusterEphemeralReport")
NEEDS_NETWORK = re.compile(r"imageRegistry|verifyImages|ImageValidatingPolicy|\bservice:|"
                           r"is_external_url|\bhttp\.|\bimage\.GetMetadata")
LOOKS_UP = re.compile(r"configMap:|apiCall:|resource\.(Get|List|get|list)")
SOURCE_NAMESPACE = re.compile(r"""(?:"clone(?:List)?": \{[^{}]*"namespace": "|"""
                              r"""resource\.\w+\([^,]+,[^,]+, *\W+)([a-z0-9-]+)""")
WATCHED = (("v1", "Secret"), ("v1", "LimitRange"), ("v1", "Service"),
           ("networking.k8s.io/v1", "NetworkPolicy"), ("policy/v1", "PodDisruptionBudget"),
           ("rbac.authorization.k8s.io/v1", "Role"),
           ("rbac.authorization.k8s.io/v1", "RoleBinding"), ("kyverno.io/v2", "UpdateRequest"),
           ("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"),
           ("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration"))


def start(plane: Plane, manifests: list[Json]) -> None:
    accounts = {"kyverno": "kyverno-admission-controller", "background-controller": BACKGROUND}
    kubeconfigs = {program: plane.account(NAMESPACE, name) for program, name in accounts.items()}
    filters = [*(f"[*/*,{name},*]" for name in UNSEEN_NAMESPACES),
               *(f"[{kind},*,*]" for kind in UNSEEN_KINDS)]
    plane.create({"apiVersion": "v1", "kind": "ConfigMap",
                  "metadata": {"name": "kyverno", "namespace": NAMESPACE},
                  "data": {"resourceFilters": "".join(filters), "excludeGroups": "system:nodes",
                           "defaultRegistry": "docker.io",
                           "enableDefaultRegistryMutation": "true"}})
    port = free_port()
    secret = f"kyverno-svc.{NAMESPACE}.svc.kyverno-tls"
    own_flags: dict[str, list[str]] = {"background-controller": [], "kyverno": [
        f"--serverIP=127.0.0.1:{port}", "--webhookServerHost=127.0.0.1",
        f"--webhookServerPort={port}", f"--caSecretName={secret}-ca",
        f"--tlsSecretName={secret}-pair", "--admissionReports=false", "--webhookTimeout=30",
        f"--backgroundServiceAccountName=system:serviceaccount:{NAMESPACE}:{BACKGROUND}"]}
    for program, account in accounts.items():
        plane.spawn(program, f"--kubeconfig={kubeconfigs[program]}", "--disableMetrics=true",
                    "--metricsHost=127.0.0.1", f"--metricsPort={free_port()}",  # opened even so
                    "--controllerRuntimeMetricsAddress=0", "--enablePolicyException=true",
                    "--exceptionNamespace=*", "--enableReporting=", "--disableLogColor",
                    "--clientRateLimitQPS=500", "--clientRateLimitBurst=500",
                    "--leaderElectionRetryPeriod=20s", *own_flags[program],
                    env={"KYVERNO_NAMESPACE": NAMESPACE, "KYVERNO_SERVICEACCOUNT_NAME": account,
                         "KYVERNO_DEPLOYMENT": account, "KYVERNO_POD_NAME": account,
                         "INIT_CONFIG": "kyverno", "METRICS_CONFIG": "kyverno-metrics"})
    leases = f"/apis/coordination.k8s.io/v1/namespaces/{NAMESPACE}/leases"
    plane.wait_until("Kyverno serves", lambda: all(map(plane.get, (
        f"{WEBHOOKS}/kyverno-policy-validating-webhook-cfg", f"{leases}/kyverno-health",
        f"{leases}/{BACKGROUND}"))))
    # Its certificate comes last.
    policy = manifest("kyverno.io/v1/ClusterPolicy", "trial", "", spec={"rules": []})
    plane.wait_until("Kyverno answers", lambda: plane.call(
        "POST", "/apis/kyverno.io/v1/clusterpolicies?dryRun=All", policy).status < 500)


def is_policy(obj: Json) -> bool:
    return "kyverno.io/" in obj["apiVersion"] and obj["kind"].endswith("Policy")


def is_ready(policy: Json) -> bool:
    status = policy.get("status", {})
    conditions = status.get("conditionStatus", status).get("conditions", [])
    return any(each["type"] in ("Ready", "WebhookConfigured") and each["status"] == "True"
               for each in conditions)


class KyvernoPlayer(Player):
    watched = WATCHED
    own_namespaces = {NAMESPACE}
    pause = 0.8
    patience = 5.0

    def check_playable(self) -> None:
        super().check_playable()
        if any(NEEDS_NETWORK.search(doc.text) for doc in self.docs):
            raise Unusable("a policy needs a network")

    def waves(self, docs: list[Doc]) -> list[list[Doc]]:
        """What is copied arrives before the triggers, as preadmit assumes."""
        sources = {name for doc in self.docs for name in SOURCE_NAMESPACE.findall(json.dumps(
            doc.obj, sort_keys=True, default=str))} - {self.shop}
        early = [doc for doc in docs if namespace_of(doc.obj) in sources | {""}]
        return super().waves(early) + super().waves([doc for doc in docs if doc not in early])

    def apply_new_state(self) -> dict[str, Change]:
        """A policy may look up what the change sends later, so a denied manifest is sent again."""
        changes = super().apply_new_state()
        if self.slowness > 1:
            # Nothing shows that the background controller has yet to look at an edited policy.
            time.sleep(self.patience * self.slowness)
            self.settle()
        again = [key for key, change in changes.items()
                 if change.verdict == "denied" and key in self.after]
        if again and any(LOOKS_UP.search(doc.text) for doc in self.docs):
            changes |= {key: self.apply(self.after[key]) for key in again}
            self.settle()
        return changes

    def advance(self) -> bool:
        """Kyverno may compile a policy in CEL before it lists the exception that woke it."""
        new = [each for each in self.items("PolicyException")
               if each["apiVersion"].startswith("policies.")
               and "lab/poke" not in each["metadata"].get("annotations", {})]
        for each in new:
            self.plane.call("PATCH", self.plane.url(each),
                            {"metadata": {"annotations": {"lab/poke": "once"}}})
        # A pending request is no stall, however long it waits.
        return bool(new) or any(state == "Pending" for state in self.request_states())

    def requests(self) -> list[Json]:
        names = {doc.obj["metadata"]["name"] for doc in self.docs if is_policy(doc.obj)}
        return [request for request in self.mirror.items({NAMESPACE}, "UpdateRequest")
                if request["spec"]["policy"].rpartition("/")[2] in names]

    def request_states(self) -> list[str | None]:
        return [request.get("status", {}).get("state") for request in self.requests()]

    def clean_up(self) -> None:
        """Requests of a policy that is gone would be retried, and hold up those of other cases."""
        super().clean_up()
        for request in self.requests():
            self.remove(request)

    def is_effect(self, obj: Json) -> bool:
        is_target = obj["kind"] in ("ConfigMap", "Secret") and identity(obj) in self.after
        return is_target or "generate.kyverno.io/policy-name" in obj["metadata"].get("labels", {})

    def content(self, obj: Json) -> Json:
        labels = {key: value for key, value in obj["metadata"].get("labels", {}).items()
                  if not key.endswith(("/clone-source", "-uid"))}
        return super().content(obj | {"metadata": obj["metadata"] | {"labels": labels}})

    def is_finished(self) -> bool:
        written = self.before | self.after
        policies = [obj for obj in self.mirror.items(self.namespaces | {""})
                    if is_policy(obj) and identity(obj) in written]
        return (super().is_finished() and all(map(is_ready, policies))
                and all(state == "Completed" for state in self.request_states()))


SYSTEM = System("Kyverno v1.19.0", start, KyvernoPlayer, random_case)
