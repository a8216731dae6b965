"""Where Kyverno's findings land, and what they keep to themselves."""

import json
import random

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


ITEMS = [
    {"name": "NAME", "imagePullPolicy": "Never"},
    {"name": "NAME", "env": [{"name": "A", "value": "NAME"}], "tty": None},
    {"name": "new-NAME", "image": "new"},
    {"name": "NAME", "$patch": "delete"},
    {"name": "NAME", "+(workingDir)": "/NAME"},
    {"(name)": "NAME", "+(tty)": False, "stdin": True},
    {"(name)": "NAME", "resources": {"requests": {"+(cpu)": "2"}}},
    {"(name)": "NAME*", "workingDir": "/NAME"},
    {"(name)": "NAME", "(tty)": True, "stdin": True},
]


@pytest.mark.parametrize("kind", ["v1 Pod", "example.com/v1 Widget"])
@pytest.mark.parametrize("seed", range(len(ITEMS)))
def test_a_foreach_over_many_containers_does_what_a_rule_for_each_does(folder, kind, seed):
    chance, (version, name) = random.Random(seed), kind.split()
    extras = [{}, {"tty": True}, {"resources": {"requests": {"cpu": "1"}}}]
    containers = [{"name": f"c{n}", "image": "app", **chance.choice(extras)} for n in range(14)]
    folder.write({"app.yaml": json.dumps({"apiVersion": version, "kind": name, "metadata":
                                          {"name": "web"}, "spec": {"containers": containers}})})
    loops = [([f"c{chance.randrange(16)}" for _ in range(7)], item)
             for item in (ITEMS[seed], chance.choice(ITEMS))]

    def patch(item, element):
        filled = json.loads(json.dumps(item).replace("NAME", element))
        return {"patchStrategicMerge": {"spec": {"containers": [filled]}}}

    def mutated(mutations):
        rules = [{"name": f"r{n}", "match": {"resources": {"kinds": [name]}}, "mutate": mutation}
                 for n, mutation in enumerate(mutations)]
        folder.write({"policy.yaml": json.dumps({
            "apiVersion": "kyverno.io/v1", "kind": "ClusterPolicy", "metadata": {"name": "p"},
            "spec": {"rules": rules}})})
        return folder.run("mutate", "app.yaml", "--context", "policy.yaml").out

    looped = mutated([{"foreach": [
        {"list": f"`{json.dumps(names)}`", "order": "Ascending", **patch(item, "{{element}}")}
        for names, item in loops]}])
    assert looped == mutated([patch(item, each) for names, item in loops for each in names])
    assert looped != mutated([patch({"(name)": "none", "tty": True}, "")]) or name == "Widget"
