# The kinds of OpenShift that have behaviour here.
DeploymentConfig:
  fields:
    metadata: NamedAsSubdomain
    spec:
      all: [Replicated, {check: deployer_times}]
      check: plain_selector
      fields:
        template: PodTemplate
        revisionHistoryLimit: Count
        strategy: DeployerStrategy
        triggers: {items: DeploymentTrigger}

DeploymentTrigger:
  required: [type]
  all:
    - when: {type: ImageChange}
      required: [imageChangeParams]
      fields:
        imageChangeParams:
          required: [from/name, containerNames]
          fields:
            from: {fields: {kind: {enum: [ImageStreamTag]}, name: StreamTagName}}
StreamTagName: {format: stream_tag, rule: invalid-name, fix: "write it as in web:latest"}

DeployerStrategy:
  all:
    - {when: {type: Custom}, required: [customParams]}
    - {unless: {type: Rolling}, fields: {recreateParams: DeployerSteps}}
    - unless: {type: Recreate}
      fields:
        rollingParams:
          all: [DeployerSteps]
          fields:
            intervalSeconds: Positive
            updatePeriodSeconds: Positive
            maxSurge: CountOrPercent
            maxUnavailable: CountOrShare
          check: rollout_moves
  fields:
    type: {enum: [Rolling, Recreate, Custom]}
    labels: Labels
    annotations: Annotations
    resources: Resources
DeployerSteps:
  fields: {timeoutSeconds: Positive, pre: DeployerHook, mid: DeployerHook, post: DeployerHook}
DeployerHook:
  required: [failurePolicy]
  one_of: [execNewPod, tagImages]
  fields:
    execNewPod: {required: [command, containerName]}
    tagImages:
      items:
        required: [containerName, to/kind, to/name]
        fields: {to: {fields: {kind: {enum: [ImageStreamTag]}}}}

Route:
  check: route_host
  fields:
    metadata: NamedAsSubdomain
    spec:
      required: [to/name]
      all:
        - {when: {tls/termination: passthrough}, forbidden: [path]}
        - {only: create, when: {wildcardPolicy: Subdomain}, required: [host]}
      fields:
        host: Subdomain
        subdomain: {format: route_host, rule: invalid-name}
        path: AbsolutePath
        wildcardPolicy: {enum: [None, Subdomain]}
        to: RouteBackend
        alternateBackends: {max_items: 3, items: [RouteBackend, {required: [name]}]}
        port: {required: [targetPort]}
        tls: RouteTls
RouteBackend: {fields: {kind: {enum: [Service]}, weight: {min: 0, max: 256}}}
RouteTls:
  required: [termination]
  fields:
    termination: {enum: [edge, passthrough, reencrypt]}
    insecureEdgeTerminationPolicy: {enum: [None, Allow, Redirect]}
  all:
    - {when: {termination: edge}, forbidden: [destinationCACertificate]}
    - when: {termination: passthrough}
      forbidden: [certificate, key, caCertificate, destinationCACertificate]
      fields: {insecureEdgeTerminationPolicy: {enum: [None, Redirect]}}

ImageStream:
  fields:
    metadata: NamedAsSegment
    spec: {fields: {tags: {items: StreamTag}}}
ImageStreamTag:
  fields:
    metadata: [NamedAsSegment, {fields: {name: StreamTagName}}]
    tag: StreamTag
StreamTag:
  fields:
    from:
      required: [kind, name]
      fields: {kind: {enum: [DockerImage, ImageStreamImage, ImageStreamTag]}}
    referencePolicy: {fields: {type: {enum: [Source, Local]}}}
    importPolicy: {fields: {importMode: {enum: [Legacy, PreserveOriginal]}}}
ImageStreamMapping:
  required: [tag, image/metadata/name, image/dockerImageReference]
  fields: {metadata: NamedAsSegment}

ClusterResourceQuota:
  required: [spec/selector]
  fields:
    metadata: CustomMetadata
    spec: {fields: {selector: {any_of: [labels, annotations], fields: {labels: LabelSelector}}}}
