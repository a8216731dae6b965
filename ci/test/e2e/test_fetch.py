"""`preadmit fetch` and `preadmit cache`, against servers on loopback."""

import base64
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from conftest import BINARY, Repository, needs_helm
from manifests import actions, config_map, documents, kustomization, rules, statuses
from servers import chart_archive, chart_files, running_registry, running_site

WIDGET = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a, namespace: shop}\n"
WIDGET_SCHEMA = json.dumps({"type": "object", "properties": {"spec": {
    "type": "object", "properties":
    {"size": {"type": "integer", "maximum": 9223372036854776000}}}}}).encode()


@pytest.fixture
def site():
    with running_site() as running:
        yield running


@pytest.fixture
def upstream(tmp_path):
    """Another repository, with a base at the tag v1."""
    other = Repository(tmp_path / "upstream")
    other.commit({"base/kustomization.yaml": kustomization("map.yaml"),
                  "base/map.yaml": config_map("remote")})
    other.git("tag", "v1")
    return other


def application(url, version="1.0.0", chart="web", colour="blue"):
    return f"""apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {{name: {chart}, namespace: argocd}}
spec:
  project: default
  destination: {{server: "https://kubernetes.default.svc", namespace: shop}}
  source:
    repoURL: {url}
    chart: {chart}
    targetRevision: "{version}"
    helm: {{valuesObject: {{colour: {colour}}}}}
"""


def fetch(folder, *args, **how):
    result = folder.run("fetch", *args, **how)
    assert result.status == 0, result.out + result.err
    return result


def failure(folder, *args, **how):
    result = folder.run("fetch", *args, **how)
    assert result.status != 0
    return result.out + result.err


def diff_of(report, kind="ConfigMap"):
    [change] = [each for each in report["changes"] if each["object"]["kind"] == kind]
    return {each["path"]: (each.get("before"), each.get("after")) for each in change["diff"]}


def cache_files():
    return [path for path in (Path.home() / ".cache/preadmit").rglob("*") if path.is_file()]


@needs_helm
def test_both_versions_of_a_chart_are_fetched_once_and_check_asks_nothing(repo, site):
    site.add_chart("1.0.0")
    site.add_chart("1.1.0")
    repo.commit({"app.yaml": application(site.url)})
    repo.write({"app.yaml": application(site.url, "1.1.0")})
    report = repo.check()
    assert statuses(report) == {"app.yaml": "partial"} and site.requests == []
    assert "preadmit fetch" in report["files"][0]["reason"]

    fetch(repo)
    assert sorted(site.requests) == ["/index.yaml", "/web-1.0.0.tgz", "/web-1.1.0.tgz"]
    site.requests.clear()
    fetch(repo)
    report = repo.check()
    assert diff_of(report) == {"/data/chart": ("1.0.0", "1.1.0")}
    assert statuses(report) == {"app.yaml": "predicted"} and site.requests == []


@needs_helm
def test_check_fetches_first_where_asked(repo, site):
    site.add_chart()
    repo.commit({"app.yaml": application(site.url)})
    repo.write({"app.yaml": application(site.url, colour="green")})
    assert diff_of(repo.check("--fetch")) == {"/data/colour": ("blue", "green")}


@needs_helm
def test_a_range_of_commits_is_fetched_for_an_audit(repo, site):
    for version in ("1.0.0", "1.1.0", "1.2.0"):
        site.add_chart(version)
        repo.commit({"app.yaml": application(site.url, version)})
    fetch(repo, "HEAD~2..HEAD")
    assert [diff_of(report)["/data/chart"][1] for report in repo.audit("HEAD~2..HEAD")] == [
        "1.1.0", "1.2.0"]


def test_a_version_range_is_resolved_again_only_with_refresh(repo, site):
    site.add_chart("1.0.0")
    site.add_chart("2.0.0")
    repo.commit({"app.yaml": application(site.url, "1.x")})
    fetch(repo)
    site.add_chart("1.5.0")
    fetch(repo)
    assert site.requests == ["/index.yaml", "/web-1.0.0.tgz"]
    fetch(repo, "--refresh")
    assert site.requests[2:] == ["/index.yaml", "/web-1.5.0.tgz"]


