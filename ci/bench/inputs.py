"""Generated input beyond the corpus: shapes that punish quadratic work, and policies."""

from pathlib import Path

CONTAINERS = "object.spec.template.spec.containers"
CEL_CHECKS = (
    "object.spec.replicas <= {n}",
    f"{CONTAINERS}.all(c, !c.image.endsWith(':bad-{{n}}'))",
    f"{CONTAINERS}.all(c, c.image.matches('^example/[a-z0-9-]{{{{1,{{n}}}}}}:'))",
    "'team' in object.metadata.labels && size(object.metadata.labels.team) < {n}",
    f"{CONTAINERS}.all(c, quantity(c.?resources.?limits.?cpu.orValue('1')).isLessThan("
    "quantity('{n}')))",
)
KYVERNO_CHECKS = (
    "pattern: {{spec: {{containers: [{{image: '!*:bad-{n}'}}]}}}}",
    "pattern: {{metadata: {{labels: {{team: '?*', =(tier-{n}): web}}}}}}",
    "pattern: {{spec: {{containers: [{{=(resources): {{=(limits): {{=(cpu): '<={n}'}}}}}}]}}}}",
    "deny: {{conditions: {{any: [{{key: '{{{{ length(request.object.spec.containers) }}}}', "
    "operator: GreaterThan, value: {n}}}]}}}}",
    "foreach: [{{list: request.object.spec.containers, deny: {{conditions: {{any: "
    "[{{key: '{{{{ element.name }}}}', operator: AnyIn, value: [debug-{n}]}}]}}}}}}]",
)


def admission_policy(number: int) -> str:
    check = CEL_CHECKS[number % len(CEL_CHECKS)].format(n=100 + number)
    return f"""\
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {{name: cel-{number}}}
spec:
  matchConstraints:
    resourceRules:
      - {{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE],
         resources: [deployments, statefulsets]}}
  validations:
    - expression: "{check}"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {{name: cel-{number}}}
spec: {{policyName: cel-{number}, validationActions: [Deny]}}
"""


def kyverno_policy(number: int) -> str:
    return f"""\
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {{name: kyverno-{number}}}
spec:
  validationFailureAction: Enforce
  rules:
    - name: check
      match: {{any: [{{resources: {{kinds: [Pod]}}}}]}}
      validate:
        {KYVERNO_CHECKS[number % len(KYVERNO_CHECKS)].format(n=100 + number)}
"""


def write_policies(folder: Path) -> None:
    """25 admission policies and 25 of Kyverno, which every workload of the corpus meets."""
    (folder / "policies.yaml").write_text("---\n".join(
        policy(number) for policy in (admission_policy, kyverno_policy) for number in range(25)))


def deployment(name: str, replicas: int, release: int) -> str:
    return f"""\
apiVersion: apps/v1
kind: Deployment
metadata: {{name: {name}}}
spec:
  replicas: {replicas}
  strategy: {{rollingUpdate: {{maxSurge: 1, maxUnavailable: 0}}}}
  selector: {{matchLabels: {{app: {name}}}}}
  template:
    metadata: {{labels: {{app: {name}}}}}
    spec: {{containers: [{{name: app, image: "example/app:{release}"}}]}}
"""


def write_release(folder: Path, workloads: int, replicas: int) -> None:
    """old.yaml and new.yaml: every workload of one namespace gets a new image, under a quota."""
    quota = ("apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: pods}\n"
             f"spec: {{hard: {{pods: '{workloads * replicas + 1}'}}}}\n")
    for release, name in enumerate(("old", "new")):
        (folder / f"{name}.yaml").write_text("---\n".join(
            [quota, *(deployment(f"app-{n}", replicas, release) for n in range(workloads))]))


def write_overlays(folder: Path, count: int) -> None:
    files = {"base/app.yaml": deployment("app", 2, 1),
             "base/kustomization.yaml": "resources: [app.yaml]\n"}
    files |= {f"overlays/{n}/kustomization.yaml": f"namespace: ns-{n}\nresources: [../../base]\n"
              for n in range(count)}
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
