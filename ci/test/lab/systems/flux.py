"""Flux's kustomize-controller and helm-controller. The lab stands in for source-controller.

On PATH: `kustomize-controller` and `helm-controller`. --crds: config/crd/bases of each repository,
and what `flux install --export --components=source-controller` prints.
"""

import functools
import gzip
import io
import re
import tarfile
import threading
import time
from collections.abc import Iterator
from hashlib import sha1, sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePath
from typing import Any

import yaml
from jsonpointer import resolve_pointer  # type: ignore

from casefile import Json, identity
from judge import amount
from mirror import namespace_of
from plane import Plane
from player import CALLS_OUT, Change, Observation, Player
from recorder import Unusable, essence, scalars, shortened
from system import System, as_state, manifest
from systems.flux_changes import random_case

Files = dict[str, str]
SOURCES = ("GitRepository", "OCIRepository")
DEFINITIONS = ("Kustomization", "HelmRelease")
# What source-controller decides, and what would reach beyond the lab.
UNPLAYABLE = re.compile(r"\.sourceignore|\.sops\.yaml|\bignore:|valuesFiles|kind: HelmRepository|"
                        r"chartRef|decryption:|kubeConfig:")
# Warnings that say that a reconciliation fails, though only in some releases of Flux.
MAY_FAIL = ("gitops/undefined-variable", "api/dropped-field")
# Warnings that say that the outcome depends on which Kustomization comes first.
RACES = ("gitops/prune-race", "input/duplicate")
LONG_AGO = "2020-01-01T00:00:00Z"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@functools.cache
def artifact_server(folder: Path) -> str:
    folder.mkdir()
    handler = functools.partial(QuietHandler, directory=folder)
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def start(plane: Plane, manifests: list[Json]) -> None:
    artifact_server(plane.dir / "artifacts")
    programs: dict[str, list[str]] = {
        "kustomize-controller": ["--no-remote-bases"], "helm-controller": []}
    if not plane.resource("helm.toolkit.fluxcd.io/v2", "HelmRelease"):
        del programs["helm-controller"]
    for program, flags in programs.items():
        plane.spawn(program, "--metrics-addr=0", "--health-addr=0", "--concurrent=8",
                    "--kube-api-qps=500", "--kube-api-burst=500", *flags)
        plane.wait_until(f"{program} has started",
                         lambda: "Starting workers" in (plane.dir / f"{program}.log").read_text())


