"""Random changes to Kyverno policies, and to the objects that they read, judge and generate."""

import json
import random

from casefile import Json
from system import Choices, given, manifest, random_change

NO, YES = False, True
GENERATION: Choices = {
    "dialect": ["ClusterPolicy"] * 5 + ["GeneratingPolicy"] * 2 + ["Policy", None],
    "policy": ["shop-generate", "shop-generate", "shop-renamed"],
    "rule": ["make", "make", "renamed"],
    "trigger": ["Namespace", "Namespace", "ServiceAccount"],
    "filter": ["selector", "selector", "precondition", None],
    "operations": [None, None, None, ["CREATE"], ["CREATE", "UPDATE"]],
    "synchronize": [YES, YES, YES, NO],
    "orphan": [NO, NO, NO, YES],
    "existing": [NO, NO, YES],
    "form": ["data", "data", "quota", "limits", "clone", "clone", "cloneList", "foreach"],
    "target": ["made", "made", "other"],
    "value": ["2", "4", "variable"],
    "second rule": [NO, NO, YES],
    "first trigger": ["yes", "yes", "yes", "no", None],
    "second trigger": ["yes", "no", None, None],
    "size": ["3", "3", "6", None],
    "source": ["a", "a", "b", None],
    "second source": ["a", "b", "unselected", None],
    "manifest": [None, None, None, None, "mine", "edited"],
    "replicas": [None, None, 1, 3],
}
GENERATION_EDITS = [*GENERATION, *["first trigger", "second trigger", "source", "value", "size",
                                   "second source", "dialect"] * 2]

VALIDATIONS: dict[str, Json] = {
    "tag": {"pattern": {"spec": {"containers": [{"image": "!*:latest"}]}}},
    "label": {"pattern": {"metadata": {"labels": {"team": "?*"}}}},
    "limit": {"pattern": {"spec": {"containers": [{"resources": {"limits": {"cpu": "<=1"}}}]}}},
    "privileged": {"pattern": {"spec": {"containers": [
        {"=(securityContext)": {"=(privileged)": "false"}}]}}},
    "host path": {"pattern": {"spec": {"=(volumes)": [{"X(hostPath)": "null"}]}}},
    "dropped anchor": {"pattern": {"spec": {"=(volumes)": [{"X(hostPath)": None}]}}},
    "conditional": {"pattern": {"spec": {"containers": [
        {"(image)": "*:latest", "imagePullPolicy": "IfNotPresent"}]}}},
    "any": {"anyPattern": [{"metadata": {"labels": {"team": "blue"}}},
                           {"spec": {"containers": [{"image": "*:1"}]}}]},
    "deny": {"deny": {"conditions": {"any": [{
        "key": "{{ request.object.metadata.labels.team || '' }}", "operator": "AnyNotIn",
        "value": ["blue", "gr*"]}]}}},
    "missing": {"deny": {"conditions": {"all": [{
        "key": "{{ request.object.metadata.labels.team }}", "operator": "Equals",
        "value": "red"}]}}},
    "foreach": {"foreach": [{"list": "request.object.spec.containers",
                             "pattern": {"image": "example.com/*"}}]},
    "baseline": {"podSecurity": {"level": "baseline", "version": "latest"}},
    "excluded": {"podSecurity": {"level": "baseline", "version": "latest", "exclude": [
        {"controlName": "HostPath Volumes", "restrictedField": "spec.volumes[*].hostPath",
         "values": ["/var/*"]},
        {"controlName": "Privileged Containers", "images": ["example.com/*"]}]}},
    "cel": {"cel": {"expressions": [
        {"expression": "object.spec.containers.all(c, !c.image.endsWith(':latest'))"}]}},
}
SIDECAR = {"name": "proxy", "image": "example.com/proxy:1",
           "resources": {"limits": {"cpu": "500m"}}}
