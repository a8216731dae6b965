#include "systems/kyverno/background/downstream.h"

#include "base/map.h"
#include "doc/edit.h"
#include "engine/budget.h"
#include "generated/catalogue/kyverno.h"
#include "generated/facts/kyverno.h"
#include "systems/kyverno/background/labels.h"
#include "systems/kyverno/verdict.h"

enum { SCRATCH_BYTES = 16 << 10 };
enum { FREE_CLONE_BYTES = 2 << 20 };
enum { WRITE_BYTES = 4 << 10 }; /* what a write counts as, besides its object */

static const char *const groups[] = {"system:serviceaccounts", "system:serviceaccounts:kyverno",
                                     "system:authenticated"};
static const User background_user = {"system:serviceaccount:kyverno:kyverno-background-controller",
                                     {(const char **)groups, COUNT_OF(groups), COUNT_OF(groups)}};

Object *downstream_find(Cluster *cluster, Identity id)
{
    return cluster_find(cluster, id.group_kind, id.ns, id.name);
}

static Answer submit(Cluster *cluster, const Object *cause, Node object, const Object *remove)
{
    return cluster_submit(cluster, (Submission){.by = BACKGROUND_CONTROLLER,
                                                .cause = cause,
                                                .object = object,
                                                .remove = remove,
                                                .user = &background_user});
}

Event downstream_standing_event(Object *trigger)
{
    static const User nobody = {0};
    return (Event){.object = trigger, .operation = ON_CREATE, .user = &nobody, .unprompted = true};
}

static RuleResult rescued(Arena *arena, const Arena *dying, RuleResult result)
{
    RuleResult kept = {
        .status = result.status,
        .message = result.message ? text_copy(arena, result.message) : NULL,
        .at = node_rescue(arena, dying, node_of(result.at.nearest)),
        .clause = node_rescue(arena, dying, node_of(result.clause.nearest)),
        .finding = result.finding,
    };
    EACH (made, result.downstreams) {
        made.object = node_rescue(arena, dying, node_of(made.object.value));
        if (made.source.kind)
            made.source = identity_copy(arena, made.source);
        PUSH(arena, &kept.downstreams, made);
    }
    return kept;
}

bool event_is_from_kyverno(const Event *event)
{
    return event->by && text_equal(event->by, BACKGROUND_CONTROLLER);
}

/* The rules that have reached a limit, by kyverno_rule_text. They are not run again, and
 * pass, so that what they have generated stays. */
static Map *stopped_rules(Cluster *cluster)
{
    static const char key;
    return cluster_state(cluster, &key, sizeof(Map));
}

/* Charges the cluster's budget. An event that Kyverno caused has no free bytes and pays for its
 * working memory too, since such events can multiply. */
static bool is_within_budget(Cluster *cluster, const Event *event, Downstreams downstreams,
                             size_t working_memory)
{
    size_t bytes = 0;
    EACH (made, downstreams)
        if (bytes <= BUDGET_CLUSTER_BYTES)
            bytes += WRITE_BYTES + budget_size(made.object, BUDGET_CLUSTER_BYTES);
    if (event_is_from_kyverno(event))
        return !(bytes + working_memory) || cluster_spend(cluster, bytes + working_memory);
    /* A bundle of certificates is often cloned into every namespace. */
    bool clones = downstreams.count == 1 && downstreams.items[0].source.kind;
    size_t free_bytes = clones ? FREE_CLONE_BYTES : BUDGET_FREE_BYTES;
    return bytes <= free_bytes || cluster_spend(cluster, bytes - free_bytes);
}

RuleResult downstream_evaluate(Cluster *cluster, const KyvernoRule *rule, const Event *event,
                               Node object)
{
    Arena *arena = cluster_arena(cluster);
    Map *stopped = stopped_rules(cluster);
    if (stopped->entries.count && map_get(stopped, kyverno_rule_text(arena, rule)))
        return (RuleResult){.status = RESULT_PASS};
    Arena *scratch = arena_new_sized(SCRATCH_BYTES);
    Request request = {.arena = scratch,
                       .cluster = cluster,
                       .operation = event->operation,
                       .id = event->object->id,
                       .old = event->old,
                       .by = event->by,
                       .user = event->user};
    Review review = {.req = &request, .object = object, .unprompted = event->unprompted};
    RuleResult result = rule->apply(rule, &review);
    if (!is_within_budget(cluster, event, result.downstreams,
                          arena_size(scratch) - SCRATCH_BYTES)) {
        map_add(arena, stopped, kyverno_rule_text(arena, rule));
        result = (RuleResult){
            .status = RESULT_UNKNOWN,
            .message = text_format(scratch,
                                   "more than the %d MiB that rules may write in a cluster; it may "
                                   "be triggering itself, and is not run again",
                                   BUDGET_CLUSTER_BYTES >> 20)};
    }
    result = rescued(arena, scratch, result);
    arena_free(scratch);
    return result;
}

