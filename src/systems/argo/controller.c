/* The controller looks at a Rollout again whenever something that it names changes. */
#include "doc/edit.h"
#include "systems/argo/release.h"
#include "systems/argo/validation.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/dependents.h"

#define SHARED_TEMPLATE "ClusterAnalysisTemplate.argoproj.io"

static Node rules_for_canary(Arena *arena, Node ingress, Node canary)
{
    static const char backend[] = "/backend/service/name";
    Builder rules = builder_new(arena, NO_NODE);
    EACH_ITEM (rule, node_get(ingress, "/spec/rules")) {
        Editor paths = editor_new(arena, node_get(rule, "/http/paths"));
        EACH_ITEM (path, paths.from)
            if (node_equal(node_get(path, backend), node_member(canary, "stableService")))
                editor_set(&paths, path_at.index,
                           node_set(arena, path, backend, node_member(canary, "canaryService")));
        if (paths.changed)
            builder_add(&rules, node_set(arena, rule, "/http/paths", editor_finish(&paths)));
    }
    return builder_list(&rules);
}

static void write_canary_ingress(Cluster *cluster, const Object *rollout, const Object *stable)
{
    Arena *arena = cluster_arena(cluster);
    Node nginx = node_member(argo_routing(rollout->stored), "nginx");
    const char *prefix = *node_text_at(nginx, "/annotationPrefix")
                             ? node_text_at(nginx, "/annotationPrefix")
                             : "nginx.ingress.kubernetes.io";
    Node annotations =
        node_put(arena, NO_NODE, "kubernetes.io/ingress.class",
                 node_get(stable->stored, "/metadata/annotations/kubernetes.io~1ingress.class"));
    EACH_MEMBER (key, value, node_member(nginx, "additionalIngressAnnotations"))
        annotations = node_put(
            arena, annotations,
            text_starts_with(key, prefix) ? key : text_concat(arena, prefix, "/", key), value);
    annotations = node_put_all(arena, annotations, node_member(nginx, "canaryIngressAnnotations"));
    annotations = node_put(arena, annotations, text_concat(arena, prefix, "/canary", ""),
                           node_from_text(arena, "true"));
    annotations = node_put(arena, annotations, text_concat(arena, prefix, "/canary-weight", ""),
                           node_from_text(arena, "0"));

    Node spec = node_put(arena, node_member(stable->stored, "spec"), "defaultBackend", NO_NODE);
    Node rules = rules_for_canary(arena, stable->stored, argo_canary(rollout->stored));
    Node ingress =
        dependent_new(arena, rollout, "networking.k8s.io/v1", "Ingress",
                      text_format(arena, "%s-%s-canary", rollout->id.name, stable->id.name));
    ingress = node_set(arena, ingress, "/metadata/annotations", annotations);
    if (node_count(rules))
        dependent_write_spec(
            cluster, rollout, ARGO_CONTROLLER,
            node_put(arena, ingress, "spec", node_put(arena, spec, "rules", rules)));
}

static void write_canary_ingresses(Cluster *cluster, const Object *rollout)
{
    Node nginx = node_member(argo_routing(rollout->stored), "nginx");
    EACH (name,
          argo_one_or_several(cluster_arena(cluster), nginx, "stableIngress", "stableIngresses")) {
        const Object *stable =
            cluster_find(cluster, "Ingress.networking.k8s.io", rollout->id.ns, node_text(name));
        if (stable)
            write_canary_ingress(cluster, rollout, stable);
    }
}

/* An autoscaler needs the field, which the definition gives no default. */
static void default_replicas(Cluster *cluster, const Object *rollout)
{
    Arena *arena = cluster_arena(cluster);
    if (node_is_map(node_member(rollout->stored, "spec")) &&
        !node_has(rollout->stored, "/spec/replicas"))
        rewrite_object(cluster,
                       node_set(arena, rollout->stored, "/spec/replicas", node_from_int(arena, 1)),
                       ARGO_CONTROLLER, rollout, false);
}

static void settle(Cluster *before, const char *ns)
{
    EACH (rollout, cluster_list(before, ARGO_ROLLOUT, ns)) {
        default_replicas(before, rollout);
        argo_settle_deployment(before, rollout);
        write_canary_ingresses(before, rollout);
    }
}

/* Returns whether the Rollout is valid. One that the change leaves alone is told only what is
 * new. */
static bool review_spec(Cluster *cluster, const Object *rollout, bool is_touched)
{
    SpecCheck check = argo_check(cluster, rollout), known = {0};
    Cluster *before = cluster_before(cluster);
    const Object *old = cluster_find(before, ARGO_ROLLOUT, rollout->id.ns, rollout->id.name);
    if (!is_touched && old && check.errors.count + check.doubts.count)
        known = argo_check(before, old);
    spec_report(&check, &known,
                rollout->change ? "is admitted, but neither releases nor scales (InvalidSpec)"
                                : "stops releasing and scaling (InvalidSpec)");
    return !check.errors.count;
}

static void reconcile(Cluster *cluster, Object *rollout)
{
    ArgoRelease *release = argo_release(cluster, rollout);
    argo_classify(cluster, rollout, release);
    bool is_touched = rollout->change || release->course != ARGO_SCALES;
    if (rollout->change && rollout->change->verdict == VERDICT_DENIED)
        is_touched = release->course != ARGO_SCALES;
    default_replicas(cluster, rollout);
    if (!review_spec(cluster, rollout, is_touched)) {
        release->course = ARGO_INVALID;
        return;
    }
    argo_describe(cluster, rollout, release);
    argo_scale_deployment(cluster, rollout, release);
    write_canary_ingresses(cluster, rollout);
    if (is_touched || release->replaced)
        workload_reach(cluster, rollout);
}

static void reconcile_namespace(Cluster *cluster, const char *ns)
{
    Map *seen = cluster_state(cluster, &argo_controller, sizeof(Map));
    if (!map_add(cluster_arena(cluster), seen, ns))
        return;
    EACH (rollout, cluster_recall_all(cluster, ARGO_ROLLOUT, ns))
        if (is_removed(rollout))
            argo_review_removal(cluster, rollout);
        else if (node_exists(rollout->stored))
            reconcile(cluster, rollout);
}

static void operate(Cluster *cluster, Objects woken)
{
    EACH (object, woken)
        if (!text_equal(object->id.group_kind, SHARED_TEMPLATE))
            reconcile_namespace(cluster, object->id.ns);
    EACH (object, woken)
        if (TEXT_IS_ONE_OF(object->id.kind, "ClusterAnalysisTemplate", "VirtualService") &&
            node_exists(object->before))
            EACH (ns, cluster_namespaces_with(cluster, ARGO_ROLLOUT))
                reconcile_namespace(cluster, ns);
}

const Controller argo_controller = {
    .name = ARGO_CONTROLLER,
    .step = STEP_OPERATE,
    .kinds = KINDS(ARGO_ROLLOUT, "Deployment.apps", "ReplicaSet.apps", "PodTemplate", "Service",
                   "Ingress.networking.k8s.io", "VirtualService.networking.istio.io",
                   "AnalysisTemplate.argoproj.io", SHARED_TEMPLATE),
    .reconcile_all = operate,
    .settle = settle};
