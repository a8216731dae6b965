"""What a hook or a pull-request check must let through, and what it must not."""

import json

from manifests import actions, config_map, deployment, rules


def on_a_branch(repo, on_main):
    repo.commit({"a.yaml": config_map("a"), **on_main})
    repo.git("switch", "--quiet", "--create", "topic")
    repo.commit({"web.yaml": deployment("web")})
    repo.write({"web.yaml": deployment("web", label="store")})
    repo.git("add", "--all")
    return repo.check("--staged")


def test_an_object_that_only_this_branch_has_may_be_edited_freely(repo):
    report = on_a_branch(repo, {})
    assert actions(report) == ["create web"] and rules(report) == []
    assert "Deployment shop/web is in no cluster yet, since main lacks it" in report["assumptions"]


def test_one_that_the_default_branch_has_may_not(repo):
    assert rules(on_a_branch(repo, {"web.yaml": deployment("web")})) == ["api/immutable-field"]


def test_a_pull_request_may_undo_a_denied_change_that_lies_some_commits_back(repo):
    repo.commit({"web.yaml": deployment("web")})
    repo.commit({"web.yaml": deployment("web", label="store")})
    repo.commit({"a.yaml": config_map("a")})
    repo.git("switch", "--quiet", "--create", "topic")
    repo.commit({"web.yaml": deployment("web", replicas=2)})
    report = repo.check("--base", "main")
    assert actions(report) == ["update web"] and rules(report) == []


def test_without_pruning_a_removed_manifest_is_an_orphan(repo):
    repo.commit({"a.yaml": config_map("a"), ".preadmit.yaml": "noPrune: true\n"})
    repo.write({"a.yaml": None})
    assert actions(repo.check()) == ["orphan a"]


def test_a_baselined_fault_does_not_hide_another_in_the_same_field(repo):
    def labelled(labels):
        return json.dumps({"apiVersion": "v1", "kind": "ConfigMap",
                           "metadata": {"name": "a", "labels": labels}})

    repo.write({"a.yaml": labelled({"tier": "a b"})})
    repo.run("baseline", "-o", ".preadmit-baseline.json")
    repo.commit()
    repo.write({"a.yaml": labelled({"tier": "a b", "more": "x"})})
    assert rules(repo.check()) == []
    repo.write({"a.yaml": labelled({"tier": "c" * 70})})
    assert rules(repo.check()) == ["api/invalid-label"]


def test_a_misspelt_suppression_names_the_rule_that_was_meant(repo):
    repo.commit()
    repo.write({"a.yaml": "# preadmit: ignore api/unknown-feild known\n" + config_map("a")})
    [finding] = repo.check()["findings"]
    assert finding["rule"] == "input/misspelt-suppression" and "api/unknown-field" in finding["fix"]


def test_an_object_that_was_squashed_into_the_default_branch_is_deployed(repo):
    on_a_branch(repo, {})
    squashed = repo.git("commit-tree", "-p", "main", "-m", "Squash", "HEAD^{tree}")
    repo.git("branch", "--force", "main", squashed)
    assert rules(repo.check("--staged")) == ["api/immutable-field"]


def test_a_comment_does_not_say_that_a_suppressed_denial_goes_through(repo):
    repo.commit({"web.yaml": deployment("web")})
    repo.write({"web.yaml": "# preadmit: ignore api/* known\n" + deployment("web", label="store")})
    assert "is denied or blocked" in repo.run("--format", "markdown").out


def test_another_wrong_value_is_no_old_fault(repo):
    limited = deployment("web") + "          resources: {limits: {memory: %s}}\n"
    repo.commit({"web.yaml": limited % "100m"})
    repo.write({"web.yaml": limited % "512m"})
    assert [each["level"] for each in repo.check()["findings"]] == ["warning"]
