"""Two released rules for a removed `replicas` are one now, and both ids still work.

testdata/replicas-alias/BEFORE-AFTER.json is what release 36af692 reported for those two files.
"""

import json
import shutil

import pytest

from conftest import ROOT

DROPPED, RESET = "lifecycle/replicas-dropped", "apply/replicas-reset"
DATA = ROOT / "testdata/replicas-alias"
CHANGES = [(before, after) for before in ("old", "live") for after in ("new", "null")]


@pytest.fixture
def files(folder):
    shutil.copytree(DATA, folder.path, dirs_exist_ok=True)
    return folder


def check(files, before, after, *flags):
    return files.check(f"--{before}", f"{before}.yaml", f"{after}.yaml", *flags)


def released(before, after):
    return json.loads((DATA / f"{before}-{after}.json").read_text())["findings"]


@pytest.mark.parametrize("before, after", CHANGES)
def test_the_one_finding_has_an_id_and_a_fingerprint_that_the_release_gave(files, before, after):
    (finding,) = check(files, before, after)["findings"]
    assert finding["rule"] == (DROPPED if before == "old" else RESET)
    assert (finding["rule"], finding["fingerprint"]) in [
        (each["rule"], each["fingerprint"]) for each in released(before, after)]


@pytest.mark.parametrize("before, after", CHANGES)
def test_a_baseline_holds_under_either_id(files, before, after):
    accepted = released("old", after)
    assert {finding["rule"] for finding in accepted} == {DROPPED, RESET}
    for fingerprint, left in [*((each["fingerprint"], 0) for each in accepted), ("0" * 16, 1)]:
        files.write({"b.json": json.dumps({"version": 1,
                                           "findings": [{"fingerprint": fingerprint}]})})
        assert len(check(files, before, after, "--baseline", "b.json")["findings"]) == left


@pytest.mark.parametrize("before", ["old", "live"])
@pytest.mark.parametrize("rule, left", [(DROPPED, 0), (RESET, 0), ("apply/lost-edit", 1)])
def test_a_comment_suppresses_under_either_id(files, before, rule, left):
    files.edit("new.yaml", "\nspec:", f"\nspec: # preadmit: ignore {rule} the autoscaler has it")
    found = [finding["rule"] for finding in check(files, before, "new")["findings"]]
    assert found.count(DROPPED) + found.count(RESET) == left


@pytest.mark.parametrize("rules, with_old, with_live", [
    (f"{RESET}: off", None, None),
    (f"{DROPPED}: off", None, None),
    (f"{RESET}: error", "error", "error"),
    (f"{DROPPED}: note", "note", "note"),
    (f"{RESET}: error, {DROPPED}: off", "error", "error"),
    (f"{DROPPED}: error, {RESET}: off", "error", "error"),
    (f"'*': error, {DROPPED}: off", None, None),
    ("'apply/*': error", "error", "error"),
    ("'apply/*': off", "warning", None),
    ("'*': error, 'lifecycle/*': off", None, "error"),
])
def test_a_level_holds_under_either_id(files, rules, with_old, with_live):
    files.write({"config.yaml": f"rules: {{{rules}}}\n"})
    for before, level in (("old", with_old), ("live", with_live)):
        findings = check(files, before, "new", "--config", "config.yaml")["findings"]
        assert [finding["level"] for finding in findings] == ([level] if level else [])


def test_explain_leads_from_the_alias_to_the_rule(folder):
    result = folder.run("explain", RESET)
    assert result.status == 0
    assert DROPPED in result.out and "edit-last-applied" in result.out
