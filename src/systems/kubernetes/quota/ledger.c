#include "systems/kubernetes/quota/ledger.h"

#include "base/hash.h"
#include "generated/catalogue/quota.h"
#include "generated/facts/namespace_residents.h"
#include "systems/kubernetes/workloads/workload.h"

static const QuotaKind resource_quota = {
    .kind = "ResourceQuota", .spec_path = "/spec", .used_path = "/status/used"};

Quantity line_cost(Line *line, Cluster *cluster, const char *kind, Node object)
{
    if (!node_exists(object) || !meter_measures(&line->meter, cluster, kind) ||
        !scopes_match(line->spec, kind, object))
        return (Quantity){0};
    return line->meter.measure(&line->meter, object);
}

Quantity line_cost_of_stored(Line *line, Cluster *cluster, Identity id, Node object)
{
    Quantity cost = line_cost(line, cluster, id.group_kind, object);
    if (!quantity_sign(cost))
        return cost;
    bool counted_elsewhere =
        node_is(node_member(facts_namespace_residents(), id.group_kind), id.name) ||
        (text_equal(id.group_kind, "Pod") && pod_is_in_cohort(cluster, id.ns, object));
    return counted_elsewhere ? (Quantity){0} : cost;
}

void line_note_peak(Line *line, Quantity asked)
{
    if (quantity_compare(asked, line->peak) > 0)
        line->peak = asked;
}

void line_charge(Line *line, Quantity amount)
{
    line->used = quantity_add(line->used, amount);
}

bool line_refuses(const Line *line, Quantity amount)
{
    return quantity_sign(amount) > 0 &&
           quantity_compare(quantity_add(line->used, amount), line->hard) > 0;
}

RuleId line_rule(const Line *line)
{
    return line->kind->exceeded ? line->kind->exceeded : RULE_QUOTA_EXCEEDED;
}

static void add(Line *line, Quantity before, Quantity now)
{
    line->before = quantity_add(line->before, before);
    line_charge(line, now);
}

static void add_objects(Cluster *cluster, Line *line, const char *kind, const char *ns)
{
    EACH (object, cluster_recall_all(cluster, kind, ns))
        add(line, line_cost_of_stored(line, cluster, object->id, object->before),
            line_cost_of_stored(line, cluster, object->id, object->stored));
}

static void add_cohorts(Lines lines, Workload *workload)
{
    EACH (cohort, workload->cohorts)
        EACH (line, lines) {
            if (!cohort->before && !cohort->count)
                continue;
            Quantity each = cohort_cost_on(cohort, line);
            add(line, quantity_times(each, cohort->before), quantity_times(each, cohort->count));
        }
}

static void add_namespace(Cluster *cluster, Lines lines, const char *ns)
{
    EACH_MEMBER (kind, name, facts_namespace_residents())
        EACH (line, lines) {
            Quantity one = line_cost(line, cluster, kind, name);
            add(line, one, one);
        }
    EACH (kind, cluster_kinds(cluster, ns)) {
        EACH (line, lines)
            if (meter_measures(&line->meter, cluster, kind))
                add_objects(cluster, line, kind, ns);
        if (!workload_kind(cluster, kind))
            continue;
        EACH (object, cluster_recall_all(cluster, kind, ns)) {
            Workload *workload = workload_of(cluster, object);
            if (workload)
                add_cohorts(lines, workload);
        }
    }
}

/* The cluster's own figure includes whatever is in no input. */
static void start_from_live_use(Cluster *cluster, Line *line)
{
    Node live = node_member(node_get(line->quota->live, line->kind->used_path), line->resource);
    if (node_exists(live)) {
        line->used = quantity_add(quantity_of(live), quantity_subtract(line->used, line->before));
        line->before = quantity_of(live);
    } else if (!cluster_settings(cluster)->complete) {
        cluster_assume(cluster, "nothing but the given objects uses the quotas; "
                                "--live gives their real use");
    }
}

