about: A condition picks the containers to patch, and a global anchor decides on the rest of a patch.
source: confirmed with Kyverno v1.19.0, pkg/engine/mutate/patch/strategicPreprocessing.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: pull
      match: {resources: {kinds: [Pod]}}
      mutate:
        patchStrategicMerge:
          spec: {containers: [{(image): "*:edge", imagePullPolicy: Always}]}
    - name: secret
      match: {resources: {kinds: [Pod]}}
      mutate:
        patchStrategicMerge:
          spec: {containers: [{<(image): "corp/*"}], imagePullSecrets: [{name: corp}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers: [{name: a, image: "a:edge"}, {name: b, image: "corp/b:1"}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: plain, namespace: shop}
  spec:
    containers: [{name: a, image: "a:1"}]
expect:
  changes:
    Pod/shop/web:
      mutated:
        /spec/containers/0/imagePullPolicy: Always
        /spec/containers/1/imagePullPolicy: null
        /spec/imagePullSecrets/0/name: corp
    Pod/shop/plain:
      unmutated: true
