"""The clusters that ApplicationSets, plugins and Flux's operator make of a repository."""

import json

import pytest

from manifests import cluster_actions, config_map, deployment, errors, kustomization, statuses

SOURCE = {"repoURL": "https://git.example.com/org/fleet", "targetRevision": "HEAD"}


def application_set(generator, path="apps/{{name}}", **source):
    return json.dumps({
        "apiVersion": "argoproj.io/v1alpha1", "kind": "ApplicationSet",
        "metadata": {"name": "web", "namespace": "argocd"},
        "spec": {"generators": [generator], "template": {
            "metadata": {"name": "web-{{name}}"},
            "spec": {"project": "default", "source": {**SOURCE, "path": path, **source},
                     "destination": {"name": "{{name}}", "namespace": "shop"}}}}})


def apps(value):
    return {f"apps/{name}/map.yaml": config_map("a", value) for name in ("east", "west")}


def applied(repo):
    found = repo.run("clusters", "--format", "json").json["clusters"]
    return sorted(each["name"] for each in found if each["applied"])


def test_without_secrets_clusters_are_guessed_and_a_config_is_offered(repo):
    repo.commit({"sets/web.yaml": application_set({"clusters": {}}), **apps("1")})
    repo.write(apps("2"))
    assert cluster_actions(repo.check()) == ["east: update a", "west: update a"]
    assert "- name: east" in repo.run("clusters").out


def test_the_config_gives_the_labels_that_a_selector_asks_for(repo):
    selector = {"clusters": {"selector": {"matchLabels": {"tier": "prod"}}}}
    repo.commit({"sets/web.yaml": application_set(selector), **apps("1"), ".preadmit.yaml": """
        clusters:
          - {name: east, labels: {tier: prod}}
          - {name: west, labels: {tier: test}}
        """})
    assert "east" in applied(repo) and "west" not in applied(repo)


def test_a_plugin_over_a_kustomization_is_partial_and_denies_nothing(repo):
    east = {"list": {"elements": [{"name": "east"}]}}
    repo.commit({"sets/web.yaml": application_set(east, plugin={"name": "vault"}),
                 "apps/east/kustomization.yaml": kustomization("web.yaml"),
                 "apps/east/web.yaml": deployment("web")})
    repo.write({"apps/east/web.yaml": deployment("web", replicas="<path:secret>")})
    report = repo.check()
    assert cluster_actions(report) == ["east: update web"] and errors(report) == []
    assert statuses(report) == {"apps/east/web.yaml": "partial"}


def test_a_flux_instance_names_the_entry_point(repo):
    repo.commit({"live/map.yaml": config_map("a"), "setup/flux.yaml": """
        apiVersion: fluxcd.controlplane.io/v1
        kind: FluxInstance
        metadata: {name: flux, namespace: flux-system}
        spec: {sync: {kind: GitRepository, url: "https://git.example.com/org/fleet", path: live}}
        """})
    assert applied(repo) == ["live"]


@pytest.mark.parametrize("existed", [True, False])
def test_a_root_that_nothing_applies_fails_only_the_change_that_breaks_it(repo, existed):
    spare = {"spare/kustomization.yaml": kustomization("web.yaml"),
             "spare/web.yaml": deployment("web")}
    east = {"list": {"elements": [{"name": "east"}]}}
    repo.commit({"sets/web.yaml": application_set(east), **apps("1"), **(spare if existed else {})})
    repo.write({**spare, "spare/web.yaml": deployment("web", replicas=-1)})
    assert [each["level"] for each in repo.check()["findings"]] == [
        "error" if existed else "note"]


def test_new_test_data_and_empty_roots_need_not_be_listed(repo):
    repo.commit({"app/kustomization.yaml": kustomization("a.yaml"), "app/a.yaml": config_map("a")})
    repo.write({"app/.checks/b.yaml": config_map("b"), "app/tests/c.yaml": config_map("c"),
                "app/empty/kustomization.yaml": kustomization()})
    assert repo.check()["findings"] == []


def test_a_variable_whose_value_names_another_is_unknown(repo):
    repo.commit({"clusters/prod/sync.yaml": """
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: flux-system, namespace: flux-system}
        spec:
          interval: 1m
          prune: true
          path: clusters/prod
          sourceRef: {kind: GitRepository, name: flux-system}
          postBuild: {substitute: {STAGE: prod, FULL: "a-${STAGE}"}}
        """})
    repo.write({"clusters/prod/map.yaml": config_map("b-${FULL}")})
    assert errors(repo.check()) == []
