"""What differs between the releases of Kubernetes, and what is said where none is named."""

import json

import pytest
import yaml

from conftest import ROOT
from manifests import errors
from test_api import definition, deployment, manifest, versions

RELEASES = ("1.34", "1.35", "1.36", "1.37")
MOUNT = {"volumeMounts": [{"name": "v", "mountPath": "/v"}]}


def volume(**source):
    return {"volumes": [{"name": "v", **source}]}


def service(name="web", **spec):
    return manifest("v1", "Service", name, spec={"ports": [{"port": 80}], **spec})


def restarts(action):
    return {"restartPolicy": "Never", "restartPolicyRules": [
        {"action": action, "exitCodes": {"operator": "In", "values": [1]}}]}


def init(**fields):
    return {"initContainers": [{"name": "setup", "image": "setup:1", **fields}]}


def block(cidr):
    return manifest("networking.k8s.io/v1", "NetworkPolicy",
                    spec={"egress": [{"to": [{"ipBlock": {"cidr": cidr}}]}]})


def job(cpu, suspend=True, **pod):
    container = {"name": "web", "image": "web:1", "resources": {"requests": {"cpu": cpu}}}
    return manifest("batch/v1", "Job", spec={"suspend": suspend, "template": {
        "spec": {"restartPolicy": "Never", "containers": [container], **pod}}})


def enforcing(level, text):
    namespace = json.loads(manifest("v1", "Namespace", "default"))
    namespace["metadata"]["labels"] = {"pod-security.kubernetes.io/enforce": level}
    return f"{json.dumps(namespace)}\n---\n{text}"


def policy(kind, **spec):
    rule = {"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"],
            "resources": ["pods"]}
    return manifest("admissionregistration.k8s.io/v1", kind,
                    spec={"matchConstraints": {"resourceRules": [rule]}, **spec})


def validating(expression):
    return policy("ValidatingAdmissionPolicy", validations=[{"expression": expression}])


def custom(size_schema, size):
    return (definition(scope="Namespaced", versions=versions(size_schema)) + "\n---\n"
            + manifest("example.com/v1", "Cache", size=size))


def with_default_request(text):
    limits = [{"type": "Container", "defaultRequest": {"cpu": "100m"}}]
    return "\n---\n".join([manifest("v1", "LimitRange", spec={"limits": limits}), text,
                           manifest("v1", "ResourceQuota", spec={"hard": {"cpu": "500m"}})])


FROM_FILE = {"env": [{"name": "A", "valueFrom": {
    "fileKeyRef": {"volumeName": "v", "path": "a.env", "key": "A"}}}]}
SYSCTL = {"securityContext": {"sysctls": [{"name": "net.ipv4.tcp_notsent_lowat", "value": "1"}]}}
UNMASKED = {"securityContext": {"procMount": "Unmasked"}}
RESIZE = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
MUTATION = {"patchType": "ApplyConfiguration", "applyConfiguration": {"expression": "Object{}"}}

# The old manifest, the new one, the releases that refuse it, and the one that a warning names.
CHANGES = {
    "service name": (None, service("3d"), "34 35", "1.36"),
    "bad service name": (None, service("3_d"), "34 35 36 37", None),
    "env file": (None, deployment(FROM_FILE, volume(emptyDir={})), "34", "1.35"),
    "env file elsewhere": (None, deployment(FROM_FILE), "34 35 36 37", None),
    "host name": (None, deployment(pod={"hostnameOverride": "a_b"}), "35 36 37", "1.35"),
    "restart action": (None, deployment(restarts("RestartAllContainers")), "35", "1.35"),
    "bad restart action": (None, deployment(restarts("Stop")), "35 36 37", "1.35"),
    "init resize": (None, deployment(pod=init(resizePolicy=RESIZE)), "36 37", "1.36"),
    "kept init resize": (deployment(pod=init(resizePolicy=RESIZE)),
                         deployment(pod=init(resizePolicy=RESIZE), minReadySeconds=5), "", None),
    "image volume": (None, deployment(MOUNT, volume(image={})), "35 36 37", "1.35"),
    "alpha field": (None, deployment(MOUNT, volume(emptyDir={"mode": 448})), "34 35 36", "1.37"),
    "mount option": (None, deployment(pod={"securityContext": {
        "seLinuxChangePolicy": "MountOption"}}), "34 35 36", "1.37"),
    "signer": (None, deployment(MOUNT, volume(projected={"sources": [{"clusterTrustBundle": {
        "signerName": "web", "path": "ca"}}]})), "37", "1.37"),
    "host bits": (None, block("192.0.2.5/24"), "36 37", "1.36"),
    "leading zero": (None, service(externalIPs=["192.0.2.05"]), "36 37", "1.36"),
    "kept leading zero": (service(externalIPs=["192.0.2.05"]),
                          service(externalIPs=["192.0.2.05", "192.0.2.6"]), "", None),
    "suspended job": (job("1"), job("2"), "34 35", "1.36"),
    "running job": (job("1", False), job("2", False), "34 35 36 37", None),
    "dropped field of a job": (job("1", False, hostnameOverride="a"),
                               job("1", False, hostnameOverride="b"), "35 36 37", "1.35"),
    "that and a kept one": (job("1", False, hostnameOverride="a"),
                            job("2", False, hostnameOverride="b"), "34 35 36 37", None),
    "pod's own limit": (None, with_default_request(
        deployment(pod={"resources": {"limits": {"cpu": "1"}}})), "34 35 36", None),
    "user namespace": (None, enforcing("baseline", deployment(UNMASKED, {"hostUsers": False})),
                       "34", "1.35"),
    "sysctl": (None, enforcing("baseline", deployment(pod=SYSCTL)), "34 35 36", "1.37"),
    "new kind": (None, policy("MutatingAdmissionPolicy", reinvocationPolicy="Never",
                              mutations=[MUTATION]), "34 35", "1.36"),
    "new field": (None, manifest("storage.k8s.io/v1", "CSIDriver", spec={
        "tokenRequests": [{"audience": "a"}], "serviceAccountTokenInSecrets": True}), "34", "1.35"),
    "removed version": (None, manifest("storage.k8s.io/v1beta1", "VolumeAttributesClass",
                                       driverName="disk", parameters={"a": "b"}), "37", "1.37"),
    "function in a policy": (None, validating("[2, 1].sort()[0] == 1"), "34", "1.35"),
    "function of the last release": (None, validating("[1].includes(1)"), "34 35 36 37", None),
    "function in a schema": (None, custom({"type": "integer", "x-kubernetes-validations": [
        {"rule": "[self, 9].sort()[0] == self"}]}, 1), "34", "1.35"),
    "int32": (None, custom({"type": "integer", "format": "int32"}, 2 ** 31), "36 37", "1.36"),
}


