"""A few lines that multiply without end meet a limit, and the report says so."""

import json

import pytest
from manifests import config_map, documents, errors, rules

LIMIT = "admission/limit-reached"
UNEVALUATED = "kyverno/unevaluated"
CONFIG_MAPS = {"resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["*"],
                                  "resources": ["configmaps"]}]}
DOUBLE = "{{request.object.data.value}}" * 2


def manifest(api_version, kind, name, **rest):
    return json.dumps({"apiVersion": api_version, "kind": kind, "metadata": {"name": name},
                       **rest}) + "\n"


def config_maps(count):
    return documents(*(config_map(f"c{i}") for i in range(count)))


def policy(*bodies, kind="ConfigMap"):
    return manifest("kyverno.io/v1", "ClusterPolicy", "p", spec={"rules": [
        {"name": f"r{i}", "skipBackgroundRequests": False,
         "match": {"any": [{"resources": {"kinds": [kind]}}]}, **body}
        for i, body in enumerate(bodies)]})


def merge(value):
    return {"patchStrategicMerge": {"data": {"value": value}}}


def mutate_existing(value):
    return {"mutate": {"targets": [{"apiVersion": "v1", "kind": "ConfigMap", "namespace": "shop"}],
                       **merge(value)}}


def generate(name, value="1"):
    return {"apiVersion": "v1", "kind": "ConfigMap", "namespace": "shop", "name": name,
            "data": {"data": {"value": value}}}


def doubled(start, step, times):
    """A context in which `v` is `start` after `times` turns of the expression `step`."""
    return [{"name": "v", "variable": {"value": start}},
            *({"name": "v", "variable": {"jmesPath": step}} for _ in range(times))]


def deny(context):
    return {"context": context, "validate": {"failureAction": "Enforce", "deny": {"conditions": {
        "any": [{"key": "{{ length(v) }}", "operator": "Equals", "value": 0}]}}}}


def copies(path, times):
    return [{"op": "copy", "from": path, "path": f"{path}/k{i}"} for i in range(times)]


def mutating_policy(*expressions, name="p"):
    version = "admissionregistration.k8s.io/v1beta1"
    return documents(
        manifest(version, "MutatingAdmissionPolicy", name, spec={
            "matchConstraints": CONFIG_MAPS, "reinvocationPolicy": "IfNeeded",
            "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": f"[{each}]"}}
                          for each in expressions]}),
        manifest(version, "MutatingAdmissionPolicyBinding", name, spec={"policyName": name}))


def definition(schema):
    return manifest(
        "apiextensions.k8s.io/v1", "CustomResourceDefinition", "foos.example.com",
        spec={"group": "example.com", "scope": "Namespaced",
              "names": {"kind": "Foo", "plural": "foos"},
              "versions": [{"name": "v1", "served": True, "storage": True, "schema": {
                  "openAPIV3Schema": {"type": "object", "properties": {"a": schema}}}}]})


def nested_defaults(levels, text="x"):
    schema = {"type": "string", "default": text}
    for _ in range(levels):
        schema = {"type": "array", "default": [{}] * 9,
                  "items": {"type": "object", "properties": {"a": schema}}}
    return definition(schema)


def foos(count, **fields):
    return documents(*(manifest("example.com/v1", "Foo", f"f{i}", **fields) for i in range(count)))


def template(value, *objects, **rest):
    return manifest("template.openshift.io/v1", "Template", "t", **rest,
                    parameters=[{"name": "P", "value": json.dumps(value)}],
                    objects=[json.loads(manifest("example.com/v1", "Foo", f"f{i}", **fields))
                             for i, fields in enumerate(objects)])


NAME = "{{request.object.metadata.name}}"
CEL_DOUBLE = "JSONPatch{op: 'add', path: '/data/value', value: %s + %s}" % (
    ("object.data['value']",) * 2)
LONG_LIST = doubled([1], "[v, v][]", 17)

