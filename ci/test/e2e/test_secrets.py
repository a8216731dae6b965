"""No value of a Secret reaches a report."""

import base64
import re
import shutil

import pytest

from samples import admission_policy, config_map, faulty

VALUE = "hunter2-swordfish"
ENCODED = base64.b64encode(VALUE.encode()).decode()
PIN = "918273645"
HEAD = "apiVersion: v1\nkind: Secret\nmetadata: {name: db, namespace: shop}\n"
FORMATS = ["text", "json", "sarif", "markdown", "github", "gitlab"]


def kyverno(rule):
    return f"""---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {{name: p}}
spec:
  validationFailureAction: Enforce
  rules:
    - name: r
      match: {{any: [{{resources: {{kinds: [Secret], names: [db]}}}}]}}
      {rule}
"""


ADMISSION_POLICY = admission_policy(
    "secrets", """expression: "false", messageExpression: "'weak: ' + object.data.password" """)
SOUND = f"{HEAD}data:\n  password: {ENCODED}\n"
DECODED = "{{ base64_decode(request.object.data.password) }}"
DEPLOYMENT_CONFIG = """---
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: web, namespace: shop}
spec:
  replicas: 1
  selector: {app: web}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: "web:1"}]}
"""
POD_POLICY = admission_policy("pods", f"""expression: "false", message: "no: {VALUE}" """)

TREES = {
    "the line above": {"a.yaml": f"{HEAD}stringData:\n  password: {VALUE}\nbogus: 1\n"},
    "the value itself": {"a.yaml": f"{HEAD}data:\n  password: {VALUE}\n"},
    "a value of the wrong type": {"a.yaml": f"{HEAD}stringData:\n  password: [{VALUE}]\n"},
    "a value that needs quotes": {"a.yaml": f"{HEAD}stringData:\n  pin: {PIN}\n"},
    "a key twice": {"a.yaml": f"{HEAD}stringData:\n  a: {VALUE}\n  a: b\nbogus: 1\n"},
    "bad JSON for a registry": {"a.yaml": f"{HEAD}type: kubernetes.io/dockerconfigjson\n"
                                          f"stringData: {{.dockerconfigjson: {VALUE}}}\n"},
    "an alias": {"a.yaml": f"{HEAD}stringData:\n  password: *{VALUE}\n"},
    "a tag": {"a.yaml": f"{HEAD}stringData:\n  password: !{VALUE}\nbogus: 1\n"},
    "data that is no map": {"a.yaml": f"{HEAD}stringData: {VALUE}\n"},
    "a misspelled field": {"a.yaml": f"{HEAD}strngData: {{password: {VALUE}}}\n"},
    "no parse": {"a.yaml": f"{HEAD}data:\n  password: \"{VALUE}\" x\n"},
    "no parse, the kind last": {
        "a.yaml": f"apiVersion: v1\ndata:\n  a: {VALUE}\n b: [\nkind: \"Secret\"\n"},
    "a misspelled kind": {"a.yaml": SOUND.replace("kind: Secret\n", "") + "kind: secret\n"},
    "the next document": {"a.yaml": f"{SOUND}---\nbogus: 1\n{faulty()}"},
    "one line of JSON": {
        "a.json": '{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "Bad"}, '
                  f'"data": {{"password": "{ENCODED}"}}}}'},
    "a List": {"a.yaml": "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Secret, "
                         f"metadata: {{name: Bad}}, data: {{a: {ENCODED}}}}}\n"},
    "literals": {"kustomization.yaml": "kind: Kustomization\nsecretGenerator:\n"
                                       f"- literals: [password={VALUE}]\n  name: Bad\n"},
    "a literal without its key": {
        "kustomization.yaml": f"secretGenerator:\n- name: db\n  literals: [{VALUE}]\n"},
    "an env file": {"kustomization.yaml": "secretGenerator: [{name: db, envs: [db.env]}]\n",
                    "db.env": f"password={VALUE}\nbad key={VALUE}\n"},
    "a patch": {"kustomization.yaml": "resources: [a.yaml]\n"
                                      "patches: [{path: p.yaml, target: {kind: Secret}}]\n",
                "a.yaml": SOUND,
                "p.yaml": f"- op: replace\n  path: /data/password\n  value: {VALUE}\n"},
    "an admission policy's message": {"a.yaml": SOUND + ADMISSION_POLICY},
    "lines after a stray separator": {
        "a.yaml": f"{HEAD}stringData:\n---\n  password: {VALUE}\n"},
    "the second line of a value in an env file": {
        "kustomization.yaml": "secretGenerator: [{name: db, envs: [db.env]}]\n",
        "db.env": f"key=first\n{VALUE}+rest==\n"},
    "a ConfigMap that a replacement copies from": {
        "kustomization.yaml": "resources: [a.yaml]\nreplacements:\n"
                              "- source: {kind: ConfigMap, fieldPath: data.a}\n"
                              "  targets:\n"
                              "  - {select: {kind: Secret}, fieldPaths: [data.password]}\n",
        "a.yaml": f"{SOUND}---\n" + config_map(extra=f"data:\n  a: {VALUE}\n")},
    "a policy's message under a DeploymentConfig": {
        "a.yaml": SOUND + DEPLOYMENT_CONFIG + POD_POLICY},
    "a Kyverno message": {"a.yaml": SOUND + kyverno(
        f"validate: {{message: 'weak: {DECODED}', deny: {{}}}}")},
    "a Kyverno patch": {"b.yaml": faulty(), "a.yaml": SOUND + kyverno(
        f"mutate: {{patchStrategicMerge: {{metadata: {{annotations: {{a: 'is {DECODED}'}}}}}}}}")},
    "a generated object": {"b.yaml": faulty(), "a.yaml": SOUND + kyverno(
        "generate: {apiVersion: v1, kind: ConfigMap, name: copy, namespace: shop, "
        f"data: {{data: {{url: 'db://{DECODED}@db'}}}}}}")},
}


