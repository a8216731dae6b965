"""Flux and Argo CD objects decide which roots make a cluster, and how they are applied."""

import json
import shutil

import pytest
import yaml

URL = "https://git.example/shop/config.git"
FINALIZER = ["resources-finalizer.argocd.argoproj.io"]


def text(*objects):
    return yaml.safe_dump_all(objects, sort_keys=False)


def make(api_version, kind, name, metadata=None, **rest):
    return {"apiVersion": api_version, "kind": kind,
            "metadata": {"name": name, **(metadata or {})}, **rest}


def pod_template(image):
    return {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [
        {"name": "web", "image": image, "resources": {"requests": {"cpu": "1"}}}]}}


def deployment(replicas=1):
    return make("apps/v1", "Deployment", "web", spec={
        "replicas": replicas, "selector": {"matchLabels": {"app": "web"}},
        "template": pod_template("web:1")})


def job(image, annotations=None):
    template = pod_template(image)
    template["spec"]["restartPolicy"] = "Never"
    return make("batch/v1", "Job", "migrate", {"annotations": annotations or {}},
                spec={"template": template})


def settings(name="settings", annotations=None, **data):
    return make("v1", "ConfigMap", name, {"annotations": annotations or {}}, data=data)


def flux(name, path, source="flux-system", **spec):
    return make("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name,
                {"namespace": "flux-system"},
                spec={"interval": "10m", "path": path, "prune": True, "targetNamespace": "shop",
                      "sourceRef": {"kind": "GitRepository", "name": source}, **spec})


def application(name, path, cluster="prod", source=None, finalizers=(), **policy):
    return make("argoproj.io/v1alpha1", "Application", name,
                {"namespace": "argocd", "finalizers": list(finalizers)},
                spec={"project": "default",
                      "source": {"repoURL": URL, "path": path, **(source or {})},
                      "destination": {"name": cluster, "namespace": "shop"}, "syncPolicy": policy})


def application_set(generator, name, path, cluster, **spec):
    template = application(name, path, cluster)
    return make("argoproj.io/v1alpha1", "ApplicationSet", "all", spec={
        "generators": [generator], **spec,
        "template": {"metadata": {"name": name}, "spec": template["spec"]}})


def actions(report, kind):
    return [(change["cluster"], change["object"].get("namespace"), change["action"])
            for change in report["changes"] if change["object"]["kind"] == kind]


def errors(report):
    return [finding["rule"] for finding in report["findings"] if finding["level"] == "error"]


def rendered(repo, cluster, kind, *flags):
    result = repo.run("render", "--cluster", cluster, *flags)
    return [found for found in yaml.safe_load_all(result.out) if found["kind"] == kind]


QUOTA = make("v1", "ResourceQuota", "compute", spec={"hard": {"requests.cpu": "2"}})


@pytest.mark.parametrize("definitions", [
    {"clusters/prod/all.yaml": text(flux("web", "./web"), flux("policy", "./policy"))},
    {"argo/all.yaml": text(application("web", "web"), application("policy", "policy"))},
], ids=["flux", "argo"])
def test_a_quota_in_one_root_holds_a_workload_in_another(repo, definitions):
    repo.commit({**definitions, "web/web.yaml": text(deployment()),
                 "web/kustomization.yaml": "resources: [web.yaml]",
                 "policy/quota.yaml": text(QUOTA)})
    repo.write({"web/web.yaml": text(deployment(3))})
    report = repo.check()
    assert [(quota["namespace"], quota["after"]) for quota in report["quotas"]] == [("shop", "2")]
    assert len(errors(report)) == 1


def test_each_flux_entry_point_is_a_cluster_with_its_own_edits(repo):
    patch = json.dumps([{"op": "replace", "path": "/spec/replicas", "value": 5}])
    repo.commit({
        "clusters/prod/web.yaml": text(flux(
            "web", "./web", images=[{"name": "web", "newTag": "2"}], components=["../tagged"],
            patches=[{"patch": patch, "target": {"kind": "Deployment"}}])),
        "clusters/test/web.yaml": text(flux("web", "./web")),
        "tagged/kustomization.yaml": "kind: Component\ncommonAnnotations: {tagged: 'yes'}\n",
        "web/deep/web.yaml": text(deployment()),
        "web/values.yaml": "not: an object\n",
    })
    [prod], [test] = (rendered(repo, f"clusters/{name}", "Deployment") for name in ("prod", "test"))
    assert (prod["spec"]["replicas"], test["spec"]["replicas"]) == (5, 1)
    assert prod["spec"]["template"]["spec"]["containers"][0]["image"] == "web:2"
    assert prod["metadata"] == {"name": "web", "namespace": "shop",
                                "annotations": {"tagged": "yes"}}


