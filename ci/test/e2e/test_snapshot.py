"""`snapshot`, with a stand-in for kubectl."""

import json
import os

import pytest
import yaml

from samples import config_map

QUOTA = {"apiVersion": "v1", "kind": "ResourceQuota",
         "metadata": {"name": "q", "namespace": "shop"}, "spec": {"hard": {"configmaps": "5"}},
         "status": {"hard": {"configmaps": "5"}, "used": {"configmaps": "5"}}}
KUBECTL = f"""#!/bin/sh
echo "$*" >>"$0.log"
[ -z "$DOWN" ] || {{ echo "The connection to the server was refused" >&2; exit 1; }}
case $2 in
*kruise*) echo 'error: the server doesn'"'"'t have a resource type "rollouts"' >&2; exit 1 ;;
*limitranges*) echo 'Error from server (Forbidden): limitranges is forbidden' >&2; exit 1 ;;
resourcequotas) [ "$4" != shop ] || echo '{json.dumps(QUOTA)}' ;;
esac
"""


@pytest.fixture
def calls(stand_in):
    kubectl = stand_in("kubectl", KUBECTL)
    return lambda: kubectl.with_suffix(".log").read_text().splitlines()


def test_a_snapshot_feeds_a_check(folder, calls):
    folder.write({"apps/a.yaml": config_map("a") + "---\n" + config_map("b").replace("shop", "x")})
    result = folder.run("snapshot", "apps", "-o", "live.yaml", "--kube-context", "lab")
    assert result.status == 0 and "left out of the snapshot" in result.err
    assert list(yaml.safe_load_all(folder.read("live.yaml"))) == [QUOTA]
    assert all(call.startswith("get ") and "--context=lab" in call for call in calls())
    assert any(call.startswith("get configmaps/a --namespace shop") for call in calls())
    assert sum("get rollouts.rollouts" in call for call in calls()) == 1
    report = folder.check("--live", "live.yaml", "apps")
    assert [change["verdict"] for change in report["changes"]] == ["denied", "admitted"]


def test_no_manifest_makes_it_ask_for_a_secret_or_pass_a_flag(folder, calls):
    objects = [("v1", "Secret", "a", "shop"), ("v1", "secrets", "a", "shop"),
               ("v1./v1", "Secret", "a", "shop"), ("a.b/v1", "secrets,x", "a", "shop"),
               ("v1", "ConfigMap", "a --raw=/x", "shop"), ("v1", "ConfigMap", "a", "--raw=/x")]
    folder.write({"a.yaml": yaml.safe_dump_all(
        {"apiVersion": version, "kind": kind, "metadata": {"name": name, "namespace": namespace}}
        for version, kind, name, namespace in objects)})
    assert folder.run("snapshot").status == 0
    assert calls() and not any("secret" in call or "--raw" in call for call in calls())


def test_a_cluster_that_does_not_answer_leaves_no_file(folder, calls):
    result = folder.write({"a.yaml": config_map()}).run("snapshot", "-o", "out", env={"DOWN": "1"})
    assert result.status == 2 and "connection to the server was refused" in result.err
    assert len(calls()) == 1 and os.listdir(folder.path) == ["a.yaml"]


def test_a_missing_kubectl_is_named(folder):
    result = folder.write({"a.yaml": config_map()}).run("snapshot", env={"PATH": str(folder.path)})
    assert result.status == 2 and "needs kubectl on PATH" in result.err
