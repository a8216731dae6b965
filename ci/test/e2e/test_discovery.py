"""Which clusters Flux's objects define, and what is left out of all of them."""

import pytest

from test_gitops import application, flux, make, settings, text

OVERLAYS = {"base/settings.yaml": text(settings()),
            "base/kustomization.yaml": "resources: [settings.yaml]",
            **{f"overlays/{name}/kustomization.yaml": "resources: [../../base]"
               for name in ("dev", "prod", "retired")}}


def listed(repo, *flags, applied=True):
    clusters = repo.run("clusters", "--format", "json", *flags).json["clusters"]
    return [cluster["name"] for cluster in clusters if cluster["applied"] == applied]


def test_what_flux_leaves_out_is_not_applied(repo):
    repo.write({**OVERLAYS, "clusters/prod/web.yaml": text(flux("web", "./overlays/prod")),
                "notes/sample.yaml": text(settings("sample"))})
    assert listed(repo) == ["clusters/prod"]
    assert listed(repo, applied=False) == ["default", "overlays/dev", "overlays/retired"]
    assert repo.run("clusters").out.count("applied by nothing:\n    notes\n    overlays/dev\n")


def test_what_the_config_leaves_out_is_not_applied(repo):
    repo.write({**OVERLAYS, ".preadmit.yaml": "clusters: [{name: live, paths: [overlays/prod]}]"})
    assert listed(repo) == ["live"]
    assert listed(repo, applied=False) == ["overlays/dev", "overlays/retired"]


@pytest.mark.parametrize("stray", [
    {"argo/web.yaml": text(application("web", "overlays/dev"))},
    {"examples/argo.yaml": text(application("a", "overlays/dev"), application("b", "base"))},
])
def test_an_example_definition_leaves_nothing_out(repo, stray):
    repo.write({**OVERLAYS, **stray})
    assert listed(repo, applied=False) == []


def test_a_path_with_an_unknown_variable_may_apply_what_it_matches(repo):
    variables = {"substituteFrom": [{"kind": "Secret", "name": "elsewhere"}]}
    repo.write({**OVERLAYS, "retired/kustomization.yaml": "resources: [../base]",
                "clusters/prod/apps.yaml": text(flux("apps", "./apps", postBuild=variables)),
                "apps/web.yaml": text(flux("web", "./overlays/${STAGE}"))})
    assert listed(repo, applied=False) == ["retired"]


@pytest.mark.parametrize("named, links", [
    ("../../shared/start/web.yaml", {}),
    ("../../shared/start", {}),
    ("web.yaml", {"clusters/prod/web.yaml": "../../shared/start/web.yaml"}),
    ("linked/start", {"clusters/prod/linked": "../../shared"}),
])
def test_a_root_of_sources_starts_a_cluster_however_it_comes_by_a_definition(repo, named, links):
    source = make("source.toolkit.fluxcd.io/v1", "HelmRepository", "charts", spec={"url": "x"})
    repo.write({**OVERLAYS, "clusters/dev/web.yaml": text(flux("web", "./overlays/dev")),
                "clusters/prod/source.yaml": text(source),
                "clusters/prod/kustomization.yaml": f"resources: [source.yaml, {named}]",
                "shared/start/kustomization.yaml": "resources: [web.yaml]",
                "shared/start/web.yaml": text(flux("web", "./overlays/prod"))})
    for link, target in links.items():
        (repo.path / link).symlink_to(target)
    assert listed(repo) == ["clusters/dev", "clusters/prod"]


SYNC = '{sync: {kind: GitRepository, url: "https://example.org/fleet", path: envs/prod}}'
ADD_INSTANCE = f"[{{op: add, path: /spec/values/instance, value: {SYNC}}}]"
MERGE_INSTANCE = f"{{kind: Any, metadata: {{name: any}}, spec: {{values: {{instance: {SYNC}}}}}}}"


@pytest.mark.parametrize("patch", [ADD_INSTANCE, MERGE_INSTANCE], ids=["json", "merge"])
@pytest.mark.parametrize("inline", [False, True])
def test_a_patch_may_give_a_release_the_entry_point(repo, patch, inline):
    release = make("helm.toolkit.fluxcd.io/v2", "HelmRelease", "flux", spec={"values": {"a": 1}})
    source = {"patch": patch} if inline else {"path": "p.yaml"}
    overlay = {"resources": ["../base"], "patches": [{"target": {"kind": "HelmRelease"}, **source}]}
    repo.write({"envs/prod/settings.yaml": text(settings()),
                "boot/base/release.yaml": text(release),
                "boot/base/kustomization.yaml": "resources: [release.yaml]",
                "boot/prod/kustomization.yaml": text(overlay),
                **({} if inline else {"boot/prod/p.yaml": patch})})
    assert listed(repo) == ["envs/prod"]
