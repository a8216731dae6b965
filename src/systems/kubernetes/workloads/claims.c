#include "systems/kubernetes/workloads/claims.h"

#include "doc/edit.h"

Ordinals ordinals_of(Node set)
{
    if (!node_exists(set))
        return (Ordinals){0};
    int64_t first = scaled_count(node_get(set, "/spec/ordinals/start"), 0, ROUND_DOWN);
    return (Ordinals){first, first + workload_replicas(set)};
}

static Ordinals overlap(Ordinals a, Ordinals b)
{
    int64_t first = most(a.first, b.first);
    return (Ordinals){first, most(first, least(a.end, b.end))};
}

int64_t ordinals_shared(Ordinals a, Ordinals b)
{
    return overlap(a, b).end - overlap(a, b).first;
}

const char *claim_name(Arena *arena, Node claim_template, const char *set, int64_t ordinal)
{
    return text_format(arena, "%s-%s-%lld", node_text_at(claim_template, "/metadata/name"), set,
                       (long long)ordinal);
}

static Node claim_of(const Cohort *claims)
{
    Arena *arena = cluster_arena(claims->workload->cluster);
    Identity set = claims->workload->object->id;
    Node claim = node_set_text(arena, claims->source, "/apiVersion", "v1");
    claim = node_set_text(arena, claim, "/kind", "PersistentVolumeClaim");
    claim = node_set_text(arena, claim, "/metadata/namespace", set.ns);
    return node_set_text(arena, claim, "/metadata/name",
                         claim_name(arena, claims->source, set.name, 0));
}

static Answer admit_claim(const Cohort *claims)
{
    return workload_try(claims->workload, claims->workload->cluster, claim_of(claims), NO_NODE);
}

static bool is_named_before(const void *object, const void *name)
{
    return strcmp((*(const Object *const *)object)->id.name, name) < 0;
}

/* The position of the first of `sorted` whose name is not before `name`. */
static size_t first_from(Objects sorted, const char *name)
{
    return LOWER_BOUND(sorted, name, is_named_before);
}

/* How many claims in a range of ordinals are not among the inputs. */
static int64_t implied(const Cohort *claims, Ordinals range)
{
    const Workload *workload = claims->workload;
    Identity set = workload->object->id;
    const char *prefix = text_format(cluster_arena(workload->cluster), "%s-%s-",
                                     node_text_at(claims->source, "/metadata/name"), set.name);
    int64_t count = range.end - range.first, ordinal;
    Objects given = cluster_recall_all(workload->cluster, "PersistentVolumeClaim", set.ns);
    for (size_t i = first_from(given, prefix);
         i < given.count && text_starts_with(given.items[i]->id.name, prefix); i++)
        if (text_to_int(given.items[i]->id.name + strlen(prefix), &ordinal))
            count -= ordinal >= range.first && ordinal < range.end;
    return count;
}

static void add_cohorts(Workload *workload, Node set)
{
    if (!workload->kind->has_ordinals)
        return;
    EACH_ITEM (template, node_get(set, "/spec/volumeClaimTemplates"))
        PUSH(cluster_arena(workload->cluster), &workload->claims,
             cohort_new(workload, "PersistentVolumeClaim", "claim", template, admit_claim));
}

void claims_count_old_state(Workload *workload)
{
    add_cohorts(workload, workload->object->before);
    EACH (claims, workload->claims)
        claims->before = claims->count = implied(claims, ordinals_of(workload->object->before));
}

void claims_prepare(Workload *workload)
{
    if (!workload->claims.count)
        add_cohorts(workload, workload->object->stored);
}

int64_t claims_needed(const Cohort *claims, int64_t pods)
{
    const Object *set = claims->workload->object;
    Ordinals wanted = ordinals_of(set->stored);
    wanted.end = wanted.first + pods;
    int64_t held = claims->before ? implied(claims, overlap(wanted, ordinals_of(set->before))) : 0;
    return claims->start + implied(claims, wanted) - held;
}

static bool create_each(Workload *workload, int64_t pods)
{
    bool all = true;
    EACH (claims, workload->claims) {
        int64_t missing = most(0, claims_needed(claims, pods) - claims->count);
        all &= cohort_create(claims, missing) == missing;
    }
    return all;
}

int64_t claims_create(Workload *workload, int64_t pods)
{
    /* The templates share the room, so search for the ordinal at which it runs out. */
    int64_t fitting = 0, beyond = pods + 1;
    for (int64_t tried = pods; fitting + 1 < beyond; tried = (fitting + beyond) / 2) {
        if (create_each(workload, tried)) {
            fitting = tried;
            continue;
        }
        beyond = tried;
        EACH (claims, workload->claims)
            cohort_resize(claims, least(claims->count, claims_needed(claims, fitting)));
    }
    if (fitting < pods)
        create_each(workload, fitting + 1);
    return fitting;
}

bool claims_go_with_pods(const Object *set)
{
    bool deleted = !node_exists(set->stored);
    Node policy =
        node_get(deleted ? set->before : set->stored, "/spec/persistentVolumeClaimRetentionPolicy");
    return node_is(node_member(policy, deleted ? "whenDeleted" : "whenScaled"), "Delete");
}

void claims_release(Workload *workload)
{
    const Object *set = workload->object;
    if (!claims_go_with_pods(set))
        return;
    Ordinals kept = overlap(ordinals_of(set->before), ordinals_of(set->stored));
    EACH (claims, workload->claims)
        cohort_resize(claims, least(claims->count, implied(claims, kept)));
}