MUTATIONS: dict[str, Json] = {
    "label": {"patchStrategicMerge": {"metadata": {"labels": {"+(team)": "green"}}}},
    "sidecar": {"patchStrategicMerge": {"spec": {"containers": [SIDECAR]}}},
    "limits": {"patchStrategicMerge": {"spec": {"containers": [
        {"(name)": "*", "resources": {"limits": {"+(cpu)": "250m"}}}]}}},
    "global": {"patchStrategicMerge": {"spec": {
        "containers": [{"<(image)": "example.com/*"}], "imagePullSecrets": [{"name": "pull"}]}}},
    "registry": {"foreach": [{"list": "request.object.spec.containers", "patchStrategicMerge": {
        "spec": {"containers": [{
            "name": "{{ element.name }}",
            "image": "{{ replace_all(element.image, 'other.example', 'example.com') }}"}]}}}]},
    **{f"append {index}": {"patchesJson6902": json.dumps([{
        "op": "add", "path": f"/spec/containers/0/env/{index}",
        "value": {"name": "ZONE", "value": "a"}}])} for index in ("-", "-1", "0")},
    "variable": {"patchStrategicMerge": {"metadata": {"annotations": {
        "owner": "{{ request.object.metadata.labels.team }}"}}}},
}
CEL_VALIDATIONS = ["object.spec.containers.all(c, !c.image.endsWith(':latest'))",
                   "object.metadata.?labels.team.orValue('') != ''",
                   "object.metadata.labels.team != 'red'",
                   "object.spec.?volumes.orValue([]).all(v, !has(v.hostPath))"]
CEL_MUTATIONS = ["Object{metadata: Object.metadata{annotations: {'seen': 'yes'}}}",
                 "Object{spec: Object.spec{enableServiceLinks: false}}",
                 "Object{spec: Object.spec{securityContext: {'runAsUser': 1000}}}",
                 "Object{spec: Object.spec{nodeSelector: {'kubernetes.io/os': 'linux'}}}"]
ADMISSION: Choices = {
    "validation": [*VALIDATIONS, None],
    "second validation": [*VALIDATIONS, *[None] * 25],
    "action": ["Enforce", "Enforce", "Enforce", "Audit"],
    "tolerant": [YES, YES, NO],
    "selector": [NO, NO, NO, YES],
    "mutation": [*MUTATIONS, *[None] * 4],
    "cel validation": [*CEL_VALIDATIONS, *[None] * 10],
    "cel mutation": [*CEL_MUTATIONS, *[None] * 12],
    "exception": [None, None, None, ["first"], ["first", "autogen-first"]],
    "kind": ["Deployment", "Deployment", "StatefulSet", "CronJob", None],
    "replicas": [1, 2, 3],
    "image": ["example.com/web:1", "example.com/web:1", "example.com/web:2",
              "example.com/web:latest", "other.example/web:1"],
    "team": ["blue", "blue", "red", None],
    "cpu": ["500m", "500m", "2", None],
    "env": [YES, NO],
    "privileged": [NO, NO, NO, YES],
    "host path": [None, None, None, "/var/log", "/etc"],
    "pod": [NO, NO, YES],
}
ADMISSION_EDITS = [*ADMISSION, *["image", "team", "pod", "kind", "cpu", "host path"] * 3]


def product(state: Json, size: str) -> Json:
    """The `data` of a generate rule, with its apiVersion and kind."""
    value = size if state["value"] == "variable" else state["value"]
    if state["form"] == "quota":
        return {"apiVersion": "v1", "kind": "ResourceQuota", "spec": {"hard": {"pods": value}}}
    if state["form"] == "limits":
        return {"apiVersion": "v1", "kind": "LimitRange",
                "spec": {"limits": [{"type": "Container", "default": {"cpu": value}}]}}
    return {"apiVersion": "v1", "kind": "ConfigMap", "data": {"size": value}}


def is_namespace_trigger(state: Json) -> bool:
    return bool(state["trigger"] == "Namespace" and state["dialect"] != "Policy")


def generation(state: Json) -> Json:
    by_namespace = is_namespace_trigger(state)
    name = state["target"] + ("" if by_namespace else "-{{ request.object.metadata.name }}")
    data = product(state, "{{ request.object.metadata.labels.size }}")
    target = {"apiVersion": data.pop("apiVersion"), "kind": data.pop("kind"), "name": name,
              "namespace": "{{ request.object.metadata.name }}" if by_namespace else "shop"}
    if state["form"] == "clone" and state["dialect"] != "Policy":
        return target | {"clone": {"namespace": "shop-sources", "name": "first"}}
    if state["form"] == "cloneList" and by_namespace:
        return {"namespace": target["namespace"], "cloneList": {
            "namespace": "shop-sources", "kinds": ["v1/ConfigMap"],
            "selector": {"matchLabels": {"copy": "yes"}}}}
    if state["form"] == "foreach":
        return {"foreach": [target | {"list": "split('x,y', ',')", "data": data,
                                      "name": name + "-{{ element }}"}]}
    return target | {"data": data}