static Lines open_lines(Cluster *cluster, const QuotaKind *kind, const Object *quota)
{
    Arena *arena = cluster_arena(cluster);
    Node spec = node_get(quota->stored, kind->spec_path);
    uint64_t scopes = hash_number(node_hash(node_member(spec, "scopes")),
                                  node_hash(node_member(spec, "scopeSelector")));
    Lines lines = {0};
    EACH_MEMBER (resource, limit, node_get(spec, "/hard")) {
        if (node_has_flag(limit, VALUE_UNKNOWN))
            continue;
        Line line = {.kind = kind,
                     .quota = quota,
                     .spec = spec,
                     .resource = resource,
                     .digest = hash_text(scopes, resource),
                     .limit = limit,
                     .meter = meter_for(arena, resource),
                     .hard = quantity_of(limit)};
        PUSH(arena, &lines, (Line *)arena_copy(arena, &line, sizeof(line)));
    }
    if (!kind->covers)
        add_namespace(cluster, lines, quota->id.ns);
    else
        EACH (ns, cluster_namespaces(cluster))
            if (kind->covers(cluster, quota, ns))
                add_namespace(cluster, lines, ns);
    EACH (line, lines) {
        start_from_live_use(cluster, line);
        line->peak = line->before;
        line_note_peak(line, line->used);
    }
    return lines;
}

void ledger_each_quota(Cluster *cluster, const char *ns, void *context,
                       void (*visit)(void *context, const QuotaKind *kind, const Object *quota))
{
    if (!*ns)
        return;
    EACH (quota, cluster_list(cluster, resource_quota.kind, ns))
        visit(context, &resource_quota, quota);
    EACH (offer, cluster_offers(cluster, QUOTA_KINDS)) {
        const QuotaKind *kind = offer;
        EACH (quota, cluster_list(cluster, kind->kind, ""))
            if (kind->covers(cluster, quota, ns) && !(kind->spares && kind->spares(cluster, ns)))
                visit(context, kind, quota);
    }
}

typedef struct {
    Cluster *cluster;
    Lines lines;
} Gathering;

static void gather_lines(void *context, const QuotaKind *kind, const Object *quota)
{
    Gathering *all = context;
    Lines *own = object_cache(all->cluster, quota, &resource_quota, sizeof(Lines));
    if (!own->count)
        *own = open_lines(all->cluster, kind, quota);
    if (!all->lines.count) {
        /* One quota is the rule, and needs no copy. With no spare room, a push makes one. */
        all->lines = (Lines){own->items, own->count, own->count};
        return;
    }
    EACH (line, *own)
        PUSH(cluster_arena(all->cluster), &all->lines, line);
}

Lines ledger_lines(Cluster *cluster, const char *ns)
{
    Gathering all = {.cluster = cluster};
    ledger_each_quota(cluster, ns, &all, gather_lines);
    return all.lines;
}

void ledger_hold(Cluster *cluster, const Object *deleted)
{
    EACH (line, ledger_lines(cluster, deleted->id.ns))
        line_charge(line, line_cost_of_stored(line, cluster, deleted->id, deleted->before));
}

void line_explain(const Line *line, Finding *finding, const char *refused, const char *in_use,
                  Quantity amount, const char *wanted)
{
    Arena *arena = finding->arena;
    Quantity total = quantity_add(line->used, amount);
    const char *figures[] = {quantity_text(arena, line->used), quantity_text(arena, amount),
                             quantity_text(arena, total)};
    int indent = (int)strlen(line->resource), width = 0;
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        width = (int)strlen(figures[i]) > width ? (int)strlen(figures[i]) : width;
    const char *where = location_text(arena, node_location(line->limit));
    finding_detail(finding,
                   "%s %s%s%s%s refuses %s:\n"
                   "  %s   %-*s  in use%s%s\n"
                   "  %*s + %-*s  %s\n"
                   "  %*s = %-*s  over the hard limit of %s by %s",
                   line->quota->id.kind, line->quota->id.name, *where ? " (" : "", where,
                   *where ? ")" : "", refused, line->resource, width, figures[0],
                   in_use ? ", " : "", in_use ? in_use : "", indent, "", width, figures[1], wanted,
                   indent, "", width, figures[2], quantity_text(arena, line->hard),
                   quantity_text(arena, quantity_subtract(total, line->hard)));
    finding_add_cause(finding, line->limit, "the limit of %s %s", line->quota->id.kind,
                      line->quota->id.name);
}
