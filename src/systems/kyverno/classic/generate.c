/* `data`, `clone`, `cloneList`, and `foreach` of those. */
#include "doc/edit.h"
#include "generated/catalogue/kyverno.h"
#include "kube/kind.h"
#include "systems/kyverno/api_call.h"
#include "systems/kyverno/classic/conditions.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

/* What says where a rule's objects go and come from. */
static const char *const target_keys[] = {"apiVersion", "kind",  "namespace",
                                          "name",       "clone", "cloneList"};

static Node target_of(Arena *arena, Node generation)
{
    Builder target = builder_new(arena, generation);
    for (size_t i = 0; i < COUNT_OF(target_keys); i++)
        builder_put(&target, target_keys[i], node_member(generation, target_keys[i]));
    return builder_map(&target);
}

static Node addressed(Arena *arena, Node object, Node target, Node name)
{
    Node ns = node_member(target, "namespace");
    object = node_set(arena, object, "/metadata/name", node_from_text(arena, node_text(name)));
    return node_set(arena, object, "/metadata/namespace",
                    *node_text(ns) ? node_from_text(arena, node_text(ns)) : NO_NODE);
}

static void add_data(Evaluation *evaluation, Node target, Node written, Downstreams *downstreams)
{
    Arena *arena = evaluation->arena;
    Node data = node_is_set(written) ? substitute_variables(evaluation, written) : node_empty_map();
    if (!node_is_map(data)) {
        evaluation_fail(evaluation, written, "its data is %s, not a map", node_type_name(data));
        return;
    }
    Node object = node_put(arena, data, "apiVersion", node_member(target, "apiVersion"));
    object = node_put(arena, object, "kind", node_member(target, "kind"));
    PUSH(arena, downstreams,
         (Downstream){.object = addressed(arena, object, target, node_member(target, "name"))});
}

static void add_copy(Arena *arena, Node target, Node name, Node source, Identity from,
                     Downstreams *downstreams)
{
    bool stays = text_equal(from.ns, node_text_at(target, "/namespace"));
    if (stays && node_is(name, from.name))
        return;
    Builder kept = builder_new(arena, node_member(source, "metadata"));
    EACH_MEMBER (key, value, node_member(source, "metadata"))
        if (TEXT_IS_ONE_OF(key, "labels", "annotations", "finalizers") ||
            (stays && text_equal(key, "ownerReferences")))
            builder_put(&kept, key, value);
    Node copy =
        node_put(arena, node_remove(arena, source, "/status"), "metadata", builder_map(&kept));
    PUSH(arena, downstreams, (Downstream){addressed(arena, copy, target, name), from});
}

static Identity identity_in(Arena *arena, Node object, const char *ns)
{
    Identity id = identity_of(arena, object);
    id.ns = ns;
    return id;
}

static void add_clone(Evaluation *evaluation, Node target, RuleResult *result)
{
    Request *req = evaluation->review->req;
    Node clone = node_member(target, "clone");
    const char *kind = group_kind_of(req->arena, node_text_at(target, "/apiVersion"),
                                     node_text_at(target, "/kind"));
    const char *ns = node_text_at(clone, "/namespace");
    ApiReply source = api_get(req, kind, ns, node_text_at(clone, "/name"));
    if (source.presence == PRESENT) {
        add_copy(req->arena, target, node_member(target, "name"), source.value,
                 identity_in(req->arena, source.value, ns), &result->downstreams);
    } else if (source.presence == MISSING ||
               api_get(req, "Namespace", "", ns).presence == PRESENT) {
        result->finding = RULE_KYVERNO_CLONE_SOURCE_MISSING;
        evaluation_fail(evaluation, node_member(clone, "name"), "its source, %s, %s",
                        source.subject,
                        source.presence == MISSING ? "does not exist" : "is in no input");
    } else {
        evaluation_needs(evaluation, clone, "%s, which is in no input", source.subject);
    }
}

static void add_clones(Evaluation *evaluation, Node target, Downstreams *downstreams)
{
    Request *req = evaluation->review->req;
    Node list = node_member(target, "cloneList");
    const char *ns = node_text_at(list, "/namespace");
    EACH_ITEM (written, node_member(list, "kinds")) {
        const char *kind = kind_selector_group_kind(
            req->arena, kind_selector_parse(req->arena, node_text(written)));
        ApiReply sources = api_list(req, kind, ns, node_member(list, "selector"));
        EACH_ITEM (source, node_member(sources.value, "items"))
            add_copy(req->arena, target, node_get(source, "/metadata/name"), source,
                     identity_in(req->arena, source, ns), downstreams);
    }
}

