# A pod's metadata and spec, in a Pod or in a template.
PodContent:
  fields:
    metadata: {fields: {annotations: {check: deprecated_annotations}}}
    spec: PodSpec
  check: pod_annotations

# Mounts are checked apart, as a StatefulSet has volumes outside its template.
TemplateWithoutMounts:
  all: [PodContent]
  fields: {metadata: {fields: {labels: Labels, annotations: Annotations}}}
PodTemplate: {all: [TemplateWithoutMounts], fields: {spec: {check: mounts}}}

# validation.c adds PodContent, less what has passed in the pod's template.
Pod:
  fields:
    metadata: [Usual, {fields: {name: NameInHostnames}}]
    spec:
      check: mounts
      fields:
        volumes: {since: 35, until: 36, items: {fields: {image: {required: [reference]}}}}
        containers: {items: PodContainer}
        initContainers: {items: PodContainer}
      all:
        - {only: create, when: schedulingGates, forbidden: [nodeName]}
  check: ephemeral_claims
PodContainer: {fields: {image: {format: unpadded}}}

NameInHostnames:
  only: create
  since: 27
  format: hostname_part
  rule: suspicious-value

PodSpec:
  required: [containers]
  check: pod_spec
  fields:
    containers: {items: Container}
    initContainers: {items: InitContainer}
    ephemeralContainers: {only: create, never: can only be added to a running pod, fix: remove it}
    volumes: {items: Volume, unique: [name]}
    restartPolicy: {enum: [Always, OnFailure, Never]}
    dnsPolicy: {enum: [ClusterFirst, ClusterFirstWithHostNet, Default, None]}
    dnsConfig: DnsConfig
    securityContext: PodSecurity
    serviceAccountName: Subdomain
    nodeName: Subdomain
    priorityClassName: Subdomain
    runtimeClassName: Subdomain
    hostname: DnsLabel
    subdomain: DnsLabel
    preemptionPolicy: {enum: [PreemptLowerPriority, Never]}
    activeDeadlineSeconds: {min: 1, max: 2147483647}
    terminationGracePeriodSeconds:
      {min: 0, rule: suspicious-value, says: a negative period counts as 1 second}
    nodeSelector: NodeLabels
    affinity: Affinity
    tolerations: {items: Toleration}
    topologySpreadConstraints: {items: Spread, unique: [topologyKey, whenUnsatisfiable]}
    readinessGates: {items: {required: [conditionType], fields: {conditionType: QualifiedName}}}
    schedulingGates: {items: {required: [name], fields: {name: QualifiedName}}, unique: [name]}
    overhead: Overhead
    resources: {all: [Resources], forbidden: [claims]}
    os: {required: [name], fields: {name: {enum: [linux, windows]}}}
    imagePullSecrets:
      - {unique: [name], rule: shadowed-entry}
      - items:
          required: [name]
          rule: suspicious-value
          says: "is missing, so nothing is pulled with it"
    hostAliases:
      - items: {required: [ip], fields: {ip: Ip, hostnames: {items: Subdomain}}}
      - {unique: [ip], rule: shadowed-entry, fix: list all host names of an address in one entry}
    resourceClaims:
      unique: [name]
      items:
        required: [name]
        one_of: [resourceClaimName, resourceClaimTemplateName]
        fields: {name: DnsLabel, resourceClaimName: Subdomain, resourceClaimTemplateName: Subdomain}
  all:
    - since: 35
      when: hostnameOverride
      forbidden: [hostNetwork]
      fields: {setHostnameAsFQDN: {enum: [false]}}
    - {since: 35, fields: {hostnameOverride: {all: [Subdomain], max_length: 64}}}
    - {when: {dnsPolicy: None}, required: [dnsConfig/nameservers]}
    - {when: {shareProcessNamespace: true}, forbidden: [hostPID]}
    - when: {os/name: linux}
      forbidden: [securityContext/windowsOptions]
      fields: {containers: LinuxContainers, initContainers: LinuxContainers}
    - when: {os/name: windows}
      forbidden: [hostPID, hostIPC, hostUsers, shareProcessNamespace, resources]
      fields:
        containers: WindowsContainers
        initContainers: WindowsContainers
        securityContext:
          forbidden: [appArmorProfile, seLinuxOptions, seccompProfile, fsGroup, fsGroupChangePolicy,
                      sysctls, runAsUser, runAsGroup, supplementalGroups, supplementalGroupsPolicy,
                      seLinuxChangePolicy]
    - when: {hostUsers: false}
      forbidden: [hostNetwork, hostPID, hostIPC]
      fields: {containers: WithoutDevices, initContainers: WithoutDevices}
    - since: 33
      unless: {hostUsers: false}
      fields: {containers: MaskedContainers, initContainers: MaskedContainers}
    - when: {restartPolicy: Never}
      fields: {containers: ResizedInPlace, initContainers: ResizedInPlace}

LinuxContainers: {items: {forbidden: [securityContext/windowsOptions]}}
WindowsContainers:
  items:
    fields:
      securityContext:
        forbidden: [appArmorProfile, seLinuxOptions, seccompProfile, capabilities, procMount,
                    readOnlyRootFilesystem, privileged, allowPrivilegeEscalation, runAsUser,
                    runAsGroup]
WithoutDevices: {since: 34, items: {forbidden: [volumeDevices]}}
MaskedContainers: {items: {fields: {securityContext: {fields: {procMount: {none_of: [Unmasked]}}}}}}
ResizedInPlace:
  items: {fields: {resizePolicy: {items: {fields: {restartPolicy: {none_of: [RestartContainer]}}}}}}

Overhead: {all: [ResourceList], check: huge_pages_have_company}

DnsConfig:
  fields:
    nameservers: {max_items: 3, items: Ip}
    options: {items: {required: [name]}}
    searches:
      - {until: 25, max_items: 6}
      - {since: 26, max_items: 32, check: search_length}
      - {until: 32, items: {format: dns_host, rule: invalid-name}}
      - {since: 33, items: {format: dns_search, rule: invalid-name}}

PodSecurity:
  all: [SecurityContext]
  fields:
    fsGroup: Id
    supplementalGroups: {items: Id}
    fsGroupChangePolicy: {enum: [OnRootMismatch, Always]}
    supplementalGroupsPolicy: {enum: [Merge, Strict]}
    seLinuxChangePolicy:
      - {enum: [Recursive, MountOption]}
      - {until: 36, none_of: [MountOption]}
    sysctls:
      unique: [name]
      items: {required: [name], fields: {name: {format: sysctl_name, rule: invalid-name}}}