def test_it_goes_on_after_a_failure_and_lists_what_failed(repo, site):
    site.add_chart(name="good")
    site.add_chart(name="altered")
    site.files["/altered-1.0.0.tgz"] = chart_archive(name="altered", files={"more": "1"})
    repo.commit({"apps.yaml": documents(*(application(site.url, chart=name)
                                          for name in ("altered", "absent", "good")))})
    said = failure(repo)
    assert "does not have the digest" in said and "has no such chart" in said
    site.requests.clear()
    failure(repo)
    assert "/good-1.0.0.tgz" not in site.requests and "/altered-1.0.0.tgz" in site.requests


def test_the_credentials_of_helm_repo_add_are_used_and_never_shown(repo, site):
    site.add_chart()
    site.authorization = "Basic " + base64.b64encode(b"ci:hunter2").decode()
    repo.commit({"app.yaml": application(site.url)})
    assert "status 401" in failure(repo)
    config = Path.home() / "repositories.yaml"
    config.write_text(json.dumps(
        {"repositories": [{"url": site.url, "username": "ci", "password": "hunter2"}]}))
    result = fetch(repo, env={"HELM_REPOSITORY_CONFIG": str(config)})
    assert "hunter2" not in result.out + result.err
    assert not any(b"hunter2" in file.read_bytes() for file in cache_files())


@needs_helm
def test_a_mirror_is_read_and_the_cache_knows_the_original(repo, site):
    site.add_chart()
    repo.commit()
    repo.write({"app.yaml": application("https://charts.example.com/stable")})
    assert "--allow-host does not allow charts.example.com" in failure(repo)
    fetch(repo, "--mirror", f"https://charts.example.com/stable={site.url}")
    assert actions(repo.check()) == ["create web", "create web"]


@pytest.mark.parametrize("address, reason", [
    ("https://127.0.0.1:{port}/a.yaml", "no public host"),
    ("https://localhost:{port}/a.yaml", "no public host"),
    ("https://2130706433:{port}/a.yaml", "no public host"),
    ("http://127.0.0.1:{port}/a.yaml", "use https"),
])
def test_a_manifest_cannot_name_loopback_unless_it_is_allowed(repo, site, address, reason):
    repo.commit({"kustomization.yaml": kustomization(f'"{address.format(port=site.server_port)}"')})
    assert reason in failure(repo, "--schemas", ".", env={"PREADMIT_ALLOW_HOSTS": ""})
    assert site.requests == []


def test_a_redirect_is_held_to_the_allowed_hosts(repo, site):
    with running_site() as other:
        other.files["/a.yaml"] = config_map("remote").encode()
        site.redirects["/a.yaml"] = f"{other.url}/a.yaml"
        repo.commit({"kustomization.yaml": kustomization(f'"{site.url}/a.yaml"')})
        only_first = {"PREADMIT_ALLOW_HOSTS": f"127.0.0.1:{site.server_port}"}
        assert "does not allow" in failure(repo, env=only_first) and other.requests == []
        fetch(repo)
    assert actions(repo.check("--all")) == ["create remote"]


def test_a_remote_base_is_fetched_at_both_its_refs(repo, upstream):
    upstream.commit({"base/map.yaml": config_map("remote", "2")})
    base = '"https://git.example.com/org/upstream.git//base?ref={}"'
    repo.commit({"kustomization.yaml": kustomization(base.format("v1"))})
    repo.write({"kustomization.yaml":
                kustomization(base.format(upstream.git("rev-parse", "HEAD")))})
    fetch(repo, "--mirror", f"https://git.example.com/org/upstream.git={upstream.path}")
    shutil.rmtree(upstream.path)
    fetch(repo)
    report = repo.check()
    assert diff_of(report) == {"/data/value": ("1", "2")}
    assert statuses(report) == {"kustomization.yaml": "predicted"}


