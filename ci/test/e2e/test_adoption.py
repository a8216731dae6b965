"""The config, suppressing comments and the baseline."""

import json

import jsonschema
import pytest
import yaml

from conftest import ROOT
from samples import config_map, faulty, overlays, rules_of

SCHEMA = json.loads((ROOT / "ci/schema/preadmit.schema.json").read_text())
FULL_CONFIG = """
version: 1
kubeVersion: 1.30
kruiseVersion: "0.5"
namespace: shop
nodes: 3
complete: false
serverSide: false
noPrune: false
failOn: warning
strict: false
exclude: ["vendor/**"]
rules: {"api/*": note, api/unknown-field: off}
references: {Backup.example.com: [{at: /spec/login, to: Secret, key: /key}]}
producers: {Database.example.com: [{makes: Secret, suffixes: [-login]}]}
clusters:
  - name: prod
    paths: [prod]
    context: [platform]
    releases: []
    labels: {env: prod}
    server: https://prod.example.com
    kubeVersion: "1.24"
    kruiseVersion: "0.6"
    nodes: 5
    complete: false
    serverSide: true
    noPrune: true
"""


def test_the_schema_and_the_program_know_the_same_keys(folder):
    config = yaml.safe_load(FULL_CONFIG)
    jsonschema.validate(config, SCHEMA)
    folder.write({".preadmit.yaml": FULL_CONFIG, "prod/a.yaml": faulty(),
                  "platform/b.yaml": config_map("b")})
    assert folder.run().status == 0
    for text, schema, used in (("zzz: 1", SCHEMA, config),
                               ("clusters: [{zzz: 1}]", SCHEMA["definitions"]["cluster"],
                                config["clusters"][0])):
        known = folder.write({".preadmit.yaml": text}).run().err.split("the keys here are ")[1]
        assert set(known.strip().split(", ")) == set(schema["properties"]) == set(used)


@pytest.mark.parametrize("text, said", [
    ("version: 2\nnew: 1", "1:10: this preadmit reads version 1"),
    ("version: 1\nexlude: [a]", "2:1: unknown key 'exlude': did you mean exclude?"),
    ("exclude: a", "1:10: exclude must be a list, not a string"),
    ("helm: true", "1:1: unknown key 'helm'"),
    ("kubeVersion: 1.2", "1:14: kubeVersion 1.2 is too old"),
    ("complete: maybe", "1:11: complete is true or false"),
    ("rules:\n  api/unknown-feld: note", "2:3: there is no rule 'api/unknown-feld': did you mean"),
    ("rules:\n  api/unknown-field: info", "2:22: a level is error, warning, note or off"),
    ("clusters:\n- paths: [a]", "2:3: this cluster needs a name"),
    ("clusters:\n- name: a\n- name: a", "3:9: cluster a is defined twice"),
    ("clusters:\n- name: a\n  paths: [../b]", "3:11: ../b must start at the repository's root"),
    ("- a", "1:1: the config must be a map"),
    ("version: 1\nrules: {a", ""),
])
def test_an_error_in_the_config_names_its_line(folder, text, said):
    result = folder.write({".preadmit.yaml": text}).run()
    assert result.status == 2 and f"preadmit: .preadmit.yaml:{said}" in result.err


OLD_CRON_JOB = """
    apiVersion: batch/v1beta1
    kind: CronJob
    metadata: {name: report}
    spec:
      schedule: "@daily"
      jobTemplate:
        spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}
    """


def test_each_cluster_has_its_release_and_a_flag_wins(repo):
    repo.commit({"app/job.yaml": OLD_CRON_JOB, ".preadmit.yaml": """
        kubeVersion: 1.30
        clusters:
          - {name: old, paths: [app], kubeVersion: 1.24}
          - {name: new, paths: [app]}
        """})

    def verdicts(*flags):
        report = repo.check("--all", *flags, cwd="app")
        return {change["cluster"]: change["verdict"] for change in report["changes"]}

    assert verdicts() == {"old": "admitted", "new": "denied"}
    assert verdicts("--kube-version", "1.23") == {"old": "admitted", "new": "admitted"}


