# The fields of the kinds of Argo Rollouts 1.9, Flagger 1.44 and KEDA 2.20, for clusters whose
# own CRDs are in no input.
# Written by ci/generate/openapi/outline.py; do not edit. ci/generate/outlines.py reads the format:
# a mapping has fields, with ! after a required one and * for any other; a list has one item; and
# a word is a type, or choices between bars.
argoproj.io/v1alpha1:
  AnalysisTemplate: &id040
    args:
    - name!: string
      value: string
      valueFrom:
        fieldRef: &id041 {fieldPath!: string}
        secretKeyRef: {key!: string, name!: string}
    dryRun: &id042
    - {metricName!: string}
    measurementRetention: &id043
    - {limit!: integer, metricName!: string}
    metrics:
    - consecutiveErrorLimit: any
      consecutiveSuccessLimit: any
      count: any
      failureCondition: string
      failureLimit: any
      inconclusiveLimit: any
      initialDelay: string
      interval: string
      name!: string
      provider!:
        cloudWatch:
          interval: string
          metricDataQueries!:
          - expression: string
            id: string
            label: string
            metricStat:
              metric:
                dimensions: &id018
                - {name: string, value: string}
                metricName: string
                namespace: string
              period: any
              stat: string
              unit: string
            period: any
            returnData: boolean
        datadog:
          aggregator: avg|min|max|sum|last|percentile|mean|l2norm|area
          apiVersion: v1|v2
          formula: string
          interval: string
          queries: &id001 {'*': string}
          query: string
          secretRef: {name: string, namespaced: boolean}
        graphite: &id037 {address: string, query: string}
        influxdb: {profile: string, query: string}
        job:
          metadata: &id002
            annotations: *id001
            labels: *id001
          spec!:
            activeDeadlineSeconds: integer
            backoffLimit: integer
            backoffLimitPerIndex: integer
            completionMode: string
            completions: integer
            managedBy: string
            manualSelector: boolean
            maxFailedIndexes: integer
            parallelism: integer
            podFailurePolicy:
              rules!:
              - action!: string
                onExitCodes:
                  containerName: string
                  operator!: string
                  values!: &id016 [integer]
                onPodConditions:
                - {status!: string, type!: string}
            podReplacementPolicy: string
            selector: &id005
              matchExpressions: &id003
              - key!: string
                operator!: string
                values: &id006 [string]
              matchLabels: *id001
            successPolicy:
              rules!:
              - {succeededCount: integer, succeededIndexes: string}
            suspend: boolean
            template!: &id052
              metadata: *id002
              spec:
                activeDeadlineSeconds: integer
                affinity:
                  nodeAffinity:
                    preferredDuringSchedulingIgnoredDuringExecution:
                    - preference!: &id004
                        matchExpressions: *id003
                        matchFields: *id003
                      weight!: integer
                    requiredDuringSchedulingIgnoredDuringExecution:
                      nodeSelectorTerms!:
                      - *id004
                  podAffinity: &id008
                    preferredDuringSchedulingIgnoredDuringExecution:
                    - podAffinityTerm!: &id007
                        labelSelector: *id005
                        matchLabelKeys: *id006
                        mismatchLabelKeys: *id006
                        namespaceSelector: *id005
                        namespaces: *id006
                        topologyKey!: string
                      weight!: integer
                    requiredDuringSchedulingIgnoredDuringExecution:
                    - *id007
                  podAntiAffinity: *id008
                automountServiceAccountToken: boolean
                containers!: &id029
                - args: *id006
                  command: *id006
                  env: &id019
                  - name!: string
                    value: string
                    valueFrom:
                      configMapKeyRef: &id009 {key!: string, name: string, optional: boolean}
                      fieldRef: {apiVersion: string, fieldPath!: string}
                      fileKeyRef: {key!: string, optional: boolean, path!: string, volumeName!: string}
                      resourceFieldRef: {containerName: string, divisor: any, resource!: string}
                      secretKeyRef: *id009
                  envFrom: &id020
                  - configMapRef: &id010 {name: string, optional: boolean}
                    prefix: string
                    secretRef: *id010
                  image: string
                  imagePullPolicy: string
                  lifecycle: &id021
                    postStart: &id011
                      exec: &id012
                        command: *id006
                      httpGet: &id013
                        host: string
                        httpHeaders: &id034
                        - {name!: string, value!: string}
                        path: string
                        port!: any
                        scheme: string
                      sleep: {seconds!: integer}
                      tcpSocket: &id014 {host: string, port!: any}
                    preStop: *id011
                    stopSignal: string
                  livenessProbe: &id015
                    exec: *id012
                    failureThreshold: integer
                    grpc: {port!: integer, service: string}
                    httpGet: *id013
                    initialDelaySeconds: integer
                    periodSeconds: integer
                    successThreshold: integer
                    tcpSocket: *id014
                    terminationGracePeriodSeconds: integer
                    timeoutSeconds: integer
                  name!: string
                  ports: &id022
                  - {containerPort!: integer, hostIP: string, hostPort: integer, name: string, protocol: string}
                  readinessProbe: *id015
                  resizePolicy: &id023
                  - {resourceName!: string, restartPolicy!: string}
                  resources: &id024
                    claims: &id030
                    - {name!: string, request: string}
                    limits: any
                    requests: any
                  restartPolicy: string
                  restartPolicyRules: &id025
                  - action!: string
                    exitCodes:
                      operator!: string
                      values: *id016
                  securityContext: &id026
                    allowPrivilegeEscalation: boolean
                    appArmorProfile: &id017 {localhostProfile: string, type!: string}
                    capabilities:
                      add: *id006
                      drop: *id006
                    privileged: boolean
                    procMount: string
                    readOnlyRootFilesystem: boolean
                    runAsGroup: integer
                    runAsNonRoot: boolean
                    runAsUser: integer
                    seLinuxOptions: &id033 {level: string, role: string, type: string, user: string}
                    seccompProfile: *id017
                    windowsOptions: &id035 {gmsaCredentialSpec: string, gmsaCredentialSpecName: string,
                      hostProcess: boolean, runAsUserName: string}
                  startupProbe: *id015
                  stdin: boolean
                  stdinOnce: boolean
                  terminationMessagePath: string
                  terminationMessagePolicy: string
                  tty: boolean
                  volumeDevices: &id027
                  - {devicePath!: string, name!: string}
                  volumeMounts: &id028
                  - {mountPath!: string, mountPropagation: string, name!: string, readOnly: boolean, recursiveReadOnly: string,
                    subPath: string, subPathExpr: string}
                  workingDir: string
                dnsConfig:
                  nameservers: *id006
                  options: *id018
                  searches: *id006
                dnsPolicy: string
                enableServiceLinks: boolean
                ephemeralContainers:
                - args: *id006
                  command: *id006
                  env: *id019
                  envFrom: *id020
                  image: string
                  imagePullPolicy: string
                  lifecycle: *id021
                  livenessProbe: *id015
                  name!: string
                  ports: *id022
                  readinessProbe: *id015
                  resizePolicy: *id023
                  resources: *id024
                  restartPolicy: string
                  restartPolicyRules: *id025
                  securityContext: *id026
                  startupProbe: *id015
                  stdin: boolean
                  stdinOnce: boolean
                  targetContainerName: string
                  terminationMessagePath: string
                  terminationMessagePolicy: string
                  tty: boolean
                  volumeDevices: *id027
                  volumeMounts: *id028
                  workingDir: string
                hostAliases:
                - hostnames: *id006
                  ip!: string
                hostIPC: boolean
                hostNetwork: boolean
                hostPID: boolean
                hostUsers: boolean
                hostname: string
                hostnameOverride: string
                imagePullSecrets:
                - &id048 {name: string}
                initContainers: *id029
                nodeName: string
                nodeSelector: *id001
                os: &id032 {name!: string}
                overhead: &id031 {'*': any}
                preemptionPolicy: string
                priority: integer
                priorityClassName: string
                readinessGates:
                - {conditionType!: string}
                resourceClaims:
                - {name!: string, resourceClaimName: string, resourceClaimTemplateName: string}
                resources:
                  claims: *id030
                  limits: *id031
                  requests: *id031
                restartPolicy: string
                runtimeClassName: string
                schedulerName: string
                schedulingGates: &id051
                - *id032
                securityContext:
                  appArmorProfile: *id017
                  fsGroup: integer
                  fsGroupChangePolicy: string
                  runAsGroup: integer
                  runAsNonRoot: boolean
                  runAsUser: integer
                  seLinuxChangePolicy: string
                  seLinuxOptions: *id033
                  seccompProfile: *id017
                  supplementalGroups: *id016
                  supplementalGroupsPolicy: string
                  sysctls: *id034
                  windowsOptions: *id035
                serviceAccount: string
                serviceAccountName: string
                setHostnameAsFQDN: boolean
                shareProcessNamespace: boolean
                subdomain: string
                terminationGracePeriodSeconds: integer
                tolerations:
                - {effect: string, key: string, operator: string, tolerationSeconds: integer, value: string}
                topologySpreadConstraints:
                - labelSelector: *id005
                  matchLabelKeys: *id006
                  maxSkew!: integer
                  minDomains: integer
                  nodeAffinityPolicy: string
                  nodeTaintsPolicy: string
                  topologyKey!: string
                  whenUnsatisfiable!: string
                volumes: any
            ttlSecondsAfterFinished: integer
        kayenta:
          address!: string
          application!: string
          canaryConfigName!: string
          configurationAccountName!: string
          lookback: boolean
          metricsAccountName!: string
          scopes!:
          - controlScope!: &id036 {end: string, region!: string, scope!: string, start: string, step!: integer}
            experimentScope!: *id036
            name!: string
          storageAccountName!: string
          threshold!: {marginal!: integer, pass!: integer}
        newRelic: {profile: string, query!: string, timeout: integer}
        plugin: any
        prometheus:
          address: string
          authentication: &id038
            oauth2:
              clientId: string
              clientSecret: string
              scopes: *id006
              tokenUrl: string
            sigv4: {profile: string, region: string, roleArn: string}
          headers: &id039
          - {key!: string, value!: string}
          insecure: boolean
          query: string
          rangeQuery: {end: string, start: string, step: string}
          timeout: integer
        skywalking: {address: string, interval: string, query: string}
        wavefront: *id037
        web:
          authentication: *id038
          body: string
          headers: *id039
          insecure: boolean
          jsonBody: any
          jsonPath: string
          method: string
          timeoutSeconds: integer
          url!: string
      successCondition: string
    templates: &id044
    - {clusterScope: boolean, templateName: string}
  ClusterAnalysisTemplate: *id040
  Rollout:
    analysis: {successfulRunHistoryLimit: integer, unsuccessfulRunHistoryLimit: integer}
    minReadySeconds: integer
    paused: boolean
    progressDeadlineAbort: boolean
    progressDeadlineSeconds: integer
    replicas: integer
    restartAt: string
    revisionHistoryLimit: integer
    rollbackWindow: {revisions: integer}
    selector: *id005
    strategy:
      blueGreen:
        abortScaleDownDelaySeconds: integer
        activeMetadata: *id002
        activeService!: string
        antiAffinity: &id047
          preferredDuringSchedulingIgnoredDuringExecution: {weight!: integer}
          requiredDuringSchedulingIgnoredDuringExecution: object
        autoPromotionEnabled: boolean
        autoPromotionSeconds: integer
        maxUnavailable: any
        postPromotionAnalysis: &id045
          analysisRunMetadata: *id002
          args: &id046
          - name!: string
            value: string
            valueFrom:
              fieldRef: *id041
              podTemplateHashValue: string
          dryRun: *id042
          measurementRetention: *id043
          templates: *id044
        prePromotionAnalysis: *id045
        previewMetadata: *id002
        previewReplicaCount: integer
        previewService: string
        scaleDownDelayRevisionLimit: integer
        scaleDownDelaySeconds: integer
      canary:
        abortScaleDownDelaySeconds: integer
        analysis:
          analysisRunMetadata: *id002
          args: *id046
          dryRun: *id042
          measurementRetention: *id043
          startingStep: integer
          templates: *id044
        antiAffinity: *id047
        canaryMetadata: *id002
        canaryService: string
        dynamicStableScale: boolean
        maxSurge: any
        maxUnavailable: any
        minPodsPerReplicaSet: integer
        pingPong: {pingService!: string, pongService!: string}
        replicaProgressThreshold: {type!: string, value!: integer}
        scaleDownDelayRevisionLimit: integer
        scaleDownDelaySeconds: integer
        stableMetadata: *id002
        stableService: string
        steps:
        - analysis: *id045
          experiment:
            analyses:
            - args: *id046
              clusterScope: boolean
              name!: string
              requiredForCompletion: boolean
              templateName!: string
            analysisRunMetadata: *id002
            dryRun: *id042
            duration: string
            scaleDownDelaySeconds: integer
            templates!:
            - metadata: *id002
              name!: string
              replicas: integer
              selector: *id005
              service: *id048
              specRef!: string
              weight: integer
          pause: {duration: any}
          plugin: {config: any, name!: string}
          setCanaryScale: {matchTrafficWeight: boolean, replicas: integer, weight: integer}
          setHeaderRoute:
            match:
            - headerName!: string
              headerValue!: &id049 {exact: string, prefix: string, regex: string}
            name: string
          setMirrorRoute:
            match:
            - headers: &id053
                '*': *id049
              method: *id049
              path: *id049
            name!: string
            percentage: integer
          setWeight: integer
        trafficRouting:
          alb:
            annotationPrefix: string
            ingress: string
            ingresses: *id006
            rootService: string
            servicePort!: integer
            stickinessConfig: {durationSeconds!: integer, enabled!: boolean}
          ambassador:
            mappings!: *id006
          apisix:
            route:
              name!: string
              rules: *id006
          appMesh:
            virtualNodeGroup:
              canaryVirtualNodeRef!: *id032
              stableVirtualNodeRef!: *id032
            virtualService:
              name!: string
              routes: *id006
          istio:
            destinationRule:
              additionalSubsetNames: *id006
              canarySubsetName!: string
              name!: string
              stableSubsetName!: string
            virtualService: &id050
              name!: string
              routes: *id006
              tcpRoutes:
              - {port: integer}
              tlsRoutes:
              - port: integer
                sniHosts: *id006
            virtualServices:
            - *id050
          managedRoutes: *id051
          maxTrafficWeight: integer
          nginx:
            additionalIngressAnnotations: *id001
            annotationPrefix: string
            canaryIngressAnnotations: *id001
            stableIngress: string
            stableIngresses: *id006
          plugins: any
          smi: {rootService: string, trafficSplitName: string}
          traefik: {weightedTraefikServiceName!: string}
    template: *id052
    workloadRef: {apiVersion: string, kind: string, name: string, scaleDown: string}
