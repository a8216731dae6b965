"""What holds for any input, tried on the cases and on the generated corpus."""

import random
import re
import sys

import pytest
import yaml

from conftest import ROOT, Folder
from manifests import actions, deployment

CASE_FILES = sorted((ROOT / "testdata/cases").rglob("*.yaml"))


def sample(count):
    cases = [case for file in random.Random(1).sample(CASE_FILES, count)
             for case in yaml.load_all(file.read_text(), yaml.CSafeLoader)]
    return [case for case in cases if case.get("after")]


def corpus(folder, *arguments):
    made = folder.call(sys.executable, "-B", ROOT / "ci/bench/corpus.py", *arguments, "corpus")
    assert made.status == 0, made.err
    return Folder(folder.path / "corpus")


def without_places(value):
    if isinstance(value, dict):
        return {key: without_places(member) for key, member in value.items() if key != "location"}
    if isinstance(value, list):
        return sorted((without_places(item) for item in value), key=repr)
    return re.sub(r"\S+\.yaml:\d+:\d+", "", value) if isinstance(value, str) else value


def test_a_state_against_itself_is_no_change(folder):
    for case in sample(60):
        folder.write({"old.yaml": case["after"].encode(), "new.yaml": case["after"].encode()})
        report = folder.check(*case.get("args", []), "--old", "old.yaml", "new.yaml")
        assert report["changes"] == report["effects"] == report["quotas"] == []
        assert all(finding["rule"].startswith("input/") for finding in report["findings"])


def test_the_order_of_files_does_not_alter_a_report(folder):
    shuffler = random.Random(1)
    for number, case in enumerate(sample(60)):
        documents = re.split(r"(?m)^---\n", case["after"])
        place = Folder(folder.path / str(number))
        place.write({f"{state}.yaml": (case.get(state) or "").encode()
                     for state in ("before", "live")})
        reports = []
        for _ in range(2):
            place.write({f"new/{n:03}.yaml": text.encode() for n, text in enumerate(documents)})
            report = place.check(*case.get("args", []), "--old", "before.yaml",
                                 "--live", "live.yaml", "new")
            counted = {key: len(report[key]) for key in ("skipped", "files")}
            reports.append(without_places({**report, **counted}))
            documents = shuffler.sample(documents, len(documents))[::-1]
        assert reports[0] == reports[1], case["about"]


@pytest.mark.parametrize("command", [["check", "--all"], ["check", "--base", "HEAD~30"], ["audit"]])
def test_the_number_of_threads_does_not_alter_a_report(folder, command):
    repository = corpus(folder, "repo", 800, 40)
    one, many = (repository.run(*command, "--format", "json", "--threads", n) for n in (1, 8))
    assert (one.status, many.status) == (0, 0)
    assert one.out == many.out


def test_a_sound_history_raises_no_alarm(folder):
    reports = corpus(folder, "repo", 300, 200).audit()
    assert len(reports) > 150
    rules = {finding["rule"] for report in reports for finding in report["findings"]}
    assert "rollout/gated" in rules
    assert not any(report["summary"]["error"] for report in reports)


def test_an_audit_adds_up_each_quota_as_a_check_of_that_commit_does(repo):
    """An audit carries what pods cost, until something that bears on the cost changes."""
    def policy(kind, name, body, api="v1"):
        placed = "" if kind.endswith("Class") else ", namespace: shop"
        return {f"{name}.yaml": f"apiVersion: {api}\nkind: {kind}\n"
                                f"metadata: {{name: {name}{placed}}}\n{body}\n"}

    def defaults(cpu):
        return policy("LimitRange", "defaults",
                      f"spec: {{limits: [{{type: Container, defaultRequest: {{cpu: {cpu}}}}}]}}")

    def quota(scope):
        return policy("ResourceQuota", "cpu", f"spec: {{hard: {{requests.cpu: 99}}, {scope}}}")

    def overhead(cpu):
        return policy("RuntimeClass", "vm", f"handler: vm\noverhead: {{podFixed: {{cpu: {cpu}}}}}",
                      "node.k8s.io/v1")

    def default_class(name):
        return {"class.yaml": policy("PriorityClass", name, "value: 1\nglobalDefault: true",
                                     "scheduling.k8s.io/v1")[f"{name}.yaml"]}

    def sidecar(cpu):
        return policy("Policy", "sidecar", f"""spec: {{rules: [{{
          name: add, match: {{any: [{{resources: {{kinds: [Pod], names: ["*"]}}}}]}},
          mutate: {{patchStrategicMerge: {{spec: {{containers: [
            {{name: side, image: side, resources: {{requests: {{cpu: {cpu}}}}}}}]}}}}}}}}]}}""",
                      "kyverno.io/v1")

    steady = deployment("steady", 2) + "      runtimeClassName: vm\n"
    repo.commit({"steady.yaml": steady, **defaults("100m"), **quota(""), **overhead("10m")})
    edits = [defaults("200m"), overhead("20m"), quota("scopes: [Terminating]"),
             quota("scopeSelector: {matchExpressions: "
                   "[{scopeName: PriorityClass, operator: In, values: [high]}]}"),
             default_class("high"), default_class("low"), quota(""),
             sidecar("1"), sidecar("2"), {"sidecar.yaml": None}, {"defaults.yaml": None}]
    for replicas, edit in enumerate([{}, *edits], start=1):
        repo.commit(edit)
        repo.commit({"web.yaml": deployment("web", replicas)})
    audited = [report for report in repo.audit() if actions(report) == ["update web"]]
    assert len(audited) == len(edits)
    assert len({report["quotas"][0]["before"] for report in audited}) >= 6
    for report in audited:
        assert report["quotas"] == repo.check("--head", report["commit"]["id"])["quotas"]
