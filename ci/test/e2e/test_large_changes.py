"""A large change is predicted in parts, which must give the report of the whole."""

import json
import random

import pytest
from manifests import config_map, deployment, documents
from test_properties import corpus

FAULTS = [("maxSurge: 25%", "maxSurge: lots"), ("key: MAX_RETRIES", "key: MAX_RETRY"),
          ("runAsNonRoot: true", "runAsNonRoot: false"), ("replicas: ", "replicas: 9"),
          ("targetPort: http", "targetPort: htp"), ("kind: ConfigMap", "kind: Widget")]


def node_port(namespace):
    return f"""
        apiVersion: v1
        kind: Service
        metadata: {{name: outside, namespace: {namespace}}}
        spec: {{type: NodePort, ports: [{{port: 80, nodePort: 30080}}]}}
    """


def faulty_corpus(folder, objects=900):
    tree, chance = corpus(folder, "tree", objects), random.Random(1)
    for file in sorted(tree.path.rglob("*-*.yaml")):
        if chance.random() < 0.3:
            file.write_text(file.read_text().replace(*chance.choice(FAULTS)))
    return tree


def test_the_parts_of_a_large_change_give_the_report_of_the_whole(folder):
    tree = faulty_corpus(folder)
    in_parts = tree.check("--all", "--threads", 4)
    # A node port must be free in every namespace, so with one the change is predicted whole.
    whole = tree.write({"outside.yaml": node_port("elsewhere")}).check("--all")
    whole["changes"] = [change for change in whole["changes"]
                        if change["object"]["name"] != "outside"]
    assert len({finding["rule"] for finding in whole["findings"]}) >= 5
    for member in ("changes", "findings", "effects", "quotas", "skipped"):
        assert in_parts[member] == whole[member]
    assert sorted(in_parts["assumptions"]) == sorted(whole["assumptions"])


HOME = "teams/team-1/shop-1/"
MUTATION = """
    apiVersion: kyverno.io/v1
    kind: Policy
    metadata:
      name: label
      namespace: shop-1
    spec:
      rules:
        - name: label
          match: {any: [{resources: {kinds: [Deployment]}}]}
          mutate: {patchStrategicMerge: {metadata: {labels: {seen: "yes"}}}}
"""
EXTRA_FILES = {
    "none": {},
    "mutation": {HOME + "policy.yaml": MUTATION},
    "syntax error": {HOME + "broken.yaml": config_map("broken", "1", "shop-1") + " x: [\n"},
    "duplicate": {HOME + "two.yaml": documents(*(config_map("two", n, "shop-1") for n in "12"))},
    "patch": {HOME + "patch.yaml": deployment("p", 1, "shop-1").replace("selector", "other")},
    "two namespaces": {"both.yaml": documents(config_map("a", "1", "shop-1"), config_map("z"))},
    "node port": {"outside.yaml": node_port("elsewhere")},
    "suppression": {HOME + "quiet.yaml": "# preadmit: ignore no/such-rule\n" + config_map("q")},
    "config": {".preadmit.yaml": "clusters: [{name: prod, paths: [teams]}]\n",
               HOME + "broken.yaml": config_map("broken", "1", "shop-1") + " x: [\n"},
}


@pytest.mark.parametrize("extra", EXTRA_FILES)
def test_very_many_files_give_the_same_report_when_each_is_parsed_late(folder, extra):
    tree = faulty_corpus(folder, 3500).write(EXTRA_FILES[extra])
    assert len(list(tree.path.rglob("*.yaml"))) > 1000
    late = tree.run("check", "--all", "--verbose", "--report", "json=../late.json")
    # To write the objects, mutate keeps them all.
    kept = tree.run("mutate", "--all", "--verbose", "--report", "json=../kept.json")
    assert (late.status, late.out) == (kept.status, kept.err)
    assert tree.read("../late.json") == tree.read("../kept.json")
    admitted = [change for change in json.loads(tree.read("../late.json"))["changes"]
                if change["verdict"] != "denied"]
    assert kept.out.count("\nkind: ") == len(admitted) > 3000


def test_namespaces_that_are_far_apart_still_meet(folder):
    tree = corpus(folder, "tree", 900)
    tree.write({"a.yaml": node_port("shop-1"), "z.yaml": node_port("elsewhere")})
    denied = [change["object"] for change in tree.check("--all")["changes"]
              if change["verdict"] == "denied"]
    assert [(each["namespace"], each["name"]) for each in denied] == [("elsewhere", "outside")]


def test_a_new_policy_holds_in_every_part(folder):
    tree = corpus(folder, "tree", 900)
    tree.write({"policy.yaml": """
        apiVersion: kyverno.io/v1
        kind: ClusterPolicy
        metadata: {name: no-services}
        spec:
          validationFailureAction: Enforce
          rules:
            - name: deny
              match: {any: [{resources: {kinds: [Service]}}]}
              validate: {deny: {}}
    """})
    verdicts = {change["verdict"] for change in tree.check("--all")["changes"]
                if change["object"]["kind"] == "Service"}
    assert verdicts == {"denied"}


def namespaces(*names):
    return "".join(f"---\napiVersion: v1\nkind: Namespace\nmetadata: {{name: {name}}}\n"
                   for name in names)


def many_config_maps(folder, *names):
    return {f"{folder}/{name}.yaml": "".join(
        f"---\napiVersion: v1\nkind: ConfigMap\nmetadata: {{name: c{n}, namespace: {name}}}\n"
        for n in range(300)) for name in names}


def test_what_one_namespace_had_generated_in_another_counts(repo):
    repo.commit({"all/namespaces.yaml": namespaces("a", "z"), "all/policy.yaml": """
        apiVersion: kyverno.io/v1
        kind: ClusterPolicy
        metadata: {name: quota}
        spec:
          rules:
            - name: quota
              match: {any: [{resources: {kinds: [ServiceAccount], names: [tenant]}}]}
              generate: {apiVersion: v1, kind: ResourceQuota, name: q, namespace: z,
                         data: {spec: {hard: {configmaps: "300"}}}}
        ---
        apiVersion: v1
        kind: ServiceAccount
        metadata: {name: tenant, namespace: a}
    """})
    report = repo.write(many_config_maps("all", "a", "z")).check()
    assert "quota/exceeded" in [finding["rule"] for finding in report["findings"]]


def test_what_is_said_once_for_an_application_is_not_said_for_each_part(repo):
    repo.commit({"app/namespaces.yaml": namespaces("a", "m", "z"), "argo.yaml": """
        apiVersion: argoproj.io/v1alpha1
        kind: AppProject
        metadata: {name: p, namespace: argocd}
        spec:
          sourceRepos: ["*"]
          destinations: [{server: "*", namespace: "*"}]
          namespaceResourceBlacklist: [{group: "", kind: ConfigMap}]
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: app, namespace: argocd}
        spec:
          project: p
          source: {repoURL: "https://git.example.com/r.git", path: app}
          destination: {server: "https://kubernetes.default.svc", namespace: a}
    """})
    report = repo.write(many_config_maps("app", "a", "m", "z")).check()
    assert [finding["rule"] for finding in report["findings"]] == ["reference/forbidden-by-project"]