Downstreams downstream_rehearse(Cluster *cluster, const KyvernoRule *rule, Object *trigger)
{
    Event event = downstream_standing_event(trigger);
    event.unprompted = false;
    return downstream_evaluate(cluster, rule, &event, trigger->stored).downstreams;
}

static void report_refusal(Cluster *cluster, const KyvernoRule *rule, const Object *trigger,
                           Identity id, Findings findings)
{
    Arena *arena = cluster_arena(cluster);
    RuleId rule_id =
        rule->purpose == PURPOSE_GENERATE ? RULE_KYVERNO_GENERATE_FAILS : RULE_KYVERNO_RULE_ERROR;
    const char *name = kyverno_rule_text(arena, rule);
    Finding *finding =
        cluster_report(cluster, trigger, rule_id, NO_NODE,
                       "triggers %s, but its write of %s is refused until Kyverno gives up", name,
                       identity_text(arena, id));
    finding->level = LEVEL_WARNING;
    finding_relate(finding, rule->written, "%s", name);
    EACH (refusal, findings)
        if (refusal->verdict == VERDICT_DENIED) {
            finding_detail(finding, "%s", refusal->message);
            finding->quotes_policy = true; /* the refused object is the policy's own work */
            EACH (related, refusal->related)
                PUSH(arena, &finding->related, related);
        }
}

/* The first value of `manifest` at which `was` and `now` differ. */
static Node first_overwritten(Node manifest, Node was, Node now)
{
    if (node_equal(was, now))
        return NO_NODE;
    EACH_MEMBER (key, value, manifest) {
        Node lost = first_overwritten(value, node_member(was, key), node_member(now, key));
        if (node_exists(lost))
            return lost;
    }
    return node_is_map(manifest) ? NO_NODE : manifest;
}

static void report_overwritten(Cluster *cluster, const KyvernoRule *rule, const Object *object,
                               Node was)
{
    Node lost = first_overwritten(object->manifest, was, object->stored);
    if (!node_exists(lost))
        return;
    const char *name = kyverno_rule_text(cluster_arena(cluster), rule);
    Finding *finding =
        cluster_report(cluster, object, RULE_KYVERNO_DOWNSTREAM_OVERWRITTEN, lost,
                       "does not stay as written: %s generates it and synchronizes it", name);
    finding_label(finding, "Kyverno overwrites this");
    finding_add_cause(finding, rule->written, "%s", name);
}

/* False where it is refused. */
static bool write_product(Cluster *cluster, const KyvernoRule *rule, const Object *trigger,
                          Identity id, Node object)
{
    Answer answer = submit(cluster, trigger, object, NULL);
    if (answer.verdict == VERDICT_DENIED)
        report_refusal(cluster, rule, trigger, id, answer.findings);
    else if (!node_contains(node_member(facts_kyverno(), "writable_kinds"), id.kind))
        cluster_assume(cluster,
                       "Kyverno's background controller is granted the right to write kind %s",
                       id.kind);
    return answer.verdict != VERDICT_DENIED;
}

/* Its labels tell whose an object is, and they do not name the kind of policy. */
static bool may_replace(Cluster *cluster, const Link *link)
{
    if (!link->rule->options.tracks_products)
        return link->rule->options.synchronizes;
    EACH (former, ledger_find(cluster, BY_DOWNSTREAM, link->downstream))
        if (text_equal(former->rule->policy->id.name, link->rule->policy->id.name) &&
            identity_equal(former->trigger, link->trigger))
            return true;
    return false;
}

static void generate(Cluster *cluster, const KyvernoRule *rule, Object *trigger, Downstream made)
{
    Arena *arena = cluster_arena(cluster);
    Link link = {rule, identity_of(arena, made.object), trigger->id, made.source, made.object,
                 false};
    const Object *existing = downstream_find(cluster, link.downstream);
    Node was = existing ? existing->stored : NO_NODE;
    if (existing && cluster == cluster_before(cluster) && node_exists(existing->live)) {
        if (labels_name_policy(was, rule))
            ledger_add(cluster, link);
        return;
    }
    if ((existing && !may_replace(cluster, &link)) ||
        !write_product(cluster, rule, trigger, link.downstream, labels_add(cluster, &link)))
        return;
    ledger_add(cluster, link);
    if (existing)
        report_overwritten(cluster, rule, existing, was);
}

