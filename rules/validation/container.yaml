# A container, whatever pod it is in.
AnyContainer:
  required: [name, image]
  fields:
    name: DnsLabel
    imagePullPolicy: {enum: [Always, IfNotPresent, Never]}
    terminationMessagePolicy: {enum: [File, FallbackToLogsOnError]}
    resources: Resources
    ports: {items: ContainerPort, unique: [name]}
    env: {items: EnvVar, check: env_shadowing}
    envFrom: {items: EnvSource}
    volumeMounts: {items: VolumeMount, unique: [mountPath]}
    volumeDevices:
      items: {required: [name, devicePath], fields: {devicePath: PathWithoutDots}}
      all: [{unique: [name]}, {unique: [devicePath]}]
    securityContext: ContainerSecurity
    livenessProbe: RestartingProbe
    startupProbe: RestartingProbe
    readinessProbe: {all: [Probe], forbidden: [terminationGracePeriodSeconds]}
    lifecycle: {fields: {postStart: Hook, preStop: Hook}}
    resizePolicy:
      unique: [resourceName]
      items:
        required: [resourceName, restartPolicy]
        fields:
          resourceName: {enum: [cpu, memory]}
          restartPolicy: {enum: [NotRequired, RestartContainer]}

Container:
  all:
    - AnyContainer
    - {until: 33, forbidden: [restartPolicy], says: is only for init containers}
    - Restarts

Restarts:
  since: 35
  all: [{when: restartPolicyRules, required: [restartPolicy]}]
  fields:
    restartPolicy: {enum: [Always, OnFailure, Never]}
    restartPolicyRules:
      max_items: 20
      items:
        required: [action, exitCodes/operator]
        fields:
          action:
            - {enum: [Restart, RestartAllContainers]}
            - {until: 35, none_of: [RestartAllContainers]}
          exitCodes: {fields: {operator: {enum: [In, NotIn]}, values: {max_items: 255}}}

InitContainer:
  fields: {restartPolicy: {until: 33, enum: [Always]}}
  all:
    - AnyContainer
    - Restarts
    - {since: 35, until: 35, when: {restartPolicy: Always}, forbidden: [restartPolicyRules]}
    - since: 36
      unless: {restartPolicy: Always}
      fields: {resizePolicy: {check: init_container_resize}}
    - unless: {restartPolicy: Always}
      forbidden: [lifecycle, livenessProbe, readinessProbe, startupProbe]
      fix: "remove it, or make the container a sidecar with restartPolicy: Always"

ContainerPort:
  required: [containerPort]
  fields: {name: PortName, containerPort: Port, hostPort: Port, protocol: Protocol}

EnvName:
  - {format: strict_env_name, rule: invalid-name, until: 31}
  - {format: env_name, rule: invalid-name, since: 32}
KeyReference: {required: [name, key], fields: {name: Subdomain, key: DataKey}}
EnvVar:
  required: [name]
  at_most_one: [value, valueFrom]
  fields:
    name: EnvName
    valueFrom:
      one_of: [fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef, fileKeyRef]
      fields:
        fieldRef:
          all: [FieldReference]
          fields: {fieldPath: [{format: env_field}, {none_of: [status.hostIPs], until: 27}]}
        resourceFieldRef: ResourceReference
        configMapKeyRef: KeyReference
        secretKeyRef: KeyReference
        fileKeyRef:
          required: [volumeName, path, key]
          fields: {key: EnvName, path: PathWithoutDots}
EnvReference: {required: [name], fields: {name: {format: subdomain_prefix, rule: invalid-name}}}
EnvSource:
  one_of: [configMapRef, secretRef]
  fields: {prefix: EnvName, configMapRef: EnvReference, secretRef: EnvReference}

FieldReference: {required: [fieldPath], fields: {apiVersion: {enum: [v1]}}}
ResourceReference:
  required: [resource]
  fields: {resource: {format: container_resource_field}}
  all:
    - when: {resource: [limits.cpu, requests.cpu]}
      fields: {divisor: {enum: ["0", 1m, "1"]}}
    - unless: {resource: [limits.cpu, requests.cpu]}
      fields: {divisor: {enum: ["0", "1", 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei]}}

VolumeMount:
  required: [name, mountPath]
  at_most_one: [subPath, subPathExpr]
  fields:
    subPath: RelativePath
    subPathExpr: RelativePath
    mountPropagation: {enum: [None, HostToContainer, Bidirectional]}
    recursiveReadOnly: {enum: [Disabled, IfPossible, Enabled]}
  all:
    - when: {recursiveReadOnly: [IfPossible, Enabled]}
      required: [readOnly]
      fields: {mountPropagation: {enum: [None]}}

Action:
  fields:
    exec: {required: [command]}
    tcpSocket: {required: [port], fields: {port: PortOrName}}
    httpGet:
      required: [port]
      fields:
        port: PortOrName
        scheme: {enum: [HTTP, HTTPS]}
        httpHeaders: {items: {required: [name], fields: {name: {format: header_name}}}}
Hook: {one_of: [exec, httpGet, tcpSocket, sleep], all: [Action]}
Probe:
  one_of: [exec, httpGet, tcpSocket, grpc]
  all: [Action]
  fields:
    grpc: {required: [port], fields: {port: Port}}
    initialDelaySeconds: Count
    timeoutSeconds: Count
    periodSeconds: Count
    successThreshold: Count
    failureThreshold: Count
    terminationGracePeriodSeconds: Positive
RestartingProbe: {all: [Probe], fields: {successThreshold: {min: 1, max: 1}}}

WholeBytes:
  format: whole_bytes
  rule: suspicious-value
  fix: write Mi or M for megabytes, and no fraction of a binary unit (1126Mi, not 1.1Gi)
ResourceList:
  keys: {format: container_resource, rule: invalid-resource}
  values: Amount
  fields: {memory: WholeBytes, ephemeral-storage: WholeBytes}
  check: resource_units
Resources:
  check: requests_within_limits
  fields:
    limits: ResourceList
    requests: ResourceList
    claims: {items: {required: [name], fields: {request: DnsLabel}}}

SecurityProfile:
  required: [type]
  fields: {type: {enum: [RuntimeDefault, Localhost, Unconfined]}}
  all:
    - {when: {type: Localhost}, required: [localhostProfile]}
    - {when: {type: [RuntimeDefault, Unconfined]}, forbidden: [localhostProfile]}
# What the security contexts of a pod and of a container share.
SecurityContext:
  fields:
    runAsUser: Id
    runAsGroup: Id
    seccompProfile: {all: [SecurityProfile], fields: {localhostProfile: RelativePath}}
    appArmorProfile:
      all: [SecurityProfile]
      fields: {localhostProfile: {all: [NotEmpty], format: unpadded, max_length: 4095}}
    windowsOptions:
      fields:
        gmsaCredentialSpecName: Subdomain
        gmsaCredentialSpec: {all: [NotEmpty], max_length: 65536}
        runAsUserName: {format: windows_user}
ContainerSecurity:
  fields: {procMount: {enum: [Default, Unmasked], since: 33}}
  all:
    - SecurityContext
    - when: {allowPrivilegeEscalation: false}
      fields:
        privileged: {enum: [false]}
        capabilities: {fields: {add: {check: no_sys_admin}}}
