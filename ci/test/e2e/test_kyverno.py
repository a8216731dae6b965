"""Where Kyverno's findings land, and what they keep to themselves."""

import pytest

POLICY = """\
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: p}
spec:
  rules:
  - name: r
    match: {resources: {kinds: [KIND]}}
    RULE
"""
DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: web
        image: ghcr.io/web:1
      - name: proxy
        image: proxy:latest
"""
SECRET = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  key: hunter2\n"
PLAIN = "{{ base64_decode(request.object.data.key) }}"


def check(folder, kind, rule, manifest):
    folder.write({"policy.yaml": POLICY.replace("KIND", kind).replace("RULE", rule),
                  "app.yaml": manifest})
    return folder.run("check", "--all", "--format", "json")


def add(path, value):
    return f"mutate: {{patchesJson6902: \"[{{op: add, path: '{path}', value: {value}}}]\"}}"


def deny(key, operator, value):
    return f'deny: {{conditions: [{{key: "{key}", operator: {operator}, value: "{value}"}}]}}'


@pytest.mark.parametrize("validation", [
    "pattern: {spec: {containers: [{image: '!*:latest'}]}}",
    deny("{{ request.object.spec.containers[].image }}", "AnyNotIn", "ghcr.io/*"),
    deny("{{ images.containers.*.tag }}", "AnyIn", "latest"),
    "foreach: [{list: request.object.spec.containers, "
    + deny("{{ split(element.image, ':')[1] }}", "Equals", "latest") + "}]",
])
def test_a_violation_lands_on_the_offending_value_once(folder, validation):
    report = check(folder, "Pod", f"validate: {{{validation}}}", DEPLOYMENT).json
    [finding] = report["findings"]
    assert finding["rule"] == "kyverno/violation"
    assert [finding["location"][key] for key in ("file", "line", "column")] == ["app.yaml", 13, 16]
    [related] = finding["related"]
    assert [related["location"][key] for key in ("file", "line")] == ["policy.yaml", 8]


@pytest.mark.parametrize("rule", [
    f'validate: {{message: "is {PLAIN}", {deny(PLAIN, "NotEquals", "x")}}}',
    f'validate: {{pattern: {{metadata: {{name: "{PLAIN}"}}}}}}',
    f'validate: {{{deny("{{ request.object." + PLAIN + " }}", "Equals", "x")}}}',
    f'mutate: {{patchStrategicMerge: {{metadata: {{labels: {{"{PLAIN}": x}}}}}}}}',
    add("/metadata/labels/a", f"'{PLAIN}'"),
    add(f"/metadata/labels/{PLAIN}", "x"),
    add("/metadata/labels", f"{{'{PLAIN}': x}}"),
    "generate: {apiVersion: v1, kind: ConfigMap, name: c, namespace: default, "
    f'data: {{data: {{url: "db://{PLAIN}"}}}}}}',
])
def test_what_a_rule_derives_from_a_secret_stays_hidden(folder, rule):
    result = check(folder, "Secret", rule, SECRET)
    assert "hunter2" not in result.out
    assert "(hidden)" in result.out or "secret" in result.json["findings"][0]["message"]
