"""A check in git reads only what can matter, and an audit only what each commit changes. Neither
may alter a report: both must say what --old says, which parses and renders everything."""

import json
import random

import pytest
import yaml
from conftest import Folder
from manifests import config_map, deployment, documents, kustomization, pod_quota
from samples import example, rules_of

NAMESPACES = ["shop", "mail", None]
COMMITS = 10
STYLES = [
    lambda text: text,
    lambda text: text,
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("namespace: shop", 'namespace: "sh\\x6fp"'),
    lambda text: text.replace("namespace: mail", "namespace:\n    mail"),
    lambda text: text.replace("  namespace: shop", "  <<: {namespace: shop}"),
    lambda text: json.dumps(yaml.safe_load(text), indent=1) + "\n",
]


def random_object(rng, name, namespace):
    return rng.choice(STYLES)(rng.choice([
        deployment(name, rng.randrange(1, 4), namespace),
        deployment(name, rng.randrange(1, 4), namespace),
        config_map(name, rng.randrange(3), namespace)]))


def random_edit(rng):
    slot = rng.randrange(6)
    namespace = NAMESPACES[slot % 3]
    root = rng.choice(["prod", "test"])
    quota = rng.choice(STYLES)(pod_quota(rng.randrange(2, 9), namespace or "default"))
    security = f"pod-security.kubernetes.io/enforce: {rng.choice(['baseline', 'restricted'])}"
    return rng.choice([
        {f"plain/{slot % 2}/{slot}.yaml": documents(
            *(random_object(rng, f"app-{slot}-{i}", namespace) for i in range(rng.randrange(3))))},
        {f"plain/{slot % 2}/{slot}.yaml": random_object(rng, f"app-{slot}-0", namespace)},
        {f"plain/quota-{slot % 3}.yaml": quota},
        {"plain/namespace.yaml": "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: mail\n"
                                 f"  labels:\n    {security}\n"},
        {"base/web.yaml": deployment("web", rng.randrange(1, 5))},
        {f"{root}/quota.yaml": pod_quota(rng.randrange(1, 5))},
        {"common/settings.yaml": config_map("settings", rng.randrange(3))},
        {f"{root}/kustomization.yaml": kustomization(
            "../base", *rng.sample(["quota.yaml", "../common/settings.yaml"], rng.randrange(3)))},
        {"README.md": str(rng.random())},
    ])


def essence(report):
    return {member: sorted(json.dumps(item, sort_keys=True) for item in report[member])
            for member in ("changes", "effects", "quotas", "findings")}


@pytest.mark.parametrize("seed", range(6))
def test_skipping_never_alters_a_report(repo, tmp_path, seed):
    rng = random.Random(seed)
    files = {"base/kustomization.yaml": kustomization("web.yaml", "../common/fixed.yaml"),
             "base/web.yaml": deployment("web"), "common/fixed.yaml": config_map("fixed"),
             "common/settings.yaml": config_map("settings"),
             "keeps/kustomization.yaml": kustomization("../common/settings.yaml")}
    for root in "prod", "test":
        files[f"{root}/kustomization.yaml"] = kustomization("../base", "quota.yaml")
        files[f"{root}/quota.yaml"] = pod_quota(3)
    if seed % 2:
        files[".preadmit.yaml"] = ("clusters:\n" + "".join(
            f"  - {{name: {name}, paths: [{name}]}}\n" for name in ("plain", "prod", "test")))
        files["plain/first.yaml"] = config_map("first")
    old, new = Folder(tmp_path / "old"), Folder(tmp_path / "new")
    expected = {}
    for number in range(COMMITS):
        for _ in range(rng.randrange(1, 4) if number else 25):
            files.update(random_edit(rng))
        saved = {path: text.encode() for path, text in files.items()}
        new.write(saved)
        repo.write(saved).git("add", "--all")
        if number:
            staged = repo.check("--staged")
            assert staged == repo.check("--threads", "1")
            # Both sides are shown under the same names, as they are in git.
            whole = new.run("check", "--format", "json", "--old", old.path).out
            assert essence(staged) == essence(json.loads(whole.replace(f"{old.path}/", "")))
        commit = repo.commit()
        expected[commit] = repo.check("--head", commit)
        old.write(saved)

    for report in repo.audit():
        assert expected.pop(report.pop("commit")["id"]) == report
    assert not any(report["changes"] or report["findings"] for report in expected.values())


def test_a_rollout_in_another_namespace_is_found_though_its_file_is_not_read(repo):
    example(repo)
    repo.edit("apps/web-rollout.yaml", "namespace: shop", "namespace: default")
    repo.commit()
    for old, new in ("1.4.0", "1.5.0"), ("1.5.0", "1.6.0"):
        repo.edit("apps/web.yaml", old, new)
        assert rules_of(repo.check()) == ["rollout/dangling-ref"]
        repo.commit()
    assert [rules_of(report) for report in repo.audit("HEAD~2..")] == [["rollout/dangling-ref"]] * 2
