"""What worked with a release still works. testdata/releases/README.md explains the data."""

import json
import os
import re
import shutil

import jsonschema
import pytest
import yaml

from conftest import LIBRARY, ROOT, Repository, compile_c
from samples import NAMESPACE, faulty

RELEASES = ROOT / "testdata/releases"
BASELINE = ".preadmit-baseline.json"
# Each is named for how its clusters are found.
BASELINED = ["plain", "directories", "kustomize", "flux", "argocd", "argocd-instances"]
# A value for a flag, by its name or its placeholder in --help. Any other flag takes a word.
VALUES = {"N": "1", "DATE": "2025-01-31", "output": "-",
          "kube-version": "1.22", "kruise-version": "0.2"}
STATUS_RUNS = [
    "", "--head HEAD", "--head HEAD --fail-on never", "--head HEAD apps/web.yaml",
    "--head HEAD apps/web.yaml --fail-on note", "--head missing", "missing.yaml", "--no-such-flag",
    "--staged --head HEAD", "--config apps/web.yaml", "-o missing/report.txt", "audit",
    "audit HEAD~1", "audit missing", "mutate --head HEAD", "render", "clusters", "baseline",
    "rules", "explain no/such-rule", "completion bash", "manual", "version", "help",
]
# By report: repositories and arguments that between them bring out every member.
MEMBER_RUNS = {
    "check": [("history", "--head HEAD --format json"), ("history", "--format json"),
              ("plain", "--all --format json"), ("suppressed", "--all --format json"),
              ("kustomize", "--all --no-baseline --format json")],
    "sarif": [("history", "--head HEAD --format sarif"), ("plain", "--all --format sarif")],
    "gitlab": [("history", "--head HEAD --format gitlab")],
    "audit": [("history", "audit --format json")],
    "audit sarif": [("history", "audit --format sarif")],
    "clusters": [("kustomize", "clusters --format json"),
                 ("unrenderable", "clusters --format json")],
    "baseline": [("kustomize", "baseline")],
    "rules": [("plain", "rules --format json")],
}


class Release:
    def __init__(self, version, scratch):
        self.path = RELEASES / version
        self.scratch = scratch
        self.is_recorded_now = os.environ.get("RECORD_RELEASE") == version
        self.facts = json.loads((self.path / "facts.json").read_text())
        self.repositories = {}

    def fact(self, name, now):
        """What the release answered, where this program answers `now`."""
        if self.is_recorded_now:
            self.facts[name] = now
            (self.path / "facts.json").write_text(
                json.dumps(self.facts, indent=1, sort_keys=True) + "\n")
        return self.facts[name]

    def repository(self, name):
        if name not in self.repositories:
            repo = self.repositories[name] = Repository(self.scratch / name)
            shutil.copytree(self.path / "repositories" / name, repo.path, dirs_exist_ok=True)
            repo.commit()
            if name == "history":
                commit_every_kind_of_change(repo)
        return self.repositories[name]


def commit_every_kind_of_change(repo):
    repo.edit("apps/web.yaml", "1.4.0", "1.5.0")
    repo.edit("apps/indexer.yaml", "2.0.1", "2.1.0")
    repo.commit({"apps/settings.yaml": faulty(), "apps/claim.yaml": None,
                 "media/namespace.yaml": None,
                 "mail/namespace.yaml": NAMESPACE.replace("media", "mail")})


@pytest.fixture(params=sorted(path.name for path in RELEASES.iterdir() if path.is_dir()))
def release(request, tmp_path):
    return Release(request.param, tmp_path)


def test_rule_ids_are_explained_and_configured(release, folder):
    ids = release.fact("rules", [rule["id"] for rule in folder.run("rules", "--format=json").json])
    assert [rule for rule in ids if folder.run("explain", rule).status] == []
    folder.write({".preadmit.yaml": json.dumps({"rules": dict.fromkeys(ids, "off")}),
                  "a.yaml": faulty()})
    assert folder.check()["findings"] == []


