"""No value of a Secret reaches a report."""

import base64

import pytest

from samples import admission_policy, faulty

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


def test_other_lines_of_the_file_are_still_shown(folder):
    assert "| dta:" in folder.write({"a.yaml": f"{SOUND}---\n{faulty()}"}).run().out


@pytest.mark.parametrize("command", ["mutate", "render"])
def test_output_that_is_meant_to_be_applied_keeps_it(folder, command):
    assert ENCODED in folder.write({"a.yaml": SOUND}).run(command).out
