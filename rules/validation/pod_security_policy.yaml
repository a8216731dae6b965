# PodSecurityPolicy, up to Kubernetes 1.24.
PodSecurityPolicy:
  required: [spec/runAsUser/rule, spec/seLinux/rule, spec/fsGroup/rule, spec/supplementalGroups/rule]
  fields:
    metadata: Usual
    spec:
      check: policy_capabilities
      all:
        - when: {allowPrivilegeEscalation: false}
          fields: {defaultAllowPrivilegeEscalation: {enum: [false]}}
      fields:
        runAsUser: [IdRanges, {fields: {rule: {enum: [MustRunAs, MustRunAsNonRoot, RunAsAny]}}}]
        runAsGroup:
          required: [rule]
          all:
            - GroupStrategy
            - {when: {rule: RunAsAny}, forbidden: [ranges]}
            - {when: {rule: [MustRunAs, MayRunAs]}, required: [ranges]}
        fsGroup: GroupStrategy
        supplementalGroups: GroupStrategy
        seLinux: {fields: {rule: {enum: [MustRunAs, RunAsAny]}}}
        allowedHostPaths: {items: {required: [pathPrefix], fields: {pathPrefix: PathWithoutDots}}}
        allowedFlexVolumes: {items: {required: [driver]}}
        allowedProcMountTypes: {items: {enum: [Default, Unmasked]}}
GroupStrategy: [IdRanges, {fields: {rule: {enum: [MustRunAs, MayRunAs, RunAsAny]}}}]
IdRanges: {fields: {ranges: {items: {check: id_range, fields: {min: Count, max: Count}}}}}
