"""`audit`: its formats, and what it carries from commit to commit."""

import pytest

from samples import config_map, example, faulty, rules_of


@pytest.fixture
def history(repo):
    example(repo).edit("apps/web.yaml", "1.4.0", "1.5.0")
    repo.commit(message="Release web", date="2025-02-01T12:00:00Z")
    repo.commit({"README.md": "No manifest"}, date="2025-02-02T12:00:00Z")
    repo.edit("apps/indexer.yaml", "2.0.1", "2.1.0")
    repo.commit(message="Release \x1b[2Jindexer", date="2025-03-01T12:00:00Z")
    return repo


def test_each_line_equals_a_check_of_its_commit(history):
    reports = history.audit()
    assert len(reports) == 3
    for report in reports:
        commit = report.pop("commit")
        assert list(commit) == ["id", "author", "date", "subject"]
        assert report == history.check("--head", commit["id"])


@pytest.mark.parametrize("args, count", [
    (["--since", "2025-02-01"], 2), (["--since", "2025-02-01T13:00:01+01:00"], 1),
    (["--since", "500 years ago"], 3), (["--since", "1 minute ago"], 0),
    (["HEAD~1..HEAD"], 1), (["--", "apps/indexer.yaml"], 2),
])
def test_a_date_a_range_or_paths_narrow_it(history, args, count):
    assert len(history.audit(*args)) == count


def test_a_path_in_the_place_of_the_range_gets_a_hint(history):
    result = history.run("audit", "apps")
    assert result.status == 2 and "write `audit -- apps`" in result.err


def test_the_timeline_shows_the_commits_that_went_wrong_and_each_quota(history):
    result = history.run("audit")
    stuck = history.git("rev-parse", "HEAD")[:8]
    assert result.status == 1 and "Release web" not in result.out
    assert f"{stuck} 2025-03-01 Release \\x1b[2Jindexer (Test)\n    error[quota/" in result.out
    assert f"███  2 -> 2 of 2, peak 2500m of 2 in {stuck}" in result.out
    assert "Release web" in history.run("audit", "--verbose").out


def test_a_long_history_is_charted_in_a_fixed_width(repo):
    quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: shop}, " \
            "spec: {hard: {secrets: '30'}}}"
    repo.commit({"quota.yaml": quota})
    for n in range(30):
        repo.commit({f"{n}.yaml": config_map(f"s{n}").replace("ConfigMap", "Secret")})
    (line,) = [line for line in repo.run("audit").out.splitlines() if "shop/q secrets" in line]
    chart = line.split()[2]
    assert len(chart) == 16 and chart == "".join(sorted(chart)) and chart[::15] == "▁█"


def test_sarif_tells_a_fault_from_its_return(repo):
    for text in (faulty(), config_map(), faulty()):
        repo.commit({"a.yaml": text})
    results = repo.run("audit", "--format", "sarif").json["runs"][0]["results"]
    first, again = (result["partialFingerprints"] for result in results)
    assert first != again
    assert results[-1]["properties"]["commit"]["id"] == repo.git("rev-parse", "HEAD")


def secret(kind, note=""):
    return config_map(extra=f"type: example.com/{kind}\n{note}").replace("ConfigMap", "Secret")


@pytest.mark.parametrize("states, denied", [
    ([secret("a"), secret("b"), secret("a")], [False, True, False]),
    ([secret("a"), secret("b"), secret("b", "# edit"), secret("a")], [False, True, False, False]),
    ([secret("a"), secret("b"), secret("c"), secret("a")], [False, True, True, False]),
    ([secret("a"), secret("b"), secret("a"), secret("b")], [False, True, False, True]),
    ([secret("a", "bogus: 1"), secret("b"), secret("a")], [True, False, True]),
])
def test_restoring_what_stood_is_not_denied_in_turn(repo, states, denied):
    for state in states:
        repo.commit({"a.yaml": state})
    reports = repo.audit()
    assert [report["changes"][0]["verdict"] == "denied" for report in reports] == denied
    assert [bool(rules_of(report)) for report in reports] == denied
