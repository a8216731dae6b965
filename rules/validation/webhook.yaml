# What configures admission or extends the API. Expressions are compiled where they are run.
Wildcard: {check: wildcard_alone}
AdmissionRule:
  required: [operations, apiGroups, apiVersions, resources]
  fields:
    operations: {all: [Wildcard], items: {enum: [CREATE, UPDATE, DELETE, CONNECT, "*"]}}
    apiGroups: Wildcard
    apiVersions: {all: [Wildcard], items: NotEmpty}
    resources: {items: NotEmpty, check: resource_wildcards}
    resourceNames: {unique: [], items: PathSegment}
    scope: {enum: [Cluster, Namespaced, "*"]}

FailurePolicy: {enum: [Fail, Ignore]}
Matching:
  fields:
    matchPolicy: {enum: [Equivalent, Exact]}
    namespaceSelector: LabelSelector
    objectSelector: LabelSelector
MatchConditions:
  max_items: 64
  unique: [name]
  items: {required: [name, expression], fields: {name: QualifiedName}}

WebhookConfiguration:
  fields:
    metadata: NamedAsSubdomain
    webhooks:
      unique: [name]
      items:
        required: [name, sideEffects, admissionReviewVersions]
        all: [Matching]
        fields:
          name: {format: qualified_domain, rule: invalid-name}
          rules: {items: AdmissionRule}
          failurePolicy: FailurePolicy
          sideEffects: {enum: [None, NoneOnDryRun]}
          timeoutSeconds: {min: 1, max: 30}
          reinvocationPolicy: {enum: [Never, IfNeeded]}
          admissionReviewVersions: {all: [ReviewVersions], check: review_versions}
          matchConditions: MatchConditions
          clientConfig: {one_of: [service, url], all: [WebhookAddress]}
ReviewVersions: {unique: [], items: Dns1035Label}
WebhookAddress:
  fields:
    url: {format: webhook_url}
    service:
      required: [name, namespace]
      fields: {port: Port, path: {format: webhook_path, rule: invalid-path}}

MatchResources:
  all: [Matching]
  fields: {resourceRules: {items: AdmissionRule}, excludeResourceRules: {items: AdmissionRule}}
AdmissionPolicy:
  required: [spec/matchConstraints/resourceRules]
  fields:
    metadata: NamedAsSubdomain
    spec:
      fields:
        failurePolicy: FailurePolicy
        matchConstraints: MatchResources
        matchConditions: MatchConditions
        paramKind:
          required: [apiVersion, kind]
          fields: {apiVersion: {format: strict_api_version}, kind: {format: kind_name}}
        variables: {items: {required: [name, expression]}}
ValidatingPolicy:
  all: [AdmissionPolicy]
  fields:
    spec:
      any_of: [validations, auditAnnotations]
      fields:
        validations:
          items:
            required: [expression]
            fields:
              reason: {enum: [Forbidden, Invalid, RequestEntityTooLarge]}
              message: {format: one_line}
        auditAnnotations:
          max_items: 20
          unique: [key]
          items: {required: [key, valueExpression], fields: {key: LabelValue}}
MutatedResources:
  fields:
    resourceRules:
      items:
        fields:
          operations: {items: {none_of: [DELETE], says: a deletion cannot be mutated, fix: remove it}}
MutatingPolicy:
  all: [AdmissionPolicy]
  required: [spec/mutations, spec/reinvocationPolicy]
  fields:
    spec:
      fields:
        matchConstraints: MutatedResources
        reinvocationPolicy: {enum: [Never, IfNeeded]}
        mutations:
          items:
            required: [patchType]
            fields: {patchType: {enum: [ApplyConfiguration, JSONPatch]}}
            all:
            - when: {patchType: ApplyConfiguration}
              required: [applyConfiguration/expression]
              forbidden: [jsonPatch]
            - when: {patchType: JSONPatch}
              required: [jsonPatch/expression]
              forbidden: [applyConfiguration]

PolicyBinding:
  required: [spec/policyName]
  fields:
    metadata: NamedAsSubdomain
    spec:
      fields:
        policyName: Subdomain
        matchResources: MatchResources
        paramRef:
          one_of: [name, selector]
          fields:
            name: PathSegment
            selector: LabelSelector
            parameterNotFoundAction: {enum: [Allow, Deny]}
MutatingPolicyBinding:
  fields: {spec: {fields: {matchResources: MutatedResources}}}
  all:
    - PolicyBinding
    - when: {apiVersion: [admissionregistration.k8s.io/v1, admissionregistration.k8s.io/v1beta1]}
      fields: {spec: {fields: {paramRef: {required: [parameterNotFoundAction]}}}}
ValidatingPolicyBinding:
  all: [PolicyBinding]
  required: [spec/validationActions]
  fields:
    spec:
      fields:
        paramRef: {required: [parameterNotFoundAction]}
        validationActions: {unique: [], items: {enum: [Deny, Warn, Audit]}, check: deny_or_warn}

ApiService:
  check: api_service_name
  fields:
    spec:
      required: [version, groupPriorityMinimum, versionPriority]
      fields:
        group: Subdomain
        version: Dns1035Label
        groupPriorityMinimum: {min: 1, max: 20000}
        versionPriority: {min: 1, max: 1000}
        service: {required: [name, namespace], fields: {port: Port}}
      all:
        - {unless: service, forbidden: [caBundle, insecureSkipTLSVerify]}
        - {when: caBundle, forbidden: [insecureSkipTLSVerify]}