def test_variables_come_from_a_config_map_that_a_dependency_applies(repo):
    post_build = {"substituteFrom": [{"kind": "ConfigMap", "name": "settings"}]}
    repo.commit({
        "clusters/prod/all.yaml": text(
            flux("web", "./web", postBuild=post_build, dependsOn=[{"name": "vars"}]),
            flux("vars", "./vars", targetNamespace="flux-system")),
        "vars/settings.yaml": text(settings(COUNT="2")),
        "web/web.yaml": text(deployment("${COUNT}")),
    })
    repo.write({"vars/settings.yaml": text(settings(COUNT="4"))})
    pods = [change["pods"] for change in repo.check()["changes"] if "pods" in change]
    assert [(counts["before"], counts["after"]) for counts in pods] == [(2, 4)]


@pytest.mark.parametrize("post_build, expected", [
    ({"substituteFrom": [{"kind": "Secret", "name": "elsewhere"}]}, []),
    ({}, ["api/wrong-type"]),
])
def test_nothing_is_held_against_a_variable_that_only_the_cluster_knows(repo, post_build, expected):
    repo.commit({"clusters/prod/web.yaml": text(flux("web", "./web", postBuild=post_build)),
                 "web/web.yaml": text(deployment("${COUNT}"))})
    assert errors(repo.check("--all")) == expected


@pytest.mark.parametrize("definition, marks, action, verdict", [
    (flux("a", "./app"), {}, "update", "denied"),
    (flux("a", "./app", force=True), {}, "recreate", "admitted"),
    (flux("a", "./app"), {"kustomize.toolkit.fluxcd.io/force": "Enabled"}, "recreate", "admitted"),
    (flux("a", "./app"), {"kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent"}, "none", "admitted"),
    (application("a", "app", syncOptions=["Replace=true"], automated={}), {}, "update", "denied"),
    (application("a", "app"), {"argocd.argoproj.io/sync-options": "Force=true, Replace=true"},
     "recreate", "admitted"),
    (application("a", "app"), {"argocd.argoproj.io/hook": "PreSync"}, "recreate", "admitted"),
    (settings(), {"argocd.argoproj.io/hook": "PreSync"}, "recreate", "admitted"),
])
def test_an_immutable_change(repo, definition, marks, action, verdict):
    repo.commit({"clusters/prod/a.yaml": text(definition), "app/job.yaml": text(job("a:1", marks))})
    repo.write({"app/job.yaml": text(job("a:2", marks))})
    [change] = repo.check()["changes"]
    assert (change["action"], change["verdict"]) == (action, verdict)


PRUNING = {"automated": {"prune": True, "allowEmpty": True}}


@pytest.mark.parametrize("definition, marks, without_manifest, without_owner", [
    (flux("a", "./app"), {}, "delete", "delete"),
    (flux("a", "./app", prune=False), {}, "orphan", "orphan"),
    (flux("a", "./app", deletionPolicy="Orphan"), {}, "delete", "orphan"),
    (flux("a", "./app"), {"kustomize.toolkit.fluxcd.io/prune": "disabled"}, "orphan", "orphan"),
    (application("a", "app", **PRUNING), {}, "delete", "orphan"),
    (application("a", "app", finalizers=FINALIZER), {}, "orphan", "delete"),
    (application("a", "app", finalizers=FINALIZER, **PRUNING),
     {"argocd.argoproj.io/sync-options": "Prune=false"}, "orphan", "delete"),
    (application("a", "app", finalizers=FINALIZER, **PRUNING),
     {"argocd.argoproj.io/sync-options": "Delete=false"}, "delete", "orphan"),
])
def test_a_removal(repo, definition, marks, without_manifest, without_owner):
    repo.commit({"clusters/prod/a.yaml": text(definition),
                 "app/kustomization.yaml": "resources: [settings.yaml]",
                 "app/settings.yaml": text(settings(annotations=marks))})
    repo.write({"app/kustomization.yaml": "resources: []"})
    assert [action for *_, action in actions(repo.check(), "ConfigMap")] == [without_manifest]
    repo.git("checkout", ".")
    repo.write({"clusters/prod/a.yaml": None})
    assert [action for *_, action in actions(repo.check(), "ConfigMap")] == [without_owner]


def test_a_missing_directory_is_a_fault_and_deletes_nothing(repo):
    repo.commit({"clusters/prod/a.yaml": text(flux("a", "./app")), "app/a.yaml": text(settings())})
    shutil.rmtree(repo.path / "app")
    report = repo.check()
    assert (errors(report), report["changes"]) == (["gitops/missing-path"], [])


@pytest.mark.parametrize("before, after", [
    (flux("a", "./app"), flux("a", "./deploy", source="other")),
    (application("a", "app", finalizers=FINALIZER),
     application("a", "deploy", source={"repoURL": "https://git.example/other"})),
], ids=["flux", "argo"])
def test_a_source_in_another_repository_is_skipped_and_deletes_nothing(repo, before, after):
    repo.commit({"clusters/prod/a.yaml": text(before), "app/a.yaml": text(settings())})
    repo.write({"clusters/prod/a.yaml": text(after)})
    report = repo.check()
    assert "clusters/prod/a.yaml" in [skipped["file"] for skipped in report["skipped"]]
    assert actions(report, "ConfigMap") == []


