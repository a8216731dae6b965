"""The cache keeps which file holds what, and never alters a report."""

import json
import random
import re

import pytest

from conftest import needs_helm
from test_charts import chart
from test_properties import corpus, sample

DEPLOYMENT = """
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: web, image: "web:1"}]}
"""
QUOTA = """
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: pods
    spec: {hard: {pods: "3"}}
"""


def indexes(cache):
    return list(cache.glob("indexes-*/*"))


def with_cache(place, cache, *args):
    return place.run(*args, "--format", "json", env={"PREADMIT_CACHE": str(cache)})


def test_a_warm_cache_gives_the_report_of_none(repo, tmp_path):
    """The cases follow each other as commits, each document in a file of its own."""
    compared = 0
    for case in sample(40):
        for state in ("before", "after"):
            repo.write({file.name: None for file in repo.path.glob("*.yaml")})
            documents = re.split(r"(?m)^---\n", case.get(state) or "")
            repo.commit({f"{n}.yaml": text.encode() for n, text in enumerate(documents)})
        for states in (["--head", "HEAD"], ["--base", "HEAD^"]):
            args = [*case.get("args", []), *states]
            none = with_cache(repo, "/dev/null", *args)
            assert with_cache(repo, tmp_path / "cache", *args) == none, case["about"]
            assert with_cache(repo, tmp_path / "cache", *args) == none, case["about"]
            compared += none.status < 2
    assert compared > 60 and indexes(tmp_path / "cache")


