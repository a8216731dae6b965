# The fields of Flux 2.8's and Argo CD 3's kinds, for clusters whose own CRDs are in no input.
# Written by ci/generate/openapi/outline.py; do not edit. ci/generate/outlines.py reads the format:
# a mapping has fields, with ! after a required one and * for any other; a list has one item; and
# a word is a type, or choices between bars.
argoproj.io/v1alpha1:
  AppProject:
    clusterResourceBlacklist: &id001
    - {group!: string, kind!: string, name: string}
    clusterResourceWhitelist: *id001
    description: string
    destinationServiceAccounts:
    - {defaultServiceAccount!: string, namespace: string, server!: string}
    destinations:
    - &id004 {name: string, namespace: string, server: string}
    namespaceResourceBlacklist: &id002
    - {group!: string, kind!: string}
    namespaceResourceWhitelist: *id002
    orphanedResources:
      ignore:
      - {group: string, kind: string, name: string}
      warn: boolean
    permitOnlyProjectScopedClusters: boolean
    roles:
    - description: string
      groups: &id003 [string]
      jwtTokens:
      - {exp: integer, iat!: integer, id: string}
      name!: string
      policies: *id003
    signatureKeys:
    - {keyID!: string}
    sourceIntegrity:
      git!:
        policies!:
        - gpg!:
            keys!: *id003
            mode!: string
          repos!:
          - {url!: string}
    sourceNamespaces: *id003
    sourceRepos: *id003
    syncWindows:
    - andOperator: boolean
      applications: *id003
      clusters: *id003
      description: string
      duration: string
      kind: string
      manualSync: boolean
      namespaces: *id003
      schedule: string
      syncOverrun: boolean
      timeZone: string
  Application: &id013
    destination!: *id004
    ignoreDifferences:
    - group: string
      jqPathExpressions: *id003
      jsonPointers: *id003
      kind!: string
      managedFieldsManagers: *id003
      name: string
      namespace: string
    info: &id007
    - {name!: string, value!: string}
    project!: string
    revisionHistoryLimit: integer
    source: &id012
      chart: string
      directory: &id008
        disableExtensionFilter: boolean
        exclude: string
        include: string
        jsonnet:
          extVars: &id005
          - {code: boolean, name!: string, value!: string}
          libs: *id003
          tlas: *id005
        recurse: boolean
      helm: &id009
        apiVersions: *id003
        fileParameters:
        - {name: string, path: string}
        ignoreMissingValueFiles: boolean
        kubeVersion: string
        namespace: string
        parameters:
        - {forceString: boolean, name: string, value: string}
        passCredentials: boolean
        releaseName: string
        skipCrds: boolean
        skipSchemaValidation: boolean
        skipTests: boolean
        valueFiles: *id003
        values: string
        valuesObject: any
        version: string
      kustomize: &id010
        apiVersions: *id003
        commonAnnotations: &id006 {'*': string}
        commonAnnotationsEnvsubst: boolean
        commonLabels: *id006
        components: *id003
        forceCommonAnnotations: boolean
        forceCommonLabels: boolean
        ignoreMissingComponents: boolean
        images: *id003
        kubeVersion: string
        labelIncludeTemplates: boolean
        labelWithoutSelector: boolean
        namePrefix: string
        nameSuffix: string
        namespace: string
        patches:
        - options: {'*': boolean}
          patch: string
          path: string
          target: &id031 {annotationSelector: string, group: string, kind: string, labelSelector: string,
            name: string, namespace: string, version: string}
        replicas:
        - {count!: any, name!: string}
        version: string
      name: string
      path: string
      plugin: &id011
        env: *id007
        name: string
        parameters:
        - array: *id003
          map: *id006
          name: string
          string: string
      ref: string
      repoURL!: string
      tagPrefix: string
      targetRevision: string
    sourceHydrator:
      drySource!:
        directory: *id008
        helm: *id009
        kustomize: *id010
        path!: string
        plugin: *id011
        repoURL!: string
        targetRevision!: string
      hydrateTo: {targetBranch!: string}
      syncSource!: {path!: string, repoURL: string, targetBranch!: string}
    sources:
    - *id012
    syncPolicy:
      automated: {allowEmpty: boolean, enabled: boolean, prune: boolean, selfHeal: boolean}
      managedNamespaceMetadata: &id029
        annotations: *id006
        labels: *id006
      retry:
        backoff: {duration: string, factor: integer, maxDuration: string}
        limit: integer
        refresh: boolean
      syncOptions: *id003
  ApplicationSet:
    applyNestedSelectors: boolean
    generators!:
    - clusterDecisionResource: &id017
        configMapRef!: string
        labelSelector: &id014
          matchExpressions:
          - key!: string
            operator!: string
            values: *id003
          matchLabels: *id006
        name: string
        requeueAfterSeconds: integer
        template: &id015
          metadata!:
            annotations: *id006
            finalizers: *id003
            labels: *id006
            name: string
            namespace: string
          spec!: *id013
        values: *id006
      clusters: &id018
        flatList: boolean
        selector: *id014
        template: *id015
        values: *id006
      git: &id019
        directories: &id016
        - {exclude: boolean, path!: string}
        files: *id016
        pathParamPrefix: string
        repoURL!: string
        requeueAfterSeconds: integer
        revision!: string
        template: *id015
        values: *id006
      list: &id020
        elements: [any]
        elementsYaml: string
        template: *id015
      matrix:
        generators!: &id025
        - clusterDecisionResource: *id017
          clusters: *id018
          git: *id019
          list: *id020
          matrix: any
          merge: any
          plugin: &id026
            configMapRef!: &id030 {name!: string}
            input:
              parameters: {'*': any}
            requeueAfterSeconds: integer
            template: *id015
            values: *id006
          pullRequest: &id027
            azuredevops:
              api: string
              labels: *id003
              organization!: string
              project!: string
              repo!: string
              tokenRef: &id021 {key!: string, secretName!: string}
            bitbucket:
              api: string
              basicAuth: &id022
                passwordRef!: *id021
                username!: string
              bearerToken: &id023
                tokenRef!: *id021
              owner!: string
              repo!: string
            bitbucketServer:
              api!: string
              basicAuth: *id022
              bearerToken: *id023
              caRef: &id024 {configMapName!: string, key!: string}
              insecure: boolean
              project!: string
              repo!: string
            continueOnRepoNotFoundError: boolean
            filters:
            - {branchMatch: string, targetBranchMatch: string, titleMatch: string}
            gitea:
              api!: string
              insecure: boolean
              labels: *id003
              owner!: string
              repo!: string
              tokenRef: *id021
            github:
              api: string
              appSecretName: string
              labels: *id003
              owner!: string
              repo!: string
              tokenRef: *id021
            gitlab:
              api: string
              caRef: *id024
              insecure: boolean
              labels: *id003
              project!: string
              pullRequestState: string
              tokenRef: *id021
            requeueAfterSeconds: integer
            template: *id015
            values: *id006
          scmProvider: &id028
            awsCodeCommit:
              allBranches: boolean
              region: string
              role: string
              tagFilters:
              - {key!: string, value: string}
            azureDevOps:
              accessTokenRef!: *id021
              allBranches: boolean
              api: string
              organization!: string
              teamProject!: string
            bitbucket:
              allBranches: boolean
              appPasswordRef!: *id021
              owner!: string
              user!: string
            bitbucketServer:
              allBranches: boolean
              api!: string
              basicAuth: *id022
              bearerToken: *id023
              caRef: *id024
              insecure: boolean
              project!: string
            cloneProtocol: string
            filters:
            - branchMatch: string
              labelMatch: string
              pathsDoNotExist: *id003
              pathsExist: *id003
              repositoryMatch: string
            gitea:
              allBranches: boolean
              api!: string
              excludeArchivedRepos: boolean
              insecure: boolean
              owner!: string
              tokenRef: *id021
            github:
              allBranches: boolean
              api: string
              appSecretName: string
              excludeArchivedRepos: boolean
              organization!: string
              tokenRef: *id021
            gitlab:
              allBranches: boolean
              api: string
              caRef: *id024
              group!: string
              includeArchivedRepos: boolean
              includeSharedProjects: boolean
              includeSubgroups: boolean
              insecure: boolean
              tokenRef: *id021
              topic: string
            requeueAfterSeconds: integer
            template: *id015
            values: *id006
          selector: *id014
        template: *id015
      merge:
        generators!: *id025
        mergeKeys!: *id003
        template: *id015
      plugin: *id026
      pullRequest: *id027
      scmProvider: *id028
      selector: *id014
    goTemplate: boolean
    goTemplateOptions: *id003
    ignoreApplicationDifferences:
    - jqPathExpressions: *id003
      jsonPointers: *id003
      name: string
    preservedFields:
      annotations: *id003
      labels: *id003
    strategy:
      deletionOrder: string
      rollingSync:
        steps:
        - matchExpressions:
          - key: string
            operator: string
            values: *id003
          maxUpdate: any
      type: string
    syncPolicy: {applicationsSync: create-only|create-update|create-delete|sync, preserveResourcesOnDeletion: boolean}
    template!: *id015
    templatePatch: string
