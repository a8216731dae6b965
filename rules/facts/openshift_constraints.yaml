# The SecurityContextConstraints that OpenShift 4 brings. One among the inputs replaces its namesake.
builtIn:
  restricted: &restricted
    runAsUser: {type: MustRunAsRange}
    seLinuxContext: {type: MustRunAs}
    fsGroup: {type: MustRunAs}
    requiredDropCapabilities: [KILL, MKNOD, SETUID, SETGID]
    volumes: &usual-volumes
      [configMap, csi, downwardAPI, emptyDir, ephemeral, image, persistentVolumeClaim, projected,
       secret]
  restricted-v2: &restricted-v2
    <<: *restricted
    allowPrivilegeEscalation: false
    allowedCapabilities: [NET_BIND_SERVICE]
    requiredDropCapabilities: [ALL]
    seccompProfiles: [runtime/default]
  restricted-v3:
    <<: *restricted-v2
    userNamespaceLevel: RequirePodLevel
    runAsUser: {type: MustRunAsRange, uidRangeMin: 1000, uidRangeMax: 65534}
    fsGroup: &usual-ids {type: MustRunAs, ranges: [{min: 1000, max: 65534}]}
    supplementalGroups: *usual-ids
  nonroot:
    <<: *restricted
    runAsUser: {type: MustRunAsNonRoot}
    fsGroup: {type: RunAsAny}
  nonroot-v2:
    <<: *restricted-v2
    runAsUser: {type: MustRunAsNonRoot}
    fsGroup: {type: RunAsAny}
  anyuid: &anyuid
    <<: *restricted
    priority: 10
    groups: [system:cluster-admins]
    runAsUser: {type: RunAsAny}
    fsGroup: {type: RunAsAny}
    requiredDropCapabilities: [MKNOD]
  hostmount-anyuid: &hostmount
    <<: *anyuid
    priority: 0
    groups: []
    allowHostDirVolumePlugin: true
    volumes:
      [configMap, csi, downwardAPI, emptyDir, ephemeral, hostPath, image, nfs,
       persistentVolumeClaim, projected, secret]
  hostmount-anyuid-v2:
    <<: *hostmount
    seLinuxContext: {type: RunAsAny}
  hostnetwork:
    <<: *restricted
    allowHostNetwork: true
    allowHostPorts: true
    supplementalGroups: {type: MustRunAs}
  hostnetwork-v2:
    <<: *restricted-v2
    allowHostNetwork: true
    allowHostPorts: true
    supplementalGroups: {type: MustRunAs}
  hostaccess:
    <<: *restricted
    allowHostDirVolumePlugin: true
    allowHostIPC: true
    allowHostNetwork: true
    allowHostPID: true
    allowHostPorts: true
    volumes:
      [configMap, csi, downwardAPI, emptyDir, ephemeral, hostPath, image, persistentVolumeClaim,
       projected, secret]
  nested-container:
    userNamespaceLevel: RequirePodLevel
    runAsUser: {type: MustRunAsRange, uidRangeMin: 0, uidRangeMax: 65534}
    seLinuxContext: {type: MustRunAs, seLinuxOptions: {type: container_engine_t}}
    fsGroup: &all-ids {type: MustRunAs, ranges: [{min: 0, max: 65534}]}
    supplementalGroups: *all-ids
    allowedCapabilities: [SETUID, SETGID]
    seccompProfiles: ["*"]
    volumes: *usual-volumes
  privileged:
    allowHostDirVolumePlugin: true
    allowHostIPC: true
    allowHostNetwork: true
    allowHostPID: true
    allowHostPorts: true
    allowPrivilegedContainer: true
    allowedCapabilities: ["*"]
    allowedUnsafeSysctls: ["*"]
    runAsUser: {type: RunAsAny}
    seLinuxContext: {type: RunAsAny}
    seccompProfiles: ["*"]
    volumes: ["*"]
    groups: [system:cluster-admins, system:masters, system:nodes]

usableByAll: [restricted-v2, restricted-v3]
# What a fix may propose. The others are kept for old clusters.
suggested: [nonroot-v2, anyuid, hostmount-anyuid, hostnetwork-v2, hostaccess, privileged]
exemptNamespaces: [default, kube-public, kube-system, openshift, openshift-infra, openshift-node]

# Among SCCs of one priority, the one with the fewest points is tried first.
laxity:
  flags: {allowPrivilegedContainer: 1600000, allowHostPorts: 800000, allowHostNetwork: 400000}
  # The highest of its types counts. allowHostDirVolumePlugin alone decides on hostPath.
  hostPath: 200000
  volumes:
    {other: 100000, configMap: 0, downwardAPI: 0, emptyDir: 0, hostPath: 0, none: 0, projected: 0,
     secret: 0}
  # For runAsUser and for seLinuxContext.
  strategies: {RunAsAny: 40000, MustRunAsNonRoot: 30000, MustRunAsRange: 20000, MustRunAs: 10000}
  capabilities:
    {base: 5000, added: 300, allowed: 10, allAllowed: 4000, dropped: -50, allDropped: -3000,
     ceiling: 9999}
