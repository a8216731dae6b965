"""`preadmit render` prints what kustomize was recorded to print, and `check` follows its inputs."""

import pytest
import yaml
from conftest import ROOT

RECORDINGS = sorted((ROOT / "testdata/kustomize").glob("*.yaml"))

WEB = """
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
            - {name: web, image: "web:1", envFrom: [{configMapRef: {name: settings}}]}
    """


@pytest.mark.parametrize("file", RECORDINGS, ids=lambda file: file.stem)
def test_renders_as_kustomize_does(folder, file):
    recording = yaml.safe_load(file.read_text(encoding="utf-8"))
    folder.write({path: text.encode() for path, text in recording["files"].items()})
    result = folder.run("render", ".")
    assert result.status == 0, result.err
    assert list(yaml.safe_load_all(result.out)) == list(yaml.safe_load_all(recording["output"]))


@pytest.fixture
def overlays(repo):
    repo.commit({
        "base/kustomization.yaml": """
            resources: [web.yaml]
            configMapGenerator: [{name: settings, envs: [settings.env]}]
            """,
        "base/settings.env": "MODE=fast\n",
        "base/web.yaml": WEB,
        "prod/kustomization.yaml": "namespace: shop\nresources: [../base]\n",
        "test/kustomization.yaml": "namespace: shop\nresources: [../base]\n",
    })
    return repo


def test_a_new_hash_is_a_create_a_delete_and_a_new_revision(overlays):
    overlays.write({"base/settings.env": "MODE=safe\n"})
    changes = overlays.check("--cluster", "prod")["changes"]
    assert sorted((change["object"]["kind"], change["action"]) for change in changes) == [
        ("ConfigMap", "create"), ("ConfigMap", "delete"), ("Deployment", "update")]
    assert [change["pods"]["newRevision"] for change in changes if "pods" in change] == [True]


def test_every_overlay_follows_the_base_that_they_share(overlays):
    overlays.commit({"base/settings.env": "MODE=safe\n"})
    overlays.commit({"base/web.yaml": WEB.replace("web:1", "web:2")})
    assert [sorted({change["cluster"] for change in report["changes"]})
            for report in overlays.audit()] == [["prod", "test"]] * 3


def test_a_denial_lands_on_the_line_of_the_kustomization(overlays):
    overlays.edit("prod/kustomization.yaml", "shop\n", "shop\ncommonLabels:\n  tier: front\n")
    [finding] = [found for found in overlays.check()["findings"] if found["level"] == "error"]
    assert finding["rule"] == "api/immutable-field"
    assert finding["location"]["file"] == "prod/kustomization.yaml"


def test_a_broken_base_is_one_finding_and_deletes_nothing(overlays):
    overlays.write({"base/web.yaml": None})
    report = overlays.check()
    assert [finding["rule"] for finding in report["findings"]] == ["kustomize/missing-file"]
    assert report["changes"] == []


def test_a_remote_base_is_skipped_and_deletes_nothing(overlays):
    overlays.edit("prod/kustomization.yaml", "../base", "https://example.com/shop.git//base")
    report = overlays.check("--cluster", "prod")
    assert [skipped["file"] for skipped in report["skipped"]] == ["prod/kustomization.yaml"]
    assert report["changes"] == report["findings"] == []


def test_a_file_that_only_a_transformer_names_is_followed(overlays):
    overlays.commit({
        "prod/kustomization.yaml": "resources: [../base]\ntransformers: [scale.yaml]\n",
        "prod/scale.yaml": """
            {apiVersion: builtin, kind: PatchTransformer, metadata: {name: scale},
             path: ../patches/scale.yaml, target: {name: web}}
            """,
        "patches/scale.yaml": "[{op: add, path: /spec/replicas, value: 2}]",
    })
    overlays.edit("patches/scale.yaml", "2", "3")
    assert [change["pods"]["after"] for change in overlays.check()["changes"]] == [3]


def test_an_audit_does_not_hold_kustomize_5_against_older_commits(repo):
    for name, year in (("a", 2022), ("b", 2024)):
        repo.commit({f"{name}/kustomization.yaml": "{resources: [m.yaml], patches: [m.yaml]}\n",
                     f"{name}/m.yaml":
                         f"{{apiVersion: v1, kind: Secret, metadata: {{name: {name}}}}}"},
                    date=f"{year}-06-01T12:00:00Z")
    assert [(len(report["changes"]), len(report["findings"])) for report in repo.audit()] == [
        (1, 0), (1, 1)]


def test_a_patch_that_no_kustomization_names_is_no_object(folder):
    patch = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 2}}"
    report = folder.write({"patches/web.yaml": patch}).check()
    assert (len(report["skipped"]), report["findings"]) == (1, [])
