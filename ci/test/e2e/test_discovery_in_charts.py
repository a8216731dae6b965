"""Discovery renders a kustomization's chart only where that may make a definition."""

import pytest

from conftest import needs_helm

pytestmark = needs_helm


def test_an_application_among_a_charts_values_is_followed(repo):
    repo.commit({
        "boot/kustomization.yaml": "helmCharts: [{name: raw, valuesFile: values.yaml}]\n",
        "boot/charts/raw/Chart.yaml": "{apiVersion: v2, name: raw, version: 1.0.0}\n",
        "boot/charts/raw/templates/all.yaml": "{{ toYaml .Values.object }}\n",
        "boot/values.yaml": """
            object:
              apiVersion: argoproj.io/v1alpha1
              kind: Application
              metadata: {name: app, namespace: argocd}
              spec:
                project: default
                source: {repoURL: "https://git.example.com/r.git", path: app}
                destination: {server: "https://kubernetes.default.svc", namespace: shop}
        """,
        "app/a.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: b}\n"})
    repo.edit("app/a.yaml", "a: b", "a: c")
    assert [change["object"]["namespace"] for change in repo.check()["changes"]] == ["shop"]


@pytest.mark.parametrize("line, runs", [("description: like argoproj.io/v1alpha1", False),
                                        ("apiVersion: argoproj.io/v1alpha1", True)])
def test_an_example_in_a_description_makes_no_definition(repo, tmp_path, stand_in, line, runs):
    repo.commit({
        "boot/kustomization.yaml": "helmCharts: [{name: operator}]\n",
        "boot/charts/operator/Chart.yaml": "{apiVersion: v2, name: operator, version: 1.0.0}\n",
        "boot/charts/operator/templates/all.yaml": f"kind: Widget\nspec:\n  {line}\n"})
    stand_in("helm", f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    repo.write({"a.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"})
    assert repo.check()["changes"]
    assert (tmp_path / "ran").exists() == runs
