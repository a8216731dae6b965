# Fields and kinds that releases after 1.34 turn on.
apiVersion: v1
kind: Pod
metadata: {name: later, namespace: shop}
spec:
  hostnameOverride: web.example.com
  restartPolicy: OnFailure
  volumes:
    - {name: model, image: {reference: "models:1", pullPolicy: IfNotPresent}}
    - {name: settings, emptyDir: {}}
    - name: identity
      projected:
        sources:
          - clusterTrustBundle: {signerName: example.com/web, labelSelector: {matchLabels: {live: "yes"}}, path: ca.pem}
          - clusterTrustBundle: {name: "example.com:web:roots", path: roots.pem}
          - podCertificate:
              {signerName: example.com/web, keyType: ED25519, maxExpirationSeconds: 86400,
               keyPath: key.pem, certificateChainPath: chain.pem, userAnnotations: {example.com/use: web}}
  initContainers:
    - name: setup
      image: setup:1
      restartPolicy: Never
      resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
      restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]
  containers:
    - name: web
      image: web:1.0
      restartPolicy: Never
      restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [0, 1]}}]
      volumeMounts: [{name: model, mountPath: /model}]
      env: [{name: MODE, valueFrom: {fileKeyRef: {volumeName: settings, path: web.env, key: MODE}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: later, namespace: shop}
spec:
  selector: {matchLabels: {app: later}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 2}}
  template:
    metadata: {labels: {app: later}}
    spec:
      volumes: [{name: model, image: {reference: "models:1"}}]
      containers: [{name: web, image: "web:1.0"}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: later, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: later}
  minReplicas: 1
  maxReplicas: 4
  behavior: {scaleUp: {tolerance: 50m}}
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: "10"}}}]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: later.example.com}
spec:
  nodeAllocatableUpdatePeriodSeconds: 60
  preventPodSchedulingIfMissing: true
  serviceAccountTokenInSecrets: true
  tokenRequests: [{audience: vault}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: later}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
  mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{}"}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: {name: later}
spec:
  policyName: unused
  paramRef: {name: settings, namespace: shop, parameterNotFoundAction: Allow}
