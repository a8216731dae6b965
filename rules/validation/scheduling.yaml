# Where a pod may run.
NodeLabels: {all: [Labels], check: deprecated_node_labels}

Toleration:
  fields:
    key: LabelKey
    operator: {enum: [Equal, Exists]}
    value: LabelValue
    effect: {enum: [NoSchedule, PreferNoSchedule, NoExecute]}
  all:
    - {unless: key, required: [operator], fields: {operator: {enum: [Exists]}}}
    - {when: {operator: Exists}, forbidden: [value]}
    - {when: tolerationSeconds, required: [effect], fields: {effect: {enum: [NoExecute]}}}

NodeTerm:
  fields:
    matchExpressions:
      items:
        fields:
          key: {all: [LabelKey], check: deprecated_node_label}
          operator: {enum: [In, NotIn, Exists, DoesNotExist, Gt, Lt]}
        all:
          - Requirement
          - {when: {operator: [Gt, Lt]}, required: [values], fields: {values: {max_items: 1}}}
    matchFields:
      items:
        required: [key, operator, values]
        fields:
          key: {enum: [metadata.name]}
          operator: {enum: [In, NotIn]}
          values: {max_items: 1, items: Subdomain}
NodeSelector:
  required: [nodeSelectorTerms]
  fields:
    nodeSelectorTerms:
      items:
        - NodeTerm
        - {since: 33, fields: {matchExpressions: {items: {fields: {values: {items: LabelValue}}}}}}
PreferredNodeTerm:
  - NodeTerm
  - since: 33
    fields:
      matchExpressions:
        items: {fields: {values: {items: {format: label_value, rule: suspicious-value}}}}

SelectsSomePod:
  since: 27
  required: [labelSelector]
  rule: suspicious-value
  says: is missing, so no pod is counted
  fix: "add a labelSelector for the pods that are meant; {} selects all"
PodTerm:
  required: [topologyKey]
  fields:
    topologyKey: LabelKey
    labelSelector: LabelSelector
    namespaceSelector: LabelSelector
    namespaces: {items: DnsLabel}
  all:
    - SelectsSomePod
    - check: label_keys
      fields: {matchLabelKeys: {items: LabelKey}, mismatchLabelKeys: {items: LabelKey}}
      all: [{unless: labelSelector, forbidden: [matchLabelKeys, mismatchLabelKeys]}]

Weighted: {required: [weight], fields: {weight: {min: 1, max: 100}}}
PodAffinity:
  fields:
    requiredDuringSchedulingIgnoredDuringExecution: {items: PodTerm}
    preferredDuringSchedulingIgnoredDuringExecution:
      items: {all: [Weighted], fields: {podAffinityTerm: PodTerm}}
Affinity:
  fields:
    podAffinity: PodAffinity
    podAntiAffinity: PodAffinity
    nodeAffinity:
      fields:
        requiredDuringSchedulingIgnoredDuringExecution: NodeSelector
        preferredDuringSchedulingIgnoredDuringExecution:
          items: {all: [Weighted], fields: {preference: PreferredNodeTerm}}

Spread:
  required: [maxSkew, topologyKey, whenUnsatisfiable]
  fields:
    maxSkew: Positive
    topologyKey: {check: deprecated_node_label}
    whenUnsatisfiable: {enum: [DoNotSchedule, ScheduleAnyway]}
    labelSelector: {all: [LabelSelector], since: 27}
    nodeAffinityPolicy: {enum: [Honor, Ignore]}
    nodeTaintsPolicy: {enum: [Honor, Ignore]}
  all:
    - SelectsSomePod
    - check: label_keys
      fields: {minDomains: Positive, matchLabelKeys: {items: LabelKey}}
      all:
        - {when: {whenUnsatisfiable: ScheduleAnyway}, forbidden: [minDomains]}
        - {unless: labelSelector, forbidden: [matchLabelKeys]}

RuntimeClass:
  required: [handler]
  fields:
    metadata: NamedAsSubdomain
    handler: DnsLabel
    overhead: {fields: {podFixed: Overhead}}
    scheduling:
      fields:
        nodeSelector: NodeLabels
        tolerations: {items: Toleration, unique: [key, operator, value, effect]}

PriorityClass:
  check: priority_class
  fields: {metadata: Usual, preemptionPolicy: {enum: [PreemptLowerPriority, Never]}}