def flags_in_help(folder, command):
    """Each flag and letter with each value that help names, as one line of arguments."""
    text = folder.run(command, "--help").out
    formats = re.search(r"--format FORMAT +([^.]+)", text)
    formats = re.findall(r"\w+", formats[1]) if formats else []
    choices = {"FORMAT": formats, "FORMAT=FILE": [f"{name}=a" for name in formats]}
    words = []
    for letter, name, argument in re.findall(r"(?m)^  (?:(-\w), |    )--(\S+)(?: (\S+))?", text):
        sample = VALUES.get(name, VALUES.get(argument, "a"))
        values = argument.split("|") if "|" in argument else choices.get(argument, [sample])
        for flag in filter(None, (letter, f"--{name}")):
            words += [f"{flag} {value}" for value in values] if argument else [flag]
    return " ".join(words)


def test_each_command_takes_its_flags(release, folder):
    commands = re.findall(r"(?m)^  (\w+)  ", folder.run("help").out.split("Examples:")[0])
    flags = release.fact("flags", {name: flags_in_help(folder, name) for name in commands})
    for command, line in flags.items():
        # --help is among them: every flag and value is checked, and then nothing is run.
        result = folder.run(command, *line.split())
        assert result.status == 0 and f"Usage: preadmit {command} " in result.out, result.err


def test_exit_statuses(release):
    repo = release.repository("history")
    statuses = {line: repo.run(*line.split()).status for line in STATUS_RUNS}
    assert release.fact("statuses", statuses).items() <= statuses.items()