helm.toolkit.fluxcd.io/v2:
  HelmRelease:
    chart:
      metadata: *id029
      spec!:
        chart!: string
        ignoreMissingValuesFiles: boolean
        interval: duration
        reconcileStrategy: ChartVersion|Revision
        sourceRef!: {apiVersion: string, kind!: HelmRepository|GitRepository|Bucket, name!: string, namespace: string}
        valuesFiles: *id003
        verify:
          provider: cosign|notation
          secretRef: *id030
        version: string
    chartRef: {apiVersion: string, kind!: OCIRepository|HelmChart|ExternalArtifact, name!: string, namespace: string}
    commonMetadata: *id029
    dependsOn: &id037
    - {name!: string, namespace: string, readyExpr: string}
    driftDetection:
      ignore:
      - paths!: *id003
        target: *id031
      mode: enabled|warn|disabled
    healthCheckExprs: &id038
    - {apiVersion!: string, current!: string, failed: string, inProgress: string, kind!: string}
    install:
      crds: Skip|Create|CreateReplace
      createNamespace: boolean
      disableHooks: boolean
      disableOpenAPIValidation: boolean
      disableSchemaValidation: boolean
      disableTakeOwnership: boolean
      disableWait: boolean
      disableWaitForJobs: boolean
      remediation: {ignoreTestFailures: boolean, remediateLastFailure: boolean, retries: integer}
      replace: boolean
      serverSideApply: boolean
      skipCRDs: boolean
      strategy: &id032 {name!: RemediateOnFailure|RetryOnFailure, retryInterval: duration}
      timeout: duration
    interval!: duration
    kubeConfig: &id040
      configMapRef: *id030
      secretRef: {key: string, name!: string}
    maxHistory: integer
    persistentClient: boolean
    postRenderers:
    - kustomize:
        images: &id039
        - {digest: string, name!: string, newName: string, newTag: string}
        patches: &id041
        - patch!: string
          target: *id031
    releaseName: string
    rollback: {cleanupOnFail: boolean, disableHooks: boolean, disableWait: boolean, disableWaitForJobs: boolean,
      force: boolean, recreate: boolean, serverSideApply: enabled|disabled|auto, timeout: duration}
    serviceAccountName: string
    storageNamespace: string
    suspend: boolean
    targetNamespace: string
    test:
      enable: boolean
      filters:
      - {exclude: boolean, name!: string}
      ignoreFailures: boolean
      timeout: duration
    timeout: duration
    uninstall: {deletionPropagation: background|foreground|orphan, disableHooks: boolean, disableWait: boolean,
      keepHistory: boolean, timeout: duration}
    upgrade:
      cleanupOnFail: boolean
      crds: Skip|Create|CreateReplace
      disableHooks: boolean
      disableOpenAPIValidation: boolean
      disableSchemaValidation: boolean
      disableTakeOwnership: boolean
      disableWait: boolean
      disableWaitForJobs: boolean
      force: boolean
      preserveValues: boolean
      remediation: {ignoreTestFailures: boolean, remediateLastFailure: boolean, retries: integer, strategy: rollback|uninstall}
      serverSideApply: enabled|disabled|auto
      strategy: *id032
      timeout: duration
    values: any
    valuesFrom:
    - {kind!: Secret|ConfigMap, name!: string, optional: boolean, targetPath: string, valuesKey: string}
    waitStrategy: {name!: poller|legacy}