def test_a_cluster_sees_its_context(repo):
    repo.commit({"app/a.yaml": config_map("a"), "platform/quota.yaml": """
        apiVersion: v1
        kind: ResourceQuota
        metadata: {name: q, namespace: shop}
        spec: {hard: {configmaps: "0"}}
        """, ".preadmit.yaml": "clusters: [{name: prod, paths: [app], context: [platform]}]"})
    (change,) = repo.check("--all")["changes"]
    assert (change["object"]["name"], change["verdict"]) == ("a", "denied")


def test_excludes_of_the_config_and_the_flags_add_up(folder):
    folder.write({f"{name}/a.yaml": faulty(name) for name in "abc"})
    folder.write({".preadmit.yaml": "exclude: ['a/**']"})
    (finding,) = folder.check("--exclude", "b/**")["findings"]
    assert finding["location"]["file"] == "c/a.yaml"


IGNORE = "# preadmit: ignore api/unknown-field our fork has it"


@pytest.mark.parametrize("text, left", [
    (config_map(extra=f"one: 1  {IGNORE}\ntwo: 2\n"), [7]),
    (config_map(extra=f"{IGNORE}\n# more\none: 1\ntwo: 2\n"), [9]),
    (f"{IGNORE}\n" + config_map(extra="one: 1\ntwo: 2\n---\n") + faulty("b"), [15]),
    (faulty("b") + f"--- {IGNORE}\n" + faulty(), [6]),
    (config_map(extra="  one: 1\ntwo: 2\n").replace("metadata:", f"metadata: {IGNORE}"), [7]),
    (config_map(extra="one: 1  # preadmit: ignore quota/*, api/* -- known\n"), []),
    (config_map(extra="one: 1  # preadmit: ignore quota/exceeded known\n"), [6]),
    (config_map(extra=f"one: 1  {IGNORE}\r\ntwo: 2\n").replace("\n", "\r\n", 3), [7]),
])
def test_a_comment_suppresses_its_line_what_is_below_or_its_document(folder, text, left):
    report = folder.write({"a.yaml": text.encode()}).check()
    assert [finding["location"]["line"] for finding in report["findings"]
            if finding["rule"] != "input/unused-suppression"] == left


@pytest.mark.parametrize("encoding, end", [("utf-8-sig", "\n"), ("utf-16", "\r\n")])
def test_comments_and_excerpts_are_the_same_however_a_file_is_saved(folder, encoding, end):
    text = config_map(extra=f"one: 1  {IGNORE}\nzwölf: 12\n")
    clean = folder.write({"a.yaml": text}).run().out
    assert folder.write({"a.yaml": text.replace("\n", end).encode(encoding)}).run().out == clean


def test_a_comment_without_a_reason_suppresses_nothing_and_is_named(folder):
    folder.write({"a.yaml": config_map(extra="one: 1  # preadmit: ignore api/unknown-field --\n")})
    result = folder.run()
    assert result.status == 1 and "a.yaml:6 suppresses nothing until a reason" in result.out


def test_a_baseline_lets_only_new_findings_fail(repo):
    repo.commit(overlays("prod", "staging"))
    assert repo.run("baseline", "-o", ".preadmit-baseline.json").status == 0
    written = repo.read(".preadmit-baseline.json")
    assert json.loads(written)["version"] == 1
    repo.commit()
    assert repo.run("baseline").out == written

    repo.edit("base/map.yaml", "apiVersion", "# moved down\napiVersion")
    repo.edit("base/map.yaml", "strict", "lax")
    for flags in ([], ["--all"], ["--cluster", "staging"]):
        report = repo.check(*flags)
        assert (rules_of(report), report["summary"]["baselined"]) == ([], 1)
    assert repo.run("--no-baseline").status == 1

    repo.edit("base/map.yaml", "dta:", "other: 1\ndta:")
    (finding,) = repo.check()["findings"]
    assert "other" in finding["message"]


@pytest.mark.parametrize("text, said", [
    ('{"version": 2, "findings": []}', "upgrade"),
    ("[]", "is no baseline"),
    ('{"version": 1,\n"findings": [{}]}', "b.json:2:14: this finding has no fingerprint"),
])
def test_a_bad_baseline_is_refused(folder, text, said):
    result = folder.write({"b.json": text}).run("--baseline", "b.json")
    assert result.status == 2 and said in result.err
