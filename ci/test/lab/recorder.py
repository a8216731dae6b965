"""Plays one case on a control plane and writes down what happened."""

import itertools
import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass

import yaml

from casefile import Json, identity
from plane import Plane

# Applied before everything else, in this order, as preadmit assumes.
ADMISSION_POLICY = ("ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding",
                    "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding")
POLICY = ("Namespace", "CustomResourceDefinition", "PriorityClass", "RuntimeClass", "StorageClass",
          "ServiceAccount", "LimitRange", "ResourceQuota", *ADMISSION_POLICY)
SLOW_POLICY = ("CustomResourceDefinition", *ADMISSION_POLICY)
# Where a mutating policy's work is recorded: no default and no other plugin writes here.
POLICY_WRITES = re.compile(r"/data/|/metadata/(labels|finalizers)|/spec/nodeSelector|"
                           r"/spec/(containers|initContainers)/\d+/(name|image$|env|args)")
WORKLOADS = {"Deployment": "apis/apps/v1", "ReplicaSet": "apis/apps/v1",
             "StatefulSet": "apis/apps/v1", "DaemonSet": "apis/apps/v1",
             "Job": "apis/batch/v1", "ReplicationController": "api/v1"}
BOOKKEEPING = re.compile(r"last-applied-configuration|deployment\.kubernetes\.io/|"
                         r"daemonset\.template\.generation|flagger-id$|^lab/poke$")
READY = {"status": {"phase": "Running", "conditions": [
    {"type": "Ready", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}]}}
CLASSES = ("PriorityClass", "RuntimeClass", "StorageClass")
REFUSALS = ("FailedCreate", "ReplicaSetCreateError")
PREAMBLE = re.compile(r"^.*?(?:is forbidden|is invalid|Error creating): "
                      r'(?:pods "[^"]*" is forbidden: )?')
MARKER = "count/markers.lab.invalid"
serial = itertools.count()


class Unusable(Exception):
    """The case cannot be recorded as written."""


@dataclass
class Doc:
    text: str
    obj: Json

    @property
    def kind(self) -> str:
        return str(self.obj["kind"])


def documents(text: str) -> dict[str, Doc]:
    """The objects of a state by identity, policy first, each with its text as written."""
    docs = []
    for part in re.split(r"(?m)^---[ \t]*(?:#.*)?$", text):
        try:
            obj = yaml.safe_load(part)
        except (yaml.YAMLError, ValueError) as error:
            raise Unusable(f"a document does not parse: {error}") from error
        if obj is None:
            continue
        if not isinstance(obj, dict) or "kind" not in obj:
            raise Unusable("a document has no kind")
        listed = obj["kind"].endswith("List") and "items" in obj
        docs += ([Doc(json.dumps(item), item) for item in obj["items"]] if listed
                 else [Doc(part, obj)])
    docs.sort(key=lambda doc: POLICY.index(doc.kind) if doc.kind in POLICY else len(POLICY))
    return {identity(doc.obj): doc for doc in docs}


def is_global(doc: Doc) -> bool:
    return doc.kind != "Namespace" and "namespace" not in (doc.obj.get("metadata") or {})


def is_private_class(doc: Doc) -> bool:
    """A class that is renamed along with the namespace and acts only on those who name it."""
    return (doc.kind in CLASSES and bool(re.search(r"\bshop\b", identity(doc.obj)))
            and not re.search("globalDefault|is-default-class", doc.text))


def needs_whole_cluster(case: Json) -> bool:
    states = (documents(case.get(state) or "") for state in ("before", "after"))
    return any(is_global(doc) and not is_private_class(doc)
               for state in states for doc in state.values())


def apply_flags(case: Json) -> list[str]:
    return [flag for flag in case.get("args", []) if flag == "--server-side"]


def shortened(text: str) -> str:
    return text if len(text) <= 400 else f"{text[:200]} ... {text[-200:]}"


def essence(stored: Json) -> Json:
    """A stored object less what the server and the controllers keep up by themselves."""
    meta = stored["metadata"]
    notes = {k: v for k, v in meta.get("annotations", {}).items() if not BOOKKEEPING.search(k)}
    kept = [meta.get(key) for key in ("labels", "finalizers", "ownerReferences")]
    return {**stored, "status": None, "metadata": [notes, *kept]}


def is_owned(obj: Json, owners: set[str]) -> bool:
    return any(ref["uid"] in owners for ref in obj["metadata"].get("ownerReferences", []))


