# Data, namespaces and what bounds them, and access control.
ConfigMap:
  check: config_map
  fields: {metadata: Usual, data: {keys: DataKey}, binaryData: {keys: DataKey}}

Secret:
  check: secret
  fields: {metadata: Usual, data: {keys: DataKey}}
  all:
    - {when: {type: kubernetes.io/tls}, required: [data/tls.crt, data/tls.key]}
    - {when: {type: kubernetes.io/dockercfg}, required: [data/.dockercfg]}
    - {when: {type: kubernetes.io/dockerconfigjson}, required: [data/.dockerconfigjson]}
    - when: {type: kubernetes.io/ssh-auth}
      required: [data/ssh-privatekey]
      fields: {data: {fields: {ssh-privatekey: NotEmpty}}}
    - when: {type: kubernetes.io/basic-auth}
      required: [data]
      fields: {data: {any_of: [username, password]}}
    - when: {type: kubernetes.io/service-account-token}
      required: [metadata/annotations/kubernetes.io~1service-account.name]
      fields:
        metadata: {fields: {annotations: {fields: {kubernetes.io/service-account.name: NotEmpty}}}}

ServiceAccount:
  fields: {metadata: {all: [Usual], fields: {annotations: {check: deprecated_annotations}}}}

Namespace:
  fields:
    metadata: [CoreMetadata, NamedAsLabel]
    spec:
      only: create
      fields: {finalizers: {items: [QualifiedName, {format: finalizer, rule: invalid-name}]}}

Lease:
  fields:
    metadata: Usual
    spec: {fields: {leaseDurationSeconds: Positive, leaseTransitions: Count}}

QuotaScope:
  enum: [Terminating, NotTerminating, BestEffort, NotBestEffort, PriorityClass,
         CrossNamespacePodAffinity, VolumeAttributesClass]
ResourceQuota:
  fields:
    metadata: Usual
    spec:
      check: quota_scopes
      fields:
        hard:
          keys: {format: quota_resource, rule: invalid-resource}
          values: Amount
          check: quota_amounts
          all: [{since: 35, only: create, rule: suspicious-value, check: quota_requests}]
        scopes: {items: QuotaScope}
        scopeSelector:
          fields:
            matchExpressions:
              items:
                required: [scopeName, operator]
                fields: {scopeName: QuotaScope, operator: {enum: [In, NotIn, Exists, DoesNotExist]}}
                all:
                  - {when: {operator: [In, NotIn]}, required: [values]}
                  - {when: {operator: [Exists, DoesNotExist]}, forbidden: [values]}
                  - unless: {scopeName: [PriorityClass, VolumeAttributesClass]}
                    fields: {operator: {enum: [Exists]}}

PodResourceNames: {keys: {format: container_resource, rule: invalid-resource}}
ResourceNames: {keys: {format: any_resource, rule: invalid-resource}}
LimitRange:
  fields:
    metadata: Usual
    spec: {fields: {limits: {unique: [type], items: Limit}}}
Limit:
  required: [type]
  check: limit_order
  fields: {type: {format: limit_type}}
  all:
    - when: {type: [Pod, Container]}
      fields:
        {min: PodResourceNames, max: PodResourceNames, default: PodResourceNames,
         defaultRequest: PodResourceNames, maxLimitRequestRatio: PodResourceNames}
    - unless: {type: [Pod, Container]}
      fields:
        {min: ResourceNames, max: ResourceNames, default: ResourceNames,
         defaultRequest: ResourceNames, maxLimitRequestRatio: ResourceNames}
    - when: {type: Pod}
      forbidden: [default, defaultRequest]
      fix: move it to an item of type Container
    - when: {type: PersistentVolumeClaim}
      all: [{unless: min/storage, required: [max/storage]}]

RoleRule:
  required: [verbs]
  all:
    - when: nonResourceURLs
      forbidden: [apiGroups, resources, resourceNames]
      fix: put URLs and resources in rules of their own
    - unless: nonResourceURLs
      all:
        - {required: [apiGroups], fix: 'add apiGroups; [""] is the core group'}
        - {required: [resources]}
AccessObject: {fields: {metadata: [CoreMetadata, NamedAsSegment], rules: {items: RoleRule}}}
Role:
  all: [AccessObject]
  fields: {rules: {items: {forbidden: [nonResourceURLs], says: is only for a ClusterRole}}}
ClusterRole:
  all: [AccessObject]
  fields:
    aggregationRule:
      {required: [clusterRoleSelectors], fields: {clusterRoleSelectors: {items: LabelSelector}}}

RbacGroup: {enum: [rbac.authorization.k8s.io]}
RoleBinding:
  all: [AccessObject]
  required: [roleRef/kind, roleRef/name]
  fields:
    roleRef: {fields: {apiGroup: RbacGroup, kind: {enum: [Role, ClusterRole]}, name: PathSegment}}
    subjects:
      items:
        required: [kind, name]
        fields: {kind: {enum: [ServiceAccount, User, Group]}}
        all:
          - {when: {kind: ServiceAccount}, forbidden: [apiGroup], fields: {name: Subdomain}}
          - {when: {kind: [User, Group]}, fields: {apiGroup: RbacGroup}}
ClusterRoleBinding:
  all: [RoleBinding]
  fields:
    roleRef:
      fields:
        kind: {none_of: [Role], says: must be ClusterRole, fix: bind a Role with a RoleBinding}
    subjects: {items: {when: {kind: ServiceAccount}, required: [namespace]}}
