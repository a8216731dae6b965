#include "systems/kyverno/classic/context.h"

#include "doc/edit.h"
#include "systems/kyverno/api_call.h"
#include "systems/kyverno/classic/substitute.h"

/* What the `jmesPath` of `source` makes of `value`, which may be empty for "the variables". */
static Node narrow(Evaluation *evaluation, Node source, Node value)
{
    Node path = node_member(source, "jmesPath");
    if (!*node_text(path))
        return value;
    Node expression = substitute_variables(evaluation, path);
    return evaluation_query(evaluation, (Node){expression.value, path.nearest}, value);
}

static Node or_default(Evaluation *evaluation, Node source, Node value)
{
    Node fallback = node_member(source, "default");
    if (node_is_set(value) || !node_is_set(fallback) || evaluation_undecided(evaluation))
        return value;
    evaluation_forgive(evaluation);
    return substitute_variables(evaluation, fallback);
}

static Node load_variable(Evaluation *evaluation, Node entry, Node variable)
{
    Node given = node_member(variable, "value");
    Node root = node_is_set(given) ? substitute_variables(evaluation, given) : NO_NODE;
    Node value = or_default(evaluation, variable, narrow(evaluation, variable, root));
    if (!node_is_set(value))
        return evaluation_fail(evaluation, entry, "variable %s is null and has no default",
                               node_text_at(entry, "/name"));
    return value;
}

static Node take_reply(Evaluation *evaluation, Node clause, ApiReply reply)
{
    if (reply.doubt && !evaluation->doubt)
        evaluation->doubt = reply.doubt;
    if (reply.presence == NOT_GIVEN)
        return evaluation_needs(evaluation, clause, "%s, which is in no input", reply.subject);
    if (reply.presence == MISSING)
        return evaluation_fail(evaluation, clause, "%s does not exist", reply.subject);
    jmespath_charge(&evaluation->search, node_count(node_member(reply.value, "items")));
    return reply.value;
}

/* The text of a member with its variables filled in; these texts reach messages. */
static const char *public_text(Evaluation *evaluation, Node source, const char *key)
{
    Node text = substitute_variables(evaluation, node_member(source, key));
    if (node_has_flag(text, VALUE_SECRET | VALUE_UNKNOWN))
        evaluation_needs(evaluation, source,
                         "an object whose name is secret or only known to the cluster");
    return node_text(text);
}

static Node load_config_map(Evaluation *evaluation, Node reference)
{
    const char *name = public_text(evaluation, reference, "name");
    const char *ns = public_text(evaluation, reference, "namespace");
    if (evaluation_failed(evaluation))
        return NO_NODE;
    ApiReply reply = api_get(evaluation->review->req, "ConfigMap", *ns ? ns : "default", name);
    Node found = take_reply(evaluation, reference, reply);
    return node_exists(found) ? node_set_default(evaluation->arena, found, "/data", node_null())
                              : found;
}

static Node load_api_call(Evaluation *evaluation, Node call)
{
    if (node_has(call, "/service") || node_is(node_member(call, "method"), "POST"))
        return evaluation_needs(evaluation, call, "the network, for an apiCall");
    const char *path = public_text(evaluation, call, "urlPath");
    if (evaluation_failed(evaluation))
        return NO_NODE;
    Node reply = take_reply(evaluation, call, api_call(evaluation->review->req, path));
    return narrow(evaluation, call, or_default(evaluation, call, reply));
}

Node context_load(Evaluation *evaluation, Node entry)
{
    if (node_has(entry, "/variable"))
        return load_variable(evaluation, entry, node_member(entry, "variable"));
    if (node_has(entry, "/configMap"))
        return load_config_map(evaluation, node_member(entry, "configMap"));
    if (node_has(entry, "/apiCall"))
        return load_api_call(evaluation, node_member(entry, "apiCall"));
    if (node_has(entry, "/imageRegistry"))
        return evaluation_needs(evaluation, entry, "the network, to ask an image registry");
    return evaluation_needs(evaluation, entry, "a global context entry, which is not modelled");
}