def check(folder, old, new, *args):
    folder.write({"old.yaml": old or "", "new.yaml": new})
    return folder.check("--old", "old.yaml", "new.yaml", *args)


def refusing_releases(folder, old, new, *args):
    return [release for release in RELEASES
            if errors(check(folder, old, new, *args, "--kube-version", release))]


@pytest.mark.parametrize("name", CHANGES)
def test_without_a_release_only_what_all_refuse_is_an_error(folder, name):
    old, new, refusing, deciding = CHANGES[name]
    assert refusing_releases(folder, old, new) == [f"1.{minor}" for minor in refusing.split()]
    report = check(folder, old, new)
    assert bool(errors(report)) == (len(refusing.split()) == len(RELEASES))
    assert not deciding or any(finding["level"] == "warning" and deciding in finding["message"]
                               for finding in report["findings"])


@pytest.mark.parametrize("path", sorted((ROOT / "testdata/cases/releases").glob("*.yaml")),
                         ids=lambda path: path.stem)
def test_a_case_that_some_release_admits_is_no_error_without_one(folder, path):
    for case in yaml.load_all(path.read_text(), yaml.CSafeLoader):
        change = case.get("before"), case["after"]
        refusing = refusing_releases(folder, *change)
        report = check(folder, *change)
        assert bool(errors(report)) == (len(refusing) == len(RELEASES))
        said = [finding["message"] for finding in report["findings"]] + report["assumptions"]
        assert not refusing or errors(report) or any("1.3" in text for text in said)


DROPPED = {
    "field": lambda n: deployment(pod={"hostnameOverride": f"web-{n}"}),
    "stop signal": lambda n: deployment({"lifecycle": {"stopSignal": f"SIGUSR{n}"}}),
    "image volume": lambda n: deployment(MOUNT, volume(image={"reference": f"models:{n}"})),
    "restart policy": lambda n: deployment({"restartPolicy": ("Never", "OnFailure")[n - 1]}),
    "proc mount": lambda n: deployment(
        {"securityContext": {"procMount": ("Default", "Unmasked")[n - 1]}}),
    "foreign source": lambda n: manifest("v1", "PersistentVolumeClaim", spec={
        "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}},
        "dataSourceRef": {"kind": "PersistentVolumeClaim", "name": "a", "namespace": f"n{n}"}}),
}


@pytest.mark.parametrize("flags", [(), ("--server-side",)])
@pytest.mark.parametrize("name", DROPPED)
def test_an_edit_of_a_dropped_field_changes_nothing(folder, name, flags):
    release = "1.32" if name == "proc mount" else "1.34"
    report = check(folder, DROPPED[name](1), DROPPED[name](2), "--kube-version", release, *flags)
    assert [(each["action"], each["verdict"]) for each in report["changes"]] == [
        ("none", "admitted")]


def test_a_field_that_a_later_release_keeps_is_a_new_revision(folder):
    edit = DROPPED["image volume"](1), DROPPED["image volume"](2)
    for flags in (), ("--kube-version", "1.35"):
        assert check(folder, *edit, *flags)["changes"][0]["pods"]["newRevision"]
