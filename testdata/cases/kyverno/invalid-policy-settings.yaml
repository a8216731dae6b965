about: Settings that Kyverno refuses in a policy.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: mutates-unasked}
  spec:
    admission: false
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Service]}}]}
      mutate: {patchStrategicMerge: {metadata: {labels: {a: b}}}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: scans-exec}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Pod/exec]}}]}
      validate: {deny: {}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: odd-subject}
  spec:
    background: false
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Service]}, subjects: [{kind: Team, name: a}]}]}
      validate: {deny: {}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: no-targets}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Service]}}]}
      mutate: {patchStrategicMerge: {metadata: {labels: {a: b}}}, mutateExistingOnPolicyUpdate: true}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: early-target}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Service]}}]}
      mutate:
        targets: [{apiVersion: v1, kind: ConfigMap, name: a, namespace: "{{ target.metadata.namespace }}"}]
        patchStrategicMerge: {data: {a: b}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: target-in-context}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Service]}}]}
      context: [{name: tier, variable: {value: "{{ target.data.tier }}"}}]
      mutate:
        targets: [{apiVersion: v1, kind: ConfigMap, name: a, namespace: "shop"}]
        patchStrategicMerge: {data: {a: b}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: two-failure-policies}
  spec:
    failurePolicy: Fail
    webhookConfiguration: {failurePolicy: Fail}
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Service]}}]}
      validate: {deny: {}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: empty-set}
  spec:
    rules:
    - name: r
      match: {resources: {kinds: [Service]}}
      exclude: {any: [{resources: {namespaces: [shop]}}]}
      validate: {deny: {}}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    evaluation: {admission: {enabled: false}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: "Object{}"
expect:
  changes:
    ClusterPolicy/mutates-unasked: {verdict: denied}
    ClusterPolicy/scans-exec: {verdict: denied}
    ClusterPolicy/odd-subject: {verdict: denied}
    ClusterPolicy/no-targets: {verdict: denied}
    ClusterPolicy/early-target: {verdict: denied}
    ClusterPolicy/target-in-context: {verdict: denied}
    ClusterPolicy/two-failure-policies: {verdict: denied}
    ClusterPolicy/empty-set: {verdict: denied}
    MutatingPolicy/p: {verdict: denied}
  findings: [kyverno/invalid-policy]