@pytest.mark.parametrize("tree", TREES)
def test_no_report_holds_the_value(folder, tree, tmp_path):
    reports = [word for form in FORMATS for word in ("--report", f"{form}={tmp_path / form}")]
    result = folder.write(TREES[tree]).run("--verbose", "--fail-on", "note", *reports)
    assert result.status == 1 and not result.err
    for form in FORMATS:
        text = (tmp_path / form).read_text()
        assert not any(value in text for value in (VALUE, ENCODED, PIN)), form


WEB = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\nspec:\n"
WITH_SECRET = f"secretGenerator: [{{name: db, literals: [a={VALUE}]}}]\nresources:\n- a.yaml\n"
PATCHED = WITH_SECRET + "patches:\n- target: {kind: Deployment}\n"
SHOWN = {
    "a syntax error": {"a.yaml": f"{WEB}  paused: true\n   shown: 1\n"},
    "a bracket left open": {"a.yaml": f"{WEB}  a: [1,\n  b: }} shown\n"},
    "a missing kind": {"a.yaml": "metadata: {name: shown}\napiVersion: apps/v1\n"},
    "a misspelled kind": {"a.yaml": "apiVersion: v1\nkind: Servce # shown\nmetadata: {name: a}\n"},
    "an item beside a Secret": {
        "a.yaml": "apiVersion: v1\nkind: List\nitems:\n"
                  f"- {{apiVersion: v1, kind: Secret, metadata: {{name: a}}, "
                  f"data: {{a: {ENCODED}}}}}\n"
                  "- {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, shown: 1}\n"},
    "a missing resource": {"kustomization.yaml": f"{WITH_SECRET}- shown.yaml\n", "a.yaml": WEB},
    "a misspelled field": {"kustomization.yaml": f"{WITH_SECRET}namespce: shown\n", "a.yaml": WEB},
    "a JSON patch": {"kustomization.yaml": f"{PATCHED}  path: p.yaml\n", "a.yaml": WEB,
                     "p.yaml": "- {op: add, path: /spec/a/b, value: shown}\n"},
    "an inline patch": {"kustomization.yaml": f"{PATCHED}  patch: |\n    - op: remove\n"
                                              "      path: /data/shown\n", "a.yaml": WEB},
    "a strategic patch": {"kustomization.yaml": f"{WITH_SECRET}patches: [{{path: p.yaml}}]\n",
                          "a.yaml": WEB, "p.yaml": WEB.replace("web", "shown")},
}


@pytest.mark.parametrize("tree", SHOWN)
def test_ordinary_lines_are_shown(folder, tree):
    out = folder.write(SHOWN[tree]).run().out
    assert re.search(r"^ *\d+ \|.*shown", out, re.MULTILINE), out
    assert VALUE not in out and ENCODED not in out


@pytest.mark.skipif(not shutil.which("helm"), reason="needs helm")
@pytest.mark.parametrize("template, cause", [
    ("a: *{{ .Values.password }}", "unknown anchor (hidden) referenced"),
    ("{{ range .Values.password }}{{ end }}", "range can't iterate over (hidden)"),
    ('{{ required "choose a hostname" .Values.host }}', "a.yaml:1:3): choose a hostname"),
    ("{{ .Values.db.port }}", "<.Values.db.port>: nil pointer evaluating interface {}.port"),
])
def test_helms_error_keeps_its_cause(folder, template, cause):
    folder.write({"Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}",
                  "values.yaml": f"password: {VALUE}", "templates/a.yaml": template})
    [skipped] = folder.check("--helm")["skipped"]
    assert "web/templates/a.yaml" in skipped["reason"] and cause in skipped["reason"]


def test_other_lines_of_the_file_are_still_shown(folder):
    assert "| dta:" in folder.write({"a.yaml": f"{SOUND}---\n{faulty()}"}).run().out


@pytest.mark.parametrize("command", ["mutate", "render"])
def test_output_that_is_meant_to_be_applied_keeps_it(folder, command):
    assert ENCODED in folder.write({"a.yaml": SOUND}).run(command).out