def is_held(workload: Json) -> bool:
    spec = workload["spec"]
    strategy = spec.get("updateStrategy", {})
    return bool(spec.get("paused") or spec.get("suspend") or strategy.get("type") == "OnDelete"
                or strategy.get("rollingUpdate", {}).get("partition"))


def is_complete(workload: Json) -> bool:
    kind, spec, status = workload["kind"], workload["spec"], workload.get("status", {})
    if kind == "Job":
        wanted = min(spec["parallelism"], spec.get("completions", spec["parallelism"]))
        return not spec.get("suspend") and bool(status.get("active", 0) == wanted)
    if status.get("observedGeneration") != workload["metadata"]["generation"]:
        return False
    counts: tuple[str, ...]
    if kind == "DaemonSet":
        wanted, counts = status["desiredNumberScheduled"], ("updatedNumberScheduled", "numberReady")
    elif kind in ("Deployment", "StatefulSet"):
        wanted, counts = spec["replicas"], ("replicas", "updatedReplicas", "readyReplicas")
    else:
        wanted, counts = spec["replicas"], ("replicas", "readyReplicas")
    return all(status.get(count, 0) == wanted for count in counts)


def admission_values(written: Json, pod: Json) -> Json:
    """What admission, as opposed to API defaulting, put into a pod whose spec was `written`."""
    values = {}
    for group in ("initContainers", "containers"):
        for i, (given, got) in enumerate(zip(written.get(group) or [], pod["spec"].get(group, []))):
            asked = given.get("resources") or {}
            for side, amounts in got.get("resources", {}).items():
                for name, amount in amounts.items() if side in ("requests", "limits") else ():
                    if not any(name in (asked.get(key) or {}) for key in (side, "limits")):
                        name = name.replace("/", "~1")
                        values[f"/spec/{group}/{i}/resources/{side}/{name}"] = amount
    if pod["spec"].get("priority") and "priority" not in written:
        values["/spec/priority"] = pod["spec"]["priority"]
    if "overhead" not in written:
        values |= {f"/spec/overhead/{k}": v for k, v in pod["spec"].get("overhead", {}).items()}
    return values


def scalars(value: object, path: str = "") -> Json:
    """Every scalar in `value`, by its pointer."""
    if not isinstance(value, (dict, list)):
        return {path: value}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    return {pointer: scalar for key, child in children
            for pointer, scalar in scalars(child, f"{path}/{str(key).replace('/', '~1')}").items()}


def policy_values(written: Json, stored: Json) -> Json:
    """What mutating policies changed; None for what they removed."""
    old, new = scalars(written), scalars(stored)
    return {path: new.get(path) for path in old | new
            if POLICY_WRITES.match(path) and old.get(path) != new.get(path)}