image.toolkit.fluxcd.io/v1:
  ImagePolicy: &id034
    digestReflectionPolicy: Always|IfNotPresent|Never
    filterTags: {extract: string, pattern: string}
    imageRepositoryRef!: {name!: string, namespace: string}
    interval: duration
    policy!:
      alphabetical: &id033 {order: asc|desc}
      numerical: *id033
      semver: {range!: string}
    suspend: boolean
  ImageRepository: &id035
    accessFrom: &id046
      namespaceSelectors!:
      - matchLabels: *id006
    certSecretRef: *id030
    exclusionList: *id003
    image!: string
    insecure: boolean
    interval!: duration
    provider: generic|aws|azure|gcp
    proxySecretRef: *id030
    secretRef: *id030
    serviceAccountName: string
    suspend: boolean
    timeout: duration
  ImageUpdateAutomation: &id036
    git:
      checkout:
        ref!: &id045 {branch: string, commit: string, name: string, semver: string, tag: string}
      commit!:
        author!: {email!: string, name: string}
        messageTemplate: string
        messageTemplateValues: *id006
        signingKey:
          secretRef!: *id030
      push:
        branch: string
        options: *id006
        refspec: string
    interval!: duration
    policySelector: *id014
    sourceRef!: {apiVersion: string, kind: string, name!: string, namespace: string}
    suspend: boolean
    update: {path: string, strategy: string}