def test_a_repository_is_fetched_over_http_and_check_asks_nothing(repo, upstream, site):
    upstream.git("update-server-info")
    top = upstream.path / ".git"
    site.files = {f"/org/upstream.git/{file.relative_to(top)}": file.read_bytes()
                  for file in top.rglob("*") if file.is_file()}
    site.files["/org/upstream.git/info/refs?service=git-upload-pack"] = (
        top / "info/refs").read_bytes()
    repo.commit({"kustomization.yaml":
                 kustomization(f'"{site.url}/org/upstream.git//base?ref=v1"')})
    fetch(repo)
    site.requests.clear()
    assert actions(repo.check("--all")) == ["create remote"] and site.requests == []


def test_what_flux_applies_from_another_repository_is_fetched(repo, upstream):
    repo.commit()
    repo.git("remote", "add", "origin", "https://git.example.com/org/fleet")
    repo.write({"clusters/prod/addon.yaml": """
        apiVersion: source.toolkit.fluxcd.io/v1
        kind: GitRepository
        metadata: {name: addon, namespace: flux-system}
        spec: {interval: 1m, url: "https://git.example.com/org/upstream", ref: {semver: 1.x}}
        ---
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: addon, namespace: flux-system}
        spec: {interval: 1m, prune: true, path: ./base,
               sourceRef: {kind: GitRepository, name: addon}}
        """})
    upstream.git("tag", "v1.2.0")
    fetch(repo, "--mirror", f"https://git.example.com/org/upstream={upstream.path}")
    assert "create remote" in actions(repo.check())


@needs_helm
def test_the_dependency_of_a_local_chart_is_fetched(repo, site):
    site.add_chart(name="cache")
    own = chart_files()
    own["Chart.yaml"] += f"dependencies: [{{name: cache, version: 1.x, repository: '{site.url}'}}]"
    del own["templates/settings.yaml"]
    repo.commit({f"web/{path}": text for path, text in own.items()})
    repo.write({"web/values.yaml": "cache: {colour: green}\n"})
    assert diff_of(repo.check("--fetch")) == {"/data/colour": ("red", "green")}


@needs_helm
@pytest.mark.skipif(not shutil.which("docker-registry"), reason="docker-registry is not on PATH")
def test_a_chart_is_pulled_from_a_registry(repo, tmp_path):
    with running_registry(tmp_path) as host:
        for version in ("1.0.0", "1.1.0"):
            (tmp_path / "web.tgz").write_bytes(chart_archive(version))
            assert repo.call("helm", "push", "--plain-http", tmp_path / "web.tgz",
                             f"oci://{host}/charts").status == 0
        repo.commit({"app.yaml": application("registry.example.com/charts")})
        repo.write({"app.yaml": application("registry.example.com/charts", "1.1.0")})
        mirror = f"--mirror=oci://registry.example.com=oci://{host}"
        fetch(repo, mirror)
        requests = (tmp_path / "log").read_text()
        fetch(repo, mirror)
        assert diff_of(repo.check()) == {"/data/chart": ("1.0.0", "1.1.0")}
        assert (tmp_path / "log").read_text() == requests


def test_a_fetched_schema_only_warns_and_a_missing_one_is_asked_for_once(repo, site):
    site.files["/example.com/widget_v1.json"] = WIDGET_SCHEMA
    repo.commit()
    repo.write({"a.yaml": documents(WIDGET + "spec: {size: large}\n",
                                    WIDGET.replace("Widget", "Gadget"))})
    fetch(repo, "--schemas", site.url)
    fetch(repo, "--schemas", site.url)
    result = repo.run("check", "--format", "json")
    assert sorted(site.requests) == ["/example.com/gadget_v1.json", "/example.com/widget_v1.json"]
    assert "crd/catalogue-mismatch" in rules(result.json) and result.status == 0


