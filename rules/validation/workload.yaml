# The kinds that run pods, and those that scale and guard them.
Workload: {fields: {metadata: [Usual, {fields: {name: NameInHostnames}}]}}

# The spec of a workload that keeps its pods running.
Replicated:
  required: [selector, template]
  fields:
    replicas: Count
    minReadySeconds: Count
    template:
      fields:
        spec:
          forbidden: [activeDeadlineSeconds]
          says: is only for pods that finish, such as a Job's
          fields: {restartPolicy: {enum: [Always]}}
Selecting:
  all: [Replicated]
  check: selector
  fields: {selector: {all: [LabelSelector], any_of: [matchLabels, matchExpressions]}}

Deployment:
  all: [Workload]
  fields:
    spec:
      all: [Selecting]
      check: progress_deadline
      fields:
        template: PodTemplate
        revisionHistoryLimit: Count
        strategy:
          all: [{when: {type: Recreate}, forbidden: [rollingUpdate]}]
          fields:
            type: {enum: [RollingUpdate, Recreate]}
            rollingUpdate:
              check: rollout_moves
              fields: {maxSurge: CountOrPercent, maxUnavailable: CountOrShare}

ReplicaSet: {all: [Workload], fields: {spec: {all: [Selecting], fields: {template: PodTemplate}}}}

ReplicationController:
  all: [Workload]
  fields:
    spec: {all: [Replicated], check: plain_selector, fields: {template: PodTemplate}}

DaemonSet:
  fields:
    metadata: Usual
    spec:
      all: [Selecting]
      fields:
        template: PodTemplate
        revisionHistoryLimit: Count
        updateStrategy:
          fields: {type: {enum: [RollingUpdate, OnDelete]}}
          all:
            - when: {type: RollingUpdate}
              fields:
                rollingUpdate:
                  all: [{check: rollout_moves}, {check: surge_or_unavailable}]
                  fields: {maxSurge: CountOrShare, maxUnavailable: CountOrShare}

Retention: {enum: [Retain, Delete]}
StatefulSet:
  fields:
    metadata: [CoreMetadata, {until: 26, all: [NamedAsSubdomain]}, {since: 27, all: [NamedAsLabel]}]
    spec:
      fields:
        podManagementPolicy: {enum: [OrderedReady, Parallel]}
        serviceName: {all: [DnsLabel], since: 33, only: create}
        ordinals: {fields: {start: Count}}
        revisionHistoryLimit:
          {min: 0, rule: suspicious-value, since: 32, says: a negative limit keeps every revision}
        persistentVolumeClaimRetentionPolicy:
          {fields: {whenDeleted: Retention, whenScaled: Retention}}
        volumeClaimTemplates:
          since: 34
          only: create
          items: {fields: {spec: ClaimSpec}}
        updateStrategy:
          fields:
            type: {enum: [RollingUpdate, OnDelete]}
            rollingUpdate:
              fields:
                partition: Count
                maxUnavailable: {since: 37, all: [CountOrShare], check: not_zero}
          all:
            - when: {type: OnDelete}
              forbidden: [rollingUpdate]
              fix: "write rollingUpdate: null beside the type, which also clears a stored default"
        template:
          fields: {metadata: {fields: {labels: Labels, annotations: Annotations}}}
          until: 33
      all:
        - Selecting
        # Before, a bad template was admitted and then got no pods.
        - since: 34
          check: stateful_template
          fields:
            volumeClaimTemplates:
              items: {required: [metadata/name], fields: {metadata: {fields: {name: DnsLabel}}}}

JobSpec:
  check: job_spec
  fields:
    parallelism: Count
    completions: Count
    activeDeadlineSeconds: Count
    backoffLimit: Count
    ttlSecondsAfterFinished: Count
    completionMode: {enum: [NonIndexed, Indexed]}
    backoffLimitPerIndex: Count
    maxFailedIndexes: {min: 0, max: 100000}
    podReplacementPolicy: {enum: [Failed, TerminatingOrFailed]}
    podFailurePolicy: {fields: {rules: {max_items: 20, items: FailureRule}}}
    successPolicy:
      required: [rules]
      fields:
        rules:
          max_items: 20
          items: {any_of: [succeededIndexes, succeededCount], fields: {succeededCount: Count}}
    managedBy: {all: [DomainPath], max_length: 63}
    template:
      all: [PodTemplate]
      fields:
        spec:
          fields:
            restartPolicy:
              enum: [Never, OnFailure]
              fix: "set restartPolicy to Never or OnFailure"
  all:
    - when: {completionMode: Indexed}
      required: [completions]
      fields: {parallelism: {max: 100000}}
    - when: podFailurePolicy
      fields:
        podReplacementPolicy: {none_of: [TerminatingOrFailed]}
        template: {fields: {spec: {fields: {restartPolicy: {none_of: [OnFailure]}}}}}
    - unless: {completionMode: Indexed}
      forbidden: [backoffLimitPerIndex, maxFailedIndexes, successPolicy]
    - {when: maxFailedIndexes, required: [backoffLimitPerIndex]}
    - unless: backoffLimitPerIndex
      fields:
        podFailurePolicy: {fields: {rules: {items: {fields: {action: {none_of: [FailIndex]}}}}}}

FailureRule:
  required: [action]
  one_of: [onExitCodes, onPodConditions]
  fields:
    action: {enum: [FailJob, FailIndex, Ignore, Count]}
    onExitCodes:
      required: [operator, values]
      fields:
        operator: {enum: [In, NotIn]}
        values: {max_items: 255, unique: [], check: ascending}
      all: [{when: {operator: In}, fields: {values: {items: {none_of: [0]}}}}]
    onPodConditions:
      max_items: 20
      items:
        required: [type]
        fields: {type: QualifiedName, status: {enum: ["True", "False", Unknown]}}

Job:
  all: [Workload]
  check: job
  fields:
    spec:
      fields: {selector: LabelSelector}
      all:
        - JobSpec
        - {only: create, when: {manualSelector: true}, required: [selector], check: selector}

CronJob:
  all: [Workload]
  fields:
    metadata:
      fields:
        name:
          max_length: 52
          only: create
          rule: invalid-name
          says: must be at most 52 characters
    spec:
      required: [schedule]
      check: schedule_zone
      fields:
        schedule: {format: cron, rule: invalid-schedule}
        timeZone: {format: time_zone, rule: invalid-schedule}
        concurrencyPolicy: {enum: [Allow, Forbid, Replace]}
        startingDeadlineSeconds: Count
        successfulJobsHistoryLimit: Count
        failedJobsHistoryLimit: Count
        jobTemplate:
          fields:
            spec:
              all: [JobSpec]
              forbidden: [selector]
              says: is generated for each Job
              fields: {manualSelector: {enum: [false]}}

DisruptionBudget:
  fields:
    metadata: NamedAsSegment
    spec:
      at_most_one: [minAvailable, maxUnavailable]
      fields:
        minAvailable: CountOrShare
        maxUnavailable: CountOrShare
        selector: LabelSelector
        unhealthyPodEvictionPolicy: {enum: [IfHealthyBudget, AlwaysAllow]}