image.toolkit.fluxcd.io/v1beta2:
  ImagePolicy: *id034
  ImageRepository: *id035
  ImageUpdateAutomation: *id036
kustomize.toolkit.fluxcd.io/v1:
  Kustomization:
    commonMetadata: *id029
    components: *id003
    decryption:
      provider!: string
      secretRef: *id030
      serviceAccountName: string
    deletionPolicy: MirrorPrune|Delete|WaitForTermination|Orphan
    dependsOn: *id037
    force: boolean
    healthCheckExprs: *id038
    healthChecks:
    - &id044 {apiVersion: string, kind!: string, name!: string, namespace: string}
    ignoreMissingComponents: boolean
    images: *id039
    interval!: duration
    kubeConfig: *id040
    namePrefix: string
    nameSuffix: string
    patches: *id041
    path: string
    postBuild:
      substitute: *id006
      substituteFrom:
      - {kind!: Secret|ConfigMap, name!: string, optional: boolean}
    prune!: boolean
    retryInterval: duration
    serviceAccountName: string
    sourceRef!: {apiVersion: string, kind!: OCIRepository|GitRepository|Bucket|ExternalArtifact, name!: string,
      namespace: string}
    suspend: boolean
    targetNamespace: string
    timeout: duration
    wait: boolean
notification.toolkit.fluxcd.io/v1:
  Receiver:
    events: *id003
    interval: duration
    resourceFilter: string
    resources!: &id042
    - apiVersion: string
      kind!: Bucket|GitRepository|Kustomization|HelmRelease|HelmChart|HelmRepository|ImageRepository|ImagePolicy|ImageUpdateAutomation|OCIRepository|ArtifactGenerator|ExternalArtifact
      matchLabels: *id006
      name!: string
      namespace: string
    secretRef!: *id030
    suspend: boolean
    type!: generic|generic-hmac|github|gitlab|bitbucket|harbor|dockerhub|quay|gcr|nexus|acr|cdevents