@needs_helm
def test_a_damaged_cache_is_a_miss_that_fetch_repairs(repo, site):
    site.add_chart()
    repo.commit()
    repo.write({"app.yaml": application(site.url)})
    whole = repo.check("--fetch")
    for file in cache_files():
        file.write_bytes(file.read_bytes()[:-9])
    assert statuses(repo.check()) == {"app.yaml": "partial"}
    assert repo.check("--fetch") == whole


@needs_helm
def test_fetch_removes_old_renders_and_keeps_old_charts(repo, site):
    site.add_chart()
    repo.commit({"app.yaml": application(site.url)})
    repo.check("--all", "--fetch")
    for file in cache_files():
        os.utime(file, (0, 0))
    repo.write({"empty/map.yaml": config_map("a")})
    fetch(repo, "--all", "--", "empty")
    assert {file.parent.name for file in cache_files()} == {"blobs-1", "refs-1"}


def test_runs_at_once_leave_a_whole_cache(repo, site, upstream):
    site.files["/a.yaml"] = config_map("file").encode()
    repo.commit({"kustomization.yaml": kustomization(
        f'"{site.url}/a.yaml"', '"https://git.example.com/org/upstream.git//base?ref=v1"')})
    mirror = f"--mirror=https://git.example.com/org/upstream.git={upstream.path}"
    runs = [subprocess.Popen([BINARY, "fetch", mirror], cwd=repo.path, stdout=subprocess.DEVNULL)
            for _ in range(4)]
    assert [run.wait() for run in runs] == [0] * 4
    assert actions(repo.check("--all")) == ["create file", "create remote"]


def test_a_write_that_fails_leaves_no_entry(repo, site):
    site.files["/a.yaml"] = (config_map("file") + "#" * 9000).encode()
    repo.commit({"kustomization.yaml": kustomization(f'"{site.url}/a.yaml"')})
    limited = repo.call("sh", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$0" fetch', BINARY)
    assert limited.status == 1 and cache_files() == []
    assert actions(repo.check("--all", "--fetch")) == ["create file"]


def test_the_cache_is_shown_and_cleared_and_other_files_stay(repo, site, tmp_path):
    site.files["/a.yaml"] = config_map("file").encode()
    repo.commit({"kustomization.yaml": kustomization(f'"{site.url}/a.yaml"')})
    cache = tmp_path / "cache"
    cache.mkdir()
    (cache / "notes.txt").write_text("mine")
    env = {"PREADMIT_CACHE": str(cache)}
    fetch(repo, env=env)
    assert str(cache) in repo.run("cache", env=env).out
    assert repo.run("cache", "clear", env=env).status == 0
    assert [file.name for file in cache.rglob("*") if file.is_file()] == ["notes.txt"]


def test_a_directory_named_like_a_command_is_still_checked(folder):
    folder.write({"cache/map.yaml": config_map("a")})
    result = folder.run("cache", "--format", "json")
    assert actions(result.json) == ["create a"] and "run:cache" in result.err


def test_a_mirror_may_be_any_directory(repo, tmp_path):
    mirror = tmp_path / "work space@2"
    mirror.mkdir()
    (mirror / "a.yaml").write_text(config_map("file"))
    repo.commit({"kustomization.yaml": kustomization('"https://files.example.com/a.yaml"')})
    fetch(repo, "--mirror", f"https://files.example.com/={mirror}")
    assert actions(repo.check("--all")) == ["create file"]


def test_another_catalogue_replaces_the_schemas_of_the_first(repo, site):
    site.files["/old/example.com/widget_v1.json"] = WIDGET_SCHEMA
    site.files["/new/example.com/widget_v1.json"] = b'{"type": "object"}'
    repo.commit({"a.yaml": WIDGET + "spec: {size: large}\n"})
    for name, found in (("old", ["crd/catalogue-mismatch"]), ("new", [])):
        assert rules(repo.check("--all", "--fetch", "--schemas", f"{site.url}/{name}")) == found
