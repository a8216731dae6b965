# The dimensions that dimensions.py measures. Each is a repository in two versions: the first is
# committed, and the second is checked against it. `says` is a text that the report must have.
#
#   <<TEXT>>     TEXT, `size` times. A file whose name has $i is written as many times.
#   $i, $n       the number of that copy, and the size
#   $v           the version, 1 or 2
#   [[OLD|NEW]]  OLD in the first version, and NEW in the second
#   $NAME        one of the parts
parts:
  DOC: "\n---\n"
  META: "metadata: {name: w$i, namespace: shop}"
  CONTAINER: "name: app, image: 'app:$v', resources: {requests: {cpu: 10m, memory: 1Mi}}"
  TEMPLATE: "selector: {matchLabels: {app: w$i}}, template: {metadata: {labels: {app: w$i}}, spec:"
  PODS: "$TEMPLATE {containers: [{$CONTAINER, ports: [{name: http, containerPort: 80}]}]}}"
  WORKLOAD: "$DOC{apiVersion: apps/v1, kind: Deployment, $META, spec: {$PODS}}"
  WORKLOAD_WITH: "$DOC{apiVersion: apps/v1, kind: Deployment, $META, spec: {$TEMPLATE"
  ANYWHERE: "$DOC{apiVersion: apps/v1, kind: Deployment, metadata: {name: w}, spec: {$PODS}}"
  ELSEWHERE: "$DOC{apiVersion: apps/v1, kind: Deployment, metadata: {name: w, namespace: n$i}, spec: {$PODS}}"
  TARGET: "{apiVersion: apps/v1, kind: Deployment, name: w$i}"
  SERVICE: "$DOC{apiVersion: v1, kind: Service, $META, spec: {selector: {app: w$i}, ports: [{port: 8$v, targetPort: http}]}}"
  CONFIG: "$DOC{apiVersion: v1, kind: ConfigMap, $META, data: {a: '$v'}}"
  FAULTY: "$DOC{apiVersion: v1, kind: ConfigMap, $META, data: {a: '$v'}, dta: {}}"
  QUOTA: "$DOC{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: shop}, spec: {hard: {pods: 1M, requests.cpu: 1M}}}"
  NAMESPACE: "$DOC{apiVersion: v1, kind: Namespace, metadata: {name: n$i}}"
  AUTOSCALER: "$DOC{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, $META, spec: {scaleTargetRef: $TARGET, maxReplicas: 1$v}}"
  NODE: "$DOC{apiVersion: v1, kind: Node, metadata: {name: n$i, labels: {kubernetes.io/hostname: n$i}}, status: {allocatable: {cpu: 1k, memory: 1Ti, pods: 100k}}}"
  ONE_NODE: "$DOC{apiVersion: v1, kind: Node, metadata: {name: n0}, status: {allocatable: {cpu: 1k, memory: 1Ti, pods: 100k}}}"
  OLD_PODS: "$TEMPLATE {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 10m}}}]}}"
  LIVE_WORKLOAD: >-
    $DOC{apiVersion: apps/v1, kind: Deployment, metadata: {name: w$i, namespace: shop, uid: d$i}, spec: {$OLD_PODS}}
    $DOC{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: w$i-a, namespace: shop, uid: r$i, labels: {app: w$i},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: w$i, uid: d$i, controller: true}]}, spec: {$OLD_PODS}}
    $DOC{apiVersion: v1, kind: Pod, metadata: {name: w$i-a-a, namespace: shop, labels: {app: w$i},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: w$i-a, uid: r$i, controller: true}]},
    status: {phase: Running}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 10m}}}],
  CRD: >-
    $DOC{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: k$is.example.com},
    spec: {group: example.com, scope: Namespaced, names: {kind: K$i, plural: k$is}, versions: [{name: v1, served: true,
    storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec:
  CRD_END: "}}}}]}}"
  CUSTOM: "$DOC{apiVersion: example.com/v1, kind: K$i, $META, spec:"
  POLICY: >-
    $DOC{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: p$i},
    spec: {matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: ['*'], resources: [deployments]}]},
    validations: [{expression: 'object.spec.replicas < $v$i0'}]}}
    $DOC{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: p$i},
    spec: {policyName: p$i, validationActions: [Deny]}}
  KYVERNO: "$DOC{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: p$i}, spec: {validationFailureAction: Enforce, rules: [{name: r,"
  GENERATE: >-
    $KYVERNO match: {any: [{resources: {kinds: [Namespace]}}]}, generate: {apiVersion: v1, kind: ConfigMap, name: made,
    namespace: '{{request.object.metadata.name}}', synchronize: true, data: {data: {a: '$v'}}}}]}}
  ROLE_REF: "roleRef: {apiGroup: rbac.authorization.k8s.io, name: w$i, kind:"
  FLUX_ROOT: >-
    $DOC{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: flux-system, namespace: flux-system},
    spec: {interval: 1m, url: 'https://example.com/fleet', ref: {branch: main}}}
    $DOC{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: flux-system, namespace: flux-system},
    spec: {$FLUX_SPEC,
  FLUX_SPEC: "interval: 1m, prune: true, sourceRef: {kind: GitRepository, name: flux-system}"
  FLUX: "$DOC{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: k$i, namespace: flux-system}, spec: {$FLUX_SPEC,"
  RELEASE: >-
    $DOC{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, $META, spec: {interval: 1m, chart: {spec:
    {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}, values:
  CHART: "{apiVersion: v2, name: app, version: 1.0.0}"
  CHART_TEMPLATE: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }} }\ndata: {{ toJson .Values.data }}"
  APPLICATION: "project: default, destination: {server: 'https://kubernetes.default.svc', namespace:"
  ARGO_SOURCE: "source: {repoURL: 'https://example.com/fleet', targetRevision: HEAD, path:"

dimensions:
  # One namespace
  - {name: edits in one namespace, size: 500, says: $n to update, files: {a.yaml: $QUOTA<<$WORKLOAD>>}}
  - {name: creations in one namespace, size: 500, says: $n to create, files: {a.yaml: "$QUOTA[[|<<$WORKLOAD>>]]"}}
  - {name: removals in one namespace, size: 500, says: to delete, files: {a.yaml: "$QUOTA[[<<$WORKLOAD$SERVICE>>|]]"}}
  - name: rollouts that stick on one quota
    size: 300
    says: quota/
    files:
      a.yaml: "$DOC{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: shop}, spec: {hard: {pods: $n}}}<<$WORKLOAD>>"
  - name: workloads under a quota that shrinks
    size: 300
    says: quota/
    files:
      a.yaml: "$DOC{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: shop}, spec: {hard: {pods: [[1M|1]]}}}"
      b.yaml: "<<$DOC{apiVersion: apps/v1, kind: Deployment, $META, spec: {$OLD_PODS}}>>"
  - name: workloads with Services, autoscalers and budgets
    size: 200
    says: to update
    files:
      a.yaml: >-
        $QUOTA<<$WORKLOAD$SERVICE$AUTOSCALER
        $DOC{apiVersion: policy/v1, kind: PodDisruptionBudget, $META, spec: {maxUnavailable: $v, selector: {matchLabels: {app: w$i}}}}>>
  - name: StatefulSets with claims
    size: 300
    says: to update
    files:
      a.yaml: >-
        $QUOTA<<$DOC{apiVersion: apps/v1, kind: StatefulSet, $META, spec: {replicas: $v, $PODS, volumeClaimTemplates:
        [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}
        $DOC{apiVersion: v1, kind: PersistentVolumeClaim, $META, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: $vGi}}}}>>
  - name: "`--live` Deployments with their pods, one edited"
    size: 300
    run: check --live ../live.yaml
    says: 1 to update
    files: {a.yaml: $WORKLOAD, ../live.yaml: "$QUOTA<<$LIVE_WORKLOAD}}>>"}
  - name: "`--live` Deployments with their pods, all edited"
    size: 200
    run: check --live ../live.yaml
    says: $n to update
    files: {a.yaml: <<$WORKLOAD>>, ../live.yaml: "$QUOTA<<$LIVE_WORKLOAD}}>>"}
  - name: "`--live` Deployments with their pods, all removed"
    size: 200
    run: check --live ../live.yaml
    says: $n to delete
    files: {a.yaml: "$QUOTA[[<<$WORKLOAD>>|]]", ../live.yaml: "$QUOTA<<$LIVE_WORKLOAD}}>>"}
  - name: "`plan` of Deployments"
    size: 200
    run: plan --live ../live.yaml
    says: $n to update
    files: {a.yaml: <<$WORKLOAD>>, ../live.yaml: "$QUOTA<<$LIVE_WORKLOAD}}>>"}

  - name: bare pods beside ReplicaSets
    size: 200
    says: to update
    files:
      a.yaml: >-
        <<$DOC{apiVersion: apps/v1, kind: ReplicaSet, $META, spec: {$PODS}}
        $DOC{apiVersion: v1, kind: Pod, metadata: {name: p$i, namespace: shop, labels: {app: p$i}}, spec: {containers: [{$CONTAINER}]}}>>

  # Nodes
  - name: Nodes, for one workload
    size: 500
    run: check --live ../live.yaml
    says: 1 to update
    files: {a.yaml: $WORKLOAD, ../live.yaml: "<<$NODE$LIVE_WORKLOAD nodeName: n$i}}>>"}
  - name: edited workloads and their pods on one Node
    size: 200
    run: check --live ../live.yaml
    says: $n to update
    files: {a.yaml: <<$WORKLOAD>>, ../live.yaml: "$ONE_NODE<<$LIVE_WORKLOAD nodeName: n0}}>>"}
  - name: edited workloads, their pods and Nodes together
    size: 100
    run: check --live ../live.yaml
    says: $n to update
    files: {a.yaml: <<$WORKLOAD>>, ../live.yaml: "<<$NODE$LIVE_WORKLOAD nodeName: n$i}}>>"}
  - name: Nodes, for pods that spread
    size: 500
    says: 1 to update
    files:
      nodes.yaml: <<$NODE>>
      a.yaml: >-
        $DOC{apiVersion: apps/v1, kind: Deployment, $META, spec: {replicas: $n, $TEMPLATE {containers: [{$CONTAINER}],
        affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
        [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: w0}}}]}},
        topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule,
        labelSelector: {matchLabels: {app: w0}}}]}}}}

  # Many namespaces
  - {name: namespaces with an edit, size: 500, says: $n to update, files: {a.yaml: <<$NAMESPACE$ELSEWHERE>>}}
  - {name: namespaces that are removed, size: 500, says: to delete, files: {a.yaml: "$CONFIG[[<<$NAMESPACE$ELSEWHERE>>|]]"}}
  - name: namespaces that tighten Pod Security
    size: 300
    says: restricted
    files:
      a.yaml: "<<$DOC{apiVersion: v1, kind: Namespace, metadata: {name: n$i, labels: {pod-security.kubernetes.io/enforce: [[privileged|restricted]]}}}>>"
      b.yaml: "<<$DOC{apiVersion: apps/v1, kind: Deployment, metadata: {name: w, namespace: n$i}, spec: {$OLD_PODS}}>>"
  - name: namespaces with a quota
    size: 300
    says: to update
    files:
      a.yaml: "<<$ELSEWHERE$DOC{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: n$i}, spec: {hard: {pods: $v0}}}>>"

  - {name: namespaces that are new, size: 500, says: to create, files: {a.yaml: "$CONFIG[[|<<$NAMESPACE$ELSEWHERE>>]]"}}

  # One object
  - name: keys of a ConfigMap
    size: 2000
    says: 1 to update
    files: {a.yaml: "{apiVersion: v1, kind: ConfigMap, $META, data: {<<k$i: '$v', \n>>}}"}
  - name: keys of a ConfigMap, applied server-side
    size: 2000
    run: check --server-side
    says: 1 to update
    files: {a.yaml: "{apiVersion: v1, kind: ConfigMap, $META, data: {<<k$i: '$v', r$v-$i: a,\n>>}}"}
  - name: keys of a Secret
    size: 2000
    says: 1 to update
    files: {a.yaml: "{apiVersion: v1, kind: Secret, $META, stringData: {<<k$i: 'secret-$v-$i', \n>>}}"}
  - name: labels of an object
    size: 1000
    says: 1 to update
    files: {a.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {<<k$i: '$v', \n>>}}}"}
  - name: containers of a pod
    size: 200
    says: 1 to update
    run: check --server-side
    files:
      a.yaml: "$QUOTA$WORKLOAD_WITH {containers: [<<{name: c$i, image: 'app:$v', ports: [{name: p$i, containerPort: 1$i}], resources: {requests: {cpu: 1m}}},\n>>]}}}}"
  - name: containers that a LimitRange fills in
    size: 200
    says: 1 to update
    files:
      a.yaml: "$WORKLOAD_WITH {containers: [<<{name: c$i, image: 'app:$v'},\n>>]}}}}"
      b.yaml: "{apiVersion: v1, kind: LimitRange, $META, spec: {limits: [{type: Container, default: {cpu: 1m}}]}}"
  - name: variables of a container
    size: 500
    says: 1 to update
    files:
      a.yaml: "$WORKLOAD_WITH {containers: [{$CONTAINER, env: [<<{name: V$i, value: '$v'}, {name: R$v_$i, value: $(V$i)},\n>>]}]}}}}"
  - name: volumes of a pod
    size: 300
    says: 1 to update
    files:
      a.yaml: "$WORKLOAD_WITH {volumes: [<<{name: v$i, configMap: {name: c$v-$i}},\n>>], containers: [{$CONTAINER, volumeMounts: [<<{name: v$i, mountPath: /$i},\n>>]}]}}}}"
  - name: ports of a Service
    size: 500
    says: 1 to update
    files: {a.yaml: "{apiVersion: v1, kind: Service, $META, spec: {ports: [<<{name: p$i, port: 1$i, targetPort: $v},\n>>]}}"}
  - name: lines of an edited text
    size: 5000
    says: 1 to update
    files: {a.yaml: "apiVersion: v1\nkind: ConfigMap\n$META\ndata:\n  a: |\n<<    $i\n    $v\n>>"}

  # Findings
  - name: findings on one line
    size: 500
    says: $n errors
    files: {a.json: '{"apiVersion":"v1","kind":"List","items":[<<{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"Bad$v-$i"}},>>{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"}}]}'}
  - name: findings in one object
    size: 500
    says: api/
    files: {a.yaml: "{apiVersion: v1, kind: ConfigMap, $META, data: {<<k[[|/]]$i: a,\n>>}}"}
  - name: findings in every format
    size: 500
    run: check --all --verbose --report json=../a --report sarif=../b --report markdown=../c --report github=../d --report gitlab=../e
    says: $n errors
    files: {a.yaml: <<$FAULTY>>}
  - name: faults that the old state had too
    size: 500
    says: $n to update
    files: {a.yaml: "<<$WORKLOAD_WITH {containers: [{$CONTAINER, env: [{name: A, value: a}, {name: A, value: b}]}]}}}}>>"}
  - {name: suppressions, size: 500, run: check --all, says: $n suppressed, files: {a.yaml: "<<$FAULTY # preadmit: ignore api/* on purpose>>"}}
  - {name: baseline entries, size: 500, run: check --all, baseline: true, says: baseline, files: {a.yaml: <<$FAULTY>>}}
  - name: findings beside Secrets
    size: 300
    run: check --all --verbose
    says: $n errors
    files: {a.yaml: "<<$FAULTY$DOC{apiVersion: v1, kind: Secret, $META, stringData: {a: secret-number-$i}}>>"}
  - {name: files that do not parse, size: 300, says: input/, files: {f$i.yaml: "apiVersion: v1\nkind: ConfigMap\n$META\n[[|data: {]]"}}

  # Custom resources and policies
  - name: CRDs in one file, each with a resource
    size: 300
    says: to update
    files: {a.yaml: "<<$CRD {type: object, properties: {a: {type: integer, maximum: $v0}}}$CRD_END$CUSTOM {a: $v}}>>"}
  - name: CRDs in a file each, with a resource
    size: 200
    says: to update
    files: {f$i.yaml: "$CRD {type: object, properties: {a: {type: integer, maximum: $v0}}}$CRD_END$CUSTOM {a: $v}}"}
  - name: webhook configurations
    size: 300
    says: to create
    files:
      a.yaml: >-
        $WORKLOAD[[|<<$DOC{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: w$i},
        webhooks: [{name: w$i.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: 'https://example.com'},
        rules: [{apiGroups: [apps], apiVersions: [v1], operations: ['*'], resources: [deployments]}]}]}>>]]
  - name: fields of a CRD
    size: 1000
    says: 2 to update
    files: {a.yaml: "$CRD {type: object, properties: {<<a$i: {type: integer, maximum: $v0}, d$i: {type: integer, default: 1},\n>>}}$CRD_END$CUSTOM {<<a$i: $v,\n>>}}"}
  - name: items of a custom resource
    size: 1000
    run: check --server-side
    says: 1 to update
    files:
      a.yaml: >-
        $CRD {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name],
        properties: {name: {type: string}, a: {type: integer}}}}$CRD_END$CUSTOM [<<{name: i$i, a: $v}, >>]}
  - {name: admission policies, size: 200, says: to update, files: {a.yaml: $WORKLOAD<<$POLICY>>}}
  - name: Kyverno policies
    size: 100
    says: to update
    files:
      a.yaml: "$WORKLOAD<<$KYVERNO match: {any: [{resources: {kinds: [Pod]}}]}, validate: {pattern: {spec: {containers: [{image: '!*:bad-$v-$i'}]}}}}]}}>>"
  - {name: Kyverno generate for new namespaces, size: 300, says: ConfigMap, files: {a.yaml: "$GENERATE[[|<<$NAMESPACE>>]]"}}
  - {name: Kyverno generate that is edited, size: 300, says: ConfigMap, files: {a.yaml: $GENERATE<<$NAMESPACE>>}}
  - name: Kyverno foreach that validates containers
    size: 300
    says: kyverno/
    files:
      a.yaml: "$WORKLOAD_WITH {containers: [{name: z, image: z$v}, <<{name: c$i, image: 'app:$v'},\n>>]}}}}"
      b.yaml: >-
        $KYVERNO match: {any: [{resources: {kinds: [Pod]}}]}, validate: {foreach: [{list: reverse(request.object.spec.containers),
        pattern: {image: '!z2'}}]}}]}}
  - name: Kyverno foreach that patches containers
    size: 300
    run: mutate
    says: "imagePullPolicy: Never"
    files:
      a.yaml: "[[|$WORKLOAD_WITH {containers: [<<{name: c$i, image: 'app:$v'},\n>>]}}}}]]"
      b.yaml: >-
        $KYVERNO match: {any: [{resources: {kinds: [Pod]}}]}, mutate: {foreach: [{list: request.object.spec.containers,
        patchStrategicMerge: {spec: {containers: [{name: '{{element.name}}', imagePullPolicy: Never}]}}}]}}]}}
  - name: Kyverno foreach that patches containers by an anchor
    size: 300
    run: mutate
    says: "workingDir: /srv"
    files:
      a.yaml: "[[|$WORKLOAD_WITH {containers: [<<{name: c$i, image: 'app:$v'},\n>>]}}}}]]"
      b.yaml: >-
        $KYVERNO match: {any: [{resources: {kinds: [Pod]}}]}, mutate: {foreach: [{list: request.object.spec.containers,
        patchStrategicMerge: {spec: {containers: [{(name): '{{element.name}}', +(workingDir): /srv}]}}}]}}]}}
  - name: Kyverno foreach that generates
    size: 200
    says: ConfigMap
    files:
      a.yaml: "[[|{apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {names: '<<c$i,>>c'}}}]]"
      b.yaml: >-
        $KYVERNO match: {any: [{resources: {kinds: [Namespace]}}]}, generate: {synchronize: true, foreach:
        [{list: "split(request.object.metadata.annotations.names, ',')", apiVersion: v1, kind: ConfigMap,
        name: '{{element}}', namespace: shop, data: {data: {a: b}}}]}}]}}

  # References
  - name: references to ConfigMaps, accounts and Services
    size: 200
    says: to update
    files:
      a.yaml: >-
        <<$CONFIG$SERVICE$DOC{apiVersion: v1, kind: ServiceAccount, $META}
        $WORKLOAD_WITH {serviceAccountName: w$i, containers: [{$CONTAINER, ports: [{name: http, containerPort: 80}],
        env: [{name: A, valueFrom: {configMapKeyRef: {name: w$i, key: a}}}]}]}}}}
        $DOC{apiVersion: networking.k8s.io/v1, kind: Ingress, $META, spec: {rules: [{host: w$i.example.com, http:
        {paths: [{path: /, pathType: Prefix, backend: {service: {name: w$i, port: {number: 8$v}}}}]}}]}}>>
  - name: references that lead nowhere
    size: 200
    run: check --complete
    says: reference/
    files:
      a.yaml: "<<$CONFIG$WORKLOAD_WITH {containers: [{$CONTAINER, envFrom: [{configMapRef: {name: w$i[[|x]]}}]}]}}}}>>"
  - name: references whose targets are removed
    size: 200
    says: removed-in-use
    files:
      a.yaml: "$QUOTA[[<<$CONFIG>>|]]"
      b.yaml: "<<$WORKLOAD_WITH {containers: [{name: app, image: app, envFrom: [{configMapRef: {name: w$i}}]}]}}}}>>"
  - name: selectors that match nothing
    size: 200
    says: Service
    files:
      a.yaml: "<<$WORKLOAD$DOC{apiVersion: v1, kind: Service, $META, spec: {selector: {app: w$i[[|x]]}, ports: [{port: 80}]}}>>"
  - name: Roles and their bindings
    size: 300
    says: to update
    files:
      a.yaml: >-
        <<$DOC{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: w$i}, rules: [{apiGroups: [example.com], resources: [k$is], verbs: [ [[get|list]] ]}]}
        $DOC{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, $META, $ROLE_REF ClusterRole}, subjects: [{kind: ServiceAccount, name: a$v}]}>>

  # Progressive delivery and scaling
  - name: Kruise Rollouts
    size: 200
    says: rollout/gated
    files:
      a.yaml: "$QUOTA<<$WORKLOAD$DOC{apiVersion: rollouts.kruise.io/v1beta1, kind: Rollout, $META, spec: {workloadRef: $TARGET, strategy: {canary: {steps: [{replicas: $v0%}]}}}}>>"
  - name: Argo Rollouts
    size: 200
    says: held
    files:
      a.yaml: >-
        $QUOTA<<$SERVICE$DOC{apiVersion: argoproj.io/v1alpha1, kind: Rollout, $META, spec: {$PODS,
        strategy: {canary: {stableService: w$i, steps: [{setWeight: 50}, {pause: {}}]}}}}>>
  - name: Argo Rollouts that refer to Deployments
    size: 200
    says: Rollout
    files:
      a.yaml: >-
        $QUOTA<<$WORKLOAD$DOC{apiVersion: argoproj.io/v1alpha1, kind: Rollout, $META, spec: {workloadRef: $TARGET,
        selector: {matchLabels: {app: w$i}}, strategy: {canary: {steps: [{setWeight: 50}, {pause: {}}]}}}}>>
  - name: Flagger Canaries
    size: 100
    says: Canary
    files:
      a.yaml: >-
        $QUOTA<<$CONFIG$WORKLOAD_WITH {containers: [{$CONTAINER, envFrom: [{configMapRef: {name: w$i}}]}]}}}}
        $DOC{apiVersion: flagger.app/v1beta1, kind: Canary, $META, spec: {provider: kubernetes, targetRef: $TARGET,
        service: {port: 80}, analysis: {interval: 1m, threshold: 3, iterations: $v}}}>>
  - name: KEDA ScaledObjects
    size: 200
    says: keda-hpa
    files:
      a.yaml: >-
        $QUOTA<<$WORKLOAD$DOC{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, $META, spec: {scaleTargetRef: {name: w$i},
        minReplicaCount: $v, triggers: [{type: cpu, metricType: Utilization, metadata: {value: '50'}}]}}>>
  - name: OpenShift Routes and DeploymentConfigs
    size: 200
    says: DeploymentConfig
    files:
      a.yaml: >-
        <<$DOC{apiVersion: route.openshift.io/v1, kind: Route, $META, spec: {host: w$i-$v.example.com, to: {kind: Service, name: w$i}}}
        $DOC{apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, $META, spec: {replicas: 1, selector: {app: w$i},
        template: {metadata: {labels: {app: w$i}}, spec: {containers: [{$CONTAINER}]}}}}>>

  - name: OpenShift Routes of one host
    size: 500
    says: $n to update
    files: {a.yaml: "<<$DOC{apiVersion: route.openshift.io/v1, kind: Route, $META, spec: {host: example.com, path: /$v/$i, to: {kind: Service, name: w}}}>>"}

  # Repositories
  - {name: edited files in one directory, size: 500, says: $n to update, files: {f$i.yaml: $CONFIG}}
  - name: resources of one kustomization
    size: 200
    says: to update
    files:
      f$i.yaml: $WORKLOAD$SERVICE
      kustomization.yaml: "{namePrefix: a-, labels: [{pairs: {a: b}}], resources: [<<f$i.yaml,\n>>]}"
  - name: patches and generators of one kustomization
    size: 100
    says: to update
    files:
      a.yaml: "<<$WORKLOAD_WITH {containers: [{name: app, image: app, envFrom: [{configMapRef: {name: c$i}}]}]}}}}>>"
      p$i.yaml: "{apiVersion: apps/v1, kind: Deployment, $META, spec: {replicas: $v}}"
      kustomization.yaml: "{resources: [a.yaml], patches: [<<{path: p$i.yaml},\n>>], configMapGenerator: [<<{name: c$i, namespace: shop, literals: [a=$v]},\n>>]}"
  - name: overlays on one edited base
    size: 200
    says: to update
    files:
      base/a.yaml: $ANYWHERE
      base/kustomization.yaml: "resources: [a.yaml]"
      overlays/$i/kustomization.yaml: "{namespace: n$i, resources: [../../base]}"
  - name: clusters that share one plain file
    size: 100
    says: to update
    files: {shared.yaml: $CONFIG, c$i/a.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"}
  - name: clusters in the config
    size: 100
    says: to update
    files:
      shared.yaml: $CONFIG
      c$i/a.yaml: $ANYWHERE
      .preadmit.yaml: "clusters: [<<{name: c$i, paths: [c$i, shared.yaml]},\n>>]"
  - name: Flux Kustomizations
    size: 200
    says: $n to update
    files:
      cluster/flux.yaml: "$FLUX_ROOT path: ./cluster}}<<$FLUX path: ./apps/$i}}>>"
      apps/$i/a.yaml: $WORKLOAD
  - name: Flux clusters
    size: 100
    says: to update
    files:
      clusters/c$i/flux.yaml: "$FLUX_ROOT path: ./clusters/c$i}}$FLUX path: ./apps}}"
      apps/a.yaml: $ANYWHERE
  - name: HelmReleases, not rendered
    size: 200
    run: check --no-helm
    says: $n to update
    files:
      cluster/flux.yaml: "$FLUX_ROOT path: ./cluster}}<<$RELEASE {data: {a: '$v'}}}}>>"
      chart/Chart.yaml: $CHART
      chart/templates/a.yaml: $CHART_TEMPLATE
  - name: HelmReleases, rendered
    size: 20
    helm: true
    says: ConfigMap
    files:
      cluster/flux.yaml: "$FLUX_ROOT path: ./cluster}}<<$RELEASE {data: {a: '$v'}}}}>>"
      chart/Chart.yaml: $CHART
      chart/templates/a.yaml: $CHART_TEMPLATE
  - name: values of a HelmRelease
    size: 1000
    helm: true
    says: ConfigMap
    files:
      cluster/flux.yaml: "$FLUX_ROOT path: ./cluster}}$RELEASE {data: {<<k$i: 'v$v-$i', n$v-$i: a,\n>>}}}}"
      chart/Chart.yaml: $CHART
      chart/values.yaml: "data: {<<k$i: a,\n>>}"
      chart/templates/a.yaml: $CHART_TEMPLATE
  - name: Argo CD Applications
    size: 200
    says: $n to update
    files:
      argo/a.yaml: "<<$DOC{apiVersion: argoproj.io/v1alpha1, kind: Application, $META, spec: {$APPLICATION n$i}, $ARGO_SOURCE apps/$i}}}>>"
      apps/$i/a.yaml: $ANYWHERE
  - name: Argo CD Applications that are edited
    size: 200
    says: $n to update
    files:
      argo/a.yaml: "<<$DOC{apiVersion: argoproj.io/v1alpha1, kind: Application, $META, spec: {revisionHistoryLimit: $v, $APPLICATION n$i}, $ARGO_SOURCE app}}}>>"
      app/a.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"
  - name: directories of an ApplicationSet
    size: 200
    says: $n to update
    files:
      argo/a.yaml: >-
        {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, $META, spec: {generators: [{git: {repoURL: 'https://example.com/fleet',
        revision: HEAD, directories: [{path: 'apps/*'}]}}], template: {metadata: {name: '{{path.basename}}'},
        spec: {$APPLICATION '{{path.basename}}'}, $ARGO_SOURCE '{{path}}'}}}}}
      apps/a$i/a.yaml: $ANYWHERE
