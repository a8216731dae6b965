"""libpreadmit.so inside another program, host.c."""

import json
import re
import shutil
import subprocess

import pytest

from conftest import LIBRARY, ROOT, Folder, compile_c
from samples import admission_policy, config_map, faulty, rules_of

HEADER = (ROOT / "include/preadmit/preadmit.h").read_text()
CODES = re.findall(r"PREADMIT_(\w+),", re.search(r"{([^{]*)} preadmit_code;", HEADER)[1])


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Runs host.c in a folder."""
    build = tmp_path_factory.mktemp("host")
    (build / "libpreadmit.so.0").symlink_to(LIBRARY)
    compile_c(ROOT / "ci/test/e2e/host.c", "-I", ROOT / "include", LIBRARY, f"-Wl,-rpath,{build}",
              "-o", build / "host")

    def run(folder, *args, env=None):
        result = folder.call(build / "host", *args, env={"LC_ALL": "C", **(env or {})})
        assert result.status == 0, result.err
        return result
    return run


@pytest.fixture
def turkish(tmp_path):
    """The environment of a locale with a decimal comma, in which I is not the capital of i."""
    if not shutil.which("localedef") or subprocess.run(
            ["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", tmp_path / "tr_TR"]).returncode:
        pytest.skip("no locale can be made here: install the package locales")
    return {"LOCPATH": str(tmp_path), "LC_ALL": "tr_TR"}


def test_the_library_exports_the_functions_of_its_header_and_no_more(folder):
    symbols = folder.call("nm", "--dynamic", "--defined-only", LIBRARY).out
    assert set(re.findall(r" [^A] (\w+)", symbols)) == set(
        re.findall(r"^PREADMIT_API[^(;]*\b(preadmit_\w+)\(", HEADER, re.MULTILINE)), \
        "list a new function in ci/packaging/libpreadmit.map"


def test_the_locale_of_the_host_alters_no_report(host, repo, turkish):
    # Enough files for a second thread.
    files = {f"map{i}.yaml": config_map(f"map{i}", "data: {ratio: 1.5}\n") for i in range(40)}
    files["account.yaml"] = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}"
    files["policy.yaml"] = admission_policy("serviceaccounts", """expression: "false",
        messageExpression: "string(double('0.5') + 0.25) + 'ID'.lowerAscii()" """)
    repo.commit(files)
    for args in (("check", "all=true", "threads=2"), ("audit",)):
        result = host(repo, *args, env=turkish)
        assert result.err == "0,5\n"
        assert result.out == host(repo, *args).out
        assert "0.75id" in result.out and len(rules_of(json.loads(result.out))) == 41


def test_a_finding_has_the_range_that_the_json_report_gives(host, folder):
    folder.write({"a.yaml": faulty()})
    assert host(folder, "findings").out == "a.yaml:6:1-6:4\n"
    assert folder.check()["findings"][0]["location"] == {
        "file": "a.yaml", "line": 6, "column": 1, "endLine": 6, "endColumn": 4}


@pytest.mark.parametrize("args", [
    ["check"],
    ["check", "path=../empty", "path=a.yaml"],
    ["check", "path=../rendered"],
    ["check", "old=../old", "path=.", "context=../old/b.yaml"],
    ["check", "config=../config.yaml", "baseline=../baseline.json"],
    ["audit", "path=."],
], ids=" ".join)
def test_the_option_directory_stands_for_the_working_directory(host, repo, folder, args):
    repo.commit({".gitignore": "rendered/\n", "app/a.yaml": config_map("a"),
                 "old/b.yaml": config_map("b"), "config.yaml": "rules: {api/*: note}",
                 "baseline.json": '{"version": 1, "findings": []}'})
    repo.write({"app/a.yaml": faulty("a"), "rendered/c.yaml": faulty("c")})
    (repo.path / "empty").mkdir()
    from_within = host(Folder(repo.path / "app"), *args).out
    assert json.loads(from_within)["changes"]
    assert host(folder, *args, "directory=../repo/app").out == from_within


@pytest.mark.parametrize("command", ["check", "audit"])
@pytest.mark.parametrize("options, code", [
    (["nodes=many"], "BAD_ARGUMENT"),
    (["staged=true", "head=HEAD"], "BAD_ARGUMENT"),
    (["config=a.yaml"], "BAD_CONFIG"),
    (["baseline=missing.json"], "BAD_BASELINE"),
    (["head=missing", "range=missing"], "CANNOT_READ"),
    (["directory=missing"], "CANNOT_READ"),
])
def test_an_error_has_a_code(host, repo, command, options, code):
    repo.commit({"a.yaml": faulty()})
    assert CODES[int(host(repo, command, *options).out.split()[0])] == code