ResultStatus downstream_serve(Cluster *cluster, const KyvernoRule *rule, const Event *event)
{
    Object *trigger = event->object;
    RuleResult result = downstream_evaluate(
        cluster, rule, event, event->operation == ON_DELETE ? event->old : trigger->stored);
    if (result.status > RESULT_PASS)
        kyverno_report_background(cluster, trigger, rule, &result);
    EACH (made, result.downstreams) {
        if (rule->purpose == PURPOSE_GENERATE)
            generate(cluster, rule, trigger, made);
        else
            write_product(cluster, rule, trigger, identity_of(cluster_arena(cluster), made.object),
                          made.object);
    }
    return result.status;
}

static bool is_outdated(Arena *arena, const Link *link, Downstreams downstreams)
{
    EACH (made, downstreams)
        if (identity_equal(identity_of(arena, made.object), link->downstream))
            return !node_equal(made.object, link->made);
    return false;
}

Links downstream_refresh(Cluster *cluster, Links links)
{
    Arena *arena = cluster_arena(cluster);
    Links stale = {0};
    EACH (link, links) {
        /* Writing a downstream replaces its link, so the trigger's other links are passed over. */
        Object *trigger = link->broken ? NULL : downstream_find(cluster, link->trigger);
        if (!trigger)
            continue;
        Event event = downstream_standing_event(trigger);
        const GenerateOptions *options = &link->rule->options;
        if (options->synchronizes &&
            (downstream_serve(cluster, link->rule, &event) != RESULT_SKIP ||
             options->tracks_products))
            continue;
        if (downstream_find(cluster, link->downstream) &&
            is_outdated(arena, link, downstream_rehearse(cluster, link->rule, trigger)))
            PUSH(arena, &stale, link);
    }
    return stale;
}

const char *downstream_why_stale(const KyvernoRule *rule)
{
    return rule->options.synchronizes
               ? "asks for an operation, and Kyverno has none when it synchronizes"
               : "does not synchronize";
}

Links downstream_delete(Cluster *cluster, Links links, const Object *cause)
{
    Links deleted = {0};
    EACH (link, links) {
        const Object *object = downstream_find(cluster, link->downstream);
        link->broken = true;
        if (object && submit(cluster, cause, NO_NODE, object).verdict != VERDICT_DENIED)
            PUSH(cluster_arena(cluster), &deleted, link);
    }
    return deleted;
}

/* A link also stays unbroken where its rule could not be evaluated, or its write was refused. */
static bool is_certainly_unmade(Cluster *cluster, const Link *link)
{
    Arena *arena = cluster_arena(cluster);
    Object *trigger = downstream_find(cluster, link->trigger);
    if (!trigger)
        return true;
    Event event = downstream_standing_event(trigger);
    RuleResult result = downstream_evaluate(cluster, link->rule, &event, trigger->stored);
    EACH (made, result.downstreams)
        if (identity_equal(identity_of(arena, made.object), link->downstream))
            return false;
    return result.status <= RESULT_PASS &&
           !map_get(stopped_rules(cluster), kyverno_rule_text(arena, link->rule));
}

void downstream_delete_unmade(Cluster *cluster, Links links, const Object *cause)
{
    Arena *arena = cluster_arena(cluster);
    Links unmade = {0};
    EACH (link, links)
        if (!link->broken && is_certainly_unmade(cluster, link))
            PUSH(arena, &unmade, link);
    Links deleted = downstream_delete(cluster, unmade, cause);
    if (!deleted.count)
        return;
    const KyvernoRule *rule = deleted.items[0]->rule;
    cluster_report(cluster, cause, RULE_KYVERNO_DOWNSTREAM_DELETED, object_edit_below(cause, ""),
                   "is edited so that %s no longer makes %s, which Kyverno then deletes",
                   identity_equal(cause->id, rule->policy->id) ? "it"
                                                               : kyverno_rule_text(arena, rule),
                   downstream_names(arena, deleted));
}

void downstream_release(Cluster *cluster, Link *link, const Object *cause)
{
    const Object *object = downstream_find(cluster, link->downstream);
    link->broken = true;
    if (object)
        submit(cluster, cause, labels_remove_policy(cluster_arena(cluster), object->stored), NULL);
}

const char *downstream_names(Arena *arena, Links links)
{
    const char *first = identity_text(arena, links.items[0]->downstream);
    if (links.count == 2)
        return text_concat(arena, first, " and ", identity_text(arena, links.items[1]->downstream));
    return links.count == 1 ? first : text_format(arena, "%s and %zu more", first, links.count - 1);
}