def classic_generator(state: Json) -> Json:
    resources = given(
        kinds=["Namespace" if is_namespace_trigger(state) else "ServiceAccount"],
        names=["shop", "shop-second"], operations=state["operations"],
        selector={"matchLabels": {"wanted": "yes"}} if state["filter"] == "selector" else None)
    wanted = {"all": [{"key": "{{ request.object.metadata.labels.wanted || '' }}",
                       "operator": "Equals", "value": "yes"}]}
    options = {"synchronize": state["synchronize"], "generateExisting": state["existing"],
               "orphanDownstreamOnPolicyDelete": state["orphan"]}
    rules = [given(name=state["rule"], match={"any": [{"resources": resources}]},
                   preconditions=wanted if state["filter"] == "precondition" else None,
                   generate=generation(state) | options)]
    if state["second rule"]:
        extra = generation(state | {"form": "data", "target": "extra", "value": "1"})
        rules.append(rules[0] | {"name": "extra", "generate": extra | options})
    return manifest(f"kyverno.io/v1/{state['dialect']}", state["policy"],
                    "shop" if state["dialect"] == "Policy" else "", spec={"rules": rules})


def cel_literal(value: object) -> str:
    """A text that starts with `=` is an expression."""
    if isinstance(value, dict):
        members = (f"'{key}': dyn({cel_literal(member)})" for key, member in value.items())
        return f"{{{', '.join(members)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(cel_literal, value))}]"
    return str(value)[1:] if str(value).startswith("=") else f"'{value}'"


def cel_generator(state: Json) -> Json:
    by_namespace = is_namespace_trigger(state)
    name = state["target"] if by_namespace else f"='{state['target']}-' + object.metadata.name"
    data = product(state, "=object.metadata.labels.size")
    made = cel_literal(data | {"metadata": {"name": name}})
    if state["form"] == "clone" and by_namespace:
        made = "resource.Get('v1', 'configmaps', 'shop-sources', 'first')"
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "resourceNames": ["shop", "shop-second"],
            "operations": state["operations"] or ["CREATE", "UPDATE"],
            "resources": ["namespaces" if by_namespace else "serviceaccounts"]}
    selector = {"matchLabels": {"wanted": "yes"}} if state["filter"] == "selector" else None
    wanted = [{"name": "wanted", "expression": "object.metadata.labels.wanted == 'yes'"}]
    namespace = "object.metadata.name" if by_namespace else "'shop'"
    return manifest("policies.kyverno.io/v1/GeneratingPolicy", state["policy"], "", spec=given(
        evaluation={"synchronize": {"enabled": state["synchronize"]},
                    "generateExisting": {"enabled": state["existing"]},
                    "orphanDownstreamOnPolicyDelete": {"enabled": state["orphan"]}},
        matchConstraints=given(resourceRules=[rule], objectSelector=selector),
        matchConditions=wanted if state["filter"] == "precondition" else None,
        generate=[{"expression": f"generator.Apply({namespace}, [{made}])"}]))


def generation_state(state: Json) -> list[Json]:
    objects = [manifest("v1/Namespace", "shop-sources", "")]
    if state["dialect"]:
        is_cel = state["dialect"] == "GeneratingPolicy"
        objects.append(cel_generator(state) if is_cel else classic_generator(state))
    triggers = {"shop": state["first trigger"], "shop-second": state["second trigger"]}
    for name, wanted in triggers.items():
        labels = given(wanted=wanted or "no", size=state["size"])
        if name == "shop" or wanted:
            objects.append(manifest("v1/Namespace", name, "", labels))
        if wanted:
            objects.append(manifest("v1/ServiceAccount", name, "shop", labels))
    for name, value in (("first", state["source"]), ("second", state["second source"])):
        if value:
            labels = {"copy": "no" if value == "unselected" else "yes"}
            objects.append(manifest("v1/ConfigMap", name, "shop-sources", labels,
                                    data={"value": value}))
    if state["manifest"]:
        objects.append(manifest("v1/ConfigMap", "made", data={"size": state["manifest"]}))
    if state["replicas"]:
        objects.append(workload("Deployment", state["replicas"], {
            "metadata": {"labels": {"app": "web"}},
            "spec": {"containers": [{"name": "web", "image": "example.com/web:1"}]}}))
    return objects


