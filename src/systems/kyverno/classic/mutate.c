/* `patchStrategicMerge`, `patchesJson6902` and `foreach`, on the request's object or on
 * `targets`. */
#include "doc/edit.h"
#include "doc/patch.h"
#include "doc/read.h"
#include "kube/strategic_merge.h"
#include "systems/kyverno/api_call.h"
#include "systems/kyverno/classic/conditions.h"
#include "systems/kyverno/classic/draft.h"
#include "systems/kyverno/classic/overlay.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

enum {
    JSON_PATCH_LENIENCY = PATCH_ADD_PARENTS | PATCH_IGNORE_MISSING_REMOVAL | PATCH_NEGATIVE_INDICES
};

static void mutate_draft(Evaluation *evaluation, Node body, Draft *draft);

static void merge_whole(Evaluation *evaluation, Node written, Node patch, Draft *draft)
{
    Error error = {.arena = evaluation->arena};
    Node failed = written;
    Node merged =
        strategic_merge_decoded(evaluation->arena, draft_object(draft), patch, &error, &failed);
    if (!node_exists(merged))
        evaluation_fail(evaluation, failed, "%s",
                        error.message ? error.message : "its patch deletes the whole object");
    draft_replace(draft, merged);
}

static void merge(Evaluation *evaluation, Node written, Draft *draft)
{
    Arena *arena = evaluation->arena;
    Node overlay = substitute_in_body(evaluation, written);
    /* A variable can put the whole object into the patch, so that each turn of a loop doubles
     * it. */
    jmespath_charge_value(&evaluation->search, overlay);
    if (evaluation_failed(evaluation))
        return;
    Excerpt excerpt = evaluation->frame.depth ? draft_excerpt(draft, overlay) : (Excerpt){0};
    bool is_excerpt = node_exists(excerpt.object);
    Node patch =
        overlay_resolve(evaluation, overlay, is_excerpt ? excerpt.object : draft_object(draft));
    if (!node_exists(patch))
        return;
    if (!is_excerpt || !draft_update(draft, excerpt,
                                     strategic_merge_decoded(arena, excerpt.object, patch,
                                                             &(Error){.arena = arena}, NULL)))
        merge_whole(evaluation, written, patch, draft);
}

/* `value` with a flag on each scalar that reads differently in `shown`, where secrets are hidden.
 * Empty where a key does. */
static Node with_secrets_marked(Arena *arena, Node value, Node shown)
{
    if (!node_count(value))
        return node_equal(value, shown) ? value : node_flagged(arena, value, VALUE_SECRET);
    Builder marked = builder_new(arena, NO_NODE);
    EACH_ITEM (item, value)
        builder_add(&marked, with_secrets_marked(arena, item, node_at(shown, item_at.index)));
    EACH_MEMBER (key, member, value)
        if (node_exists(node_member(shown, key)))
            builder_put(&marked, key, with_secrets_marked(arena, member, node_member(shown, key)));
    if (marked.members.count < node_count(value))
        return NO_NODE;
    return node_is_map(value) ? builder_map(&marked) : builder_list(&marked);
}

/* The patch is a text, so what its variables were marked with is lost when it is parsed. */
static Node read_operations(Evaluation *evaluation, Node written)
{
    Arena *arena = evaluation->arena;
    Node text = substitute_in_body(evaluation, written);
    Node operations = node_is_string(text) ? read_yaml(arena, node_text(text)) : text;
    if (!node_is_list(operations))
        return evaluation_fail(evaluation, written, "patchesJson6902 is no list of operations");
    if (node_has_flag(text, VALUE_UNKNOWN))
        return evaluation_needs(evaluation, written, "a value that only the cluster knows");
    if (node_is_string(text) && node_has_flag(text, VALUE_SECRET))
        operations = with_secrets_marked(arena, operations,
                                         read_yaml(arena, substitute_message(evaluation, written)));
    bool would_show = !node_exists(operations);
    EACH_ITEM (operation, operations)
        EACH_MEMBER (key, part, operation)
            would_show |= !text_equal(key, "value") && node_has_flag(part, VALUE_SECRET);
    return would_show ? evaluation_needs(evaluation, written,
                                         "a secret as a key, where it could not be hidden")
                      : operations;
}

static Node patch_as_json(Evaluation *evaluation, Node written, Node object)
{
    Error error = {.arena = evaluation->arena};
    Node operations = read_operations(evaluation, written);
    Node patched =
        patch_apply(evaluation->arena, object, operations, JSON_PATCH_LENIENCY, &error, NULL);
    return error.message ? evaluation_fail(evaluation, written, "%s", error.message) : patched;
}

/* Each strategic merge puts its list items first, so going backwards keeps their order. */
static bool runs_backwards(Node loop)
{
    Node order = node_member(loop, "order");
    return node_is_set(order) ? node_is(order, "Descending")
                              : node_has(loop, "/patchStrategicMerge");
}