def archive(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, text in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            tar.addfile(entry, io.BytesIO(text.encode()))
    return gzip.compress(packed.getvalue(), mtime=0)


def objects_in(files: Files) -> Iterator[Json]:
    for text in files.values():
        try:
            docs = list(yaml.load_all(text, yaml.CSafeLoader))
        except yaml.YAMLError:
            continue  # a template, or no YAML
        yield from (doc for doc in docs if isinstance(doc, dict) and "kind" in doc
                    and isinstance(doc.get("metadata"), dict))


def as_repository(state: str) -> Files:
    """For a case that gives manifests alone."""
    source = {"kind": "GitRepository", "name": "flux-system"}
    return {"apps/state.yaml": state, "sync.yaml": as_state([
        manifest("source.toolkit.fluxcd.io/v1/GitRepository", "flux-system", "flux-system",
                 spec={"interval": "1h", "url": "https://git.example.com/fleet.git"}),
        manifest("kustomize.toolkit.fluxcd.io/v1/Kustomization", "flux-system", "flux-system",
                 spec={"interval": "1h", "path": "./apps", "prune": True, "sourceRef": source})])}


def readiness(obj: Json) -> Json:
    conditions = obj.get("status", {}).get("conditions", [])
    return next((each for each in conditions if each["type"] == "Ready"), {})


def failure(obj: Json) -> str:
    return f"{identity(obj)} fails: {shortened(readiness(obj).get('message', ''))}"


def is_applied(obj: Json) -> bool:
    return any(key.endswith(".toolkit.fluxcd.io/name") for key in obj["metadata"].get("labels", {})
               ) and not obj["metadata"].get("ownerReferences")


class FluxPlayer(Player):
    watched = (("source.toolkit.fluxcd.io/v1", "HelmChart"), ("v1", "Secret"))
    pause = 0.8
    patience = 6.0

    @staticmethod
    def needs_whole_plane(case: Json) -> bool:
        return True

    def states(self) -> tuple[Files, Files]:
        if "commits" not in self.case:
            return as_repository(self.case.get("before", "")), as_repository(self.case["after"])
        old = functools.reduce(dict.__or__, self.case["commits"])
        new = old | self.case.get("edit", {})
        return ({name: text for name, text in old.items() if text is not None},
                {name: text for name, text in new.items() if text is not None})

    def check_playable(self) -> None:
        everything = "\n".join(f"{name}\n{text}" for files in self.states()
                               for name, text in files.items())
        if found := UNPLAYABLE.search(everything) or CALLS_OUT.search(everything):
            raise Unusable(f"the lab cannot stand in for what '{found[0]}' needs")
        if "Chart.yaml" in everything and not self.plane.resource("helm.toolkit.fluxcd.io/v2",
                                                                  "HelmRelease"):
            raise Unusable("--crds lacks HelmRelease")
        if "live" in self.case or self.case.get("command", "check") != "check":
            raise Unusable("it is no change to a repository")
        self.kinds = set(re.findall(r"apiVersion: *([\w./]+)\s+kind: *(\w+)", everything))
        self.namespaces |= set(re.findall(r"[nN]amespace: *([a-z0-9-]+)", everything))

    def watch(self) -> None:
        super().watch()
        for api_version, kind in self.kinds:
            self.mirror.watch(api_version, kind)

    def publish(self, files: Files) -> None:
        self.files = files
        self.revision = f"main@sha1:{sha1(archive(files)).hexdigest()}"
        self.settle()

    def apply_old_state(self) -> None:
        old, new = self.states()
        entry = [obj for obj in objects_in(old) if obj["metadata"].get("name") == "flux-system"
                 and obj["kind"] in (*SOURCES, "Kustomization")]
        if len(entry) != 2:
            raise Unusable("it has not one source and one Kustomization named flux-system")
        self.watch()
        old_names, new_names = ({obj["metadata"]["name"] for obj in objects_in(files)
                                 if obj["kind"] == "Namespace"} for files in (old, new))
        self.namespaces |= old_names | new_names
        for name in self.namespaces - (new_names - old_names):
            self.plane.call("POST", "/api/v1/namespaces", {"metadata": {"name": name}})
        for obj in entry:
            self.plane.create(obj)
        # What is suspended ran before.
        self.publish({name: text.replace("suspend: true", "suspend: false")
                      for name, text in old.items()})
        if self.files != old:
            self.publish(old)
        if failures := [obj for obj in self.items() if self.is_unfinished(obj)]:
            raise Unusable(f"in the old state, {failure(failures[0])}")

    def apply_new_state(self) -> dict[str, Change]:
        old = {key: obj for key, obj in self.snapshot().items() if is_applied(obj)}
        self.publish(self.states()[1])
        new = {key: obj for key, obj in self.snapshot().items() if (is_applied(obj) or key in old)
               and "deletionTimestamp" not in obj["metadata"]}
        self.actions = {key: action for key in old | new
                        if (action := action_between(old.get(key), new.get(key))) != "none"}
        if any(obj["kind"] in DEFINITIONS and self.is_unfinished(obj) for obj in self.items()):
            return {}
        return {key: Change(action, "admitted", "", old.get(key, {}), new.get(key, {}))
                for key, action in self.actions.items()}

    def wanted_artifact(self, source: Json) -> tuple[str, Files] | None:
        """Its revision and its files."""
        if source["kind"] in SOURCES:
            return self.revision, self.files
        folder = PurePath(source["spec"]["chart"])
        files = {f"chart/{PurePath(name).relative_to(folder)}": text
                 for name, text in self.files.items() if PurePath(name).is_relative_to(folder)}
        if "chart/Chart.yaml" not in files:
            return None
        chart = yaml.safe_load(files["chart/Chart.yaml"])
        if source["spec"].get("reconcileStrategy") == "Revision":
            chart["version"] += f"+{self.revision[-12:]}"
        return chart["version"], files | {"chart/Chart.yaml": yaml.safe_dump(chart)}

    def serve(self, source: Json) -> bool:
        """As source-controller does, but from the case's files. False if it is up to date."""
        wanted, status = self.wanted_artifact(source), source.get("status", {})
        generation = source["metadata"]["generation"]
        if not wanted or (status.get("artifact", {}).get("revision") == wanted[0]
                          and status.get("observedGeneration") == generation):
            return False
        packed, folder = archive(wanted[1]), self.plane.dir / "artifacts"
        digest = sha256(packed).hexdigest()
        (folder / digest).write_bytes(packed)
        self.plane.call("PATCH", f"{self.plane.url(source)}/status", {"status": {
            "observedGeneration": generation,
            "artifact": {"revision": wanted[0], "digest": f"sha256:{digest}", "path": digest,
                         "url": f"{artifact_server(folder)}/{digest}", "lastUpdateTime": LONG_AGO},
            "conditions": [{"type": "Ready", "status": "True", "reason": "Succeeded", "message": "",
                            "observedGeneration": generation, "lastTransitionTime": LONG_AGO}]}})
        return True

    def advance(self) -> bool:
        # A chart comes after its repository, as it is built from that.
        return any(any([self.serve(obj) for obj in self.items() if obj["kind"] in kinds])
                   for kinds in (SOURCES, ("HelmChart",)))

    def is_unfinished(self, obj: Json) -> bool:
        if obj["kind"] not in DEFINITIONS:
            return super().is_unfinished(obj)
        if obj["spec"].get("suspend"):
            return False
        status = obj.get("status", {})
        revisions = [self.revision] if obj["kind"] == "Kustomization" else [
            chart.get("status", {}).get("artifact", {}).get("revision")
            for chart in self.items("HelmChart")
            if status.get("helmChart") == f"{namespace_of(chart)}/{chart['metadata']['name']}"]
        return (readiness(obj).get("status") != "True" or "deletionTimestamp" in obj["metadata"]
                or status.get("observedGeneration") != obj["metadata"]["generation"]
                or status.get("lastAttemptedRevision") not in revisions)

    def is_pod_of(self, workload: Json, pod: Json) -> bool:
        """A Job that is made again has another selector."""
        if workload["kind"] == "Job":
            return bool(pod["metadata"]["labels"].get("job-name") == workload["metadata"]["name"])
        return super().is_pod_of(workload, pod)

    def clean_up(self) -> None:
        for kind in DEFINITIONS:
            for obj in self.items(kind):
                self.plane.call("PATCH", self.plane.url(obj), {"spec": {"suspend": True}})
        time.sleep(self.pause)
        for obj in self.mirror.items(self.scope):
            if is_applied(obj):
                self.remove(obj)
        super().clean_up()

    def differences(self, seen: Observation, report: Json) -> Iterator[str]:
        changes = {identity(change["object"]): change for change in report["changes"]}
        failed = [seen.at_rest[key] for key in seen.stalled
                  if seen.at_rest[key]["kind"] in DEFINITIONS]
        if not failed:
            if not any(each["rule"] in RACES for each in report["findings"]):
                yield from self.object_differences(seen, changes, report)
            return
        # The report also shows what a failed reconciliation does not get to.
        if not any(each["level"] == "error" or each["rule"] in MAY_FAIL
                   for each in report["findings"]):
            yield failure(failed[0])
        for key, change in changes.items():
            is_lost = self.actions.get(key) in ("delete", "recreate")
            if change["verdict"] == "denied" and is_lost != (change["action"] == "recreate"):
                yield f"{key} {'is' if is_lost else 'is not'} deleted before it is refused"

    def object_differences(self, seen: Observation, changes: Json, report: Json) -> Iterator[str]:
        predicted = {identity(effect["object"]): effect["action"] for effect in report["effects"]}
        predicted |= {key: change["action"] for key, change in changes.items()}
        for key in predicted | self.actions:
            ours, real = predicted.get(key, "none").replace("orphan", "none"), self.actions.get(key)
            if ours != (real or "none") and self.is_compared(key, seen, predicted):
                yield f"{key} has the action {real or 'none'}, not {ours}"
            elif real == "update":
                yield from diff_differences(key, changes[key], seen.at_rest[key])

    def is_compared(self, key: str, seen: Observation, predicted: Json) -> bool:
        """Not what goes with its namespace, which a report does not list one by one."""
        return predicted.get(f"Namespace/{key.split('/')[1]}") != "delete" or key.count("/") == 1


def action_between(old: Json | None, new: Json | None) -> str:
    if not old or not new:
        return "create" if new else "delete"
    if old["metadata"]["uid"] != new["metadata"]["uid"]:
        return "recreate"
    return "update" if essence(old) != essence(new) else "none"


def diff_differences(key: str, change: Json, stored: Json) -> Iterator[str]:
    for edit in change.get("diff", []) if stored["kind"] != "Secret" else ():
        for path, value in scalars(edit["after"], edit["path"]).items() if "after" in edit else ():
            real = resolve_pointer(stored, path, None)
            if real is not None and value != "(hidden)" and amount(real) != amount(value):
                yield f"{key} {path} is {real!r}, not {value!r}"


SYSTEM = System("kustomize-controller v1.9.4", start, FluxPlayer, random_case)