flagger.app/v1beta1:
  AlertProvider:
    address: string
    channel: string
    proxy: string
    secretRef: *id032
    type: slack|msteams|discord|rocket|gchat
    username: string
  Canary:
    analysis!:
      alerts:
      - name!: string
        providerRef!: &id054 {name!: string, namespace: string}
        severity: '|info|warn|error'
      canaryReadyThreshold: number
      interval: minutes-or-seconds
      iterations: number
      match:
      - headers:
          '*': {exact: string, prefix: string, regex: string, suffix: string}
        queryParams: *id053
        sourceLabels: *id001
      maxWeight: number
      metrics:
      - interval: minutes-or-seconds
        name!: string
        query: string
        templateRef: *id054
        templateVariables: *id001
        threshold: number
        thresholdRange: {max: number, min: number}
      mirror: boolean
      mirrorWeight: number
      primaryReadyThreshold: number
      sessionAffinity: {cookieName!: string, domain: string, httpOnly: boolean, maxAge: number, partitioned: boolean,
        path: string, primaryCookieName: string, sameSite: Strict|Lax|None, secure: boolean}
      stepWeight: number
      stepWeightPromotion: number
      stepWeights: [number]
      threshold: number
      webhooks:
      - disableTLS: boolean
        metadata: *id001
        muteAlert: boolean
        name!: string
        retries: number
        timeout: minutes-or-seconds
        type: '|confirm-rollout|pre-rollout|rollout|confirm-promotion|post-rollout|event|rollback|confirm-traffic-increase'
        url!: string
    autoscalerRef:
      apiVersion!: string
      kind!: HorizontalPodAutoscaler|ScaledObject
      name!: string
      primaryScalerQueries: *id001
      primaryScalerReplicas: {maxReplicas: integer, minReplicas: integer}
    ingressRef: &id055 {apiVersion!: string, kind!: string, name!: string}
    metricsServer: string
    progressDeadlineSeconds: number
    provider: apisix|appmesh|appmesh:v1beta2|contour|gatewayapi:v1|gatewayapi:v1beta1|gloo|istio|knative|kubernetes|kuma|linkerd|nginx|osm|skipper|smi:v1alpha1|smi:v1alpha2|smi:v1alpha3|traefik
    revertOnDeletion: boolean
    routeRef: *id055
    service:
      apex: *id002
      appProtocol: string
      backendTimeout: string
      backends: *id006
      canary: *id002
      corsPolicy:
        allowCredentials: boolean
        allowHeaders: *id006
        allowMethods: *id006
        allowOrigin: *id006
        allowOrigins:
        - *id049
        exposeHeaders: *id006
        maxAge: string
      delegation: boolean
      gatewayRefs:
      - {group: string, kind: string, name!: string, namespace: string, port: integer, sectionName: string}
      gateways: *id006
      headers:
        request: &id056
          add: *id001
          remove: *id006
          set: *id001
        response: *id056
      headless: boolean
      hosts: *id006
      match:
      - authority: *id049
        gateways: *id006
        headers: *id053
        ignoreUriCase: boolean
        method: *id049
        name: string
        port: integer
        queryParams: *id053
        scheme: *id049
        sourceLabels: *id001
        sourceNamespace: string
        uri: *id049
        withoutHeaders: *id053
      meshName: string
      mirror:
      - backendRef: {group: string, kind: string, name!: string, namespace: string, port: integer}
      name: string
      port!: number
      portDiscovery: boolean
      portName: string
      primary: *id002
      retries: {attempts: integer, perTryTimeout: string, retryOn: string}
      rewrite: {authority: string, type: string, uri: string}
      targetPort: any
      timeout: string
      trafficDistribution: PreferClose|PreferSameZone|PreferSameNode
      trafficPolicy:
        connectionPool:
          http: {h2UpgradePolicy: DEFAULT|DO_NOT_UPGRADE|UPGRADE, http1MaxPendingRequests: integer, http2MaxRequests: integer,
            idleTimeout: string, maxRequestsPerConnection: integer, maxRetries: integer}
        loadBalancer:
          consistentHash:
            httpCookie: {name: string, path: string, ttl: string}
            httpHeaderName: string
            httpQueryParameterName: string
            minimumRingSize: integer
            useSourceIp: boolean
          localityLbSetting:
            distribute:
            - from: string
              to: {'*': integer}
            enabled: boolean
            failover:
            - {from: string, to: string}
          simple: ROUND_ROBIN|LEAST_CONN|RANDOM|PASSTHROUGH|LEAST_REQUEST
          warmupDurationSecs: string
        outlierDetection: {baseEjectionTime: string, consecutive5xxErrors: integer, consecutiveErrors: integer,
          consecutiveGatewayErrors: integer, consecutiveLocalOriginFailures: integer, interval: string,
          maxEjectionPercent: integer, minHealthPercent: integer, splitExternalLocalOriginErrors: boolean}
        tls:
          caCertificates: string
          clientCertificate: string
          mode: DISABLE|SIMPLE|MUTUAL|ISTIO_MUTUAL
          privateKey: string
          sni: string
          subjectAltNames: *id006
      unmanagedMetadata:
        annotations: *id006
        labels: *id006
    skipAnalysis: boolean
    suspend: boolean
    targetRef!: {apiVersion!: string, kind!: DaemonSet|Deployment|Service, name!: string}
    upstreamRef: {apiVersion!: string, kind!: string, name!: string, namespace: string}
  MetricTemplate:
    provider!:
      address: string
      headers:
        '*': *id006
      insecureSkipVerify: boolean
      region: string
      secretRef: *id032
      type!: prometheus|influxdb|datadog|externalmetrics|stackdriver|cloudwatch|newrelic|graphite|dynatrace|keptn|splunk
    query!: string
keda.sh/v1alpha1:
  ScaledObject:
    advanced:
      horizontalPodAutoscalerConfig:
        behavior:
          scaleDown: &id057
            policies:
            - {periodSeconds!: integer, type!: string, value!: integer}
            selectPolicy: string
            stabilizationWindowSeconds: integer
            tolerance: any
          scaleUp: *id057
        name: string
      restoreToOriginalReplicaCount: boolean
      scalingModifiers: {activationTarget: string, formula: string, metricType: AverageValue|Value, target: string}
    cooldownPeriod: integer
    fallback: {behavior: static|currentReplicas|currentReplicasIfHigher|currentReplicasIfLower|scalingModifiers,
      failureThreshold!: integer, replicas!: integer}
    idleReplicaCount: integer
    initialCooldownPeriod: integer
    maxReplicaCount: integer
    minReplicaCount: integer
    pollingInterval: integer
    scaleTargetRef!: {apiVersion: string, envSourceContainerName: string, kind: string, name!: string}
    triggers!:
    - authenticationRef: {kind: TriggerAuthentication|ClusterTriggerAuthentication, name!: string}
      metadata!: *id001
      metricType: string
      name: string
      type!: string
      useCachedMetrics: boolean
