# What the expressions of an admission policy can name, with the types that the API server declares.
types:
  object: dyn
  oldObject: dyn
  params: dyn
  authorizer: kubernetes.authorization.Authorizer
  authorizer.requestResource: kubernetes.authorization.ResourceCheck
  request:
    kind: &kind {group: string, version: string, kind: string}
    requestKind: *kind
    resource: &resource {group: string, version: string, resource: string}
    requestResource: *resource
    subResource: string
    requestSubResource: string
    name: string
    namespace: string
    operation: string
    userInfo:
      username: string
      uid: string
      groups: list<string>
      extra: map<string,list<string>>
    dryRun: bool
    options: dyn
  namespaceObject:
    metadata:
      name: string
      generateName: string
      namespace: string
      labels: map<string,string>
      annotations: map<string,string>
      UID: string
      creationTimestamp: timestamp
      deletionGracePeriodSeconds: int
      deletionTimestamp: timestamp
      generation: int
      resourceVersion: string
      finalizers: list<string>
    spec: {finalizers: list<string>}
    status: {conditions: list<dyn>, phase: string}

# What only the server fills in: by the time that a new object is validated, or once it is stored.
server_fields:
  /metadata/uid: validated
  /metadata/creationTimestamp: validated
  /metadata/generation: validated
  /metadata/managedFields: validated
  /metadata/resourceVersion: stored
  /status: stored

# Fields that the server prints even where they are empty, so that reading them is no error.
always_printed:
  Role.rbac.authorization.k8s.io: {/rules: null}
  ClusterRole.rbac.authorization.k8s.io: {/rules: null}
  StatefulSet.apps: {/spec/serviceName: ""}
  EndpointSlice.discovery.k8s.io: {/endpoints: null, /ports: null}
  PriorityClass.scheduling.k8s.io: {/value: 0}
