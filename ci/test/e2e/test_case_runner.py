"""The runner and the judge of testdata/cases: they must fail what they exist to catch."""

import shutil
import sys

import pytest
import yaml

from conftest import BINARY, ROOT

SETTINGS = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}\n"
MISSPELLED = SETTINGS.replace("}}", "}, dta: {mode: strict}}")
ENDPOINTS = "{apiVersion: v1, kind: Endpoints, metadata: {name: old, namespace: shop}}\n"
REPOSITORY = {"commits": [{"apps/settings.yaml": SETTINGS}],
              "edit": {"apps/settings.yaml": MISSPELLED}}

# Stands in for preadmit, and lets a statement tamper with its report.
WRAPPER = """#!{python}
import json, os, subprocess, sys
done = subprocess.run([{binary!r}, *sys.argv[1:]], capture_output=True)
report = json.loads(done.stdout)
findings = report["findings"]
{statement}
print(json.dumps(report))
sys.exit(done.returncode)
"""
WARN_ON_EVERYTHING = """findings += [
    {"rule": "api/suspicious-value", "level": "warning", "message": "noise",
     "object": change["object"], "location": change["location"]} for change in report["changes"]]"""


def score(folder, *args, statement=None, env=None):
    binary = BINARY
    if statement:
        binary = folder.path / "tampered"
        binary.write_text(WRAPPER.format(python=sys.executable, binary=BINARY, statement=statement))
        binary.chmod(0o755)
    return folder.call(sys.executable, "-B", ROOT / "ci/test/cases/score.py", binary, *args,
                       env=env)


def score_case(folder, case, *args, **how):
    folder.write({"case.yaml": yaml.dump(case).encode()})
    return score(folder, "case.yaml", *args, **how)


def test_a_warning_on_everything_fails_every_case(folder):
    cases = ROOT / "testdata/cases/psp/grants.yaml"
    assert score(folder, cases).status == 0
    result = score(folder, cases, statement=WARN_ON_EVERYTHING)
    assert result.status == 1
    assert result.out.splitlines()[-1].startswith("0 passed")


@pytest.mark.parametrize("after, rule", [(ENDPOINTS, "warning api/deprecated"),
                                         (MISSPELLED, "error api/unknown-field")])
def test_a_finding_passes_only_where_it_is_listed(folder, after, rule):
    result = score_case(folder, {"after": after, "expect": {}})
    assert result.status == 1 and f"unlisted {rule}" in result.out
    assert score(folder, "case.yaml", "--allow-unlisted").status == 0
    listed = {"findings": [rule.split()[1]]}
    assert score_case(folder, {"after": after, "expect": listed}).status == 0


@pytest.mark.parametrize("copy, is_duplicate", [
    ("{}", True),
    ("{'rule': 'api/invalid-value', 'message': 'in other words'}", True),
    ("{'rule': 'api/invalid-value', 'field': ''}", True),
    ("{'rule': 'api/invalid-value', 'field': 'another'}", False),
    ("{'rule': 'policy/violation'}", False),
    ("{'message': 'a second fault of the same kind'}", False),
    ("{'location': {'file': 'after.yaml', 'line': 9}}", False),
])
def test_two_findings_for_one_cause_fail(folder, copy, is_duplicate):
    case = {"after": SETTINGS.replace("settings", "Bad_Name"), "expect": {"findings": ["*"]}}
    result = score_case(folder, case, statement=f"findings.append(findings[0] | {copy})")
    assert (result.status, "for one cause" in result.out) == (is_duplicate, is_duplicate)


@pytest.mark.parametrize("true, false, statement", [
    ({"errorIn": ["apps/*"]}, {"errorIn": ["base/*"]}, None),
    ({"flagged": ["apps/*"]}, {"flagged": ["base/*"]}, None),
    ({"hidden": ["s3cret"]}, {"hidden": ["dta"]}, None),
    ({"noChanges": ["delete *"]}, {"noChanges": ["update ConfigMap/*"]}, None),
    ({"clusters": 1}, {"clusters": 2}, None),
    ({"files": {"a": "predicted"}}, {"files": {"a": "skipped"}},
     "report['files'] = [{'path': 'a', 'status': 'predicted'}]"),
    ({"changes": {"ConfigMap/shop/settings": {"losesData": False}}},
     {"changes": {"ConfigMap/shop/settings": {"losesData": True}}}, None),
    ({"changes": {"ConfigMap/shop/settings": {"diff": {"/a": [1, 2]}}}},
     {"changes": {"ConfigMap/shop/settings": {"diff": {"/a": [1, 3]}}}},
     "report['changes'][0]['diff'] = [{'path': '/a', 'before': 1, 'after': 2}]"),
])
def test_each_expectation_of_a_repository_is_compared(folder, true, false, statement):
    for expect, status in ((true, 0), (false, 1)):
        case = {**REPOSITORY, "expect": {"findings": ["api/unknown-field"], **expect}}
        result = score_case(folder, case, statement=statement)
        assert (result.status, result.err) == (status, ""), result.out


@pytest.mark.parametrize("before, after", [
    ("expect: {}", "expect: {findings: [api/deprecated]}"),
    ("expect: {clean: true}", "expect: {clean: true, findings: [api/deprecated]}"),
    ("expect:\n  findings: []  # é\n", "expect:\n  findings: [api/deprecated]  # é\n"),
    ("expect:\n  clean: true", "expect:\n  clean: true\n  findings:\n  - api/deprecated\n"),
])
def test_unlisted_findings_are_added_and_nothing_else_changes(folder, before, after):
    def two_cases(expect):
        return "\n---\n".join([f"about: é  # kept\nafter: |\n  {ENDPOINTS}{expect}"] * 2)

    folder.write({"case.yaml": two_cases(before).encode()})
    result = score(folder, "case.yaml", "--add-unlisted")
    assert result.status == 0 and result.out.count("added warning api/deprecated") == 2
    assert folder.read("case.yaml").split() == two_cases(after).split()
    assert score(folder, "case.yaml").status == 0


@pytest.mark.parametrize("expect", [{"quiet": True}, {"noFindings": ["api/*"]}])
def test_a_finding_that_the_case_rules_out_is_not_added(folder, expect):
    case = {"after": ENDPOINTS, "expect": expect}
    result = score_case(folder, case, "--add-unlisted")
    assert result.status == 1 and "false alarm api/deprecated" in result.out
    assert yaml.safe_load(folder.read("case.yaml")) == case


def test_a_chart_is_skipped_and_counted_without_helm(folder):
    (folder.path / "bin").mkdir()
    (folder.path / "bin/git").symlink_to(shutil.which("git"))
    case = {"commits": [{"web/Chart.yaml": "name: web\n"}], "expect": {"findings": ["helm/*"]}}
    result = score_case(folder, case, env={"PATH": str(folder.path / "bin")})
    assert result.status == 0
    assert result.out == "0 passed, 0 failed, 1 skipped because helm is not on PATH\n"


def test_each_case_starts_with_an_empty_cache(folder):
    case = {"after": SETTINGS, "expect": {}}
    folder.write({"cases.yaml": yaml.dump_all([case, case]).encode()})
    # Making the mark fails where an earlier case has left one.
    mark = "os.makedirs(os.environ['PREADMIT_CACHE'] + '/mark')"
    result = score(folder, "cases.yaml", statement=mark, env={"PREADMIT_CACHE": str(folder.path)})
    assert result.status == 0, result.out
