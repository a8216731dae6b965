"""The catalogue: every example shows its rule."""

import shutil

import pytest
import yaml

from conftest import ROOT, Repository

RULES = {f"{file.name.split('.')[0]}/{slug}": rule
         for file in sorted((ROOT / "rules/catalogue").glob("*.yaml"))
         for slug, rule in yaml.load(file.read_text(), yaml.CSafeLoader).items()}
STATES = {"before": ["--old"], "live": ["--live"], "after": []}


@pytest.mark.parametrize("rule", RULES)
def test_the_example_shows_its_rule(folder, rule):
    if rule.startswith("helm/") and not shutil.which("helm"):
        pytest.skip("helm is not on PATH")
    example = RULES[rule]["example"]
    arguments = list(example.get("args", []))
    if "committed" in example:
        Repository(folder.path).commit(example["committed"])
    folder.write({path: text.encode() for path, text in example.get("files", {}).items()})
    for path, target in example.get("links", {}).items():
        (folder.path / path).symlink_to(target)
    for state, flag in STATES.items():
        if state in example:
            folder.write({f"{state}.yaml": example[state].encode()})
            arguments += [*flag, f"{state}.yaml"]
    assert rule in [finding["rule"] for finding in folder.check(*arguments)["findings"]]


def test_every_rule_is_listed(folder):
    listed = folder.run("rules", "--format", "json").json
    assert {rule["id"]: rule["level"] for rule in listed} == {
        name: rule["level"] for name, rule in RULES.items()}
    assert [line.split()[0] for line in folder.run("rules").out.splitlines()] == sorted(RULES)


def test_explain_gives_the_reason_an_example_and_the_fix(folder):
    name, rule = next(iter(RULES.items()))
    text = " ".join(folder.run("explain", name).out.split())
    for part in (rule["summary"], rule["reason"], rule["fix"], "$ preadmit check"):
        assert " ".join(part.split()) in text


def test_explain_suggests_the_rule_that_was_meant(folder):
    name = next(iter(RULES))
    result = folder.run("explain", name[:-1])
    assert (result.status, result.out) == (2, "")
    assert f"did you mean {name}?" in result.err