static void add_products(Evaluation *evaluation, Node generation, RuleResult *result)
{
    Node target = substitute_variables(evaluation, target_of(evaluation->arena, generation));
    if (jmespath_charge_value(&evaluation->search, target) & (VALUE_SECRET | VALUE_UNKNOWN))
        evaluation_needs(evaluation, generation,
                         "a name that is secret or only known to the cluster");
    const char *kind = group_kind_of(evaluation->arena, node_text_at(target, "/apiVersion"),
                                     node_text_at(target, "/kind"));
    if (*node_text_at(generation, "/namespace") && !*node_text_at(target, "/namespace") &&
        (kind_scope(kind) == SCOPE_NAMESPACED || node_has(target, "/cloneList/namespace")))
        evaluation_fail(evaluation, node_member(generation, "namespace"),
                        "its namespace is empty%s",
                        evaluation->review->unprompted && !*evaluation->review->req->id.ns
                            ? ", since Kyverno acts here without a request; for a Namespace, use "
                              "request.object.metadata.name"
                            : "");
    if (evaluation_failed(evaluation))
        return;
    if (node_has(target, "/clone/name"))
        add_clone(evaluation, target, result);
    else if (node_has(target, "/cloneList/kinds"))
        add_clones(evaluation, target, &result->downstreams);
    else if (node_has(generation, "/kind") && !node_has(generation, "/foreach"))
        add_data(evaluation, target, node_member(generation, "data"), &result->downstreams);
}

RuleResult classic_generate(Evaluation *evaluation, Node body)
{
    RuleResult result = {.status = RESULT_PASS};
    EvaluationFrame outside = evaluation->frame;
    add_products(evaluation, body, &result);
    EACH_ITEM (loop, node_member(body, "foreach"))
        EACH_ITEM (element, evaluation_elements(evaluation, loop)) {
            if (!node_is_set(element) || evaluation_failed(evaluation))
                continue;
            evaluation_enter(evaluation, outside, loop, element, element_at.index);
            if (conditions_admit(evaluation, node_member(loop, "preconditions")))
                add_products(evaluation, loop, &result);
            evaluation->frame = outside;
        }
    if (!evaluation_failed(evaluation))
        return result;
    RuleResult stopped = evaluation_stopped(evaluation);
    stopped.finding = result.finding;
    return stopped;
}

static const char *as_wildcard(Node text)
{
    return strstr(node_text(text), "{{") ? "*" : node_text(text);
}

static void add_sources(Arena *arena, Node generation, GenerateOptions *options)
{
    Node clone = node_member(generation, "clone"), list = node_member(generation, "cloneList");
    if (node_has(clone, "/name"))
        PUSH(arena, &options->sources,
             (Identity){.kind = as_wildcard(node_member(generation, "kind")),
                        .ns = as_wildcard(node_member(clone, "namespace")),
                        .name = as_wildcard(node_member(clone, "name"))});
    EACH_ITEM (kind, node_member(list, "kinds"))
        PUSH(arena, &options->sources,
             (Identity){.kind = kind_selector_parse(arena, as_wildcard(kind)).kind,
                        .ns = as_wildcard(node_member(list, "namespace")),
                        .name = "*"});
}

GenerateOptions classic_generate_options(const KyvernoPolicy *policy, const ClassicRule *rule)
{
    Node body = rule->body, existing = node_member(body, "generateExisting");
    GenerateOptions options = {
        .serves_existing = node_is_true(
            node_is_set(existing) ? existing : node_get(policy->object, "/spec/generateExisting")),
        .synchronizes = node_is_true(node_member(body, "synchronize")),
        .outlives_trigger = resource_match_lists_operation(&rule->match, NULL),
        .outlives_policy = node_is_true(node_member(body, "orphanDownstreamOnPolicyDelete")),
        .target = target_of(policy->arena, body),
    };
    add_sources(policy->arena, body, &options);
    EACH_ITEM (loop, node_member(body, "foreach"))
        add_sources(policy->arena, loop, &options);
    return options;
}
