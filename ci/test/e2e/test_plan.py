"""`plan`, with a stand-in for kubectl."""

import json

import pytest

from manifests import actions, config_map, documents, kustomization, statuses

STORED = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a", "namespace": "team"},
          "data": {"value": "1"}}
KUBECTL = f"""#!/bin/sh
echo "$*" >>"$0.log"
[ "$1" != config ] || {{ echo team; exit; }}
case $2 in
$FORBIDDEN) echo 'Error from server (Forbidden): it is forbidden' >&2; exit 1 ;;
configmaps/a) echo '{json.dumps(STORED)}' ;;
esac
"""


@pytest.fixture(autouse=True)
def calls(stand_in):
    kubectl = stand_in("kubectl", KUBECTL)
    return lambda: kubectl.with_suffix(".log").read_text().splitlines()


def test_piped_manifests_are_held_against_the_namespace_of_the_context(folder, calls):
    report = folder.run("plan", "--format", "json", "-", stdin=config_map("a", "2", None)).json
    [change] = report["changes"]
    assert change["object"]["namespace"] == "team"
    assert [(each["before"], each["after"]) for each in change["diff"]] == [("1", "2")]
    assert len(calls()) == len(set(calls()))


def test_a_cluster_that_matches_gets_one_line(folder):
    result = folder.write({"a.yaml": config_map("a", "1", None)}).run("plan")
    assert result.out == "No changes: the cluster matches the manifests.\n"


def test_what_is_not_read_is_skipped_and_never_created(folder, calls):
    secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n"
    folder.write({"a.yaml": documents(config_map("a", "2", None), secret)})
    result = folder.run("plan", "--format", "json", env={"FORBIDDEN": "*configmaps*"})
    assert actions(result.json) == [] and len(result.json["skipped"]) == 2
    assert statuses(result.json) == {"a.yaml": "partial"}
    assert len(result.err.splitlines()) == 1 and not any("secret" in call for call in calls())


def test_it_fails_where_nothing_may_be_read(folder):
    result = folder.write({"a.yaml": config_map("a")}).run("plan", env={"FORBIDDEN": "*"})
    assert result.status == 2 and "you may read nothing" in result.err


def test_one_cluster_must_be_chosen(folder):
    folder.write({"base/kustomization.yaml": kustomization("a.yaml"),
                  "base/a.yaml": config_map("b"),
                  **{f"overlays/{name}/kustomization.yaml": kustomization("../../base")
                     for name in ("prod", "test")}})
    result = folder.run("plan")
    assert result.status == 2 and "choose one with --cluster" in result.err
    assert actions(folder.run("plan", "--cluster", "prod", "--format", "json").json) == ["create b"]


def test_a_quota_that_may_not_be_read_makes_the_change_partial_also_in_a_snapshot(folder):
    folder.write({"apps/a.yaml": config_map("a", "2", "team")})
    env = {"FORBIDDEN": "resourcequotas*"}
    folder.run("snapshot", "apps", "-o", "live.yaml", env=env)
    for source in ([], ["--live", "live.yaml"]):
        result = folder.run("plan", "apps", "--strict", *source, env=env)
        assert result.status == 1 and "you may not read: resourcequotas" in result.out