RUNAWAYS = {
    "a rule that mutates its own trigger": (
        [config_maps(1), policy(mutate_existing("{{target.data.value}}x"))], LIMIT),
    "a rule that mutates two of its triggers": (
        [config_maps(2), policy(mutate_existing("{{target.data.value}}x"))], UNEVALUATED),
    "a rule that mutates many of its triggers": (
        [config_maps(200), policy(mutate_existing("{{target.data.value}}x"))], UNEVALUATED),
    "a rule that doubles its trigger": (
        [config_maps(1), policy(mutate_existing("{{target.data.value}}" * 2))],
        "kyverno/rule-error"),
    "a rule that doubles a custom resource": (
        [foos(1, a="x").replace('"f0"', '"f0", "namespace": "shop"'), policy({"mutate": {
            "targets": [{"apiVersion": "example.com/v1", "kind": "Foo", "namespace": "shop"}],
            "patchStrategicMerge": {"a": "{{target.a}}" * 2}}}, kind="Foo")], UNEVALUATED),
    "generate rules that trigger each other": (
        [config_maps(1), policy({"generate": generate(NAME + "a")},
                                {"generate": generate(NAME + "b")})], UNEVALUATED),
    "a foreach that generates its own triggers": (
        [config_maps(1), policy({"context": doubled([1], "[v, v][]", 8), "generate": {
            "foreach": [{"list": "v", **generate(NAME + "-{{elementIndex}}")}]}})], UNEVALUATED),
    "a foreach that doubles a string": (
        [config_maps(1),
         policy({"mutate": {"foreach": [{"list": "[`1`]", **merge(DOUBLE)}] * 50}})],
        UNEVALUATED),
    "a foreach that doubles a map": (
        [foos(1, a={"b": 1}), policy({"mutate": {"foreach": [
            {"list": "[`1`]", "patchStrategicMerge": {"a": {f"k{i}": "{{request.object.a}}"}}}
            for i in range(50)]}}, kind="Foo")], UNEVALUATED),
    "a foreach that appends to a list": (
        [foos(1, a=[]), policy({"context": LONG_LIST, "mutate": {"foreach": [
            {"list": "v", "patchesJson6902": '[{"op": "add", "path": "/a/-", "value": 1}]'}]}},
            kind="Foo")], UNEVALUATED),
    "rules that each double a string": (
        [config_maps(1), policy(*[{"mutate": merge(DOUBLE)}] * 50)], UNEVALUATED),
    "variables that double a string": (
        [config_maps(1), policy(deny(doubled("x", "join('', [v, v])", 30)))], UNEVALUATED),
    "variables that double a list": (
        [config_maps(1), policy(deny(doubled([1], "[v, v]", 30)))], UNEVALUATED),
    "many rules that double a list": (
        [config_maps(1), policy(*[deny(doubled([1], "[v, v][]", 30))] * 100)], UNEVALUATED),
    "many objects under a rule that doubles a list": (
        [config_maps(1000), policy(deny(doubled([1], "[v, v][]", 30)))], UNEVALUATED),
    "an expression that slices one list many times": (
        [config_maps(1), policy(deny(LONG_LIST + [{"name": "v", "variable": {
            "jmesPath": "[[v]]" + " | [@, @][]" * 12 + " | [*][0][::1]"}}]))], UNEVALUATED),
    "a patch that copies a long string": (
        [foos(1, a={"b": "x" * 100000}),
         policy({"mutate": {"patchesJson6902": json.dumps(copies("/a", 17))}}, kind="Foo")], LIMIT),
    "a patch of many insertions into a long list": (
        [foos(1), policy({"context": LONG_LIST, "mutate": {"patchesJson6902": (
            '[{"op": "add", "path": "/a", "value": {{v}} }'
            + ', {"op": "add", "path": "/a/0", "value": 1}' * 3000 + "]")}}, kind="Foo")],
        "kyverno/rule-error"),
    "a Template that repeats a long list": (
        [template([1] * 30000, {"a": ["${{P}}"] * 700})], "input/over-limit"),
    "a Template that repeats a long string": (
        [template("x" * 100000, {"a": "${P}" * 10000})], "input/over-limit"),
    "a Template that gives many labels to many objects": (
        [template(1, *[{}] * 3000, labels={f"k{i}": "v" for i in range(3000)})],
        "input/over-limit"),
    "an expression that doubles a string": (
        [config_maps(1), mutating_policy(*[CEL_DOUBLE] * 50)], "policy/limit-reached"),
    "policies that each double a string": (
        [config_maps(1), *(mutating_policy(CEL_DOUBLE, name=f"p{i}") for i in range(100))], LIMIT),
    "nested defaults": ([nested_defaults(12), foos(1)], LIMIT),
    "nested defaults of a long string": ([nested_defaults(4, "x" * 100000), foos(1)], LIMIT),
    "nested defaults in many objects": ([nested_defaults(5), foos(300)], LIMIT),
    "aliases under a default": (
        [definition({"type": "array", "items": {"type": "object", "properties": {"b": {
            "x-kubernetes-preserve-unknown-fields": True, "default": "ALIASES"}}}}).replace(
                '"ALIASES"', "[&a [1,1,1,1,1,1,1,1,1], &b [%s], &c [%s], &d [%s], [%s]]" % tuple(
                    ", ".join([f"*{name}"] * 9) for name in "abcd")),
         foos(1, a=[{}] * 2000)], LIMIT),
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_runaway_gets_a_finding(folder, name):
    texts, rule = RUNAWAYS[name]
    report = folder.write({"a.yaml": "---\n" + documents(*texts)}).check(
        "--all", "--kube-version", "1.34")
    assert rule in rules(report)


def test_object_at_a_limit_is_unknown_and_the_others_are_checked(folder):
    report = folder.write({"a.yaml": "---\n" + documents(
        nested_defaults(12), foos(1), config_map("Not_Valid"))}).check("--all")
    assert {change["object"]["name"]: change["verdict"] for change in report["changes"]} == {
        "foos.example.com": "admitted", "f0": "unknown", "Not_Valid": "denied"}


def test_small_defaults_still_apply_once_the_budget_is_spent(folder):
    small = definition({"type": "string", "default": "x"}).replace("foos", "bars").replace(
        "Foo", "Bar")
    report = folder.write({"a.yaml": "---\n" + documents(
        nested_defaults(12), small, foos(20), manifest("example.com/v1", "Bar", "z"),
    )}).check("--all")
    assert [change["verdict"] for change in report["changes"]
            if change["object"]["kind"] == "Bar"] == ["admitted"]


def test_large_clone_into_many_namespaces_meets_no_limit(folder):
    rule = {"generate": {"apiVersion": "v1", "kind": "ConfigMap", "name": "ca", "namespace": NAME,
                         "clone": {"namespace": "shop", "name": "ca"}}}
    folder.write({"a.yaml": documents(
        config_map("ca", "x" * 250000), policy(rule, kind="Namespace"),
        *(manifest("v1", "Namespace", f"n{i}") for i in range(1000)))})
    result = folder.run("check", "--all", "--verbose")
    assert result.status == 0 and UNEVALUATED not in result.out and "n999/ca" in result.out


def test_runaway_in_the_old_state_is_mentioned(repo):
    repo.commit({"a.yaml": "---\n" + documents(nested_defaults(12), foos(1))})
    repo.edit("a.yaml", '"name": "f0"', '"name": "f0", "labels": {"a": "b"}')
    report = repo.check()
    assert LIMIT in rules(report) and not errors(report)
    assert any("before the change" in skipped["reason"] for skipped in report["skipped"])
