about: List order, directives, nulls, second keys and quotes in strategic merges.
files:
  kustomization.yaml: |
    resources: [all.yaml]
    patchesStrategicMerge:
      - |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: kept
          labels: {a: null, c: 3}
        data: {$patch: replace, fresh: x}
    patches:
      - path: web.yaml
      - patch: |
          $patch: delete
          apiVersion: v1
          kind: ConfigMap
          metadata: {name: dropped}
      - target: {kind: Thing, labelSelector: "size in (big)"}
        options: {allowNameChange: true}
        patch: |
          apiVersion: any/v9
          kind: Any
          metadata:
            name: renamed
            annotations: {old: null}
          spec: {containers: [{name: b}]}
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      finalizers: [c, a]
      labels: {gone: null}
    spec:
      strategy: {$patch: delete}
      template:
        spec:
          tolerations: [{key: new}]
          volumes: [{$patch: replace}, {name: only}]
          containers:
            - {name: added, env: [{name: A, value: null}]}
            - name: second
              env: [{name: B, $patch: delete}, {name: C, value: 3}]
              resources: {limits: {cpu: 1, memory: 2}}
              ports:
                - {containerPort: 53, protocol: UDP, name: dns}
                - {containerPort: 80, name: lost}
                - {containerPort: 90}
            - {name: third, $patch: replace, image: new}
  all.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      finalizers: [a, b]
      labels: {gone: x, stays: x}
      creationTimestamp: null
    spec:
      paused:
      strategy: {type: Recreate}
      template:
        spec:
          tolerations: [{key: old}]
          volumes: [{name: one}, {name: two}]
          containers:
            - name: first
              env: [{name: A, value: early}, {name: B}, {name: A, value: late}]
            - name: second
              env: [{name: A}, {name: B}, {name: C, value: "x"}]
              resources: {limits: {cpu: "500m", memory: 1Gi}}
              ports:
                - {containerPort: 80, protocol: TCP}
                - {containerPort: 53, protocol: TCP}
                - {containerPort: 53, protocol: UDP}
            - {name: third, image: old, args: [x]}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: kept, labels: {a: x, b: x}}
    data: {stale: x}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: dropped}
    ---
    apiVersion: example.com/v1
    kind: Thing
    metadata: {name: big, labels: {size: big}, annotations: {old: x}}
    spec: {containers: [{name: a}]}
    ---
    apiVersion: example.com/v1
    kind: Thing
    metadata: {name: small}

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: v1
  data:
    fresh: x
  kind: ConfigMap
  metadata:
    labels:
      a: "null"
      b: x
      c: "3"
    name: kept
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: null
    finalizers:
    - c
    - a
    - b
    labels:
      stays: x
    name: web
  spec:
    template:
      spec:
        containers:
        - env:
          - name: A
          name: added
        - env:
          - name: C
            value: "3"
          - name: A
          name: second
          ports:
          - containerPort: 90
          - containerPort: 80
            protocol: TCP
          - containerPort: 53
            protocol: TCP
          - containerPort: 53
            name: dns
            protocol: UDP
          resources:
            limits:
              cpu: "1"
              memory: 2
        - args:
          - x
          image: old
          name: third
        - env:
          - name: A
            value: late
          - name: B
          name: first
        tolerations:
        - key: new
        volumes:
        - name: only
  ---
  apiVersion: example.com/v1
  kind: Thing
  metadata:
    annotations:
      old: "null"
    labels:
      size: big
    name: renamed
  spec:
    containers:
    - name: b
  ---
  apiVersion: example.com/v1
  kind: Thing
  metadata:
    name: small
