"""Input that is broken, or that git holds in an unusual state, never passes."""

import pytest

from manifests import actions, config_map, errors, kustomization, rules, statuses


@pytest.mark.parametrize("text", [
    "\ufeffkind: ConfigMap\napiVersion: v1\nmetadata:\n\tname: x\n",
    "  apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: a: b\n",
    '{"apiVersion": "v1", "kind": "ConfigMap" "metadata": {"name": "x"}}\n',
    "ApiVersion: v1\nKind: ConfigMap\nmetadata:\n  name: x\n",
    'kind: ConfigMap\ndata:\n  text: "{{ $labels.pod }}"\n   other: x\n',
    "apiVersion: example.com/v1\nkind: Widget\nmetadata:\nname: x\n",
    config_map("a") + config_map("b"),
])
def test_a_broken_manifest_in_a_directory_is_an_error(folder, text):
    report = folder.write({"a.yaml": text.encode()}).check()
    assert [error["location"]["file"] for error in errors(report)] == ["a.yaml"]


@pytest.mark.parametrize("text", ["kind: A\nname: {{ .name }}\n", 'kind: A\na: "{{ f "x" }}"\n'])
def test_a_template_is_skipped(folder, text):
    report = folder.write({"a.yaml": text}).check()
    assert (rules(report), statuses(report)) == ([], {"a.yaml": "skipped"})


@pytest.mark.parametrize("text", ["", "Error: chart not found\n", "# nothing\n"])
def test_a_pipe_without_an_object_fails(folder, text):
    assert rules(folder.check("-", stdin=text)) == ["input/no-objects"]


@pytest.mark.parametrize("text, found", [
    ("NAME READY\nweb 1/1\n", ["input/no-objects"]), ("", []),
    ("{apiVersion: v1, kind: List, items: []}", [])])
def test_a_live_file_without_an_object_is_named(folder, text, found):
    folder.write({"a.yaml": config_map("a"), "live.txt": text})
    assert rules(folder.check("a.yaml", "--live", "live.txt")) == found
    assert "live.txt" in folder.run("a.yaml", "--live", "live.txt").out


def test_a_manifest_that_an_error_text_overwrote_is_not_deleted(repo):
    repo.commit({"a.yaml": config_map("a")})
    report = repo.write({"a.yaml": '{"message": "Not Found"}'}).check()
    assert (rules(report), actions(report)) == (["input/not-an-object"], [])


def test_a_named_file_with_another_extension_is_said_to_be_passed_over(repo):
    repo.commit({"a.yaml": config_map("a")})
    repo.write({"b.manifest": config_map("b"), "README.md": "Shop"})
    assert statuses(repo.check("b.manifest", "README.md")) == {"b.manifest": "skipped"}


def test_a_nested_gitignore_takes_a_file_back_in(repo):
    repo.commit({".gitignore": "*.yaml\nout/\n", "app/.gitignore": "!a.yaml\n!out/\n"})
    repo.write({"app/a.yaml": config_map("a"), "app/b.yaml": config_map("b"),
                "app/out/a.yaml": config_map("c"), "out/a.yaml": config_map("d")})
    assert actions(repo.check()) == ["create a", "create c"]


def test_a_file_that_is_only_meant_to_be_added_is_not_staged(repo):
    repo.commit({"k/kustomization.yaml": kustomization()})
    repo.write({"k/kustomization.yaml": kustomization("b.yaml"), "k/b.yaml": config_map("b")})
    repo.git("add", "k/kustomization.yaml")
    repo.git("add", "-N", "k/b.yaml")
    assert rules(repo.check("--staged")) == ["kustomize/missing-file"]


def test_line_ends_that_git_converts_are_no_change(repo):
    repo.commit({"kustomization.yaml": "configMapGenerator: [{name: a, files: [a.txt]}]\n",
                 "a.txt": "one\n"})
    repo.git("config", "core.autocrlf", "true")
    assert repo.write({"a.txt": b"one\r\n"}).check()["files"] == []


@pytest.mark.parametrize("revision", ["@~1", "@~", "@^"])
def test_the_at_sign_is_head(repo, revision):
    repo.commit({"a.yaml": config_map("a")})
    repo.commit({"b.yaml": config_map("b")})
    assert actions(repo.check("--base", revision)) == ["create b"]