def test_a_release_whose_source_is_not_here_is_skipped(repo):
    release = make("helm.toolkit.fluxcd.io/v2", "HelmRelease", "cache", spec={
        "interval": "10m", "values": {"a": 1}, "chartRef": {"kind": "OCIRepository", "name": "a"}})
    repo.commit({"clusters/prod/a.yaml": text(flux("a", "./app")), "app/cache.yaml": text(release)})
    repo.edit("app/cache.yaml", "a: 1", "a: 2")
    assert "its OCIRepository a is not in this repository" in repo.check()["skipped"][0]["reason"]


def test_an_application_edits_its_kustomization(repo):
    options = {"namePrefix": "eu-", "images": ["web=registry.example:5000/web:2"],
               "replicas": [{"name": "web", "count": "3"}]}
    repo.commit({"argo/root.yaml": text(application("root", "apps", "in-cluster")),
                 "apps/web.yaml": text(application("web", "web", source={"kustomize": options})),
                 "web/kustomization.yaml": "resources: [web.yaml]",
                 "web/web.yaml": text(deployment())})
    [web] = rendered(repo, "prod", "Deployment")
    assert (web["metadata"]["name"], web["spec"]["replicas"]) == ("eu-web", 3)
    assert web["spec"]["template"]["spec"]["containers"][0]["image"] == (
        "registry.example:5000/web:2")


def test_an_application_chooses_its_files(repo):
    options = {"directory": {"recurse": True, "exclude": "{test/*,b.yaml}"}}
    repo.commit({"argo/a.yaml": text(application("a", "app", source=options)),
                 **{f"app/{path}.yaml": text(settings(path[-1]))
                    for path in ("a", "b", "deep/c", "test/d")}})
    names = [found["metadata"]["name"] for found in rendered(repo, "prod", "ConfigMap")]
    assert names == ["a", "c"]


@pytest.mark.skipif(not shutil.which("helm"), reason="needs helm")
def test_an_application_gives_its_chart_values(repo):
    options = {"helm": {"valueFiles": ["/prod.yaml"], "parameters": [{"name": "b", "value": "3"}]}}
    repo.commit({"argo/a.yaml": text(application("a", "chart", source=options)),
                 "prod.yaml": "{a: 2, b: 2}",
                 "chart/Chart.yaml": "{apiVersion: v2, name: chart, version: 1.0.0}",
                 "chart/templates/a.yaml": text(settings(
                     "{{ .Release.Name }}", sum="x{{ .Values.a }}{{ .Values.b }}"))})
    [found] = rendered(repo, "prod", "ConfigMap", "--helm")
    assert (found["metadata"]["name"], found["data"]) == ("a", {"sum": "x23"})


DIRECTORIES = {"git": {"directories": [{"path": "apps/*"}, {"path": "apps/b", "exclude": True}]}}
LIST = {"list": {"elements": [{"to": "eu"}, {"to": "us"}]}}


@pytest.mark.parametrize("definition, clusters", [
    (application_set(LIST, "a-{{to}}", "apps/a", "{{ to }}"), ["eu", "us"]),
    (application_set(DIRECTORIES, "{{path.basename}}", "{{path}}", "{{path[0]}}-1"), ["apps-1"]),
    (application_set({"matrix": {"generators": [DIRECTORIES, LIST]}}, "{{.path.basename}}-{{.to}}",
                     "{{.path.path}}", "{{.to}}-{{index .path.segments 1}}", goTemplate=True),
     ["eu-a", "us-a"]),
], ids=["list", "directories", "matrix"])
def test_an_application_set_generates_applications(repo, definition, clusters):
    repo.commit({"argo/all.yaml": text(definition), "apps/a/a.yaml": text(settings("a")),
                 "apps/b/b.yaml": text(settings("b"))})
    repo.write({"apps/a/a.yaml": text(settings("a", key="value"))})
    assert actions(repo.check(), "ConfigMap") == [(name, "shop", "update") for name in clusters]


def test_a_directory_that_comes_or_goes_is_an_application_that_does(repo):
    definition = application_set(DIRECTORIES, "{{path.basename}}", "{{path}}", "prod")
    repo.commit({"argo/all.yaml": text(definition), "apps/a/a.yaml": text(settings("a")),
                 "apps/c/c.yaml": text(settings("c"))})
    shutil.rmtree(repo.path / "apps/c")
    repo.write({"apps/d/d.yaml": text(settings("d"))})
    assert sorted(actions(repo.check(), "ConfigMap")) == [("prod", "shop", "create"),
                                                          ("prod", "shop", "delete")]


def test_a_generator_that_needs_a_service_is_skipped(repo):
    repo.commit({"apps/a/a.yaml": text(settings())})
    definition = application_set({"pullRequest": {}}, "a", "apps/a", "{{name}}")
    repo.write({"argo/all.yaml": text(definition)})
    assert "its pullRequest generator asks a service" in repo.check()["skipped"][0]["reason"]
