# Where an object that is no Secret holds values that may end up in one. No report shows them.
# Kinds are named without their group, so that a slip in apiVersion uncovers nothing. In a path,
# "*" stands for every item of a list.

values:
  Application:
    - /spec/source/helm/values
    - /spec/source/helm/valuesObject
    - /spec/source/helm/parameters
    - /spec/source/plugin/env
    - /spec/sources/*/helm/values
    - /spec/sources/*/helm/valuesObject
    - /spec/sources/*/helm/parameters
    - /spec/sources/*/plugin/env
  ApplicationSet:
    - /spec/template/spec/source/helm/values
    - /spec/template/spec/source/helm/valuesObject
    - /spec/template/spec/source/helm/parameters
    - /spec/template/spec/source/plugin/env
    - /spec/template/spec/sources/*/helm/values
    - /spec/template/spec/sources/*/helm/valuesObject
    - /spec/template/spec/sources/*/helm/parameters
    - /spec/template/spec/sources/*/plugin/env
  HelmChart: [/spec/valuesContent, /spec/set]
  HelmChartConfig: [/spec/valuesContent]
  HelmRelease: [/spec/values]
  Kustomization: [/spec/postBuild/substitute]
  Template: [/parameters]

# A slip in indentation puts those values among other fields. So in these maps, only the fields
# that are listed are shown.
publicFields:
  HelmRelease:
    "": &object [apiVersion, kind, metadata, spec, status]
    /spec: [chart, chartRef, commonMetadata, dependsOn, driftDetection, healthCheckExprs, install,
            interval, kubeConfig, maxHistory, persistentClient, postRenderers, releaseName, rollback,
            serviceAccountName, storageNamespace, suspend, targetNamespace, test, timeout, uninstall,
            upgrade, valuesFrom]
  Kustomization:
    "": *object
    /spec: [commonMetadata, components, decryption, deletionPolicy, dependsOn, force,
            healthCheckExprs, healthChecks, ignoreMissingComponents, images, interval, kubeConfig,
            namePrefix, nameSuffix, patches, path, postBuild, prune, retryInterval,
            serviceAccountName, sourceRef, suspend, targetNamespace, timeout, wait]
    /spec/postBuild: [substituteFrom]
  Template:
    "": [apiVersion, kind, labels, message, metadata, objects]

# Lists of kustomize patches, each with `patch` and `target`. One is shown unless it may write to
# a Secret.
patches:
  Application: [/spec/source/kustomize/patches/*, /spec/sources/*/kustomize/patches/*]
  ApplicationSet:
    - /spec/template/spec/source/kustomize/patches/*
    - /spec/template/spec/sources/*/kustomize/patches/*
  HelmRelease: [/spec/postRenderers/*/kustomize/patches/*]
  Kustomization: [/spec/patches/*]

# Top-level fields that a Secret lacks. A JSON patch that writes below one is for another kind.
otherKindsFields: [spec, status, rules, subjects, roleRef, webhooks, imagePullSecrets, parameters]