class Recording:
    """Each recording swaps the namespace `shop` for a fresh one, so that many can run at once."""

    def __init__(self, plane: Plane, case: Json) -> None:
        self.apply_args = ("apply", *apply_flags(case), "-o=json", "-f-")
        self.plane, self.namespace = plane, f"z{next(serial):03x}"
        self.before, self.after = (
            documents(re.sub(r"\bshop\b", self.namespace, case.get(state) or ""))
            for state in ("before", "after"))

    def run(self) -> Json:
        try:
            text = json.dumps(self.play())
            return dict(json.loads(re.sub(rf"\b{self.namespace}\b", "shop", text)))
        finally:
            self.clean_up()

    def url(self, kind: str, name: str = "") -> str:
        group = WORKLOADS.get(kind, "api/v1")
        return f"/{group}/namespaces/{self.namespace}/{kind.lower()}s" + (name and f"/{name}")

    def items(self, kind: str) -> list[Json]:
        return [{"kind": kind, **item} for item in self.plane.get(self.url(kind)).get("items", [])]

    def play(self) -> Json:
        self.plane.call("POST", "/api/v1/namespaces", {"metadata": {"name": self.namespace}})
        self.wait_for(lambda: self.items("ServiceAccount") and self.items("ConfigMap"))
        stored = self.apply_old_state()
        old = {identity(w): w for w in self.settle()}
        if not all(is_complete(w) or is_held(w) for w in old.values()):
            raise Unusable("the old state does not run completely")
        old_pods = {key: self.pods_of(workload) for key, workload in old.items()}
        old_use = self.quota_use()

        changes = self.apply_new_state(stored)
        for workload in self.settle():
            key = identity(workload)
            change = changes.get(key, {})
            if change.get("verdict") == "admitted" and change["action"] != "none":
                changes[key] |= self.describe(workload, old.get(key), old_pods.get(key, []))
                if changes[key]["pods"]["outcome"] == "blocked":
                    changes[key].setdefault("said", self.refusal(workload))

        expect: Json = {"changes": changes}
        quotas = {key: ({"before": old_use[key]} if key in old_use else {}) | {"after": used}
                  for key, used in self.quota_use().items()}
        if quotas and changes:
            expect["quotas"] = quotas
        if all(change["verdict"] == "admitted" and change["action"] != "delete"
               and change.get("pods", {}).get("outcome", "complete") == "complete"
               and not key.startswith("CronJob/") for key, change in changes.items()):
            expect["clean"] = True
        return expect

    def apply_old_state(self) -> dict[str, Json]:
        stored: dict[str, Json] = {}
        for policy, group in itertools.groupby(self.before.values(), lambda d: d.kind in POLICY):
            docs = list(group)
            done = self.plane.kubectl(*self.apply_args,
                                      text="---\n" + "\n---\n".join(doc.text for doc in docs))
            if done.returncode:
                raise Unusable(f"the old state is refused: {done.stderr.strip()}")
            reply = json.loads(done.stdout)
            stored |= {identity(obj): obj for obj in reply.get("items", [reply])}
            if policy:
                self.await_policy(docs)
        return stored

    def apply_new_state(self, stored: dict[str, Json]) -> dict[str, Json]:
        changes: dict[str, Json] = {}
        edited = [(key, doc) for key, doc in self.after.items()
                  if key not in self.before or doc.text.strip() != self.before[key].text.strip()]
        for policy, group in itertools.groupby(edited, lambda pair: pair[1].kind in POLICY):
            pairs = list(group)
            changes |= {key: self.apply(doc, stored.get(key)) for key, doc in pairs}
            if policy:
                self.await_policy([doc for _, doc in pairs])
        for key, doc in self.before.items():
            if key not in self.after:
                done = self.plane.kubectl("delete", "--wait=false", "-f-", text=doc.text)
                changes[key] = {"action": "delete",
                                "verdict": "denied" if done.returncode else "admitted"}
        return changes

    def apply(self, doc: Doc, stored: Json | None) -> Json:
        done = self.plane.kubectl(*self.apply_args, text=doc.text)
        lines = [line for line in done.stderr.splitlines()
                 if "last-applied-configuration" not in line]
        change: Json = {"action": "update" if stored else "create", "verdict": "admitted"}
        if done.returncode:
            said = " ".join(lines or done.stderr.splitlines())
            return change | {"verdict": "denied", "said": shortened(said)}
        reply = json.loads(done.stdout)
        if stored and essence(stored) == essence(reply):
            change["action"] = "none"
        elif lines:
            change |= {"warned": True, "said": " ".join(lines)[:400]}
        if doc.kind == "Pod" and not stored:
            values = admission_values(doc.obj["spec"], reply)
            change |= {"mutated": values} if values else {}
        if doc.kind in ("ConfigMap", "Pod") and any(
                other.kind == "MutatingAdmissionPolicy" for other in self.after.values()):
            values = change.get("mutated", {}) | policy_values(doc.obj, reply)
            change["mutated" if values else "unmutated"] = values or True
        return change

    def describe(self, workload: Json, old: Json | None, old_pods: list[Json]) -> Json:
        pods, known = self.pods_of(workload), {pod["metadata"]["uid"] for pod in old_pods}
        fresh = [pod for pod in pods if pod["metadata"]["uid"] not in known]
        outcome = ("complete" if is_complete(workload)
                   else "held" if is_held(workload) else "blocked")
        if outcome == "blocked" and workload["kind"] == "Job" and pods:
            raise Unusable("a Job with some of its pods is only slowed, but pods never end here")
        facts: Json = {}
        if old:
            facts["newRevision"] = old["spec"]["template"] != workload["spec"]["template"]
            if workload["kind"] in ("ReplicaSet", "ReplicationController"):
                if facts["newRevision"] and outcome == "complete" and len(fresh) < len(pods):
                    outcome = "held"
            elif outcome == "complete" and len(fresh) < len(pods) and workload["kind"] != "Job":
                facts["newRevision"] = False  # respelled, but the controller saw no change
        result: Json = {
            "pods": facts | {"outcome": outcome, "before": len(old_pods), "after": len(pods)}}
        written = self.after[identity(workload)].obj["spec"]["template"]["spec"]
        if fresh and outcome == "complete" and (values := admission_values(written, fresh[0])):
            result["podMutated"] = values
        return result

    def family(self, workload: Json) -> set[str]:
        """The uids of a workload and of its ReplicaSets."""
        own = {workload["metadata"]["uid"]}
        return own | {rs["metadata"]["uid"] for rs in self.items("ReplicaSet") if is_owned(rs, own)}

    def pods_of(self, workload: Json) -> list[Json]:
        owners = self.family(workload)
        return [pod for pod in self.items("Pod") if is_owned(pod, owners)]

    def refusal(self, workload: Json) -> str:
        """The latest refusal that its controller met. Without one it is slow, not blocked."""
        owners = self.family(workload)
        events = [event for event in self.items("Event") if event.get("reason") in REFUSALS
                  and event["involvedObject"].get("uid") in owners]
        if not events:
            raise Unusable(f"{identity(workload)} is incomplete although nothing was refused")
        latest = max(events, key=lambda event: int(event["metadata"]["resourceVersion"]))
        return PREAMBLE.sub("", latest["message"], count=1)[:400]

    def quota_use(self) -> dict[str, str]:
        return {f"{self.namespace}/{quota['metadata']['name']}/{name}": used
                for quota in self.items("ResourceQuota")
                for name, used in quota["status"].get("used", {}).items()}

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.time() + 40
        while not condition():
            if time.time() > deadline:
                raise Unusable("the cluster did not come to rest")
            time.sleep(0.1)

    def await_quotas(self) -> None:
        self.wait_for(lambda: all(
            quota["status"].get("hard") == quota["spec"].get("hard")
            for quota in self.items("ResourceQuota")))

    def recount(self) -> None:
        """Brings the five-minute resync of `status.used` forward, by an edit of `hard`."""
        for limit in ("1", None):
            for quota in self.items("ResourceQuota"):
                self.plane.call("PATCH", self.url("ResourceQuota", quota["metadata"]["name"]),
                                {"spec": {"hard": {MARKER: limit}}})
            self.await_quotas()

    def await_policy(self, docs: list[Doc]) -> None:
        self.await_quotas()
        time.sleep(2.5 if any(doc.kind in SLOW_POLICY for doc in docs) else 0.5)

    def settle(self) -> list[Json]:
        """Stands in for the kubelet until nothing moves; returns the workloads then."""
        kinds = {doc.kind for doc in (*self.before.values(), *self.after.values())}
        last, still, deadline = None, 0, time.time() + 120
        while time.time() < deadline:
            pods = self.items("Pod")
            for pod in pods:
                url = self.url("Pod", pod["metadata"]["name"])
                if "deletionTimestamp" in pod["metadata"]:
                    self.plane.call("DELETE", url + "?gracePeriodSeconds=0")
                elif pod["status"]["phase"] != "Running":
                    self.plane.call("PATCH", url + "/status", READY)
            workloads = [w for kind in WORKLOADS if kind in kinds for w in self.items(kind)]
            seen = ([(pod["metadata"]["uid"], pod["status"]["phase"]) for pod in pods],
                    [is_complete(w) for w in workloads], self.quota_use())
            last, still = seen, still + 1 if seen == last else 0
            if still >= (20 if not all(seen[1]) else 4 if seen[2] else 2):
                return workloads
            if still == 3 and seen[2]:
                self.recount()
            if still % 5 == 4:
                self.poke(kinds)
            time.sleep(0.2)
        raise Unusable("the cluster did not come to rest")

    def poke(self, kinds: set[str]) -> None:
        """Makes controllers retry refused pods now rather than after their back-off."""
        patch = {"metadata": {"annotations": {"lab/poke": str(time.time())}}}
        for kind in {"ReplicaSet"} | kinds & (WORKLOADS.keys() - {"Deployment"}):
            for obj in self.items(kind):
                self.plane.call("PATCH", self.url(kind, obj["metadata"]["name"]), patch)

    def clean_up(self) -> None:
        for kind in (*WORKLOADS, "Service"):
            self.plane.call("DELETE", self.url(kind))
        docs = [doc for doc in (self.before | self.after).values() if is_global(doc)]
        for doc in reversed(docs):
            stub = {"apiVersion": doc.obj.get("apiVersion"), "kind": doc.kind,
                    "metadata": {"name": (doc.obj.get("metadata") or {}).get("name")}}
            self.plane.kubectl("delete", "--ignore-not-found", "--timeout=30s", "-f-",
                               text=json.dumps(stub))
        if any(doc.kind in SLOW_POLICY for doc in docs):
            time.sleep(1.5)