def members_of(value, path=""):
    """Each member's path and JSON type, short of what a manifest supplies."""
    yield path if path.endswith(".value") else f"{path or '.'} {type(value).__name__}"
    if isinstance(value, list):
        for item in value:
            yield from members_of(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith((".result", ".value", ".files", ".links")):
        for key, member in value.items():
            yield from members_of(member, f"{path}.{key}")


@pytest.mark.parametrize("report", MEMBER_RUNS)
def test_reports_keep_their_members(release, report):
    members = set()
    for name, line in MEMBER_RUNS[report]:
        out = release.repository(name).run(*line.split()).out
        for text in out.splitlines() if report == "audit" else [out]:
            members.update(members_of(json.loads(text)))
    assert set(release.fact(f"members of {report}", sorted(members))) - members == set()


def findings_of(release, report):
    """Those under the release's rules, since a new rule may find more."""
    return sorted({f"{finding['level']} {finding['rule']} {finding['location']['file']}:"
                   f"{finding['location']['line']}"
                   for finding in report["findings"] if finding["rule"] in release.facts["rules"]})


def as_released(findings):
    """Flux and Argo CD drop an unknown field, which 0.1.0 took them to refuse."""
    return {each.replace("warning api/dropped-field", "error api/unknown-field")
            for each in findings}


@pytest.mark.parametrize("name", BASELINED)
def test_a_baseline_still_covers_its_findings(release, name):
    repo = release.repository(name)
    if release.is_recorded_now:
        repo.run("baseline", "-o", BASELINE)
        shutil.copy(repo.path / BASELINE, release.path / "repositories" / name)
    found = findings_of(release, repo.check("--all", "--no-baseline"))
    accepted = as_released(release.fact(f"findings in {name}", found))
    assert accepted and accepted <= as_released(found)
    assert accepted & as_released(findings_of(release, repo.check("--all"))) == set()

    # As a change too, which names its clusters from two states.
    for file in repo.path.rglob("*.yaml"):
        file.write_text(file.read_text().replace("strict", "loose"))
    again = repo.check("--no-baseline")
    assert accepted & as_released(findings_of(release, again)) or again["summary"]["preexisting"]
    assert accepted & as_released(findings_of(release, repo.check())) == set()


@pytest.mark.parametrize("name", BASELINED)
def test_the_names_of_clusters_still_select_and_configure_them(release, name):
    repo = release.repository(name)
    listed = repo.run("clusters", "--format", "json").json["clusters"]
    for cluster in release.fact(f"clusters in {name}", [each["name"] for each in listed]):
        repo.write({".preadmit.yaml": json.dumps(
            {"clusters": [{"name": cluster, "kubeVersion": "1.99"}]})})
        report = repo.check("--all", "--cluster", cluster)
        assert report["changes"] and "1.99" in str(report["assumptions"]), cluster


def test_suppressions_cover_what_they_did(release):
    report = release.repository("suppressed").check("--all")
    outcome = {"left": findings_of(release, report), "suppressed": report["summary"]["suppressed"]}
    assert outcome == release.fact("suppressions", outcome)


def test_each_key_of_a_config_has_its_effect(release):
    repo = release.repository("configured")
    jsonschema.validate(yaml.safe_load(repo.read(".preadmit.yaml")),
                        json.loads((ROOT / "ci/schema/preadmit.schema.json").read_text()))
    outcome = {}
    for cluster in ("prod", "staging"):
        result = repo.run("--all", "--cluster", cluster, "--format", "json")
        report = result.json
        agent, = (each for each in report["changes"] if each["object"]["name"] == "agent")
        outcome[cluster] = {
            "status": result.status, "findings": findings_of(release, report),
            "namespace": agent["object"]["namespace"], "nodes": agent["pods"]["after"],
            "quotas": [quota["name"] for quota in report["quotas"]],
            "kruise": re.findall(r"0\.9\d", str(report["assumptions"]))}
    assert outcome == release.fact("config", outcome)


def test_a_program_built_with_the_release_runs_with_this_library(release, folder):
    exported = re.findall(r" T (\w+)", folder.call("nm", "--dynamic", LIBRARY).out)
    # The client is linked as it was then: to a library with those symbols, and their versions.
    symbols = release.fact("symbols", exported)
    folder.write({"stub.c": "".join(f"void {name}(void) {{}}\n" for name in symbols)})
    library = folder.path / "libpreadmit.so.0"
    versions = [f"-Wl,--version-script={file}" for file in release.path.glob("*.map")]
    compile_c(folder.path / "stub.c", "-shared", "-fPIC", "-Wl,-soname,libpreadmit.so.0",
              *versions, "-o", library)
    # The same source must also build with today's header.
    clients = {folder.path / "as-released": release.path, folder.path / "rebuilt": ROOT}
    for client, root in clients.items():
        compile_c(release.path / "client.c", "-Werror", "-I", root / "include", library,
                  "-o", client)
        assert set(symbols) <= set(re.findall(r" U (\w+)", folder.call("nm", client).out))
    shutil.copy(LIBRARY, library)
    for client in clients:
        result = release.repository("history").call(
            client, env={"LD_LIBRARY_PATH": str(folder.path), "LD_BIND_NOW": "1"})
        assert (result.status, result.err) == (0, "")
        assert result.out.splitlines() == release.fact("client", result.out.splitlines())


def test_what_users_refer_to_by_path_is_there(release):
    def read(path):
        return yaml.safe_load((ROOT / path).read_text())

    files = [file for name in ("github", "gitlab", "hooks", "schema")
             for file in (ROOT / "ci" / name).iterdir()]
    action = read("ci/github/action.yml")
    names = {*(f"{'program' if os.access(file, os.X_OK) else 'file'} {file.relative_to(ROOT)}"
               for file in files),
             *(f"action {part} {name}" for part in ("inputs", "outputs") for name in action[part]),
             *(f"GitLab job {name}" for name in read("ci/gitlab/preadmit.yml")),
             *(f"pre-commit hook {hook['id']}" for hook in read(".pre-commit-hooks.yaml"))}
    assert set(release.fact("paths", sorted(names))) - names == set()
