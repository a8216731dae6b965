# The custom kinds that modelled controllers read, where a CRD among the inputs or an outline in
# delivery_schemas.yaml gives their fields.
Rollout.argoproj.io: {plural: rollouts, scope: Namespaced}
AnalysisTemplate.argoproj.io: {plural: analysistemplates, scope: Namespaced}
ClusterAnalysisTemplate.argoproj.io: {plural: clusteranalysistemplates, scope: Cluster}
VirtualService.networking.istio.io: {plural: virtualservices, scope: Namespaced}
Canary.flagger.app: {plural: canaries, scope: Namespaced}
MetricTemplate.flagger.app: {plural: metrictemplates, scope: Namespaced}
ScaledObject.keda.sh: {plural: scaledobjects, scope: Namespaced}
