Autoscaler:
  fields:
    metadata: Usual
    spec:
      required: [maxReplicas]
      check: replica_bounds
      fields:
        scaleTargetRef: {all: [ScaleReference], check: scale_target_group}
        minReplicas: Count
        maxReplicas: Positive
        targetCPUUtilizationPercentage: Positive
        metrics: {check: metrics}
        behavior: {fields: {scaleUp: Scaling, scaleDown: Scaling}}

ScaleReference:
  required: [kind, name]
  fields: {kind: PathSegment, name: PathSegment}

Scaling:
  fields:
    stabilizationWindowSeconds: {min: 0, max: 3600}
    tolerance: {since: 35, all: [Amount]}
    selectPolicy: {enum: [Max, Min, Disabled]}
    policies:
      check: some_policy
      items:
        required: [type, value, periodSeconds]
        fields: {type: {enum: [Pods, Percent]}, value: Positive, periodSeconds: {min: 1, max: 1800}}

MetricTarget:
  required: [type]
  fields:
    type: {enum: [Utilization, Value, AverageValue]}
    value: PositiveAmount
    averageValue: PositiveAmount
    averageUtilization: Positive
NamedMetric:
  required: [metric/name]
  fields: {metric: {fields: {name: PathSegment}}, target: MetricTarget}
ResourceMetric:
  required: [name]
  fields: {target: {all: [MetricTarget], one_of: [averageUtilization, averageValue]}}

Metrics: {items: Metric}
Metric:
  required: [type]
  at_most_one: [resource, containerResource, pods, object, external]
  fields:
    type: {enum: [Resource, ContainerResource, Pods, Object, External]}
    resource: ResourceMetric
    containerResource:
      all: [ResourceMetric]
      required: [container]
      fields: {container: DnsLabel, name: {format: container_resource, rule: invalid-resource}}
    pods: {all: [NamedMetric], required: [target/averageValue]}
    object:
      all: [NamedMetric]
      fields:
        describedObject:
          all: [ScaleReference]
          fields: {apiVersion: {format: group_version, since: 34}}
        target: {any_of: [value, averageValue]}
    external: {all: [NamedMetric], fields: {target: {one_of: [value, averageValue]}}}
  all:
    - {when: {type: Resource}, required: [resource]}
    - {when: {type: ContainerResource}, required: [containerResource]}
    - {when: {type: Pods}, required: [pods]}
    - {when: {type: Object}, required: [object]}
    - {when: {type: External}, required: [external]}