static void mutate_elements(Evaluation *evaluation, Node loop, Draft *draft)
{
    EvaluationFrame outside = evaluation->frame;
    Node elements = evaluation_elements(evaluation, loop);
    size_t count = node_count(elements);
    bool backwards = runs_backwards(loop);
    for (size_t turn = 0; turn < count && !evaluation_failed(evaluation); turn++) {
        size_t index = backwards ? count - 1 - turn : turn;
        if (!node_is_set(node_at(elements, index)))
            continue;
        evaluation_enter(evaluation, outside, loop, node_at(elements, index), index);
        if (conditions_admit(evaluation, node_member(loop, "preconditions")))
            mutate_draft(evaluation, loop, draft);
    }
    evaluation->frame = outside;
}

/* A later entry of `foreach` reads the object as the earlier ones left it. */
static void mutate_in_loops(Evaluation *evaluation, Node loops, Draft *draft)
{
    Review *outer = evaluation->review, current = *outer;
    EACH_ITEM (loop, loops) {
        bool is_read_again =
            loop_at.index + 1 < node_count(loops) && evaluation->rule->purpose == PURPOSE_MUTATE;
        Node before = is_read_again ? draft_object(draft) : NO_NODE;
        mutate_elements(evaluation, loop, draft);
        if (is_read_again && draft_object(draft).value != before.value) {
            current = (Review){.req = outer->req, .object = draft_object(draft)};
            evaluation->review = &current;
        }
    }
    evaluation->review = outer;
}

static void mutate_draft(Evaluation *evaluation, Node body, Draft *draft)
{
    EACH_MEMBER (key, value, body) {
        if (text_equal(key, "foreach"))
            mutate_in_loops(evaluation, value, draft);
        else if (text_equal(key, "patchStrategicMerge"))
            merge(evaluation, value, draft);
        else if (text_equal(key, "patchesJson6902"))
            draft_replace(draft, patch_as_json(evaluation, value, draft_object(draft)));
        else
            continue;
        return;
    }
}

/* After a problem the result means nothing. */
static Node mutate(Evaluation *evaluation, Node body, Node object)
{
    Draft draft = {.arena = evaluation->arena, .object = object};
    mutate_draft(evaluation, body, &draft);
    return draft_object(&draft);
}

RuleResult classic_mutate(Evaluation *evaluation, Node body)
{
    Node object = evaluation->review->object, mutated = mutate(evaluation, body, object);
    if (evaluation_failed(evaluation) || node_equal(mutated, object))
        return evaluation_stopped(evaluation);
    return (RuleResult){.status = RESULT_PASS, .mutated = mutated};
}

static bool fits(const char *text, const char *wildcard)
{
    return !*wildcard || text_matches_wildcard(text, wildcard);
}

static Objects find_targets(Evaluation *evaluation, Node target)
{
    static const char *const keys[] = {"apiVersion", "kind", "namespace", "name", "selector"};
    Cluster *cluster = evaluation->review->req->cluster;
    Arena *arena = evaluation->arena;
    Builder picked = builder_new(arena, NO_NODE);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        builder_put(&picked, keys[i], node_member(target, keys[i]));
    Node wanted = substitute_variables(evaluation, builder_map(&picked));
    const char *kind =
        group_kind_of(arena, node_text_at(wanted, "/apiVersion"), node_text_at(wanted, "/kind"));
    const char *own_ns = evaluation->rule->policy->id.ns,
               *ns = *own_ns ? own_ns : node_text_at(wanted, "/namespace");
    Objects found = {0};
    EACH (space, api_namespaces(cluster, kind, strpbrk(ns, "*?") ? "" : ns))
        EACH (object, cluster_list(cluster, kind, space))
            if (fits(space, ns) && fits(object->id.name, node_text_at(wanted, "/name")) &&
                kyverno_selects(node_member(wanted, "selector"),
                                node_get(object->stored, "/metadata/labels")))
                PUSH(arena, &found, object);
    return found;
}

/* An error on one target does not spare the others. */
RuleResult classic_mutate_targets(Evaluation *evaluation, Node body)
{
    EvaluationFrame outside = evaluation->frame;
    RuleResult result = {.status = RESULT_PASS};
    Downstreams patched = {0};
    EACH_ITEM (target, node_member(body, "targets"))
        EACH (object, find_targets(evaluation, target)) {
            evaluation_define(evaluation, "target", object->stored);
            evaluation_add_context(evaluation, node_member(target, "context"));
            Node mutated = conditions_admit(evaluation, node_member(target, "preconditions"))
                               ? mutate(evaluation, body, object->stored)
                               : object->stored;
            if (evaluation_undecided(evaluation))
                return evaluation_stopped(evaluation);
            if (evaluation_failed(evaluation))
                result = evaluation_stopped(evaluation);
            else if (!node_equal(mutated, object->stored))
                PUSH(evaluation->arena, &patched, (Downstream){.object = mutated});
            evaluation_forgive(evaluation);
            evaluation->frame = outside;
        }
    if (evaluation_failed(evaluation))
        result = evaluation_stopped(evaluation);
    result.downstreams = patched;
    return result;
}