def test_a_damaged_index_is_made_anew(folder, tmp_path):
    repository, cache = corpus(folder, "repo", 300, 12), tmp_path / "cache"
    chance = random.Random(1)
    for back in range(10):
        args = ["--head", f"HEAD~{back}"]
        assert with_cache(repository, cache, *args) == with_cache(repository, "/dev/null", *args)
        [index] = indexes(cache)
        content = bytearray(index.read_bytes())
        content[chance.randrange(len(content))] ^= 1
        index.write_bytes(content[:chance.choice([len(content), len(content) // 2])])


def damage(cache, chance):
    for entry in sorted(cache.glob("*/*")):
        content = bytearray(entry.read_bytes())
        content[chance.randrange(len(content))] ^= chance.choice([0, 1])
        entry.write_bytes(content)


def assert_the_cache_changes_nothing(repo, cache, chance, *args):
    """Gives the report."""
    none = with_cache(repo, "/dev/null", *args)
    assert with_cache(repo, cache, *args) == none
    assert with_cache(repo, cache, *args) == none
    damage(cache, chance)
    assert with_cache(repo, cache, *args) == none
    assert with_cache(repo, cache, *args) == none
    return none.json


@needs_helm
def test_what_is_kept_of_a_large_chart_gives_the_report_of_none(repo, tmp_path):
    many = """
        {{ range until 150 }}
        ---
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: "s{{ . }}{{ $.Values.suffix }}", labels: {colour: {{ $.Values.colour }} } }
        data: {note: "READ", other: "{{ repeat 100 "x" }}"}
        {{ end }}
    """
    chance = random.Random(2)
    repo.commit(chart(files={"templates/many.yaml": many, "note.txt": "one"}))
    for edit, findings in [
        ({"web/values.yaml": "colour: blue\n"}, False),
        ({"web/values.yaml": "colour: blue\nsuffix: _\n"}, True),
        ({"web/values.yaml": "colour: blue\n",
          "web/templates/many.yaml": many.replace("READ", "{{ $.Files.Get `note.txt` }}")}, False),
        ({"web/note.txt": "two"}, False),
    ]:
        repo.commit(edit)
        report = assert_the_cache_changes_nothing(repo, tmp_path / "cache", chance,
                                                  "--head", "HEAD")
        assert len(report["changes"]) >= 150 and bool(report["findings"]) == findings


def test_what_is_kept_of_a_large_schema_gives_the_report_of_none(repo, tmp_path):
    chance, schema = random.Random(3), tmp_path / "schemas/example.com/widget_v1.json"
    schema.parent.mkdir(parents=True)
    repo.write({"a.yaml": "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}\n"
                          "spec: {size: 5}\n"})
    for most in (4, 6, 4.5):
        size = {"type": "number", "maximum": most, "description": "x" * 20000}
        schema.write_text(json.dumps({"type": "object", "properties": {
            "spec": {"type": "object", "properties": {"size": size}}}}))
        report = assert_the_cache_changes_nothing(repo, tmp_path / "cache", chance,
                                                  "--schemas", tmp_path / "schemas")
        assert bool(report["findings"]) == (most < 5)


def test_a_warm_check_reads_no_file_of_another_namespace(repo, tmp_path):
    other = DEPLOYMENT.replace("name: web\n", "name: web\n      namespace: other\n")
    repo.commit({"web.yaml": DEPLOYMENT, "quota.yaml": QUOTA, "other.yaml": other})
    repo.edit("web.yaml", "replicas: 2", "replicas: 5")
    repo.git("add", "web.yaml")
    cold = with_cache(repo, tmp_path / "cache", "--staged")
    blob = repo.git("rev-parse", "HEAD:other.yaml")
    (repo.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    assert cold.status == 1 and with_cache(repo, tmp_path / "cache", "--staged") == cold
    assert with_cache(repo, "/dev/null", "--staged").status == 2


def test_the_default_namespace_is_not_taken_from_an_earlier_run(repo):
    named = DEPLOYMENT.replace("name: web\n", "name: web\n      namespace: shop\n")
    repo.commit({"web.yaml": named, "quota.yaml": QUOTA})
    repo.edit("web.yaml", "replicas: 2", "replicas: 5")
    assert repo.run().status == 0
    assert repo.run("--namespace", "shop").status == 1


def test_what_a_filter_makes_of_a_file_is_read_again(repo):
    """As after `git-crypt unlock`: git's id is the same, and the text on disk is not."""
    repo.git("config", "filter.lock.clean", "sed -e 's/kind: ResourceQuota/locked/'")
    repo.commit({".gitattributes": "quota.yaml filter=lock\n", "web.yaml": DEPLOYMENT,
                 "quota.yaml": QUOTA.replace("kind: ResourceQuota", "locked")})
    repo.edit("web.yaml", "replicas: 2", "replicas: 5")
    assert not repo.check()["quotas"]
    repo.write({"quota.yaml": QUOTA})
    repo.git("add", "quota.yaml")
    assert repo.check()["quotas"]


def test_what_a_filter_decrypts_stays_out_of_the_cache(repo, tmp_path):
    repo.git("config", "filter.lock.clean", "sed -e 's/open-sesame/closed/'")
    secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {a: open-sesame}\n"
    repo.commit({".gitattributes": "secret.yaml filter=lock\n", "secret.yaml": secret,
                 "web.yaml": DEPLOYMENT, "quota.yaml": QUOTA})
    repo.edit("web.yaml", "replicas: 2", "replicas: 3")
    assert with_cache(repo, tmp_path / "cache").status == 0
    [index] = indexes(tmp_path / "cache")
    assert b"hard" in index.read_bytes() and b"open-sesame" not in index.read_bytes()


def test_a_file_that_git_assumes_unchanged_is_read_again(repo):
    repo.git("config", "core.splitIndex", "true")
    repo.commit({"web.yaml": DEPLOYMENT, "quota.yaml": QUOTA.replace('"3"', '"9"')})
    repo.git("update-index", "--assume-unchanged", "quota.yaml")
    repo.edit("web.yaml", "replicas: 2", "replicas: 5")
    assert repo.run().status == 0
    repo.edit("quota.yaml", '"9"', '"1"')
    assert repo.run().status == 1


@pytest.mark.parametrize("head", ["apiVersion: v1\nkind: ConfigMap",
                                  "apiVersion: example.com/v1\nkind: Widget"])
def test_a_template_with_a_plain_head_stays_a_template(repo, head):
    repo.commit({"a.yaml": head + "\nmetadata:\n  name: a\ndata:\n  {% if x %}\n  a: b\n"})
    repo.edit("a.yaml", "a: b", "a: c")
    report = repo.check()
    assert not report["findings"] and "template" in report["skipped"][0]["reason"]
