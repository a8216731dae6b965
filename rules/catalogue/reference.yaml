mistaken:
  level: warning
  summary: A name leads nowhere, and something else was evidently meant
  reason: >-
    The target is in no input, and there is a sign of a mistake: a name that is almost the same,
    the same name in another namespace or of another kind, or a hash that kustomize added. Under
    --complete it is an error where it stops pods.
  fix: >-
    Name the object that was meant. If the target is kept elsewhere, give it with --context.
  example:
    after: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {mode: strict}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: web, labels: {app: storefront}}
      spec:
        containers:
        - name: web
          image: web:1
          envFrom: [{configMapRef: {name: setings}}]

not-found:
  level: warning
  summary: Complete inputs lack what a name refers to
  reason: >-
    With --complete, what is in no input and what no known controller makes is not in the cluster.
    It is an error where pods need the target, unless a chart or a custom resource in the
    namespace may make it.
  fix: >-
    Add the target, or correct the name. If a controller makes it, list that under `producers` in
    the config.
  example:
    args: [--complete]
    after: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web, labels: {app: storefront}}
      spec:
        containers:
        - name: web
          image: web:1
          envFrom: [{configMapRef: {name: settings}}]

removed:
  level: warning
  summary: The change removes what another object still names
  reason: >-
    The reference led to a manifest, or to what one makes, and now leads nowhere.
  fix: >-
    Keep the target until nothing names it, or change the reference too.
  example:
    before: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: {name: reader}
      rules:
      - {apiGroups: [apps], resources: [deployments], verbs: [get]}
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: reader}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    after: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: reader}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}

missing-key:
  level: warning
  summary: A ConfigMap or Secret lacks a key that is read
  reason: >-
    A container does not start, and a controller does not go on, without a key that is not marked
    optional. Under --complete it is an error where it stops pods.
  fix: >-
    Add the key, correct its name, or mark the reference optional.
  example:
    after: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {mode: strict}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: web, labels: {app: storefront}}
      spec:
        containers:
        - name: web
          image: web:1
          env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: level}}}]

missing-port:
  level: warning
  summary: The target lacks a port or listener that is named
  reason: >-
    An Ingress and a ServiceMonitor name a port of the Service. A Service's targetPort and the
    number in a Route name a port of the pods.
  fix: >-
    Name a port that the target has, or add it there.
  example:
    after: |
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec:
        selector: {app: storefront}
        ports: [{port: 80, targetPort: http}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: web, labels: {app: storefront}}
      spec:
        containers:
        - name: web
          image: web:1

selects-nothing:
  level: warning
  summary: A selector misses what it was meant for
  reason: >-
    It matches nothing in the inputs. It either did before, or misses an object by one letter, or
    misses the object that has its own name.
  fix: >-
    Make the selector and the labels agree.
  example:
    after: |
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec:
        selector: {app: storfront}
        ports: [{port: 80, targetPort: 80}]
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: web, labels: {app: storefront}}
      spec:
        containers:
        - name: web
          image: web:1

missing-namespace:
  level: warning
  summary: An object goes into a namespace that nothing creates
  reason: >-
    The name is one letter away from a Namespace that has a manifest. Or Flux or Argo CD applies
    the first object to it, in a cluster whose other namespaces have manifests.
  fix: >-
    Correct the namespace, or add a Namespace manifest for it.
  example:
    after: |
      apiVersion: v1
      kind: Namespace
      metadata: {name: payments}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings, namespace: payment}

not-granted:
  level: warning
  summary: A Gateway API reference to another namespace has no ReferenceGrant
  reason: >-
    A route may use a Service, and a Gateway a Secret, of another namespace only where a
    ReferenceGrant there allows it.
  fix: >-
    Add a ReferenceGrant to the target's namespace.
  example:
    after: |
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec:
        selector: {app: storefront}
        ports: [{port: 80, targetPort: 80}]
      ---
      apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: shop, namespace: edge}
      spec:
        rules:
        - backendRefs: [{name: shop, namespace: default, port: 80}]

forbidden-by-project:
  level: warning
  summary: An AppProject forbids what its Application deploys
  reason: >-
    Argo CD syncs nothing of an Application whose repository, destination or kinds its project
    does not allow.
  fix: >-
    Allow it in the AppProject, or choose another project.
  example:
    after: |
      apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: shop, namespace: argocd}
      spec:
        destinations: [{name: in-cluster, namespace: shop}]
      ---
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: web, namespace: argocd}
      spec:
        project: shop
        source: {repoURL: "https://example.com/web.git", path: deploy}
        destination: {name: in-cluster, namespace: payments}

grants-nothing:
  level: warning
  summary: A role names a group or resource that cannot exist
  reason: >-
    The API server admits any text in a rule. A group with a version, or a resource in the
    singular or with capitals, matches no request.
  fix: >-
    Name the group without a version, and the resource by its plural in lower case.
  example:
    after: |
      apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: {name: reader}
      rules:
      - {apiGroups: [apps/v1], resources: [deployments], verbs: [get]}

misspelt-group:
  level: warning
  summary: A built-in kind is written under another API group
  reason: >-
    No cluster serves the kind there, unless a CRD that is kept elsewhere defines one of the same
    name.
  fix: >-
    Correct the apiVersion.
  example:
    after: |
      apiVersion: rbac.authorisation.k8s.io/v1
      kind: Role
      metadata: {name: reader}

not-renewed:
  level: warning
  summary: A Secret that is in use loses what renews it
  reason: >-
    cert-manager, and an ExternalSecret with creationPolicy Orphan, leave their Secret behind. It
    keeps working until its content expires, and a new cluster never gets it.
  fix: >-
    Keep what makes the Secret, or stop using it.
  example:
    before: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: "web:1"}]
        volumes: [{name: tls, secret: {secretName: web-tls}}]
      ---
      apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: web}
      spec: {secretName: web-tls}
    after: |
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers: [{name: web, image: "web:1"}]
        volumes: [{name: tls, secret: {secretName: web-tls}}]