def workload(kind: str, replicas: int, template: Json) -> Json:
    if kind == "CronJob":
        template = template | {"spec": template["spec"] | {"restartPolicy": "Never"}}
        return manifest("batch/v1/CronJob", "web", spec={
            "schedule": "0 3 * * *", "jobTemplate": {"spec": {"template": template}}})
    return manifest(f"apps/v1/{kind}", "web", spec={
        "replicas": replicas, "selector": {"matchLabels": {"app": "web"}}, "template": template})


def pod_template(state: Json, app: str) -> Json:
    container = given(
        name="web", image=state["image"],
        env=[{"name": "MODE", "value": "on"}] if state["env"] else None,
        resources={"limits": {"cpu": state["cpu"]}} if state["cpu"] else None,
        securityContext={"privileged": True} if state["privileged"] else None)
    path = state["host path"]
    return {"metadata": {"labels": given(app=app, team=state["team"])}, "spec": given(
        containers=[container],
        volumes=[{"name": "host", "hostPath": {"path": path}}] if path else None)}


def admission_policies(state: Json) -> list[Json]:
    match = {"any": [{"resources": given(
        kinds=["Pod"], namespaces=["shop"],
        selector={"matchLabels": {"app": "web"}} if state["selector"] else None)}]}
    options = {"failureAction": state["action"], "allowExistingViolations": state["tolerant"]}
    checks = [{"name": name, "match": match, "validate": VALIDATIONS[key] | options}
              for name, key in (("first", state["validation"]),
                                ("second", state["second validation"])) if key]
    changes = [{"name": "change", "match": match, "mutate": MUTATIONS[key]}
               for key in [state["mutation"]] if key]
    policies = [manifest("kyverno.io/v1/ClusterPolicy", name, "", spec={"rules": rules})
                for name, rules in (("shop-check", checks), ("shop-change", changes)) if rules]
    pods = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "shop"}},
            "resourceRules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"],
                               "operations": ["CREATE", "UPDATE"]}]}
    if state["cel validation"]:
        policies.append(manifest("policies.kyverno.io/v1/ValidatingPolicy", "shop-cel", "", spec={
            "matchConstraints": pods, "validations": [{"expression": state["cel validation"]}],
            "validationActions": ["Deny" if state["action"] == "Enforce" else "Audit"]}))
    if state["cel mutation"]:
        policies.append(manifest("policies.kyverno.io/v1/MutatingPolicy", "shop-cel", "", spec={
            "matchConstraints": pods, "mutations": [{
                "patchType": "ApplyConfiguration",
                "applyConfiguration": {"expression": state["cel mutation"]}}]}))
    if state["exception"]:
        policies.append(manifest("kyverno.io/v2/PolicyException", "web", spec={
            "exceptions": [{"policyName": "shop-check", "ruleNames": state["exception"]}],
            "match": {"any": [{"resources": {"kinds": ["Pod", "Deployment", "StatefulSet"],
                                             "namespaces": ["shop"]}}]}}))
    return policies


def admission_state(state: Json) -> list[Json]:
    objects = [manifest("v1/Namespace", "shop", ""), *admission_policies(state)]
    if state["kind"]:
        objects.append(workload(state["kind"], state["replicas"], pod_template(state, "web")))
    if state["pod"]:
        template = pod_template(state, "single")
        objects.append(manifest("v1/Pod", "single", "shop", template["metadata"]["labels"],
                                spec=template["spec"]))
    return objects


def random_case(chance: random.Random) -> Json:
    if chance.random() < 0.6:
        return random_change(chance, GENERATION, GENERATION_EDITS, generation_state)
    # The old workloads are often such as every policy admits, or are absent.
    starts: list[Json] = [{"kind": None}, {"image": "example.com/web:1", "team": "blue",
                                           "cpu": "500m", "privileged": NO, "host path": None}]
    start = chance.choice(starts) | {"pod": NO}
    return random_change(chance, ADMISSION, ADMISSION_EDITS, admission_state, start)
