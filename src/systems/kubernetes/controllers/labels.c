#include "systems/kubernetes/controllers/labels.h"

#include "kube/pod_spec.h"
#include "kube/selector.h"
#include "systems/kubernetes/workloads/workload.h"

static void add_source(Arena *arena, PodSources *sources, const Object *object, Node state,
                       bool is_outdated)
{
    Node pod = pod_template_of(object->id.group_kind, state);
    if (node_exists(pod))
        PUSH(arena, sources, (PodSource){object, pod, is_outdated});
}

static PodSources gather(Cluster *cluster, const char *ns, bool old)
{
    Arena *arena = cluster_arena(cluster);
    PodSources sources = {0};
    EACH (kind, cluster_kinds(cluster, ns)) {
        bool is_pod = text_equal(kind, "Pod");
        if (!is_pod && !workload_kind(cluster, kind))
            continue;
        EACH (object, cluster_recall_all(cluster, kind, ns)) {
            Node state = old ? object->before : object->stored;
            const Workload *workload = is_pod ? NULL : workload_of(cluster, object);
            if (is_pod ? !pod_is_in_cohort(cluster, ns, state) : workload != NULL)
                add_source(arena, &sources, object,
                           !workload ? state
                           : old     ? workload_before(workload)
                                     : workload_stored(workload),
                           false);
            if (!old && workload && workload_stale_pods(workload))
                add_source(arena, &sources, object, workload_before(workload), true);
        }
    }
    return sources;
}

PodSources pod_sources(Cluster *cluster, const char *ns)
{
    return gather(cluster, ns, false);
}

PodSources old_pod_sources(Cluster *cluster, const char *ns)
{
    return gather(cluster, ns, true);
}

LabelIndex label_index(Arena *arena, PodSources sources)
{
    LabelIndex index = {.all = sources};
    EACH (source, sources)
        EACH_MEMBER (key, value, node_get(source.pod, "/metadata/labels")) {
            PodSources *having =
                map_ensure(arena, &index.by_value, node_text(value), sizeof(PodSources));
            if (!having->count || having->items[having->count - 1].pod.value != source.pod.value)
                PUSH(arena, having, source);
        }
    return index;
}

PodSources label_candidates(const LabelIndex *index, Node wanted)
{
    PodSources fewest = index->all;
    EACH_MEMBER (key, value, wanted) {
        const PodSources *having = map_get(&index->by_value, node_text(value));
        if (!having)
            return (PodSources){0};
        if (having->count < fewest.count)
            fewest = *having;
    }
    return fewest;
}

/* A ReplicationController's is a plain map, and so are those of the kinds modelled on it. */
static bool is_plain(Node selector)
{
    return node_is_scalar(node_at(selector, 0));
}

Node required_labels(Node workload)
{
    Node selector = node_get(workload, "/spec/selector");
    return is_plain(selector) ? selector : node_get(selector, "/matchLabels");
}

bool workload_selects(Node workload, Node labels)
{
    Node selector = node_get(workload, "/spec/selector");
    return node_count(selector) && (is_plain(selector) ? labels_contain(labels, selector)
                                                       : selector_matches(selector, labels));
}
