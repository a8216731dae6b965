#include "systems/kubernetes/workloads/cohort.h"

#include "base/hash.h"
#include "base/map.h"
#include "systems/kubernetes/workloads/workload.h"

Cohort *cohort_new(Workload *workload, const char *kind, const char *noun, Node source,
                   Answer (*admit)(const Cohort *cohort))
{
    Arena *arena = cluster_arena(workload->cluster);
    Cohort *cohort = NEW(arena, Cohort);
    *cohort = (Cohort){
        .workload = workload, .kind = kind, .noun = noun, .admit = admit, .source = source};
    PUSH(arena, &workload->cohorts, cohort);
    return cohort;
}

Answer cohort_admit_source(const Cohort *cohort)
{
    return workload_try(cohort->workload, cohort->workload->cluster, cohort->source, NO_NODE);
}

const Answer *cohort_answer(Cohort *cohort)
{
    if (!cohort->answer) {
        Answer answer = cohort->admit ? cohort->admit(cohort) : (Answer){.object = cohort->source};
        cohort->answer =
            arena_copy(cluster_arena(cohort->workload->cluster), &answer, sizeof(answer));
    }
    return cohort->answer;
}

Node cohort_member(Cohort *cohort)
{
    return cohort_answer(cohort)->object;
}

/* What a workload's old pod costs on the lines that were last asked for. */
typedef struct {
    uint64_t keys[8];
    Quantity costs[8];
    size_t next;
} CarriedCosts;

static uint64_t pod_mutation_digest(Cluster *cluster, const char *ns)
{
    static const char key = 0;
    Arena *arena = cluster_arena(cluster);
    Map *digests = cluster_state(cluster_before(cluster), &key, sizeof(Map));
    if (!map_get(digests, ns)) {
        uint64_t digest = cluster_mutation_digest(cluster, "Pod", ns);
        map_put(arena, digests, ns, arena_copy(arena, &digest, sizeof(digest)));
    }
    return *(const uint64_t *)map_get(digests, ns);
}

/* Every commit of an audit adds up a whole namespace, in which few pods have changed. */
Quantity cohort_cost_on(Cohort *cohort, Line *line)
{
    const Workload *workload = cohort->workload;
    Cluster *cluster = workload->cluster;
    if (!meter_measures(&line->meter, cluster, cohort->kind))
        return (Quantity){0};
    CarriedCosts *carried =
        cohort == workload->old
            ? object_carried(cluster, workload->object, cohort->source, sizeof(CarriedCosts))
            : NULL;
    uint64_t digest = carried ? pod_mutation_digest(cluster, workload->object->id.ns) : 0;
    uint64_t key = hash_number(digest, line->digest);
    for (size_t i = 0; digest && i < COUNT_OF(carried->keys); i++)
        if (carried->keys[i] == key)
            return carried->costs[i];
    Quantity cost = line_cost(line, cluster, cohort->kind, cohort_member(cohort));
    if (digest) {
        size_t slot = carried->next++ % COUNT_OF(carried->keys);
        carried->keys[slot] = key;
        carried->costs[slot] = cost;
    }
    return cost;
}

Quantity cohort_cost(Cohort *cohort, size_t index)
{
    Workload *workload = cohort->workload;
    if (!meter_measures(&workload->lines.items[index]->meter, workload->cluster, cohort->kind))
        return (Quantity){0};
    if (!cohort->costs) {
        cohort->costs =
            NEW_ARRAY(cluster_arena(workload->cluster), Quantity, workload->lines.count);
        EACH (line, workload->lines)
            cohort->costs[line_at.index] = cohort_cost_on(cohort, line);
    }
    return cohort->costs[index];
}

void cohort_resize(Cohort *cohort, int64_t count)
{
    Workload *workload = cohort->workload;
    if (count == cohort->count)
        return;
    EACH (line, workload->lines)
        line_charge(line,
                    quantity_times(cohort_cost(cohort, line_at.index), count - cohort->count));
    cohort->count = count;
    for (Workload *each = workload; each; each = each->leader)
        each->peak = most(each->peak, workload_pods(each));
}

int64_t cohort_create(Cohort *cohort, int64_t wanted)
{
    Workload *workload = cohort->workload;
    if (wanted <= 0)
        return 0;
    int64_t fitting = cohort_answer(cohort)->verdict == VERDICT_DENIED ? 0 : wanted;
    EACH (line, workload->lines)
        fitting = quantity_times_into(quantity_subtract(line->hard, line->used),
                                      cohort_cost(cohort, line_at.index), fitting);
    cohort_resize(cohort, cohort->count + fitting);
    if (fitting < wanted)
        (workload->leader ? workload->leader : workload)->refused = cohort;
    return fitting;
}

void cohort_exchange(Cohort *from, Cohort *to, int64_t batch, int64_t rounds)
{
    if (rounds <= 0 || cohort_answer(to)->verdict == VERDICT_DENIED)
        return;
    /* Each round moves the use by the same amount, so the first and the last one decide. */
    EACH (line, to->workload->lines) {
        Quantity added = quantity_times(cohort_cost(to, line_at.index), batch);
        if (line_refuses(line, added))
            return;
        Quantity room = quantity_subtract(quantity_subtract(line->hard, line->used), added);
        Quantity freed = quantity_times(cohort_cost(from, line_at.index), batch);
        rounds = 1 + quantity_times_into(room, quantity_subtract(added, freed), rounds - 1);
    }
    cohort_resize(from, from->count - batch * (rounds - 1));
    cohort_resize(to, to->count + batch * rounds);
    cohort_resize(from, from->count - batch);
}
