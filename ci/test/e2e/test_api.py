"""What the way from a manifest to the stored object says, beyond the verdicts of the cases."""

import json

import pytest

LABELS = {"app": "web"}


def manifest(api_version, kind, name="web", **fields):
    return json.dumps({"apiVersion": api_version, "kind": kind, "metadata": {"name": name},
                       **fields}, indent=1)


def deployment(container=None, pod=None, api_version="apps/v1", **spec):
    containers = [{"name": "web", "image": "web:1", **(container or {})}]
    template = {"metadata": {"labels": LABELS}, "spec": {"containers": containers, **(pod or {})}}
    return manifest(api_version, "Deployment",
                    spec={"selector": {"matchLabels": LABELS}, "template": template, **spec})


def definition(api_version="apiextensions.k8s.io/v1", **spec):
    return manifest(api_version, "CustomResourceDefinition", "caches.example.com", spec={
        "group": "example.com", "names": {"kind": "Cache", "plural": "caches"}, **spec})


def versions(size):
    schema = {"type": "object", "properties": {"size": size, "note": {"type": "string"}}}
    return [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}]


def create(folder, text, *args):
    return folder.write({"new.json": text}).check("new.json", *args)


def update(folder, old, new, *args):
    return folder.write({"old.json": old, "new.json": new}).check(
        "--old", "old.json", "new.json", *args)


def rules(report):
    return [finding["rule"] for finding in report["findings"]]


@pytest.mark.parametrize("text, fix", [
    (deployment({"imagePullpolicy": "Always"}), "rename it to imagePullPolicy"),
    (deployment({"volumes": [{"name": "v"}]}), "move it to spec.template.spec"),
    (deployment({"limits": {"cpu": 1}}), "move it to spec.template.spec.containers[0].resources"),
    (deployment({"securityContext": {"fsGroup": 1}}),
     "move it to spec.template.spec.securityContext"),
    (deployment(pod={"image": "web:1"}, containers=[{}]), "move it to spec.template.spec"),
    (deployment(pod={"volumes": [{"name": "v", "secret": {"name": "s"}}]}),
     "rename it to secretName, or remove it"),
    (deployment(replicas="2"), "remove the quotes"),
    (deployment({"env": [{"name": "A", "value": 1}]}), "put it in quotes"),
    (manifest("v1", "Configmap"), "use ConfigMap"),
    (manifest("batch/v1beta1", "CronJob"), "use batch/v1"),
])
def test_the_fix_names_what_was_meant(folder, text, fix):
    assert fix in [finding["fix"] for finding in create(folder, text)["findings"]]


@pytest.mark.parametrize("release, expected", [
    ("1.27", ["api/unknown-field"]), ("1.28", ["api/gated-field"]), ("1.29", []),
])
def test_a_field_follows_its_release_and_gate(folder, release, expected):
    sidecar = {"initContainers": [{"name": "proxy", "image": "p:1", "restartPolicy": "Always"}]}
    assert rules(create(folder, deployment(pod=sidecar), "--kube-version", release)) == expected


@pytest.mark.parametrize("version, release, expected", [
    ("v2", "1.22", ["api/not-served"]), ("v2", "1.23", []), ("v2beta2", "1.22", []),
    ("v2beta2", "1.25", ["api/deprecated"]), ("v2beta2", "1.26", ["api/removed"]),
])
def test_a_version_follows_its_release(folder, version, release, expected):
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    scaler = manifest(f"autoscaling/{version}", "HorizontalPodAutoscaler",
                      spec={"scaleTargetRef": target, "maxReplicas": 2})
    found = rules(create(folder, scaler, "--kube-version", release))
    assert [rule for rule in found if rule.startswith("api/")] == expected


def test_a_newer_release_is_an_assumption(folder):
    report = create(folder, deployment(), "--kube-version", "1.99")
    assert any("1.99" in assumption for assumption in report["assumptions"])
    assert rules(report) == []


def test_a_removal_is_not_held_against_an_earlier_commit(repo):
    for replicas, year in ((1, 2018), (2, 2019), (3, 2020)):
        text = deployment(api_version="apps/v1beta2", replicas=replicas)
        repo.commit({"web.json": text}, date=f"{year}-01-01T12:00:00Z")
    assert [rules(report) for report in repo.audit()] == [[], [], ["api/removed"]]


def test_a_beta_workload_may_move_to_the_selector_that_it_had_by_default(folder):
    report = update(folder, deployment(api_version="apps/v1beta1", selector=None), deployment())
    assert rules(report) == []


def test_a_kind_without_its_definition_is_skipped(folder):
    report = create(folder, manifest("example.com/v1", "Cache", size="any"))
    assert rules(report) == []
    assert "CustomResourceDefinition" in report["skipped"][0]["reason"]


@pytest.mark.parametrize("crd, expected", [
    (definition(scope="Namespaced", versions=versions({})), ["crd/invalid-schema"]),
    (definition("apiextensions.k8s.io/v1beta1", version="v1"), ["api/removed"]),
])
def test_a_denied_definition_does_not_cascade(folder, crd, expected):
    assert rules(create(folder, crd + "\n---\n" + manifest("example.com/v1", "Cache"))) == expected


def test_an_untouched_beta_definition_denies_nothing(folder):
    folder.write({"crd.json": definition("apiextensions.k8s.io/v1beta1", version="v1")})
    report = create(folder, manifest("example.com/v1", "Cache"), "--context", "crd.json")
    assert rules(report) == []


@pytest.mark.parametrize("release, expected", [("1.29", ["crd/invalid-value"]), ("1.30", [])])
def test_ratcheting_starts_with_its_release(folder, release, expected):
    crd = definition(scope="Namespaced", versions=versions({"type": "integer", "maximum": 3}))
    old, new = (manifest("example.com/v1", "Cache", size=5, note=note) for note in "ab")
    folder.write({"crd.json": crd})
    report = update(folder, old, new, "--context", "crd.json", "--kube-version", release)
    assert rules(report) == expected


def variables(*values):
    return deployment({"env": [{"name": "A", "value": value} for value in values]})


@pytest.mark.parametrize("old, new", [
    (variables("1"), variables("1", "2")),
    (variables("1", "2"), variables("1")),
    (variables("1", "2"), variables("1", "3")),
    (deployment(pod={"serviceAccountName": "web"}), deployment()),
    (manifest("v1", "Secret", stringData={"a": "x", "b": "y"}),
     manifest("v1", "Secret", stringData={"a": "x"})),
    (manifest("v1", "Service", spec={"clusterIP": "None", "ports": [{"port": 80}]}),
     manifest("v1", "Service", spec={"ports": [{"port": 80}]})),
])
def test_an_edit_that_apply_loses_is_a_warning(folder, old, new):
    report = update(folder, old, new)
    assert "apply/lost-edit" in rules(report)
    assert report["changes"][0]["verdict"] == "admitted"


def test_entries_of_one_key_are_no_loss_while_they_stay(folder):
    ports = [{"name": "a", "port": 53}, {"name": "b", "port": 53, "protocol": "UDP"}]
    old, new = (manifest("v1", "Service", spec={"ports": ports, "selector": {"app": app}})
                for app in "ab")
    assert not [rule for rule in rules(update(folder, old, new)) if rule.startswith("apply/")]