notification.toolkit.fluxcd.io/v1beta2:
  Alert: &id043
    eventMetadata: *id006
    eventSeverity: info|error
    eventSources!: *id042
    exclusionList: *id003
    inclusionList: *id003
    providerRef!: *id030
    summary: string
    suspend: boolean
  Provider:
    address: string
    certSecretRef: *id030
    channel: string
    interval: duration
    proxy: string
    secretRef: *id030
    suspend: boolean
    timeout: duration
    type!: slack|discord|msteams|rocket|generic|generic-hmac|github|gitlab|gitea|bitbucketserver|bitbucket|azuredevops|googlechat|googlepubsub|webex|sentry|azureeventhub|telegram|lark|matrix|opsgenie|alertmanager|grafana|githubdispatch|pagerduty|datadog
    username: string
  Receiver:
    events: *id003
    interval: duration
    resources!: *id042
    secretRef!: *id030
    suspend: boolean
    type!: generic|generic-hmac|github|gitlab|bitbucket|harbor|dockerhub|quay|gcr|nexus|acr
notification.toolkit.fluxcd.io/v1beta3:
  Alert: *id043
  Provider:
    address: string
    certSecretRef: *id030
    channel: string
    commitStatusExpr: string
    interval: duration
    proxy: string
    proxySecretRef: *id030
    secretRef: *id030
    serviceAccountName: string
    suspend: boolean
    timeout: duration
    type!: slack|discord|msteams|rocket|generic|generic-hmac|github|gitlab|gitea|giteapullrequestcomment|bitbucketserver|bitbucket|azuredevops|googlechat|googlepubsub|webex|sentry|azureeventhub|telegram|lark|matrix|opsgenie|alertmanager|grafana|githubdispatch|githubpullrequestcomment|gitlabmergerequestcomment|pagerduty|datadog|nats|zulip|otel
    username: string
source.extensions.fluxcd.io/v1beta1:
  ArtifactGenerator:
    artifacts!:
    - copy!:
      - exclude: *id003
        from!: string
        strategy: Overwrite|Merge|Extract
        to!: string
      name!: string
      originRevision: string
      revision: string
    sources!:
    - {alias!: string, kind!: Bucket|GitRepository|OCIRepository|HelmChart|ExternalArtifact, name!: string,
      namespace: string}
source.toolkit.fluxcd.io/v1:
  Bucket:
    bucketName!: string
    certSecretRef: *id030
    endpoint!: string
    ignore: string
    insecure: boolean
    interval!: duration
    prefix: string
    provider: generic|aws|gcp|azure
    proxySecretRef: *id030
    region: string
    secretRef: *id030
    serviceAccountName: string
    sts:
      certSecretRef: *id030
      endpoint!: string
      provider!: aws|ldap
      secretRef: *id030
    suspend: boolean
    timeout: duration
  ExternalArtifact:
    sourceRef: *id044
  GitRepository:
    ignore: string
    include:
    - fromPath: string
      repository!: *id030
      toPath: string
    interval!: duration
    provider: generic|azure|github
    proxySecretRef: *id030
    recurseSubmodules: boolean
    ref: *id045
    secretRef: *id030
    serviceAccountName: string
    sparseCheckout: *id003
    suspend: boolean
    timeout: duration
    url!: string
    verify:
      mode: head|HEAD|Tag|TagAndHEAD
      secretRef!: *id030
  HelmChart:
    chart!: string
    ignoreMissingValuesFiles: boolean
    interval!: duration
    reconcileStrategy: ChartVersion|Revision
    sourceRef!: {apiVersion: string, kind!: HelmRepository|GitRepository|Bucket, name!: string}
    suspend: boolean
    valuesFiles: *id003
    verify: &id047
      matchOIDCIdentity:
      - {issuer!: string, subject!: string}
      provider: cosign|notation
      secretRef: *id030
    version: string
  HelmRepository:
    accessFrom: *id046
    certSecretRef: *id030
    insecure: boolean
    interval: duration
    passCredentials: boolean
    provider: generic|aws|azure|gcp
    secretRef: *id030
    suspend: boolean
    timeout: duration
    type: default|oci
    url!: string
  OCIRepository:
    certSecretRef: *id030
    ignore: string
    insecure: boolean
    interval!: duration
    layerSelector: {mediaType: string, operation: extract|copy}
    provider: generic|aws|azure|gcp
    proxySecretRef: *id030
    ref: {digest: string, semver: string, semverFilter: string, tag: string}
    secretRef: *id030
    serviceAccountName: string
    suspend: boolean
    timeout: duration
    url!: string
    verify: *id047
