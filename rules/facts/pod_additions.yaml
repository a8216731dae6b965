# What admission gives every pod. The cluster makes up the end of the volume's name.
tokenVolume:
  name: kube-api-access-xxxxx
  projected:
    defaultMode: 420
    sources:
      - serviceAccountToken: {expirationSeconds: 3607, path: token}
      - configMap:
          name: kube-root-ca.crt
          items: [{key: ca.crt, path: ca.crt}]
      - downwardAPI:
          items: [{path: namespace, fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}}]
tokenMount:
  name: kube-api-access-xxxxx
  mountPath: /var/run/secrets/kubernetes.io/serviceaccount
  readOnly: true
tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
serviceAccountName: default
# The classes that exist without a manifest; "" stands for no class.
priorityClasses:
  "": {value: 0, preemptionPolicy: PreemptLowerPriority}
  system-cluster-critical: {value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  system-node-critical: {value: 2000001000, preemptionPolicy: PreemptLowerPriority}
